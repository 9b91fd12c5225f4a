import type { Validation } from "../../lib/index.ts";
import { formatCount, formatNumber, t } from "../../locale/index.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Await } from "../../ui/Pending.tsx";
import { type Checking, isSame, type Method } from "../analysis/analysis.ts";
import { analysis, edit, view } from "../analysis/store.ts";
import { type Chain, outputOf, stepsAsRun } from "../compute/chain.ts";
import { isSupervised } from "../compute/source.ts";
import { predictorFor, validationJob } from "../compute/validation.ts";
import type { Data } from "../files/samples.ts";
import { nameOf } from "../steps/methods.ts";
import { Statistic } from "../ui/Card.tsx";
import { Grouping, ScoreWithoutLeak } from "./Caveats.tsx";
import { describeBounds, describeFolds, formatArea, scoreFormat, scoreName } from "./scores.ts";

export function isPinned(steps: Method[]): boolean {
  const { pins, validation } = analysis.value;
  return pins.some((pin) => isSame([pin.steps, pin.validation], [steps, validation]));
}

/** Keeps a run for the table of comparisons. It need not have ended. */
export function PinButton({ steps }: { steps: Method[] }) {
  const { pins, validation } = analysis.value;
  const isDone = isPinned(steps);
  const pin = (): void => edit({ pins: [...pins, { steps, validation }] });
  return (
    <button type="button" onClick={isDone ? () => (view.value = "compare") : pin}>
      <Icon name={isDone ? "check" : "pin"} />
      {isDone ? t("Pinned: compare", "已固定，去比较") : t("Pin to compare", "固定以便比较")}
    </button>
  );
}

function Scores(props: { data: Data; steps: Method[]; checking: Checking; validation: Validation; inFull?: boolean }) {
  const { data, steps, checking, validation, inFull } = props;
  const { score, standardError, baselines, balancedAccuracy, auc, kappa, rmse, mae, permutation } = validation;
  const format = scoreFormat(data);
  const predictor = nameOf("classifiers", predictorFor(data, checking)?.name ?? "");
  const spread = validation.foldScores.length > 1 ? `± ${format(standardError)} ${t("s.e.", "标准误")} · ` : "";
  const optional = (name: string, value: number | undefined, form = format) =>
    value !== undefined && <Statistic name={name} value={form(value)} />;
  return (
    <dl class="statistics">
      <Statistic
        name={scoreName(data, checking)}
        value={format(score)}
        note={`${spread}${predictor} · ${describeFolds(checking, data, validation)}`}
      />
      <Statistic name={t("95% interval", "95% 置信区间")} value={describeBounds(data, validation)} />
      <ScoreWithoutLeak plan={{ steps, validation: checking }} />
      {optional(t("All features", "全部特征"), baselines.allFeatures)}
      {optional(t("Largest class", "总猜最大类"), baselines.majority)}
      {inFull && optional(t("Balanced accuracy", "平衡准确率"), balancedAccuracy)}
      {inFull && optional("AUC", auc, formatArea)}
      {inFull && optional(t("Cohen's κ", "Kappa 系数"), kappa, formatArea)}
      {optional(t("RMSE", "均方根误差"), rmse, formatNumber)}
      {inFull && optional(t("MAE", "平均绝对误差"), mae, formatNumber)}
      {optional(t("Permutation p", "置换检验 p 值"), permutation?.pValue, (p) => formatNumber(p, 2))}
    </dl>
  );
}

interface VerdictProps {
  chain: Chain;
  /** The steps that it is about: the chain's, or its first few. */
  steps: Method[];
  checking?: Checking;
  canPin?: boolean;
  inFull?: boolean;
}

/**
 * How the steps do on rows that they have not seen: it stands beside every picture or score that used the labels.
 * It stays while they run again, so that a click on its button is not lost.
 */
export function Verdict({ chain, steps, checking = analysis.value.validation, canPin = true, inFull }: VerdictProps) {
  const { data } = chain.samples;
  const run = { samples: chain.samples, results: chain.results.slice(0, steps.length) };
  const isReady = run.results.length === steps.length;
  if (!isReady && chain.waiting?.state.value.status === "failed") return null;
  const dimensions = isReady ? formatCount(outputOf(run).x.columns) : "–";
  const doing = checking.test ? t("Validation", "验证") : t("Cross-validation", "交叉验证");
  return (
    <div class="card verdict">
      {isReady && isSupervised.value ? (
        <Await job={validationJob(run, checking)} doing={doing}>
          {(validation) => (
            <Scores data={data} steps={steps} checking={checking} validation={validation} inFull={inFull} />
          )}
        </Await>
      ) : (
        <dl class="statistics">
          <Statistic
            name={isSupervised.value ? scoreName(data, checking) : t("Dimensions", "维数")}
            value={dimensions}
          />
        </dl>
      )}
      {canPin && <PinButton steps={stepsAsRun(steps, chain)} />}
      {canPin && <Grouping samples={chain.samples} />}
    </div>
  );
}
