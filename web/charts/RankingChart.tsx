import { useTranslate } from "../locale/language.ts";
import { formatNumber } from "../locale/numbers.ts";
import { type Bars, barsSpec } from "./plot/bars.ts";
import { Plot } from "./plot/Plot.tsx";
import type { Tip } from "./plot/spec.ts";
import type { RankingProps } from "./props.ts";

/** Features from best to worst, with the kept ones in colour. */
export function RankingChart(props: RankingProps) {
  const t = useTranslate();
  const { ranking, names, picked, scoreName = t("Score", "得分") } = props;
  const { scores, order, pValues } = ranking;
  const kept = new Set(Array.from(ranking.features));
  const sides = props.sides ?? [t("kept", "保留"), t("dropped", "舍弃")];
  const legend: Bars["legend"] = [
    { name: sides[0], ink: 0 },
    { name: sides[1], ink: "line" },
  ];
  const tipRows = (column: number, place: number): Tip["rows"] => [
    [t("Rank", "名次"), `${place + 1}`],
    [scoreName, formatNumber(scores[column])],
    ...(pValues?.length ? [[t("p value", "p 值"), formatNumber(pValues[column], 3)] as const] : []),
  ];
  const bars = barsSpec(
    {
      order,
      names,
      sets: [{ values: scores, entry: (column) => (kept.has(column) ? 0 : 1) }],
      legend: kept.size < order.length ? legend : legend.slice(0, 1),
      valueName: scoreName,
      tipRows,
      picked,
    },
    t,
  );
  return <Plot spec={{ ...bars, title: t("Feature ranking", "特征排序") }} figure={props} />;
}
