import { useMemo } from "preact/hooks";
import { useTranslate } from "../locale/language.ts";
import { formatNumber } from "../locale/numbers.ts";
import { toClasses } from "./classes.ts";
import { lines, spans } from "./plot/marks.ts";
import { Plot } from "./plot/Plot.tsx";
import { extent, padded, sequence } from "./plot/ranges.ts";
import type { Frame, PlotSpec, Series } from "./plot/spec.ts";
import { clearing, pick, pointTargets } from "./plot/targets.ts";
import type { SensorCurvesProps } from "./props.ts";
import { inkColor } from "./theme/palette.ts";

/** Responses over time. Past the palette's ten colours, lines are dashed. */
export function SensorCurvesChart(props: SensorCurvesProps) {
  const t = useTranslate();
  const { curves, picked, xName = t("Time", "时间"), yName = t("Response", "响应") } = props;
  const { points, entries, codes, ranges } = useMemo(() => {
    const points = curves.map(({ time, values }) => ({ x: time ?? sequence(values.length), y: values }));
    const groups = curves.map(({ name, group }) => group ?? name);
    const ranges = { x: extent(points.map(({ x }) => x)), y: padded(extent(points.map(({ y }) => y))) };
    // Sensors keep their order in the file; classes take the order that gives them their colours elsewhere.
    const unique = new Set(groups).size === groups.length && curves.every(({ group }) => group === undefined);
    return { points, ranges, ...toClasses(groups, unique ? groups : undefined, t) };
  }, [curves, t]);
  const pickedCurves = picked?.value.filter((k) => k < curves.length) ?? [];
  const isDashed = (code: number): boolean => Math.floor(code / 10) % 2 === 1;

  const drawCurves = (frame: Frame, some: readonly number[], width: number, opacity: number): Series[] => {
    const shown = some.filter((k) => !frame.hidden.has(codes[k]));
    return sequence(20).flatMap((style) => {
      const members = shown.filter((k) => codes[k] % 20 === style).map((k) => points[k]);
      return members.length
        ? [lines(frame, members, inkColor(frame.theme, style), { width, opacity, dashed: isDashed(style) })]
        : [];
    });
  };

  const spec: PlotSpec = {
    title: t("Sensor curves", "传感器响应曲线"),
    x: { name: xName, range: ranges.x },
    y: { name: yName, range: ranges.y },
    padding: { top: props.spans?.length ? 12 : 0 },
    legend: entries.map((entry, code) => ({ ...entry, mark: isDashed(code) ? "dashed" : "line" })),
    onClear: clearing(picked),
    draw: (frame) => ({
      series: [
        spans(frame, props.spans),
        ...drawCurves(frame, sequence(curves.length), curves.length > 40 ? 1 : 1.5, pickedCurves.length ? 0.25 : 0.85),
        ...drawCurves(frame, pickedCurves, 2.25, 1),
      ],
      targets: pointTargets(frame, points, {
        shown: (k) => !frame.hidden.has(codes[k]),
        tip: (k, i) => ({
          title: curves[k].name,
          rows: [
            [xName, formatNumber(points[k].x[i])],
            [yName, formatNumber(points[k].y[i])],
          ],
        }),
        activate: picked && ((k, _, adding) => pick(picked, [k], adding)),
      }),
    }),
  };
  return <Plot spec={spec} figure={props} />;
}
