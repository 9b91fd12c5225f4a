import type { ComponentChildren } from "preact";
import { analysis, editPart } from "../analysis/store.ts";
import { isOtherThan, rowKey } from "./choices.ts";

/** Leaves out a row of the table, or a recording. */
export function RowSwitch({ row, label, children }: { row: number; label: string; children: ComponentChildren }) {
  const { rows } = analysis.value.filter;
  const others = rows.filter(isOtherThan(row));
  const isUsed = others.length === rows.length;
  return (
    <label class="check">
      <input
        type="checkbox"
        aria-label={label}
        checked={isUsed}
        onChange={() => editPart("filter", { rows: isUsed ? [...rows, rowKey(row)] : others })}
      />
      <span>{children}</span>
    </label>
  );
}
