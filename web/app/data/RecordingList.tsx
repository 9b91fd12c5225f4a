import { useSignal } from "@preact/signals";
import type { RecordingSet } from "../../data/types.ts";
import { t } from "../../locale/index.ts";
import { IconButton } from "../../ui/Icon.tsx";
import { analysis, edit } from "../analysis/store.ts";
import { Card } from "../ui/Card.tsx";
import type { Editing, Place } from "../ui/CellInput.tsx";
import { Grid } from "../ui/Grid.tsx";
import type { Sheet } from "../ui/sheet.ts";
import { isOtherThan, removeFile, rowKey } from "./choices.ts";
import { RowSwitch } from "./RowSwitch.tsx";

/** Each recording, to leave out, to remove with its file, or to give another class. */
export function RecordingList({ recordings }: { recordings: RecordingSet }) {
  const { rowNames, labels, target, curves, decisions } = recordings;
  const { files, relabellings = [] } = analysis.value;
  const cursor = useSignal<Place>();
  const classOf = (row: number): string => String(labels?.[row] ?? "");
  const others = (row: number) => relabellings.filter((other) => isOtherThan(row)(other.row));
  const sheet: Sheet = {
    title: t("Recordings", "各条记录"),
    rows: curves.length,
    columns: [
      { name: t("Recording", "记录"), cell: (row) => rowNames[row] },
      target
        ? { name: t("Target", "预测目标"), cell: (row) => target[row] }
        : { name: t("Class", "类别"), cell: (row) => classOf(row) || "–" },
      { name: t("Points", "点数"), cell: (row) => curves[row].rows },
    ],
  };
  const editing: Editing = {
    cursor,
    textOf: ({ row, column }) => (!target && column === 1 && row in curves ? classOf(row) : undefined),
    isEdited: ({ row, column }) => column === 1 && others(row).length < relabellings.length,
    onEdit: ({ row }, text) => edit({ relabellings: [...others(row), { row: rowKey(row), label: text.trim() }] }),
  };
  const lead = (row: number) => (
    <div class="recording">
      <RowSwitch row={row} label={t(`Use ${rowNames[row]}`, `使用 ${rowNames[row]}`)}>
        {rowNames[row]}
      </RowSwitch>
      {decisions.layout === "files" && files.length > 1 && (
        <IconButton
          icon="close"
          label={t(`Remove ${files[row].name}`, `移除 ${files[row].name}`)}
          onClick={() => removeFile(files[row], row)}
        />
      )}
    </div>
  );
  const tools = !target && (
    <button type="button" class="quiet small" onClick={() => (cursor.value = { row: 0, column: 1 })}>
      {t("Edit classes", "编辑类别")}
    </button>
  );
  return (
    <Card title={sheet.title} tools={tools}>
      <Grid sheet={sheet} lead={lead} editing={editing} />
    </Card>
  );
}
