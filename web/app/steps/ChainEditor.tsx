import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { StepTraits } from "../../lib/index.ts";
import { replaced, spliced } from "../../lib/lists.ts";
import { type Phrase, t } from "../../locale/index.ts";
import { Menu, Select } from "../../ui/fields.tsx";
import { Icon, IconButton } from "../../ui/Icon.tsx";
import type { Method } from "../analysis/analysis.ts";
import { analysis, editSteps, focus, focusOn } from "../analysis/store.ts";
import type { Chain } from "../compute/chain.ts";
import { stageOf } from "../compute/traits.ts";
import { namesOf } from "../compute/views.ts";
import { featureCount } from "../data/summary.ts";
import { Explanation, MethodOptions } from "./MethodForm.tsx";
import { methodsOf, nameOf } from "./methods.ts";
import { placeFor, withStep } from "./order.ts";
import { freshStep, presetsFor } from "./presets.ts";
import { stepOutcome, stepTitle } from "./wording.ts";

const stageNames: Record<StepTraits["stage"], Phrase> = {
  prepare: ["Prepare", "预处理"],
  select: ["Select", "特征选择"],
  project: ["Transform", "特征提取"],
};

const stepChoices = () =>
  methodsOf("steps").map((step) => ({
    value: step.name,
    label: nameOf("steps", step.name),
    group: t(stageNames[stageOf(step) ?? "prepare"]),
  }));

const inputOf = ({ samples, results }: Chain, at: number) => (at === 0 ? samples.data : results[at - 1]?.output);

function addStep(chain: Chain, name: string): void {
  const { steps } = analysis.value;
  const at = placeFor(steps, name);
  editSteps(spliced(steps, at, 0, freshStep(name, (inputOf(chain, at) ?? chain.samples.data).x.columns)), at);
}

/** A step that moves gets a new form. This is the control in it that takes the keyboard over. */
let focusedControl = -1;

function StepForm({ chain, at }: { chain: Chain; at: number }) {
  const { steps } = analysis.value;
  const step = steps[at];
  const input = inputOf(chain, at) ?? chain.samples.data;
  const names = useMemo(() => namesOf(input), [input]);
  const form = useRef<HTMLDivElement>(null);
  const controls = () => [...(form.current?.querySelectorAll<HTMLElement>("button, input, select") ?? [])];
  useLayoutEffect(() => {
    controls()[focusedControl]?.focus();
    focusedControl = -1;
  }, []);
  const place = (next: Method[], to: number): void => {
    if (to !== at) focusedControl = controls().indexOf(document.activeElement as HTMLElement);
    editSteps(next, to);
  };
  const change = (next: Method) => place(...withStep(steps, at, next));
  const move = (to: number) => place(replaced(replaced(steps, at, steps[to]), to, step), to);
  const peers = stepChoices().filter(({ value }) => stageOf({ name: value }) === stageOf(step));
  return (
    <div class="step-form" ref={form}>
      <div class="step-tools">
        <Menu
          label={t("Method of this step", "此步骤的方法")}
          value={step.name}
          choices={peers}
          onChange={(name) => change(freshStep(name, names.length))}
        />
        <IconButton icon="up" label={t("Move up", "上移")} disabled={at === 0} onClick={() => move(at - 1)} />
        <IconButton
          icon="down"
          label={t("Move down", "下移")}
          disabled={at === steps.length - 1}
          onClick={() => move(at + 1)}
        />
        <IconButton
          icon="close"
          label={t("Remove this step", "删除此步骤")}
          onClick={() => editSteps(spliced(steps, at, 1))}
        />
      </div>
      <div class="fields">
        {stageOf(step) !== "select" && <Explanation kind="steps" name={step.name} />}
        <MethodOptions
          kind="steps"
          method={step}
          ranWith={Object(chain.results[at]?.model?.options)}
          names={names}
          hasGroups={input.schema.some(({ group }) => group)}
          onChange={change}
        />
      </div>
    </div>
  );
}

function status({ results, waiting }: Chain, at: number): string {
  if (results[at]) return stepOutcome(results[at]);
  const state = at === results.length ? waiting?.state.value.status : undefined;
  if (state === "failed") return t("Cannot run", "无法运行");
  return state === "running"
    ? t("Running…", "正在运行…")
    : state === "stopped"
      ? t("Stopped", "已停止")
      : t("Waiting", "等待中");
}

function StepButton({ at, title, note }: { at: number; title: string; note: string }) {
  return (
    <button
      type="button"
      class="step-button"
      aria-current={focus.value === at ? "step" : undefined}
      onClick={() => focusOn(at)}
    >
      <strong>{title}</strong> <small>{note}</small>
    </button>
  );
}

export function ChainEditor({ chain }: { chain: Chain }) {
  const { steps } = analysis.value;
  const { data } = chain.samples;
  const presets = presetsFor(data);
  const preset = presets.find(({ value }) => JSON.stringify(value) === JSON.stringify(steps));
  const [isOpen, setOpen] = useState(false);
  const hasFailed = chain.waiting?.state.value.status === "failed";
  return (
    <section class={isOpen || hasFailed ? "chain" : "chain folded"} aria-label={t("Steps", "步骤")}>
      <Select<Method[] | undefined>
        label={t("Preset", "预设方案")}
        value={preset?.value}
        choices={preset ? presets : [{ value: undefined, label: t("Your own steps", "自定义") }, ...presets]}
        onChange={(steps) => steps && editSteps(steps)}
      />
      <button type="button" class="unfold" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <span>
          {steps.map((step, at) => stepTitle(chain.results[at] ?? { step })).join(" → ") || t("Steps", "步骤")}
        </span>
        <Icon name={isOpen ? "up" : "down"} />
      </button>
      <ol>
        <li>
          <StepButton at={-1} title={t("Your data", "原始数据")} note={featureCount(data.x.columns)} />
        </li>
        {steps.map((step, at) => (
          <li class={hasFailed && at === chain.results.length ? "failed" : undefined}>
            <StepButton at={at} title={stepTitle(chain.results[at] ?? { step })} note={status(chain, at)} />
            {focus.value === at && <StepForm chain={chain} at={at} />}
          </li>
        ))}
      </ol>
      <Menu<string | undefined>
        label={t("Add a step", "添加步骤")}
        value={undefined}
        choices={stepChoices()}
        onChange={(name) => name && addStep(chain, name)}
      />
    </section>
  );
}
