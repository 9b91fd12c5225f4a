import { useTranslate } from "../locale/language.ts";
import { formatCount, formatPercent } from "../locale/numbers.ts";
import { rowsOf } from "./matrices.ts";
import { cellsSpec } from "./plot/cells.ts";
import { Plot } from "./plot/Plot.tsx";
import type { ConfusionProps } from "./props.ts";

/** Counts of true against predicted classes, shaded by their share of the true class so that small classes show. */
export function ConfusionChart(props: ConfusionProps) {
  const t = useTranslate();
  const names = props.classes.map(String);
  const rows = rowsOf(props.confusion);
  const sizes = rows.map((row) => Array.from(row).reduce((sum, count) => sum + count, 0));
  const share = (row: number, column: number): number => rows[row][column] / sizes[row];
  const [actual, predicted, shareName] = [
    t("True class", "真实类别"),
    t("Predicted class", "预测类别"),
    t("Share of the true class", "占真实类别的比例"),
  ];
  const cells = cellsSpec({
    names,
    ramp: { name: shareName, kind: "amount", range: [0, 1], format: (value) => formatPercent(value, 0) },
    value: share,
    text: (row, column) => (rows[row][column] || names.length <= 6 ? formatCount(rows[row][column]) : ""),
    tip: (row, column) => ({
      title: `${names[row]} → ${names[column]}`,
      rows: [
        [t("Samples", "样本数"), formatCount(rows[row][column])],
        [shareName, formatPercent(share(row, column))],
      ],
    }),
    activate: props.onPick && ((row, column) => props.onPick?.(row, column)),
  });
  const spec = {
    ...cells,
    title: t("Confusion matrix", "混淆矩阵"),
    x: { ...cells.x, name: predicted },
    y: { ...cells.y, name: actual },
  };
  return <Plot spec={spec} figure={props} />;
}
