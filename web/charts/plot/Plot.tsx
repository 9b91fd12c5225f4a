import { type EChartsType, init } from "echarts/core";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { FigureProps } from "../props.ts";
import { useTheme } from "../theme/theme.ts";
import { Legend } from "./Legend.tsx";
import { layOut } from "./layout.ts";
import { Handle } from "./Overlays.tsx";
import { type Option, toOption } from "./option.ts";
import { Surface } from "./Surface.tsx";
import type { PlotSpec } from "./spec.ts";
import { Toolbar } from "./Toolbar.tsx";
import { useKeyedState, useZoom } from "./zoom.ts";

const noneHidden: ReadonlySet<number> = new Set();

let turns = Promise.resolve();

/** Charts that appear together are drawn in a task each, so that the page answers in between. */
function inTurn(draw: () => void): void {
  turns = turns.then(draw).then(() => new Promise((resolve) => setTimeout(resolve)));
}

function Canvas({ option, width, height }: { option: Option; width: number; height: number }) {
  const root = useRef<HTMLDivElement>(null);
  const chart = useRef<EChartsType | undefined>(undefined);
  useLayoutEffect(() => () => chart.current?.dispose(), []);
  useLayoutEffect(() => {
    chart.current ??= init(root.current, null, { width, height });
    if (chart.current.getWidth() !== width || chart.current.getHeight() !== height)
      chart.current.resize({ width, height });
    chart.current.setOption(option, { notMerge: true });
  }, [option, width, height]);
  return <div class="ep-canvas" ref={root} />;
}

/** The frame of every chart: title, tools, legend, the plot itself and its note. */
export function Plot({ spec: defaults, figure }: { spec: PlotSpec; figure: FigureProps }) {
  const spec = useMemo(
    () => ({ ...defaults, title: figure.title ?? defaults.title, height: figure.height ?? defaults.height }),
    [defaults, figure],
  );
  const { title, height = 340, legend = [], note, footer, handles } = spec;
  const theme = useTheme();
  const zoom = useZoom(spec);
  const [hidden, setHidden] = useKeyedState(legend.map(({ name }) => name).join("\n"), noneHidden);
  const [moving, setMoving] = useState(false);
  const [selecting, setSelecting] = useState(false);

  const area = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const element = area.current as HTMLDivElement;
    const observer = new ResizeObserver(() => inTurn(() => setWidth(element.clientWidth)));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  const scene = useMemo(() => {
    if (width === 0) return undefined;
    const layout = layOut(spec, zoom.view, { x: 0, y: 0, width, height });
    const frame = { ...layout, theme, hidden, moving, pixelRatio: moving ? 1 : devicePixelRatio };
    const drawing = spec.draw(frame);
    return { frame, drawing, option: toOption(spec, layout, theme, drawing.series) };
  }, [spec, zoom.view, theme, hidden, moving, width, height]);

  const used = height - (scene?.frame.slack[1] ?? 0);
  return (
    <figure class="ep-figure" aria-label={title}>
      <div class="ep-heading">
        <div class="ep-title">{title}</div>
        <Toolbar
          snapshot={{ spec, view: zoom.view, hidden, width, height }}
          zoom={zoom}
          selecting={scene?.drawing.onLasso && selecting}
          onSelecting={setSelecting}
        />
      </div>
      {legend.length > 0 && (
        <Legend entries={scene?.drawing.legend ?? legend} hidden={hidden} onChange={(next) => setHidden(() => next)} />
      )}
      <div class="ep-plot" ref={area} style={{ height: `${used}px` }}>
        {scene && (
          <>
            <Canvas option={scene.option} width={width} height={used} />
            <Surface
              spec={spec}
              frame={scene.frame}
              drawing={scene.drawing}
              zoom={zoom}
              size={[width, used]}
              selecting={selecting}
              onMoving={setMoving}
            />
            {handles?.map((handle, i) => (
              <Handle key={i} {...handle} frame={scene.frame} />
            ))}
          </>
        )}
      </div>
      {(note || footer) && (
        <figcaption class="ep-note">
          {note && <span>{note}</span>} {footer}
        </figcaption>
      )}
    </figure>
  );
}
