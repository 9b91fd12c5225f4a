import { useContext, useMemo } from "preact/hooks";
import { useTranslate } from "../locale/language.ts";
import { formatCount, formatNumber } from "../locale/numbers.ts";
import { AllClasses, oneClass, toClasses } from "./classes.ts";
import { rules } from "./plot/marks.ts";
import { Plot } from "./plot/Plot.tsx";
import { clamp, extent, roundStep, sequence, span } from "./plot/ranges.ts";
import { layer, polygon } from "./plot/shapes.ts";
import type { Frame, PlotSpec, Point, Tip } from "./plot/spec.ts";
import { clearing, pick } from "./plot/targets.ts";
import type { HistogramProps, Numbers } from "./props.ts";
import { inkColor } from "./theme/palette.ts";

/** Bins of a round width, each holding its left edge. A value that is not finite is in bin −1. */
function toBins(values: Numbers): { edges: number[]; bins: Int32Array } {
  const range = extent([values]);
  const whole = Array.prototype.every.call(values, (value: number) => Number.isInteger(value) || Number.isNaN(value));
  const width = Math.max(roundStep(span(range) / clamp(5 * Math.cbrt(values.length), [10, 100])), whole ? 1 : 0);
  const binOf = (value: number): number => Math.floor(value / width + 1e-9);
  const first = binOf(range[0]);
  const centring = whole && width === 1 ? 0.5 : 0;
  const bins = new Int32Array(values.length).fill(-1);
  for (let row = 0; row < bins.length; row++) if (Number.isFinite(values[row])) bins[row] = binOf(values[row]) - first;
  return { edges: sequence(binOf(range[1]) - first + 2, first).map((k) => k * width - centring), bins };
}

/** One feature's distribution, with the classes laid over each other. */
export function HistogramChart(props: HistogramProps) {
  const t = useTranslate();
  const { values, name, labels, picked, mark, countName = t("Samples", "样本数") } = props;
  const allClasses = useContext(AllClasses);
  const { edges, bins, entries, codes } = useMemo(
    () => ({ ...toBins(values), ...(labels ? toClasses(labels, allClasses, t) : oneClass(values.length)) }),
    [values, labels, allClasses, t],
  );
  const binCount = edges.length - 1;
  const tally = (rows: readonly number[]): number[][] => {
    const counts = entries.map(() => new Array<number>(binCount).fill(0));
    for (const row of rows) if (bins[row] >= 0) counts[codes[row]][bins[row]]++;
    return counts;
  };
  const all = sequence(values.length);
  const counts = tally(all);
  const pickedCounts = picked?.value.length ? tally(picked.value) : undefined;
  const margin = (edges[1] - edges[0]) / 2;
  const [low, high] = extent([edges, mark ? [mark.value] : []]);

  function outlines({ x, y, theme, hidden }: Frame, tallies: number[][], fillOpacity: number) {
    return tallies.flatMap((row, code) => {
      const first = row.findIndex(Boolean);
      if (hidden.has(code) || first < 0) return [];
      const last = row.findLastIndex(Boolean);
      const steps = sequence(last - first + 1, first).flatMap((k): Point[] => [
        [x(edges[k]), y(row[k])],
        [x(edges[k + 1]), y(row[k])],
      ]);
      const color = inkColor(theme, entries[code].ink);
      return [
        polygon([[x(edges[first]), y(0)], ...steps, [x(edges[last + 1]), y(0)]], {
          fill: color,
          fillOpacity,
          stroke: color,
          lineWidth: 1.5,
        }),
      ];
    });
  }

  const spec: PlotSpec = {
    title: t(`Distribution of ${name}`, `${name} 的分布`),
    height: 280,
    x: { name, range: [low - margin, high + margin] },
    y: { name: countName, range: [0, 1.06 * Math.max(1, extent(counts)[1])], integer: true, fixed: true },
    legend: labels && entries.map((entry) => ({ ...entry, mark: "bar" })),
    onClear: clearing(picked),
    draw(frame) {
      const { x, box, hidden } = frame;
      return {
        series: [
          layer([...outlines(frame, counts, pickedCounts ? 0.06 : 0.3), ...outlines(frame, pickedCounts ?? [], 0.7)]),
          rules(frame, mark && [{ name: mark.name, x: mark.value }]),
        ],
        targets: {
          count: binCount,
          place: (k) => ({ ...box, x: x(edges[k]), width: x(edges[k + 1]) - x(edges[k]) }),
          tip(k) {
            const rows: Tip["rows"] = entries.flatMap((entry, code) =>
              hidden.has(code) || !counts[code][k]
                ? []
                : [[entry.name || countName, formatCount(counts[code][k])] as const],
            );
            return {
              title: `${formatNumber(edges[k], 6)} ≤ ${name} < ${formatNumber(edges[k + 1], 6)}`,
              rows: rows.slice(0, 12),
            };
          },
          activate:
            picked &&
            ((k, adding) =>
              pick(
                picked,
                all.filter((row) => bins[row] === k && !hidden.has(codes[row])),
                adding,
              )),
        },
      };
    },
  };
  return <Plot spec={spec} figure={props} />;
}
