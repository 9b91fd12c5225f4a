// Reductions × predictors, with the differences that exceed the noise.
import { batch } from "@preact/signals";
import { t } from "../../locale/index.ts";
import { Checkbox, type Choice } from "../../ui/fields.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { Pending } from "../../ui/Pending.tsx";
import { type Comparison, isSame, type Method } from "../analysis/analysis.ts";
import { analysis, edit, focusOn, view } from "../analysis/store.ts";
import { type Chain, outputOf, stepsAsRun } from "../compute/chain.ts";
import { runComparison } from "../compute/comparison.ts";
import { beyondNoise } from "../compute/noise.ts";
import { reduces } from "../compute/traits.ts";
import { choosing, predictorFor } from "../compute/validation.ts";
import { ChainPending } from "../results/AnalyseStage.tsx";
import { describeFolds, describeInterval, scoreFormat, scoreName } from "../results/scores.ts";
import { menuOf } from "../steps/menus.ts";
import { nameOf } from "../steps/methods.ts";
import { presetsFor } from "../steps/presets.ts";
import { describeMethod } from "../steps/wording.ts";
import { Card } from "../ui/Card.tsx";
import { SheetTools } from "../ui/Grid.tsx";
import type { Sheet } from "../ui/sheet.ts";
import { pinNames } from "./pin-names.ts";

const distinct = <T extends Choice<unknown>>(choices: T[]): T[] =>
  choices.filter(({ value }, at) => choices.findIndex((other) => isSame(other.value, value)) === at);

function reductionsFor(chain: Chain): (Choice<Method[]> & { isUsual?: boolean })[] {
  const steps = stepsAsRun(analysis.value.steps, chain);
  return distinct([
    { value: steps.filter((step) => !reduces(step)), label: t("All features", "全部特征"), isUsual: true },
    ...presetsFor(chain.samples.data).map((preset) => ({
      ...preset,
      isUsual: preset.isUsual || isSame(preset.value, steps),
    })),
    { value: steps, label: t("The present steps", "当前的步骤"), isUsual: true },
  ]);
}

/** The chosen predictor keeps its options. */
function predictorsFor({ samples: { data } }: Chain): Choice<Method>[] {
  const chosen = predictorFor(data, analysis.value.validation);
  return menuOf("classifiers", data).map(({ value: name, label }) => ({
    value: name === chosen?.name ? chosen : { name },
    label,
  }));
}

function Ticks<T>(props: { label: string; value: T[]; choices: Choice<T>[]; onChange: (value: T[]) => void }) {
  const { label, value, choices, onChange } = props;
  return (
    <fieldset class="checks">
      <legend>{label}</legend>
      {distinct(choices).map((choice) => {
        const others = value.filter((one) => !isSame(one, choice.value));
        return (
          <Checkbox
            label={choice.label}
            value={others.length < value.length}
            onChange={(isOn) => onChange(isOn ? [...others, choice.value] : others)}
          />
        );
      })}
    </fieldset>
  );
}

