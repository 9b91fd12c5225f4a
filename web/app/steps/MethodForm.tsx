import { Formula } from "../../locale/Formula.tsx";
import { t } from "../../locale/index.ts";
import type { OptionText } from "../../locale/methods/index.ts";
import { Checkbox, type Choice, NamesField, NumberField, NumbersField, Select } from "../../ui/fields.tsx";
import { type Checking, type Method, toMethod } from "../analysis/analysis.ts";
import { samples } from "../compute/source.ts";
import type { Kind } from "../compute/traits.ts";
import { menuOf } from "./menus.ts";
import { defaultsOf, kindOf, optionsOf, takesList, textOf } from "./methods.ts";
import { TuningField } from "./TuningField.tsx";

interface FormProps {
  kind: Kind;
  method: Method;
  /** The options that it ran with, which tell the defaults that depend on the data. */
  ranWith?: Record<string, unknown>;
  /** The columns that reach the step. */
  names?: readonly string[];
  /** Whether any of them belong together, as one sensor's do. */
  hasGroups?: boolean;
  onChange: (method: Method) => void;
}

const columnOptions = ["columns", "include", "exclude"];
/** How many to keep, which a form asks first. */
const sizeOptions = ["count", "byGroup"];
const flagOptions = ["center"];
const rareOptions = [
  ...columnOptions,
  "keep",
  "timeLimit",
  "maxEvaluations",
  "trace",
  "shrinkage",
  "seed",
  "threshold",
  "falseDiscoveryRate",
  "standardize",
  "whiten",
  "center",
];

/** The option that cannot stand beside this value, and is cleared by it. */
function rivalOf(option: string, value: unknown): string | undefined {
  if (option === "order") return value === "separability" ? "matrix" : undefined;
  if (option === "matrix") return value === "within" ? undefined : "order";
  return { components: "variance", variance: "components" }[option];
}

export function Explanation({ kind, name }: { kind: Kind; name: string }) {
  const text = textOf(kind, name);
  if (!text) return null;
  return (
    <div class="explanation wide">
      <p>{t(text.use)}</p>
      <Formula mathml={text.formula} />
    </div>
  );
}

export function foldChoices(chosen: unknown): Choice<Checking["folds"]>[] {
  const counts = [...new Set([2, 3, 4, 5, 10, 20, ...(typeof chosen === "number" ? [chosen] : [])])];
  return [
    ...counts.sort((a, b) => a - b).map((count) => ({ value: count, label: t(`${count} folds`, `${count} 折`) })),
    { value: "leave-one-out", label: t("Leave one out", "留一法") },
  ];
}

function Option({
  option,
  text,
  kind,
  method,
  ranWith,
  names = [],
  onChange,
}: FormProps & { option: string; text: OptionText }) {
  const label = option === "count" && method.byGroup ? t("Number of groups", "特征组个数") : t(text.label);
  const given = method[option];
  const usual = (given === undefined ? ranWith?.[option] : undefined) ?? defaultsOf(kind, method.name)[option];
  const value = given ?? usual;
  const set = (next: unknown): void => {
    const kept = Object.entries(method).filter(
      ([key]) => key !== option && (next === undefined || key !== rivalOf(option, next)),
    );
    onChange({ ...Object.fromEntries(kept), name: method.name, ...(next === undefined ? {} : { [option]: next }) });
  };
  const inner = kindOf(method, option);
  if (inner)
    return (
      <MethodPicker
        label={label}
        kind={inner}
        method={value === undefined ? undefined : toMethod(given ?? toMethod(usual).name)}
        onChange={set}
      />
    );
  if (option === "tuning") return <TuningField method={method} onChange={onChange} />;
  if (option === "folds")
    return method.tuning ? null : (
      <Select label={t("Folds", "折数")} value={value ?? "leave-one-out"} choices={foldChoices(value)} onChange={set} />
    );
  if (columnOptions.includes(option)) {
    const chosen = Array.isArray(given)
      ? given.map((column) => (typeof column === "number" ? names[column] : column))
      : [];
    return (
      <NamesField label={label} value={chosen} names={names} onChange={(list) => set(list.length ? list : undefined)} />
    );
  }
  if (typeof usual === "boolean" || flagOptions.includes(option)) {
    return <Checkbox label={label} value={Boolean(option === "trace" ? (given ?? true) : value)} onChange={set} />;
  }
  if (text.choices && option !== "count") {
    const choices = Object.entries(text.choices).map(([value, label]) => ({ value, label: t(label) }));
    return (
      <div class="wide">
        <Select label={label} value={value} choices={choices} onChange={set} />
      </div>
    );
  }
  const standard = defaultsOf(kind, method.name)[option];
  const placeholder = Number.isFinite(standard)
    ? String(Number((standard as number).toPrecision(6)))
    : text.choices || (kind === "classifiers" && takesList(kind, option))
      ? t("Automatic", "自动")
      : "–";
  if (takesList(kind, option)) {
    const onList = (list: number[]) => set(list.length > 1 ? list : list[0]);
    return <NumbersField label={label} value={[given ?? []].flat()} placeholder={placeholder} onChange={onList} />;
  }
  return (
    <NumberField
      label={label}
      value={typeof given === "number" ? given : undefined}
      placeholder={placeholder}
      onChange={set}
    />
  );
}

export function MethodOptions(props: FormProps) {
  const options = optionsOf(props.kind, props.method.name)
    .filter(([option]) => option !== "byGroup" || props.hasGroups || props.method.byGroup)
    .sort(([a], [b]) => Number(sizeOptions.includes(b)) - Number(sizeOptions.includes(a)));
  const isRare = (option: string): boolean => props.kind === "steps" && rareOptions.includes(option);
  const fields = (rare: boolean) =>
    options
      .filter(([option]) => isRare(option) === rare)
      .map(([option, text]) => <Option key={option} {...props} option={option} text={text} />);
  return (
    <>
      {fields(false)}
      {options.some(([option]) => takesList(props.kind, option)) && (
        <p class="hint wide">
          {t(
            "Give several values, such as 1, 5, 15, and folds inside the training rows choose among them.",
            "可填入多个值（如 1, 5, 15），由训练样本内部的交叉验证从中选择。",
          )}
        </p>
      )}
      {options.some(([option]) => isRare(option)) && (
        <details class="wide">
          <summary>{t("More options", "更多选项")}</summary>
          <div class="fields">{fields(true)}</div>
        </details>
      )}
    </>
  );
}

/** A menu of one kind of method, with the chosen one's use, formula and options. */
export function MethodPicker({
  label,
  kind,
  method,
  onChange,
}: Omit<FormProps, "method"> & { label: string; method?: Method }) {
  const choices = menuOf(kind, samples.value?.data);
  return (
    <div class="method wide">
      <div class="wide">
        <Select label={label} value={method?.name} choices={choices} onChange={(name) => name && onChange({ name })} />
      </div>
      {method && <Explanation kind={kind} name={method.name} />}
      {method && <MethodOptions kind={kind} method={method} onChange={onChange} />}
    </div>
  );
}
