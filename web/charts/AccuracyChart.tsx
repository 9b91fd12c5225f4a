import { useTranslate } from "../locale/language.ts";
import { formatNumber, formatPercent } from "../locale/numbers.ts";
import { dots, lines, rules } from "./plot/marks.ts";
import { Plot } from "./plot/Plot.tsx";
import { extent, padded, sequence } from "./plot/ranges.ts";
import { layer, polygon } from "./plot/shapes.ts";
import type { PlotSpec, Point, Series } from "./plot/spec.ts";
import { pointTargets } from "./plot/targets.ts";
import type { AccuracyProps } from "./props.ts";
import { inkColor } from "./theme/palette.ts";

const countNames = { features: "特征个数", groups: "特征组个数", components: "成分个数" };

/** Cross-validated accuracy or R² against the number of features. */
export function AccuracyChart(props: AccuracyProps) {
  const t = useTranslate();
  const { baselines = [], chosen, counted = "features", measure = "accuracy" } = props;
  const curves = props.curves.map(({ name, points }) => {
    const sorted = [...points].sort((a, b) => a.size - b.size);
    const bound = (side: number): number[] =>
      sorted.map(({ score, standardError = 0 }) => Math.min(1, score + side * standardError));
    return { name, points: sorted, x: sorted.map(({ size }) => size), y: bound(0), low: bound(-1), high: bound(1) };
  });
  const isShare = measure === "accuracy";
  const format = (score: number): string => (isShare ? formatPercent(score) : formatNumber(score, 3));
  const sizeName = t(`Number of ${counted}`, countNames[counted]);
  const scoreName = isShare ? t("Cross-validated accuracy", "交叉验证准确率") : t("Cross-validated R²", "交叉验证 R²");
  const hasErrors = curves.some(({ points }) => points.some(({ standardError }) => standardError));

  const spec: PlotSpec = {
    title: isShare
      ? t(`Accuracy against the number of ${counted}`, `准确率与${sizeName}`)
      : t(`R² against the number of ${counted}`, `R² 与${sizeName}`),
    height: 300,
    x: { name: sizeName, range: padded(extent(curves.map(({ x }) => x)), 0.04), integer: true },
    y: {
      name: scoreName,
      range: padded(
        extent([...curves.flatMap(({ low, high }) => [low, high]), baselines.map(({ score }) => score)]),
        0.08,
      ),
      format: isShare ? (share) => (share > 1.0001 ? "" : `${formatNumber(100 * share)}%`) : undefined,
      fixed: true,
    },
    legend: curves.length > 1 ? curves.map(({ name }, k) => ({ name, ink: k, mark: k })) : [],
    note: hasErrors ? t("Bands: one standard error either way.", "色带：上下各一个标准误。") : undefined,
    draw(frame) {
      const { x, y, theme, hidden } = frame;
      const drawn = curves.flatMap((curve, k): Series[] => {
        if (hidden.has(k)) return [];
        const color = inkColor(theme, k);
        const edge = (scores: number[]): Point[] => scores.map((score, i) => [x(curve.x[i]), y(score)]);
        return [
          layer([polygon([...edge(curve.high), ...edge(curve.low).reverse()], { fill: color, opacity: 0.14 })]),
          lines(frame, [curve], color),
          dots(frame, curve, sequence(curve.x.length), color, { marker: k, size: curve.x.length > 40 ? 4 : 7 }),
        ];
      });
      const levels = baselines.map(({ name, score }) => ({ name: `${name} ${format(score)}`, y: score }));
      const upright = chosen === undefined ? [] : [{ name: t(`${chosen} chosen`, `选定 ${chosen} 个`), x: chosen }];
      return {
        series: [...drawn, rules(frame, [...levels, ...upright])],
        targets: pointTargets(frame, curves, {
          shown: (k) => !hidden.has(k),
          tip(k, i) {
            const { size, score, standardError } = curves[k].points[i];
            const value = format(score) + (standardError ? ` ± ${format(standardError)}` : "");
            return {
              title: curves[k].name,
              rows: [
                [sizeName, `${size}`],
                [scoreName, value],
              ],
            };
          },
        }),
      };
    },
  };
  return <Plot spec={spec} figure={props} />;
}
