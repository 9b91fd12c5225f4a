import { useMemo } from "preact/hooks";
import { cellText } from "../../data/cells.ts";
import type { Role, Table } from "../../data/types.ts";
import { formatCount, type Phrase, t, wordNotice } from "../../locale/index.ts";
import { Menu, toggled } from "../../ui/fields.tsx";
import { analysis, editPart } from "../analysis/store.ts";
import { roles, samples, source } from "../compute/source.ts";
import { Card } from "../ui/Card.tsx";
import { Grid, SheetCard } from "../ui/Grid.tsx";
import type { Sheet } from "../ui/sheet.ts";
import { setRole } from "./choices.ts";

const roleNames: Record<Role, Phrase> = {
  feature: ["Feature", "特征"],
  category: ["Category", "类别型特征"],
  label: ["Label", "类别标签"],
  target: ["Target", "预测目标"],
  identifier: ["Identifier", "编号"],
  group: ["Group", "分组"],
  ignored: ["Left out", "不使用"],
};

function RoleMenu({ table, column }: { table: Table; column: number }) {
  const { name } = table.columns[column];
  return (
    <Menu
      label={t(`Role of ${name}`, `${name} 的用途`)}
      value={roles.value[column]}
      choices={Object.entries(roleNames).map(([value, label]) => ({ value: value as Role, label: t(label) }))}
      onChange={(role) => setRole(name, role)}
    />
  );
}

function RowSwitch({ row }: { row: number }) {
  const { rows } = analysis.value.filter;
  return (
    <label class="check">
      <input
        type="checkbox"
        aria-label={t(`Use row ${row + 1}`, `使用第 ${row + 1} 行`)}
        checked={!rows.includes(row)}
        onChange={() => editPart("filter", { rows: toggled(rows, row) })}
      />
      {row + 1}
    </label>
  );
}

/** The file's cells. Of a table, each column's role can be changed and each row left out. */
export function Preview({ table }: { table: Table }) {
  const isTable = source.value?.kind === "table";
  const sheet = useMemo((): Sheet => {
    const columns = table.columns.map((column) => ({
      name: column.name,
      isText: Boolean(column.levels),
      cell: (row: number) => cellText(column, row) ?? "–",
    }));
    return {
      title: table.name,
      rows: table.rows,
      columns: [{ name: t("Row", "行"), cell: (row) => row + 1 }, ...columns],
    };
  }, [table, t.language]);
  const kept = useMemo(() => samples.value && new Set(samples.value.rows), [samples.value]);
  const editing = {
    control: (column: number) => column > 0 && <RoleMenu table={table} column={column - 1} />,
    lead: (row: number) => <RowSwitch row={row} />,
    isFaint: (row: number, column: number) => kept?.has(row) === false || roles.value[column - 1] === "ignored",
  };
  return (
    <Card wide title={t(`Preview of ${table.name}`, `预览：${table.name}`)}>
      <Grid sheet={sheet} {...(isTable && editing)} />
    </Card>
  );
}

/** Why each column was taken for what it was, and what it lacks. */
export function Columns({ table: { columns } }: { table: Table }) {
  const inForce = roles.value;
  const why = (j: number) =>
    inForce[j] === columns[j].role ? wordNotice(columns[j].reason) : t("Your choice.", "由你指定。");
  const sheet: Sheet = {
    title: t("Columns", "各列概况"),
    rows: columns.length,
    columns: [
      { name: t("Column", "列"), cell: (j) => columns[j].name },
      { name: t("Role", "用途"), cell: (j) => t(roleNames[inForce[j]]) },
      { name: t("Missing", "缺失数"), cell: (j) => columns[j].missing, format: formatCount },
      { name: t("Reason", "依据"), cell: why },
    ],
  };
  return <SheetCard wide sheet={sheet} />;
}
