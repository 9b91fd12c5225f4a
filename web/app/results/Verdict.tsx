import type { Validation } from "../../lib/index.ts";
import { formatNumber, t } from "../../locale/index.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Await } from "../../ui/Pending.tsx";
import type { Checking } from "../analysis/analysis.ts";
import { analysis, edit, view } from "../analysis/store.ts";
import type { Chain } from "../compute/chain.ts";
import { predictorFor, validationJob } from "../compute/validation.ts";
import type { Data } from "../files/samples.ts";
import { nameOf } from "../steps/methods.ts";
import { chainTitle } from "../steps/wording.ts";
import { Statistic } from "../ui/Card.tsx";
import { describeFolds, scoreFormat, scoreName } from "./scores.ts";

/** Keeps a run for the table of comparisons. */
export function PinButton({ chain }: { chain: Chain }) {
  const { pins, validation } = analysis.value;
  const steps = chain.results.map(({ step }) => step);
  const isPinned = pins.some(
    (pin) => JSON.stringify([pin.steps, pin.validation]) === JSON.stringify([steps, validation]),
  );
  const pin = (): void => {
    const title = chainTitle(chain.results);
    let name = title;
    for (let copy = 2; pins.some((other) => other.name === name); copy++) name = `${title} (${copy})`;
    edit({ pins: [...pins, { name, steps, validation }] });
  };
  return (
    <button type="button" onClick={isPinned ? () => (view.value = "compare") : pin}>
      <Icon name={isPinned ? "check" : "pin"} />
      {isPinned ? t("Pinned: compare", "已固定，去比较") : t("Pin to compare", "固定以便比较")}
    </button>
  );
}

export function Scores(props: { data: Data; checking: Checking; validation: Validation; inFull?: boolean }) {
  const { data, checking, validation, inFull } = props;
  const { score, standardError, baselines, balancedAccuracy, rmse, permutation } = validation;
  const format = scoreFormat(data);
  const predictor = nameOf("classifiers", predictorFor(data, checking)?.name ?? "");
  const optional = (name: string, value: number | undefined, form = format) =>
    value !== undefined && <Statistic name={name} value={form(value)} />;
  return (
    <dl class="statistics">
      <Statistic
        name={scoreName(data)}
        value={format(score)}
        note={`± ${format(standardError)} ${t("s.e.", "标准误")} · ${predictor} · ${describeFolds(checking, data, validation)}`}
      />
      {optional(t("All features", "全部特征"), baselines.allFeatures)}
      {optional(t("Largest class", "总猜最大类"), baselines.majority)}
      {inFull && optional(t("Balanced accuracy", "平衡准确率"), balancedAccuracy)}
      {optional(t("RMSE", "均方根误差"), rmse, formatNumber)}
      {optional(t("Permutation p", "置换检验 p 值"), permutation?.pValue, (p) => formatNumber(p, 2))}
    </dl>
  );
}

/** How the steps do on rows that they have not seen: it stands beside every picture or score that used the labels. */
export function Verdict({
  chain,
  checking = analysis.value.validation,
  canPin = true,
}: {
  chain: Chain;
  checking?: Checking;
  canPin?: boolean;
}) {
  return (
    <div class="card verdict">
      <Await job={validationJob(chain, checking)} doing={t("Cross-validation", "交叉验证")}>
        {(validation) => <Scores data={chain.samples.data} checking={checking} validation={validation} />}
      </Await>
      {canPin && <PinButton chain={chain} />}
    </div>
  );
}
