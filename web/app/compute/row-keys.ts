import type { RecordingSet, Table } from "../../data/types.ts";
import type { RowKey } from "../analysis/analysis.ts";
import { lastMade } from "./last-made.ts";

export const rowCount = (rows: Table | RecordingSet): number => ("curves" in rows ? rows.curves.length : rows.rows);

/** Recordings of one name are told apart by their order. */
function recordingKeys({ rowNames }: RecordingSet): string[] {
  const uses = new Map<string, number>();
  return rowNames.map((name) => {
    uses.set(name, (uses.get(name) ?? 0) + 1);
    return JSON.stringify(["recording", name, uses.get(name)]);
  });
}

export function keyOf(rows: Table | RecordingSet, row: number): string {
  if ("curves" in rows) return lastMade(rows.rowNames, "keys", [], () => recordingKeys(rows))[row];
  const { sheet = "", transpose, header } = rows.decisions;
  return transpose ? `${sheet}!column ${row + (header ? 2 : 1)}` : `${sheet}!line ${rows.lines[row]}`;
}

/** The position of each key that names one of these rows. */
export function locate(rows: Table | RecordingSet, keys: RowKey[]): Map<RowKey, number> {
  const found = new Map<RowKey, number>();
  if (keys.length === 0) return found;
  const wanted = new Set(keys);
  for (let row = 0; row < rowCount(rows); row++) {
    if (wanted.has(row)) found.set(row, row);
    const key = keyOf(rows, row);
    if (wanted.has(key)) found.set(key, row);
  }
  return found;
}
