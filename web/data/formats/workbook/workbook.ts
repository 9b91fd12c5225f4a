// Chooses a workbook's sheet, and makes a grid of it.
import { type Notice, notice } from "../../../lib/errors.ts";
import { buildTable, failEmpty, type Grid } from "../../layout/grid.ts";
import { limits } from "../../limits.ts";
import { isNumber } from "../../numbers.ts";
import type { Decisions, Doubt, ReadOptions, Table } from "../../types.ts";
import { guessDecimal } from "../dialect.ts";
import { failDamagedWorkbook } from "../refusals.ts";
import { findSheet, sheetChoices } from "../sheets.ts";
import { arrange } from "./arrange.ts";
import type { Sheet, Tab, Value } from "./sheet.ts";

export interface Workbook {
  format: Decisions["format"];
  /** Chart sheets are not among them. */
  tabs: Tab[];
}

const SAMPLE_LINES = 500;

/** Unlike notes, which may hold a year, a table has numbers in several rows. */
function holdsTable({ rows }: Sheet): boolean {
  const isNumeric = (value: Value) => typeof value === "number" || isNumber(value);
  const count = [...rows.values()].filter(({ values }) => values.some(isNumeric)).length;
  return count > 1 || (count === 1 && rows.size === 2);
}

/** The first sheet that holds a table. A hidden one is taken only if all that show are empty. */
async function chooseSheet(tabs: Tab[], warnings: Notice[], doubts: Doubt[]): Promise<[Tab, Sheet]> {
  let chosen: [Tab, Sheet] | undefined;
  const [filled, tables]: Tab[][] = [[], []];
  for (const isHidden of [false, true]) {
    for (const tab of chosen ? [] : tabs.filter((tab) => tab.isHidden === isHidden)) {
      const sheet = await tab.read();
      if (sheet.filled === 0) continue;
      filled.push(tab);
      if (holdsTable(sheet)) tables.push(tab);
      if (tab === (tables[0] ?? filled[0])) chosen = [tab, sheet];
    }
  }
  if (!chosen) failEmpty();
  if (tables.length > 1) {
    const question = notice("which-sheet", 'Which sheet is to be read? "{sheet}" was taken, but several hold tables.', {
      sheet: tables[0].name,
    });
    doubts.push({ ...question, choices: sheetChoices(tables[0], tables.slice(1)) });
  } else if (filled.length > 1) {
    warnings.push(
      notice("several-sheets", 'The sheet "{sheet}" was read. Set "sheet" for another of: {choices}.', {
        sheet: chosen[0].name,
        choices: filled.map(({ name }) => name).join(", "),
      }),
    );
  }
  return chosen;
}

async function toGrid({ format, tabs }: Workbook, options: ReadOptions): Promise<Grid> {
  const warnings: Notice[] = [];
  const doubts: Doubt[] = [];
  const wanted = options.sheet === undefined ? undefined : findSheet(tabs, options.sheet);
  const [tab, sheet] = wanted ? [wanted, await wanted.read()] : await chooseSheet(tabs, warnings, doubts);
  if (sheet.uncalculated) {
    warnings.push(
      notice(
        "uncalculated",
        "Formulas with no saved value were read as missing: {count}, from {first} on. To have them, recalculate the workbook in a spreadsheet and save it.",
        sheet.uncalculated,
      ),
    );
  }
  const arranged = arrange(sheet, warnings);
  // Only numbers that are stored as text have a decimal mark.
  const texts = arranged.rows(
    () => "",
    (value) => typeof value === "string" && /\d/.test(value),
  );
  const decimal = options.decimal ?? guessDecimal(texts, undefined, warnings);
  const [top = 0] = sheet.rows.keys();
  return {
    rows: () => arranged.rows(decimal === "." ? (value) => `${value}` : (value) => String(value).replace(".", decimal)),
    sampleLines: top + SAMPLE_LINES,
    lineCount: arranged.height,
    size: limits.cells,
    decisions: { format, decimal, sheet: tab.name, sheets: tabs.map(({ name }) => name) },
    warnings,
    doubts,
  };
}

export async function readWorkbook(open: () => Workbook | Promise<Workbook>, options: ReadOptions): Promise<Table> {
  const grid = await (async () => toGrid(await open(), options))().catch(failDamagedWorkbook);
  return buildTable(grid, options);
}
