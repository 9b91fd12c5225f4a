// Long columns cross between the page and the file worker by transfer, which does not block either.
import type { Column, Table } from "../../data/types.ts";
import { copyInSlices } from "../../worker/copy.ts";

/** Shorter columns are quicker to copy than to transfer. */
const longRows = 2000;

export const longColumns = (tables: Table[]): Column[] =>
  tables.flatMap(({ rows, columns }) => (rows >= longRows ? columns : []));

/** A task's input with copies of its tables' long columns, and the buffers of those. */
export async function withCopiedColumns(input: object): Promise<{ sent: object; transfer: ArrayBuffer[] }> {
  if (!("tables" in input)) return { sent: input, transfer: [] };
  const tables = (input.tables as Table[]).map((table) => ({
    ...table,
    columns: table.columns.map((column) => ({ ...column })),
  }));
  const columns = longColumns(tables);
  const copies = await copyInSlices(columns.map(({ values }) => values));
  for (const [j, column] of columns.entries()) column.values = copies[j];
  return { sent: { ...input, tables }, transfer: copies.map(({ buffer }) => buffer) };
}