function Table({ chain, comparison }: { chain: Chain; comparison: Comparison }) {
  const { samples } = chain;
  const { validation: checking } = analysis.value;
  const { predictors, rows, isBusy } = runComparison(samples, comparison, checking);
  const rowNames = pinNames(
    comparison.reductions.map((steps) => ({ steps, validation: checking })),
    rows.map((row) => row.chain),
  );
  const columnNames = predictors.map((one) =>
    Object.keys(one).length > 1 ? describeMethod("classifiers", one) : nameOf("classifiers", one.name),
  );
  const cells = rows.flatMap((row, i) => row.cells.map((cell, j) => ({ ...cell, i, j })));
  const done = cells.flatMap(({ validation }) => validation ?? []);
  const judged = isBusy || done.length === 0 ? undefined : beyondNoise(done, checking.holdOut);
  const format = scoreFormat(samples.data);
  const standing = ({ validation }: (typeof cells)[number]): string => {
    if (!judged || !validation) return "";
    if (validation.score === judged.best.score) return t("best", "最高");
    return judged.worse.has(validation) ? t("worse", "显著更差") : t("within noise", "差异不显著");
  };
  const sheet: Sheet = {
    title: samples.data.labels
      ? t("Reductions × classifiers", "降维方法 × 分类器")
      : t("Reductions × regressions", "降维方法 × 回归方法"),
    rows: cells.length,
    columns: [
      { name: t("Reduction", "降维方法"), cell: (k) => rowNames[cells[k].i] },
      { name: t("Predictor", "预测方法"), cell: (k) => columnNames[cells[k].j] },
      { name: scoreName(samples.data, checking), cell: (k) => cells[k].validation?.score, format },
      { name: t("95% from", "95% 下限"), cell: (k) => cells[k].validation?.interval.low, format },
      { name: t("95% to", "95% 上限"), cell: (k) => cells[k].validation?.interval.high, format },
      { name: t("Against the best", "与最高者相比"), cell: (k) => standing(cells[k]) },
    ],
  };
  const open = (i: number, j: number) =>
    batch(() => {
      edit({ steps: comparison.reductions[i], validation: { ...checking, ...choosing(samples.data, predictors[j]) } });
      focusOn(Infinity);
      view.value = "validate";
    });
  const show = (cell: (typeof cells)[number]) => {
    const { validation, i, j } = cell;
    if (!validation) return isBusy ? "…" : "–";
    const look = !judged
      ? ""
      : judged.worse.has(validation)
        ? "worse"
        : validation.score === judged.best.score
          ? "best"
          : "near";
    return (
      <button type="button" class={look} title={describeInterval(samples.data, validation)} onClick={() => open(i, j)}>
        <strong>{format(validation.score)}</strong> <small>{standing(cell)}</small>
      </button>
    );
  };
  const change = (part: Partial<Comparison>) => edit({ comparison: { ...comparison, ...part } });
  const close = (
    <IconButton
      icon="close"
      label={t("Remove the table", "移除此表")}
      onClick={() => edit({ comparison: undefined })}
    />
  );
  return (
    <Card title={sheet.title} tools={[<SheetTools sheet={sheet} />, close]}>
      <div class="crossed">
        <table>
          <thead>
            <tr>
              <th scope="col">{sheet.columns[0].name}</th>
              <th scope="col">{t("Dimensions", "维数")}</th>
              {columnNames.map((name) => (
                <th scope="col">{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, i) => (
              <tr>
                <th scope="row">{rowNames[i]}</th>
                <td>{row.chain.waiting ? "–" : outputOf(row.chain).x.columns}</td>
                {cells.map((cell) => cell.i === i && <td>{show(cell)}</td>)}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="hint">
        {`${scoreName(samples.data, checking)} · ${describeFolds(checking, samples.data, done[0])}`}
        {t(
          ", the same for all. These data cannot tell a score within noise from the best. The best of many is a little flattered by the choice. Click a score to open it.",
          "，所有组合的划分相同。“差异不显著”表示现有数据无法把它与最高者区分开。从许多组合中挑出的最高分会略偏乐观。点击得分可查看详情。",
        )}
      </p>
      {rows.map((row, i) => (
        <ChainPending chain={row.chain} steps={comparison.reductions[i]} />
      ))}
      {cells.map(({ job, i, j }) => {
        const doing = `${rowNames[i]} × ${columnNames[j]}`;
        return [
          job?.state.value.status === "failed" && <p class="hint">{doing}</p>,
          job && <Pending job={job} doing={doing} />,
        ];
      })}
      <details>
        <summary>{t("Choose the rows and columns", "选择行和列")}</summary>
        <div class="stack">
          <Ticks
            label={t("Reductions", "降维方法")}
            value={comparison.reductions}
            choices={[
              ...reductionsFor(chain),
              ...comparison.reductions.map((value, i) => ({ value, label: rowNames[i] })),
            ]}
            onChange={(reductions) => change({ reductions })}
          />
          <Ticks
            label={t("Predictors", "预测方法")}
            value={comparison.predictors}
            choices={[
              ...predictors.map((value, j) => ({ value, label: columnNames[j] })),
              ...predictorsFor(chain),
            ].sort((a, b) => a.label.localeCompare(b.label))}
            onChange={(next) => change({ predictors: next })}
          />
        </div>
      </details>
    </Card>
  );
}

export function ComparisonTable({ chain }: { chain: Chain }) {
  const { comparison } = analysis.value;
  if (comparison) return <Table chain={chain} comparison={comparison} />;
  const start = (): void =>
    edit({
      comparison: {
        reductions: reductionsFor(chain).flatMap(({ value, isUsual }) => (isUsual ? [value] : [])),
        predictors: predictorsFor(chain).map(({ value }) => value),
      },
    });
  return (
    <div class="message">
      <p>
        {t(
          "Try your steps and the usual reductions with every predictor, on the same folds.",
          "在相同的划分上，把当前步骤和常用的降维方法与每种预测方法逐一组合。",
        )}
      </p>
      <button type="button" class="primary" onClick={start}>
        {t("Compare methods", "比较各种方法")}
      </button>
    </div>
  );
}
