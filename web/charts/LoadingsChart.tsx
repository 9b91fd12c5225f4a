import { useTranslate } from "../locale/language.ts";
import { formatNumber } from "../locale/numbers.ts";
import { rowOf } from "./matrices.ts";
import { barsSpec } from "./plot/bars.ts";
import { lines, zeroLines } from "./plot/marks.ts";
import { Plot } from "./plot/Plot.tsx";
import { bands, extent, padded, sequence } from "./plot/ranges.ts";
import { layer, strokes } from "./plot/shapes.ts";
import type { Axis, PlotSpec, Point, Tip } from "./plot/spec.ts";
import { clearing, pick, pointTargets } from "./plot/targets.ts";
import type { LoadingsProps } from "./props.ts";
import { inkColor } from "./theme/palette.ts";

/** Names that are numbers in rising or falling order, such as wavelengths, are their own axis. */
function positionsIn(names: readonly string[]): number[] | undefined {
  const numbers = names.map((text) => (text.trim() ? Number(text) : Number.NaN));
  const direction = Math.sign(numbers[1] - numbers[0]);
  const goesOn = (value: number, j: number): boolean =>
    Number.isFinite(value) && (j === 0 || Math.sign(value - numbers[j - 1]) === direction);
  return direction && numbers.every(goesOn) ? numbers : undefined;
}

function featureAxis(names: readonly string[], name: string): { positions: number[]; axis: Axis } {
  const positions = positionsIn(names);
  if (positions)
    return { positions, axis: { name, range: extent([positions]), reversed: positions[1] < positions[0] } };
  return { positions: sequence(names.length), axis: { range: bands(names.length), category: (j) => names[j] ?? "" } };
}

/** Each feature's weight in some components: bars, or lines for a spectrum. */
export function LoadingsChart(props: LoadingsProps) {
  const t = useTranslate();
  const {
    axes,
    names,
    componentNames,
    picked,
    form = names.length > 40 && positionsIn(names) ? "lines" : "bars",
  } = props;
  const components = (props.components ?? [0, 1]).filter((k) => k < axes.rows);
  const rows = components.map((k) => rowOf(axes, k));
  const legend = components.map((k, ink) => ({ name: componentNames[k], ink }));
  const title = t("Loadings", "载荷");
  const valueName =
    rows.length === 1 ? t(`Loading on ${legend[0].name}`, `${legend[0].name} 的载荷`) : t("Loading", "载荷");
  const tipRows = (column: number): Tip["rows"] => rows.map((row, k) => [legend[k].name, formatNumber(row[column])]);

  if (form === "bars") {
    const order = sequence(names.length).sort((a, b) => Math.abs(rows[0]?.[b]) - Math.abs(rows[0]?.[a]));
    const sets = rows.map((values, k) => ({ values, entry: () => k }));
    return (
      <Plot
        spec={{ ...barsSpec({ order, names, sets, legend, valueName, tipRows, picked }, t), title }}
        figure={props}
      />
    );
  }

  const { positions, axis } = featureAxis(names, t("Feature", "特征"));
  const curves = rows.map((y) => ({ x: positions, y }));
  const pickedColumns = picked?.value ?? [];
  const spec: PlotSpec = {
    title,
    x: axis,
    y: { name: valueName, range: padded(extent([[0], ...rows])), fixed: true },
    legend: legend.length > 1 ? legend.map((entry) => ({ ...entry, mark: "line" })) : [],
    onClear: clearing(picked),
    draw(frame) {
      const { x, box, theme, hidden } = frame;
      const pixels = new Set(pickedColumns.map((column) => Math.round(x(positions[column]))));
      const uprights = [...pixels].map((left): Point[] => [
        [left, box.y],
        [left, box.y + box.height],
      ]);
      return {
        series: [
          zeroLines(frame, "y"),
          layer([strokes(uprights, { stroke: theme.accent, opacity: 0.3, lineWidth: 3 })]),
          ...curves.flatMap((curve, k) =>
            hidden.has(k)
              ? []
              : [lines(frame, [curve], inkColor(theme, k), { width: names.length > 2000 ? 1 : 1.5, opacity: 0.9 })],
          ),
        ],
        targets: pointTargets(frame, curves, {
          tip: (_, column) => ({ title: names[column], rows: tipRows(column) }),
          shown: (k) => !hidden.has(k),
          activate: picked && ((_, column, adding) => pick(picked, [column], adding)),
        }),
      };
    },
  };
  return <Plot spec={spec} figure={props} />;
}
