import { useContext, useMemo } from "preact/hooks";
import { useTranslate } from "../locale/language.ts";
import { formatNumber } from "../locale/numbers.ts";
import { AllClasses, type Classes, toClasses } from "./classes.ts";
import { lines, spans } from "./plot/marks.ts";
import { Plot } from "./plot/Plot.tsx";
import { extent, padded, sequence } from "./plot/ranges.ts";
import type { Frame, PlotSpec, Series } from "./plot/spec.ts";
import { clearing, pick, pointTargets } from "./plot/targets.ts";
import type { SensorCurvesProps } from "./props.ts";
import { distinctColors, inkColor } from "./theme/palette.ts";

/** Responses over time. Past the palette's ten colours, lines are dashed. */
export function SensorCurvesChart(props: SensorCurvesProps) {
  const t = useTranslate();
  const { curves, picked, xName = t("Time", "时间"), yName = t("Response", "响应") } = props;
  const allClasses = useContext(AllClasses);
  const { points, entries, codes, ranges } = useMemo(() => {
    const points = curves.map(({ time, values }) => ({ x: time ?? sequence(values.length), y: values }));
    const ranges = { x: extent(points.map(({ x }) => x)), y: padded(extent(points.map(({ y }) => y))) };
    const groups = curves.map(({ group }) => group ?? null);
    const classes: Classes = groups.some((group) => group !== null)
      ? toClasses(groups, allClasses, t)
      : { entries: curves.map(({ name }, ink) => ({ name, ink })), codes: Int32Array.from(curves.keys()) };
    return { points, ranges, ...classes };
  }, [curves, allClasses, t]);
  const pickedCurves = picked?.value.filter((k) => k < curves.length) ?? [];
  const isDashed = (code: number): boolean => Math.floor(code / distinctColors) % 2 === 1;
  // Curves of one colour and dash are drawn together; the unlabelled ones first.
  const styleOf = (code: number): number => (entries[code].ink === "line" ? 0 : 1 + (code % (2 * distinctColors)));

  const drawCurves = (frame: Frame, some: readonly number[], width: number, opacity: number): Series[] => {
    const shown = some.filter((k) => !frame.hidden.has(codes[k]));
    return sequence(2 * distinctColors + 1).flatMap((style) => {
      const members = shown.filter((k) => styleOf(codes[k]) === style);
      if (members.length === 0) return [];
      const code = codes[members[0]];
      const color = inkColor(frame.theme, entries[code].ink);
      return [
        lines(
          frame,
          members.map((k) => points[k]),
          color,
          { width, opacity, dashed: isDashed(code) },
        ),
      ];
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
