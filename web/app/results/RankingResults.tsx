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
import { LassoPath } from "./LassoPath.tsx";
import { ScorePicture } from "./ScorePicture.tsx";

/** How many features share the last score kept, if some of them were dropped and nothing but the score decided. */
function tiesAtCut({ scores, order, features, redundancy, representatives }: Ranking): number {
  const last = Math.abs(scores[order[features.length - 1]]);
  const ties = (score: number): boolean => Math.abs(score) === last || Math.abs(Math.abs(score) / last - 1) < 1e-9;
  const isByScore = !redundancy?.length && !representatives?.length;
  return isByScore && ties(scores[order[features.length]]) ? scores.filter(ties).length : 0;
}

export function RankingResults({ samples, result, model }: { samples: Samples; result: StepResult; model: Ranking }) {
  const names = useMemo(() => namesOf(model), [model]);
  const { order, representatives, redundancy } = model;
  const byColumn = (name: string, values?: number[]) =>
    values?.length ? [{ name, cell: (place: number) => values[order[place]], format: formatNumber }] : [];
  // mRMR's order weighs redundancy too, so its scores do not fall with the rank.
  const scoreName = redundancy?.length ? t("Relevance", "相关度") : t("Score", "得分");
  const ties = tiesAtCut(model);
  const hasLongNames = order.slice(0, 30).some((j) => names[j].length > 20);
  const sheet: Sheet = {
    title: t("Ranking", "特征排序"),
    rows: order.length,
    columns: [
      { name: t("Feature", "特征"), cell: (place) => names[order[place]] },
      { name: t("Rank", "名次"), cell: (place) => place + 1 },
      ...byColumn(scoreName, model.scores),
      ...byColumn(t("p-value", "p 值"), model.pValues),
      ...byColumn(t("FDR", "错误发现率"), model.falseDiscoveryRates),
      ...(redundancy?.length
        ? [{ name: t("Redundancy", "冗余度"), cell: (place: number) => redundancy[place], format: formatNumber }]
        : []),
      ...(representatives?.length
        ? [{ name: t("Stands in", "代表特征"), cell: (place: number) => names[representatives[order[place]]] ?? "" }]
        : []),
    ],
  };
  const picked = pickedIn(result.input);
  return (
    <div class="cards">
      <Card wide={hasLongNames}>
        <RankingChart ranking={model} names={names} scoreName={stepTitle(result)} picked={picked} />
      </Card>
      <ScorePicture samples={samples} result={result} />
      {model.path && <LassoPath path={model.path} names={names} />}
      <SheetCard
        wide
        sheet={sheet}
        picked={picked}
        index={(place) => order[place]}
        isMarked={(place) => place < model.features.length}
      >
        {ties > 0 && (
          <p class="hint">
            {t(
              `${ties} features tie for the last places kept. Those that come first in the table got them.`,
              `有 ${ties} 个特征并列争夺最后的名额，保留的是在数据表中靠前的那些。`,
            )}
          </p>
        )}
      </SheetCard>
      <Histogram samples={samples} data={result.input} first={order[0]} />
    </div>
  );
}
