// The cell that a message is about.
import { batch, signal } from "@preact/signals";
import type { NoticeValues } from "../../lib/errors.ts";
import { view } from "../analysis/store.ts";
import { source } from "../compute/source.ts";
import type { Place } from "../ui/CellInput.tsx";

/** The file that the preview shows, by name. Default: the first. */
export const previewed = signal<string>();

/** The preview's open cell. Its columns count from 1, after the rows' numbers. */
export const previewCursor = signal<Place>();

/** A function that opens the message's cell in the preview, if it names one. */
export function wayToCell({ file, line, column, tableRow }: NoticeValues): (() => void) | undefined {
  const { tables = [] } = source.value ?? {};
  const table = file === undefined ? tables[0] : tables.find(({ name }) => name === file);
  if (!table) return undefined;
  const row =
    typeof tableRow === "number" && source.value?.kind === "table" ? tableRow : table.lines.indexOf(Number(line));
  if (row < 0) return undefined;
  const named = table.columns.findIndex(({ name }) => name === column);
  return () =>
    batch(() => {
      view.value = "data";
      previewed.value = table.name;
      previewCursor.value = { row, column: Math.max(0, named) + 1 };
    });
}
