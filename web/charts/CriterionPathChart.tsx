import { useTranslate } from "../locale/language.ts";
import { formatNumber } from "../locale/numbers.ts";
import { dots, lines } from "./plot/marks.ts";
import { Plot } from "./plot/Plot.tsx";
import { extent, padded, sequence } from "./plot/ranges.ts";
import { label, layer, marker } from "./plot/shapes.ts";
import type { LegendEntry, PlotSpec, Point } from "./plot/spec.ts";
import { pointTargets } from "./plot/targets.ts";
import type { CriterionPathProps } from "./props.ts";
import { criterionName, stepTip } from "./search/path.ts";
import { inkColor } from "./theme/palette.ts";

/** The criterion against subset size. A search that stays at one size is drawn against the subsets it has scored. */
export function CriterionPathChart(props: CriterionPathProps) {
  const t = useTranslate();
  const { selection, names, scoreName = criterionName(t) } = props;
  const { path } = selection;
  const oneSize = path.length > 1 && path.every(({ size }) => size === path[0].size);
  const yRange = padded(extent([path.map(({ score }) => score)]), 0.12);
  const ceiling = yRange[1] - 0.07 * (yRange[1] - yRange[0]);
  const steps = {
    x: path.map(({ size, evaluations }) => (oneSize ? evaluations : size)),
    y: path.map(({ score }) => Math.min(score, ceiling)),
  };

  const bestAt = new Map<number, number>();
  path.forEach(({ score }, step) => {
    const best = bestAt.get(steps.x[step]);
    if (best === undefined || score > path[best].score) bestAt.set(steps.x[step], step);
  });
  const best = [...bestAt.values()].sort((a, b) => steps.x[a] - steps.x[b]);
  const others = sequence(path.length).filter(
    (step) => formatNumber(path[step].score, 9) !== formatNumber(path[bestAt.get(steps.x[step]) ?? step].score, 9),
  );
  const distance = (step: number): number =>
    (path[step].score === selection.score ? 0 : Math.abs(path[step].score - selection.score)) +
    (path[step].size === selection.features.length ? 0 : Number.MIN_VALUE);
  const chosen = sequence(path.length).reduce(
    (nearest, step) => (distance(step) < distance(nearest) ? step : nearest),
    0,
  );

  const legend: LegendEntry[] = [
    { name: oneSize ? t("best so far", "当前最优") : t("best at each size", "各规模下的最优"), ink: 0, mark: 0 },
    { name: t("result", "结果"), ink: 4, mark: "ring" },
  ];
  if (others.length) legend.push({ name: t("other subsets visited", "途经的其他子集"), ink: "line", mark: 0 });
  const xName = oneSize ? t("Subsets scored", "已评估的子集数") : t("Subset size", "子集规模");

  const spec: PlotSpec = {
    title: oneSize
      ? t("Criterion during the search", "判据随搜索的变化")
      : t("Criterion against subset size", "判据与子集规模"),
    height: 300,
    x: { name: xName, range: padded(extent([steps.x])), integer: true },
    y: {
      name: scoreName,
      range: yRange,
      format: path.some(({ score }) => Number.isFinite(score)) ? undefined : () => "",
    },
    legend,
    note: path.some(({ score }) => score === Infinity)
      ? t("Infinite values are drawn at the top.", "无穷大的值画在顶端。")
      : undefined,
    draw(frame) {
      const { x, y, box, theme, hidden } = frame;
      const [color, accent] = [inkColor(theme, 0), inkColor(theme, 4)];
      const curve = { x: best.map((step) => steps.x[step]), y: best.map((step) => steps.y[step]) };
      const at: Point = [x(steps.x[chosen]), y(steps.y[chosen])];
      const align = at[0] > box.x + box.width - 30 ? "right" : "center";
      const result = [
        marker(0, at, 15, { stroke: accent, lineWidth: 2 }),
        label(formatNumber(selection.score), [at[0], at[1] + (at[1] - box.y < 22 ? 18 : -16)], theme.text, {
          align,
          fontWeight: "bold",
          halo: theme.surface,
        }),
      ];
      return {
        series: [
          dots(frame, steps, hidden.has(2) ? [] : others, theme.line, { size: 6 }),
          ...(hidden.has(0)
            ? []
            : [
                lines(frame, [curve], color, { step: oneSize }),
                dots(frame, steps, best, color, { size: best.length > 60 ? 4 : 7.5 }),
              ]),
          layer(hidden.has(1) || !path.length ? [] : result),
        ],
        targets: pointTargets(frame, [steps], { tip: (_, step) => stepTip(path, step, names, scoreName, t) }),
      };
    },
  };
  return <Plot spec={spec} figure={props} />;
}
