import { describe, EigenpickError, fail, type Notice, notice } from "../../lib/errors.ts";
import { buildTable, failEmpty } from "../layout/grid.ts";
import { limits } from "../limits.ts";
import type { Decimal, ReadOptions, Table } from "../types.ts";
import { inflateWorkbook } from "./archive.ts";
import { guessDecimal } from "./dialect.ts";
import type { Row } from "./rows.ts";

interface Sheet {
  sheet: string;
  data: unknown[][];
}

async function loadSheets(bytes: Uint8Array): Promise<Sheet[]> {
  const { default: readSheets } = await import("read-excel-file/universal");
  try {
    return await readSheets(await inflateWorkbook(bytes));
  } catch (error) {
    if (error instanceof EigenpickError) throw error;
    fail("unreadable-file", "damaged-workbook", "The workbook cannot be read ({cause}). Save it again, or as CSV.", {
      cause: error instanceof Error ? error.message.slice(0, 200) : String(error),
    });
  }
}

const holdsTable = ({ data }: Sheet): boolean =>
  data.length > 1 && data.some((row) => row.some((cell) => typeof cell === "number"));

function chooseSheet(sheets: Sheet[], wanted: ReadOptions["sheet"], warnings: Notice[]): Sheet {
  const choices = sheets.map(({ sheet }) => sheet).join(", ");
  if (wanted !== undefined) {
    const chosen = typeof wanted === "number" ? sheets[wanted] : sheets.find(({ sheet }) => sheet === wanted);
    const values = { name: "sheet", value: describe(wanted), choices };
    return (
      chosen ?? fail("invalid-option", "unknown-choice", '"{name}" cannot be {value}. Choose from: {choices}.', values)
    );
  }
  const filled = sheets.filter(({ data }) => data.length > 0);
  const chosen = filled.find(holdsTable) ?? filled[0] ?? failEmpty();
  if (filled.length > 1) {
    warnings.push(
      notice("several-sheets", 'The sheet "{sheet}" was read. Set "sheet" for another of: {choices}.', {
        sheet: chosen.sheet,
        choices,
      }),
    );
  }
  return chosen;
}

function spell(cell: unknown, decimal: Decimal): string {
  if (typeof cell === "number") return String(cell).replace(".", decimal);
  if (typeof cell === "boolean") return cell ? "TRUE" : "FALSE";
  return cell instanceof Date ? (cell.toJSON() ?? "").replace(/(?:T00:00:00)?(?:\.000)?Z$/, "") : String(cell ?? "");
}

function* rowsOf({ data }: Sheet, toText: (cell: unknown) => string): Generator<Row> {
  for (const [index, cells] of data.entries()) yield { cells: cells.map(toText), line: index + 1 };
}

export async function readWorkbook(bytes: Uint8Array, options: ReadOptions): Promise<Table> {
  const sheets = await loadSheets(bytes);
  const warnings: Notice[] = [];
  const chosen = chooseSheet(sheets, options.sheet, warnings);
  // Only numbers that are stored as text have a decimal mark.
  const texts = rowsOf(chosen, (cell) => (typeof cell === "string" ? cell : ""));
  const decimal = options.decimal ?? guessDecimal(texts, undefined, warnings);
  const grid = {
    rows: () => rowsOf(chosen, (cell) => spell(cell, decimal)),
    sampleLines: 500,
    lineCount: chosen.data.length,
    size: limits.cells,
    decisions: { format: "xlsx" as const, decimal, sheet: chosen.sheet, sheets: sheets.map(({ sheet }) => sheet) },
    warnings,
  };
  return buildTable(grid, options);
}
