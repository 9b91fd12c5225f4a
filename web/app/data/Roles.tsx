import { cellText } from "../../data/cells.ts";
import { namingColumn } from "../../data/roles/roles.ts";
import type { Copies, NamePart, RecordingLayout, Table } from "../../data/types.ts";
import { formTexts } from "../../locale/forms.ts";
import { type Phrase, t } from "../../locale/index.ts";
import { type Choice, NameSelect, Select } from "../../ui/fields.tsx";
import { editPart } from "../analysis/store.ts";
import { columnWithRole, inForce, recordings, roles, samples, source } from "../compute/source.ts";
import { Card } from "../ui/Card.tsx";
import { partChoices, type SingleRole, setSingleRole } from "./choices.ts";

const roleLabels: Record<SingleRole, Phrase> = {
  label: formTexts.label.label,
  target: ["Or a number to predict", "或待预测的数值"],
  group: formTexts.group.label,
};

const none = (): Choice<null> => ({ value: null, label: t("None", "无") });

function RoleSelect({ of: role, table }: { of: SingleRole; table: Table }) {
  const set = recordings.value;
  const isCurves = source.value?.kind === "recordings";
  const stated = isCurves ? (set?.decisions ?? inForce.value.recordings)[role] : inForce.value.roles[role];
  const named = (isCurves || (stated && typeof stated === "object") ? stated : columnWithRole(role)) ?? null;
  const isFound = role === "group" && named === null && samples.value?.grouping !== undefined;
  const value = isFound ? undefined : named;
  const naming = isCurves
    ? undefined
    : (namingColumn(table, roles.value) ?? table.columns.find(({ levels }) => levels));
  const name = (isCurves ? set?.rowNames[0] : naming && cellText(naming, 0)) ?? "";
  const parts = role === "target" ? [] : partChoices(name, naming?.name);
  const copies =
    role === "group" && !isCurves
      ? [{ value: { copies: true } as const, label: t("All their values", "完全相同的行") }]
      : [];
  const found = isFound ? [{ value: undefined, label: t("Automatic", "自动") }] : [];
  const isListed = [...copies, ...parts].some((part) => JSON.stringify(part.value) === JSON.stringify(value));
  const current =
    value && typeof value === "object" && !isListed ? [{ value, label: t("Part of the name", "名称的一部分") }] : [];
  return (
    <NameSelect<NamePart | Copies | null | undefined>
      label={t(roleLabels[role])}
      value={typeof value === "number" ? table.columns[value]?.name : value}
      others={[...found, none(), ...current, ...copies, ...parts]}
      names={table.columns.filter(({ levels }) => role !== "target" || !levels).map(({ name }) => name)}
      onChange={(next) => next !== undefined && setSingleRole(role, next)}
    />
  );
}

function Layout({ table }: { table: Table }) {
  const { layout, recording, time } = recordings.value?.decisions ?? inForce.value.recordings;
  const names = table.columns.map(({ name }) => name);
  const named = (column?: string | number | null) => (typeof column === "number" ? names[column] : (column ?? null));
  return (
    <>
      <Select<RecordingLayout | undefined>
        label={t(formTexts.layout.label)}
        value={layout}
        choices={[
          { value: "files", label: t("A file per recording", "每条记录一个文件") },
          { value: "long", label: t("A row per time", "每个时刻一行") },
          { value: "wide", label: t("A row per recording", "每条记录一行") },
        ]}
        onChange={(layout) => editPart("recordings", { layout, recording: undefined })}
      />
      {layout === "long" && (
        <NameSelect
          label={t(formTexts.recording.label)}
          value={named(recording) ?? ""}
          names={names}
          onChange={(recording) => editPart("recordings", { recording })}
        />
      )}
      {layout !== "wide" && (
        <NameSelect
          label={t(formTexts.time.label)}
          value={named(time)}
          others={[{ value: null, label: t(formTexts.time.choices.null) }]}
          names={names}
          onChange={(time) => editPart("recordings", { time })}
        />
      )}
    </>
  );
}

export function Roles({ table }: { table: Table }) {
  return (
    <Card title={t("What to tell apart", "分析目标")}>
      <div class="fields">
        <RoleSelect of="label" table={table} />
        <RoleSelect of="target" table={table} />
        <RoleSelect of="group" table={table} />
        {source.value?.kind === "recordings" && <Layout table={table} />}
      </div>
      <p class="hint">
        {t(
          "If several rows measure one subject, say what they share. Validation then keeps them together.",
          "若多行是对同一对象的重复测量，请指定分组；验证时同一组不会被拆开。",
        )}
      </p>
    </Card>
  );
}
