// Pinned runs side by side. A pin keeps steps, not results, so all are compared on the data as it now is.

import { batch } from "@preact/signals";
import { replaced, spliced } from "../../lib/lists.ts";
import { t } from "../../locale/index.ts";
import { IconButton } from "../../ui/Icon.tsx";
import type { Pin } from "../analysis/analysis.ts";
import { analysis, edit, focusOn, view } from "../analysis/store.ts";
import { type Chain, outputOf, runChain, stepsAsRun } from "../compute/chain.ts";
import { isSupervised } from "../compute/source.ts";
import { predictorFor, validationJob } from "../compute/validation.ts";
import { namesOf } from "../compute/views.ts";
import { listed } from "../data/summary.ts";
import { ChainPending } from "../results/AnalyseStage.tsx";
import { StepPicture } from "../results/ScorePicture.tsx";
import { describeFolds, predictorLabel, scoreFormat, scoreName } from "../results/scores.ts";
import { isPinned, PinButton, Verdict } from "../results/Verdict.tsx";
import { nameOf } from "../steps/methods.ts";
import { SheetCard } from "../ui/Grid.tsx";
import type { Sheet } from "../ui/sheet.ts";
import { ComparisonTable } from "./ComparisonTable.tsx";
import { pinNames } from "./pin-names.ts";

function outputNames(chain: Chain): string[] {
  const model = chain.results.at(-1)?.model;
  return (model?.kind === "select" && model.groups) || namesOf(outputOf(chain));
}

function comparison(pins: Pin[], chains: Chain[], names: string[]): Sheet {
  const { data } = chains[0].samples;
  const outputs = chains.map((chain) => (chain.waiting ? undefined : outputOf(chain)));
  const found = chains.map((chain, i) =>
    outputs[i] && isSupervised.value ? validationJob(chain, pins[i].validation).value : undefined,
  );
  const format = scoreFormat(data);
  const scoreNames = new Set(pins.map(({ validation }) => scoreName(data, validation)));
  const scores: Sheet["columns"] = [
    { name: scoreNames.size === 1 ? [...scoreNames][0] : t("Score", "得分"), cell: (i) => found[i]?.score, format },
    { name: t("Standard error", "标准误"), cell: (i) => found[i]?.standardError, format },
    { name: t("All features", "全部特征"), cell: (i) => found[i]?.baselines.allFeatures, format },
    ...(data.labels
      ? [{ name: t("Largest class", "总猜最大类"), cell: (i: number) => found[i]?.baselines.majority, format }]
      : []),
    {
      name: predictorLabel(data),
      cell: (i) => nameOf("classifiers", predictorFor(data, pins[i].validation)?.name ?? ""),
    },
    { name: t("Folds", "折数"), cell: (i) => describeFolds(pins[i].validation, data, found[i]) },
  ];
  return {
    title: t("Comparison", "方法比较"),
    rows: pins.length,
    columns: [
      { name: t("Run", "方案"), cell: (i) => names[i] },
      { name: t("Dimensions", "维数"), cell: (i) => outputs[i]?.x.columns },
      ...(isSupervised.value ? scores : []),
      { name: t("Output", "输出"), cell: (i) => (chains[i].waiting ? "" : listed(outputNames(chains[i]), 10)) },
    ],
  };
}

function PinnedRun({ at, chain, name }: { at: number; chain: Chain; name: string }) {
  const { pins } = analysis.value;
  const { steps, validation } = pins[at];
  const last = chain.waiting ? undefined : chain.results.at(-1);
  const reopen = () =>
    batch(() => {
      edit({ steps, validation });
      focusOn(steps.length - 1);
      view.value = "analyse";
    });
  return (
    <div class="stack pinned">
      <div class="pinned-heading">
        <input
          aria-label={t("Name of the run", "方案名称")}
          defaultValue={name}
          key={`${name} ${pins[at].name}`}
          title={t("Type to rename", "输入即可重命名")}
          onChange={({ currentTarget }) =>
            edit({ pins: replaced(pins, at, { ...pins[at], name: currentTarget.value.trim() || undefined }) })
          }
        />
        <button type="button" class="quiet" onClick={reopen}>
          {t("Edit", "编辑")}
        </button>
        <IconButton
          icon="close"
          label={t(`Unpin ${name}`, `取消固定 ${name}`)}
          onClick={() => edit({ pins: spliced(pins, at, 1) })}
        />
      </div>
      <ChainPending chain={chain} steps={steps} />
      {last && <StepPicture samples={chain.samples} result={last} title={name} />}
      {!chain.waiting && isSupervised.value && (
        <Verdict chain={chain} steps={steps} checking={validation} canPin={false} />
      )}
    </div>
  );
}

export function CompareStage({ chain }: { chain: Chain }) {
  const { pins, steps } = analysis.value;
  const chains = pins.map(({ steps }) => runChain(chain.samples, steps));
  const current = stepsAsRun(steps, chain);
  const names = pinNames(pins, chains);
  return (
    <>
      {isSupervised.value && <ComparisonTable chain={chain} />}
      {(pins.length < 2 || !isPinned(current)) && (
        <div class="message">
          <p>
            {pins.length > 1
              ? t("The present steps are not among these runs.", "当前的步骤不在这些方案之中。")
              : t(
                  "Pin a run, change its steps under Analyse, and pin again. The runs then stand here side by side.",
                  "先固定一个方案，到“分析”中修改步骤后再次固定，各方案就会在这里并排显示。",
                )}
          </p>
          {!isPinned(current) && <PinButton steps={current} />}
        </div>
      )}
      {pins.length > 0 && (
        <div class="comparison">
          <SheetCard sheet={comparison(pins, chains, names)} />
        </div>
      )}
      <div class="cards">
        {chains.map((pinned, at) => (
          <PinnedRun key={at} name={names[at]} at={at} chain={pinned} />
        ))}
      </div>
    </>
  );
}
