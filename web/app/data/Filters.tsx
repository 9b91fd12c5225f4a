import { useRef } from "preact/hooks";
import type { Table } from "../../data/types.ts";
import { spliced } from "../../lib/lists.ts";
import { formatCount, t } from "../../locale/index.ts";
import { Checkbox, NameSelect, NamesField, NumberField, toggled } from "../../ui/fields.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { noFilter, type Rule } from "../analysis/analysis.ts";
import { analysis, edit, editPart } from "../analysis/store.ts";
import { inForce, samples, source } from "../compute/source.ts";
import type { Samples } from "../files/samples.ts";
import { Card } from "../ui/Card.tsx";
import { Merges } from "./Merges.tsx";
import { counted } from "./summary.ts";

const mostClassesListed = 200;

/** While the samples are made again, the classes last seen stay, so that the box just ticked keeps the focus. */
function Classes() {
  const { filter, files, read, roles, recordings } = analysis.value;
  const key = JSON.stringify([read, roles, recordings]);
  const last = useRef<{ files: File[]; key: string; classes: Samples["classes"] }>(undefined);
  if (samples.value) last.current = { files, key, classes: samples.value.classes };
  const classes = last.current?.files === files && last.current.key === key ? last.current.classes : [];
  const largest = classes.reduce((most, { size }) => Math.max(most, size), 1);
  if (classes.length === 0) return null;
  return (
    <>
      {" "}
      <ul class="classes" aria-label={t("Classes", "类别")}>
        {classes.slice(0, mostClassesListed).map(({ label, size }) => (
          <li key={label}>
            <Checkbox
              label={String(label)}
              value={!filter.classes.includes(String(label))}
              onChange={() => editPart("filter", { classes: toggled(filter.classes, String(label)) })}
            />
            <span class="bar" style={{ width: `${(100 * size) / largest}%` }} />
            <span>{samples.value && formatCount(size)}</span>
          </li>
        ))}
      </ul>
      <Merges classes={classes.map(({ label }) => String(label))} />
    </>
  );
}

function RuleEditor({ table, rule, onChange }: { table: Table; rule: Rule; onChange: (...rules: Rule[]) => void }) {
  const { column, min, max, without = [] } = rule;
  const levels = table.columns.find(({ name }) => name === column)?.levels ?? (without.length > 0 && without);
  return (
    <div class="rule">
      {levels ? (
        <NamesField
          label={t(`${column} is not`, `${column} 不是`)}
          value={without}
          names={levels}
          onChange={(without) => onChange({ column, without })}
        />
      ) : (
        <>
          <NumberField label={`${column} ≥`} value={min} onChange={(min) => onChange({ ...rule, min })} />
          <NumberField label={`${column} ≤`} value={max} onChange={(max) => onChange({ ...rule, max })} />
        </>
      )}
      <IconButton
        icon="close"
        label={t(`Remove the filter on ${column}`, `移除对 ${column} 的筛选`)}
        onClick={() => onChange()}
      />
    </div>
  );
}

export function Filters({ table }: { table: Table }) {
  const { rules } = analysis.value.filter;
  const { rules: used, rows, classes } = inForce.value.filter;
  const { missing, unlabelled = 0 } = samples.value ?? {};
  const restore = (
    <button type="button" class="quiet small" onClick={() => edit({ filter: noFilter })}>
      {t("Use all samples", "恢复全部样本")}
    </button>
  );
  return (
    <Card
      title={t("Samples to use", "参与分析的样本")}
      tools={rules.length + rows.length + classes.length > 0 && restore}
    >
      <Classes />
      {rules.map(
        (rule, at) =>
          used.includes(rule) && (
            <RuleEditor
              table={table}
              rule={rule}
              onChange={(...next) => editPart("filter", { rules: spliced(rules, at, 1, ...next) })}
            />
          ),
      )}
      {source.value?.kind === "table" && (
        <NameSelect
          label={t("Filter the rows by", "按列筛选行")}
          value={undefined}
          others={[{ value: undefined, label: t("Choose a column…", "选择一列…") }]}
          names={table.columns.map(({ name }) => name)}
          onChange={(column) => column !== undefined && editPart("filter", { rules: [...rules, { column }] })}
        />
      )}
      <p class="hint">
        {missing !== undefined && t("Missing: ", "缺失：") + counted(missing, "cell", "个单元格") + t(". ", "。")}
        {unlabelled > 0 &&
          t("Without a class or target: ", "没有类别或目标值：") +
            counted(unlabelled, "sample", "个样本") +
            t(". ", "。")}
        {rows.length > 0 &&
          t("Excluded one by one: ", "逐个排除：") + counted(rows.length, "sample", "个样本") + t(".", "。")}
      </p>
    </Card>
  );
}
