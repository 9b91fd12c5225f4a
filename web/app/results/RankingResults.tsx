import { useMemo } from "preact/hooks";
import { RankingChart } from "../../charts/index.ts";
import type { Ranking } from "../../lib/index.ts";
import { formatNumber, t } from "../../locale/index.ts";
import type { StepResult } from "../compute/chain.ts";
import { namesOf, pickedIn } from "../compute/views.ts";
import type { Samples } from "../files/samples.ts";
import { stepTitle } from "../steps/wording.ts";
import { Card } from "../ui/Card.tsx";
import { SheetCard } from "../ui/Grid.tsx";
import type { Sheet } from "../ui/sheet.ts";
import { Histogram } from "./Explore.tsx";
import { ScorePicture } from "./ScorePicture.tsx";

export function RankingResults({ samples, result, model }: { samples: Samples; result: StepResult; model: Ranking }) {
  const names = useMemo(() => namesOf(model), [model]);
  const { order, representatives } = model;
  const byColumn = (name: string, values?: number[]) =>
    values?.length ? [{ name, cell: (place: number) => values[order[place]], format: formatNumber }] : [];
  const sheet: Sheet = {
    title: t("Ranking", "特征排序"),
    rows: order.length,
    columns: [
      { name: t("Feature", "特征"), cell: (place) => names[order[place]] },
      { name: t("Rank", "名次"), cell: (place) => place + 1 },
      ...byColumn(t("Score", "得分"), model.scores),
      ...byColumn(t("p-value", "p 值"), model.pValues),
      ...byColumn(t("FDR", "错误发现率"), model.falseDiscoveryRates),
      ...byColumn(t("Redundancy", "冗余度"), model.redundancy),
      ...(representatives?.length
        ? [{ name: t("Stands in", "代表特征"), cell: (place: number) => names[representatives[order[place]]] ?? "" }]
        : []),
    ],
  };
  const picked = pickedIn(result.input);
  return (
    <div class="cards">
      <Card>
        <RankingChart ranking={model} names={names} scoreName={stepTitle(result)} picked={picked} />
      </Card>
      <SheetCard
        sheet={sheet}
        picked={picked}
        index={(place) => order[place]}
        isMarked={(place) => place < model.features.length}
      />
      <ScorePicture samples={samples} result={result} />
      <Histogram samples={samples} data={result.input} first={order[0]} />
    </div>
  );
}
