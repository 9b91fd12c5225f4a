import { useTranslate } from "../locale/language.ts";
import { formatNumber, formatPercent } from "../locale/numbers.ts";
import { type Coordinates, dots, lines, rules, spans } from "./plot/marks.ts";
import { Plot } from "./plot/Plot.tsx";
import { extent, middle, padded, sequence, span } from "./plot/ranges.ts";
import type { Axis, Frame, LegendEntry, PlotSpec, Range, Series } from "./plot/spec.ts";
import { pointTargets } from "./plot/targets.ts";
import type { Numbers, XYAxis, XYProps, XYSeries } from "./props.ts";
import { inkColor } from "./theme/palette.ts";

const forward = ({ log }: XYAxis, value: number): number => (log ? Math.log10(value) : value);
const back = ({ log }: XYAxis, value: number): number => (log ? 10 ** value : value);
const forwardAll = (axis: XYAxis, values: Numbers): Numbers =>
  axis.log ? Float64Array.from(values, Math.log10) : values;

function toAxis(axis: XYAxis, lists: Numbers[]): Axis {
  const { name, min, max, log, percent, integer } = axis;
  const ends = [min, max].map((end) => (end === undefined ? undefined : forward(axis, end)));
  const [low, high] = padded(extent([...lists, ends.filter((end) => end !== undefined)]), 0.04);
  const range = extent([[ends[0] ?? low, ends[1] ?? high]]);
  if (log) return { name, range, integer: span(range) > 2, format: (power) => formatNumber(10 ** power, 2) };
  return { name, range, integer, format: percent ? (share) => `${formatNumber(100 * share)}%` : undefined };
}

/** Widens a range that is free to grow, so that equal scales do not leave a sliver of a plot. */
function widened(axis: Axis, given: XYAxis, least: number): Axis {
  if (given.min !== undefined || given.max !== undefined || span(axis.range) >= least) return axis;
  const range: Range = [middle(axis.range) - least / 2, middle(axis.range) + least / 2];
  return { ...axis, range };
}

function drawSeries(
  frame: Frame,
  at: Coordinates,
  { mark = "line", color: ink }: XYSeries,
  index: number,
  crowd: number,
): Series[] {
  const color = inkColor(frame.theme, ink ?? index);
  const marker = typeof ink === "string" ? 0 : (ink ?? index);
  const points = (): Series =>
    dots(frame, at, sequence(at.x.length), color, { marker, crowd, opacity: mark === "points" ? 0.85 : 1 });
  if (mark === "points") return [points()];
  const line = lines(frame, [at], color, {
    dashed: mark === "dashed",
    step: mark === "step",
    width: ink === "muted" ? 1.25 : 2,
  });
  return mark === "line-points" ? [line, points()] : [line];
}

/** Lines and points on two axes, with points to drag. */
export function XYChart(props: XYProps) {
  const t = useTranslate();
  const { series, x, y, equalScale } = props;
  const curves = series.map((one) => ({ x: forwardAll(x, one.x), y: forwardAll(y, one.y) }));
  const marked = (props.rules ?? []).map((rule) => ({
    name: rule.name,
    x: rule.x && forward(x, rule.x),
    y: rule.y && forward(y, rule.y),
  }));
  const across = toAxis(x, [...curves.map((curve) => curve.x), marked.flatMap((rule) => rule.x ?? [])]);
  const up = toAxis(y, [...curves.map((curve) => curve.y), marked.flatMap((rule) => rule.y ?? [])]);
  const crowd = series.reduce((count, { mark, x }) => count + (mark?.endsWith("points") ? x.length : 0), 0);

  // Series of one name share a legend entry.
  const legend: LegendEntry[] = [];
  const entries = series.map(({ name, mark = "line", color }, index) => {
    if (name === undefined) return -1;
    const known = legend.findIndex((entry) => entry.name === name);
    if (known >= 0) return known;
    const ink = color ?? index;
    const marker = typeof ink === "number" ? ink : 0;
    return legend.push({ name, ink, mark: mark.endsWith("points") ? marker : mark === "dashed" ? mark : "line" }) - 1;
  });
  const reading = (axis: XYAxis, value: number) =>
    [axis.name, axis.percent ? formatPercent(value) : formatNumber(value)] as const;

  const spec: PlotSpec = {
    title: t(`${y.name} against ${x.name}`, `${y.name} 与 ${x.name}`),
    x: equalScale ? widened(across, x, span(up.range)) : across,
    y: equalScale ? widened(up, y, 0.6 * span(across.range)) : up,
    equalScale,
    legend,
    padding: { top: props.spans?.length ? 12 : 0 },
    handles: props.handles?.map((handle) => ({
      ...handle,
      x: forward(x, handle.x),
      y: forward(y, handle.y),
      onMove: (newX, newY) => handle.onMove(back(x, newX), back(y, newY)),
    })),
    draw(frame) {
      const shown = (k: number): boolean => !frame.hidden.has(entries[k]);
      return {
        series: [
          spans(
            frame,
            props.spans?.map(({ name, from, to }) => ({ name, from: forward(x, from), to: forward(x, to) })),
          ),
          ...series.flatMap((one, k) => (shown(k) ? drawSeries(frame, curves[k], one, k, crowd) : [])),
          rules(frame, marked),
        ],
        targets: pointTargets(frame, curves, {
          shown,
          tip: (k, i) => ({
            title: series[k].name ?? "",
            rows: [reading(x, series[k].x[i]), reading(y, series[k].y[i])],
          }),
        }),
      };
    },
  };
  return <Plot spec={spec} figure={props} />;
}
