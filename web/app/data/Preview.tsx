import { useMemo } from "preact/hooks";
import { cellText } from "../../data/cells.ts";
import { type CellEdit, spelledCell } from "../../data/edit.ts";
import type { Role, Table } from "../../data/types.ts";
import { formatCount, type Phrase, t, wordNotice } from "../../locale/index.ts";
import { Menu } from "../../ui/fields.tsx";
import { isSame } from "../analysis/analysis.ts";
import { analysis, edit } from "../analysis/store.ts";
import { keyOf } from "../compute/row-keys.ts";
import { roles, samples, source } from "../compute/source.ts";
import { attempt } from "../ui/buttons.tsx";
import { Card } from "../ui/Card.tsx";
import type { Editing, Place } from "../ui/CellInput.tsx";
import { Grid, SheetCard } from "../ui/Grid.tsx";
import type { Sheet } from "../ui/sheet.ts";
import { setRole } from "./choices.ts";
import { previewCursor, previewed } from "./places.ts";
import { RowSwitch } from "./RowSwitch.tsx";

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
      onChange={(role) => attempt(() => setRole(name, role))}
    />
  );
}

function tableSheet(table: Table): Sheet {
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
}

function cellEditing(table: Table, edits: CellEdit[]): Editing {
  const columnAt = ({ column }: Place) => table.columns[column - 1];
  return {
    cursor: previewCursor,
    textOf: (place) =>
      columnAt(place) && place.row >= 0 && place.row < table.rows
        ? spelledCell(table, columnAt(place), place.row)
        : undefined,
    isEdited: (place) => edits.some(({ row, column }) => row === place.row && column === columnAt(place).name),
    onEdit(place, text) {
      const cell = { file: table.name, row: keyOf(table, place.row), column: columnAt(place).name };
      const others = analysis.value.corrections?.filter(({ text: _, ...other }) => !isSame(other, cell)) ?? [];
      edit({ corrections: [...others, { ...cell, text }] });
    },
  };
}

function PreviewTools({ table, tables }: { table: Table; tables: Table[] }) {
  const { corrections = [] } = analysis.value;
  const others = corrections.filter(({ file }) => file !== table.name);
  return (
    <>
      {tables.length > 1 && (
        <Menu
          label={t("File to preview", "预览的文件")}
          value={table.name}
          choices={tables.map(({ name }) => ({ value: name, label: name }))}
          onChange={(name) => (previewed.value = name)}
        />
      )}
      {others.length < corrections.length && (
        <button type="button" class="quiet small" onClick={() => edit({ corrections: others })}>
          {t("Restore the file's cells", "恢复文件原有内容")}
        </button>
      )}
      <button type="button" class="quiet small" onClick={() => (previewCursor.value = { row: 0, column: 1 })}>
        {t("Edit cells", "编辑单元格")}
      </button>
    </>
  );
}

/** A file's cells, which can be typed over. Of a table, each column's role can be changed and each row left out. */
export function Preview({ tables }: { tables: Table[] }) {
  const { kind, edits = [] } = source.value ?? {};
  const shown = Math.max(
    0,
    tables.findIndex(({ name }) => name === previewed.value),
  );
  const table = tables[shown];
  const sheet = useMemo(() => tableSheet(table), [table, t.language]);
  const kept = useMemo(() => samples.value && new Set(samples.value.rows), [samples.value]);
  const line = (row: number) =>
    row in table.lines && <small>{t(`line ${table.lines[row]}`, `文件第 ${table.lines[row]} 行`)}</small>;
  const choosing = {
    control: (column: number) => column > 0 && <RoleMenu table={table} column={column - 1} />,
    lead: (row: number) => (
      <RowSwitch row={row} label={t(`Use row ${row + 1}`, `使用第 ${row + 1} 行`)}>
        {row + 1} {line(row)}
      </RowSwitch>
    ),
    isFaint: (row: number, column: number) => kept?.has(row) === false || roles.value[column - 1] === "ignored",
  };
  return (
    <Card
      wide
      title={t(`Preview of ${table.name}`, `预览：${table.name}`)}
      tools={<PreviewTools table={table} tables={tables} />}
    >
      <Grid
        sheet={sheet}
        editing={cellEditing(table, edits[shown])}
        lead={(row) => (
          <>
            {row + 1} {line(row)}
          </>
        )}
        {...(kind === "table" && choosing)}
      />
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
