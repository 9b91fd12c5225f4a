import { useMemo } from "preact/hooks";
import { useTranslate } from "../locale/language.ts";
import { formatFixed, formatNumber } from "../locale/numbers.ts";
import { rowsOf } from "./matrices.ts";
import { cellsSpec } from "./plot/cells.ts";
import { Plot } from "./plot/Plot.tsx";
import { finiteLimits } from "./plot/ranges.ts";
import { clearing, pick } from "./plot/targets.ts";
import type { HeatMapProps } from "./props.ts";

/** `scale` is the most that the entry could be, √(Sᵢᵢ Sⱼⱼ). So a feature in large units rounds no other's entries away. */
function formatEntry(value: number, scale: number): string {
  const decimals = scale >= 100 ? 0 : scale >= 10 ? 1 : 2 - Math.min(0, Math.floor(Math.log10(scale)) + 1);
  return decimals > 4 ? formatNumber(value, 2) : formatFixed(value, decimals);
}

/** A correlation or scatter matrix: blue below zero, red above. */
export function HeatMapChart(props: HeatMapProps) {
  const t = useTranslate();
  const { matrix, names, picked } = props;
  const { rows, limit } = useMemo(() => {
    const rows = rowsOf(matrix);
    return { rows, limit: props.limit ?? (Math.max(...finiteLimits([[0], ...rows]).map(Math.abs)) || 1) };
  }, [matrix, props.limit]);
  const cells = cellsSpec({
    names,
    ramp: { kind: "signed", range: [-limit, limit] },
    value: (row, column) => rows[row][column],
    text: (row, column) => formatEntry(rows[row][column], Math.sqrt(rows[row][row] * rows[column][column])),
    tip: (row, column) => ({
      title: `${names[row]} × ${names[column]}`,
      rows: [[t("Value", "数值"), formatNumber(rows[row][column])]],
    }),
    activate: picked && ((row, column, adding) => pick(picked, [...new Set([row, column])], adding)),
    marked: picked?.value,
  });
  const title = props.limit === 1 ? t("Correlation matrix", "相关系数矩阵") : t("Heat map", "热图");
  return <Plot spec={{ ...cells, title, onClear: clearing(picked) }} figure={props} />;
}
