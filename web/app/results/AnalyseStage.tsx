import { replaced } from "../../lib/lists.ts";
import { t } from "../../locale/index.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Pending, Warnings } from "../../ui/Pending.tsx";
import type { Method } from "../analysis/analysis.ts";
import { analysis, editSteps, focus } from "../analysis/store.ts";
import { type Chain, hasGaps, outputOf, runChain, searchAgain } from "../compute/chain.ts";
import { isSupervised } from "../compute/source.ts";
import { isProjection, reduces, stageOf, traitsOf } from "../compute/traits.ts";
import { validationJob } from "../compute/validation.ts";
import { DataSheet } from "../data/DataSheet.tsx";
import { Remedy } from "../data/Remedy.tsx";
import { ChainEditor } from "../steps/ChainEditor.tsx";
import { scalingThatLevels, withScalingAfter } from "../steps/order.ts";
import { stepTitle } from "../steps/wording.ts";
import { Histogram, Matrices } from "./Explore.tsx";
import { ProjectionResults } from "./ProjectionResults.tsx";
import { RankingResults } from "./RankingResults.tsx";
import { HeldOutCaption, ScorePicture } from "./ScorePicture.tsx";
import { SearchResults } from "./SearchResults.tsx";
import { describeInterval, scoreFormat, scoreName } from "./scores.ts";
import { Verdict } from "./Verdict.tsx";

/** Stands in for the results of a chain that has not run to its end. */
export function ChainPending({ chain: { waiting, results }, steps }: { chain: Chain; steps: Method[] }) {
  return waiting ? (
    <Pending
      job={waiting}
      doing={stepTitle({ step: steps[results.length] })}
      remedy={(error) => <Remedy notice={error} />}
    />
  ) : null;
}

function Charts({ chain, at }: { chain: Chain; at: number }) {
  const { samples } = chain;
  const result = chain.results[at];
  const model = result?.model;
  const onChange = (step: Method) => editSteps(replaced(analysis.value.steps, at, step), at);
  if (isProjection(model)) return <ProjectionResults chain={chain} result={result} model={model} onChange={onChange} />;
  if (model?.kind === "select")
    return <SearchResults samples={samples} result={result} model={model} onChange={onChange} />;
  if (model?.kind === "rank") return <RankingResults samples={samples} result={result} model={model} />;
  const output = outputOf(chain);
  const isComplete = !hasGaps(samples, output);
  return (
    <div class="cards">
      <Histogram samples={samples} data={output} />
      {isComplete && <ScorePicture samples={samples} result={{ output }} />}
      {isComplete && <Matrices data={output} showMeans />}
      <DataSheet
        wide
        title={at < 0 ? t("Samples", "样本数据") : t("Prepared data", "预处理后的数据")}
        samples={samples}
        data={output}
      />
    </div>
  );
}

/** The steps up to one, with the preparations after it that a classifier would still get. */
function stepsToJudge(steps: Method[], at: number): Method[] {
  const end = steps.findIndex((step, i) => i >= at && stageOf(step) === "project");
  return steps.filter((step, i) => i <= at || (!reduces(step) && (end < 0 || i < end)));
}

function ScaledAway({ at }: { at: number }) {
  const { steps } = analysis.value;
  if (scalingThatLevels(steps, at) < 0) return null;
  return (
    <div class="message danger" role="alert">
      <Icon name="warning" />
      <p>
        {t(
          "Standardising gave every feature the same spread, so all tie here and the first columns were kept.",
          "标准化使各特征的离散程度完全相同，因此它们在这里全部并列，保留的只是靠前的几列。",
        )}
      </p>
      <button type="button" onClick={() => editSteps(...withScalingAfter(steps, at))}>
        {t("Standardise afterwards", "改为之后再标准化")}
      </button>
    </div>
  );
}

function heldOutCaption(chain: Chain): string | undefined {
  const sawLabels = chain.results.some(({ step }) => traitsOf("steps", step.name)?.learns === "labels");
  if (chain.waiting || !sawLabels || !isSupervised.value) return undefined;
  const { data } = chain.samples;
  const { validation: checking } = analysis.value;
  const validation = validationJob(chain, checking).value;
  const lead = t("These are the training rows. ", "图中为训练样本。");
  if (!validation) return lead;
  const [name, score] = [scoreName(data, checking), scoreFormat(data)(validation.score)];
  const interval = describeInterval(data, validation);
  return lead + t(`${name}: ${score} (${interval}).`, `${name}：${score}（${interval}）。`);
}

function Results({ chain }: { chain: Chain }) {
  const at = focus.value;
  const { steps } = analysis.value;
  const judged = stepsToJudge(steps, at);
  const judgedChain = judged.some(reduces) ? runChain(chain.samples, judged) : undefined;
  const upTo = { samples: chain.samples, results: chain.results.slice(0, at + 1) };
  const isReady = at < chain.results.length;
  const model = chain.results[at]?.model;
  return (
    <>
      {judgedChain && <Verdict chain={judgedChain} steps={judged} />}
      <ChainPending chain={chain} steps={steps} />
      {model?.kind === "select" && model.stopReason === "stopped" && (
        <div class="message">
          <p>{t("This search was stopped, and the analysis keeps its result.", "搜索已停止，其结果保存在分析中。")}</p>
          <button type="button" onClick={() => searchAgain(chain, at)}>
            {t("Search again", "重新搜索")}
          </button>
        </div>
      )}
      {upTo.results.map((_, i) => (
        <ScaledAway at={i} />
      ))}
      {isReady && <Warnings warnings={upTo.results.flatMap(({ warnings }) => warnings)} />}
      <HeldOutCaption.Provider value={judgedChain && heldOutCaption(judgedChain)}>
        {isReady && <Charts key={at} chain={upTo} at={at} />}
      </HeldOutCaption.Provider>
    </>
  );
}

export function AnalyseStage({ chain }: { chain: Chain }) {
  return (
    <div class="with-sidebar">
      <ChainEditor chain={chain} />
      <div class="stack results">
        <Results chain={chain} />
      </div>
    </div>
  );
}
