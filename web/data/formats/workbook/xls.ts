// The cells of an Excel 97–2003 workbook ([MS-XLS]).
import type { ReadOptions, Table } from "../../types.ts";
import { failFormat, failLocked, failOldWorkbook } from "../refusals.ts";
import { type BiffRecord, BOF, records } from "./biff.ts";
import { openCompoundFile } from "./compound-file.ts";
import { type NumberReader, numberReader } from "./dates.ts";
import { Sheet, sharedString, type Tab, truthText, type Value } from "./sheet.ts";
import { readWorkbook, type Workbook } from "./workbook.ts";

const [FILE_PASS, BOUND_SHEET, STRINGS, FORMAT, STYLE, DATE_1904] = [0x2f, 0x85, 0xfc, 0x41e, 0xe0, 0x22];
const [NUMBER, SHORT_NUMBER, SHARED_TEXT, TEXT, RICH_TEXT, TRUTH_OR_ERROR] = [0x203, 0x27e, 0xfd, 0x204, 0xd6, 0x205];
const [FORMULA, FORMULA_TEXT, SHORT_NUMBERS, MERGE_CELLS] = [0x6, 0x207, 0xbd, 0xe5];
const [BIFF8, WORKSHEET] = [0x600, 0];
/** Every error is a missing value. */
const ERROR = "#N/A";

interface Context {
  strings: string[];
  readNumber: NumberReader;
}

type CellReader = (record: BiffRecord, style: number, context: Context) => Value;

/** By the record's type. Each starts with a row, a column and a style. */
const cellReaders: Record<number, CellReader | undefined> = {
  [NUMBER]: (record, style, { readNumber }) => readNumber(record.double(), style),
  [SHORT_NUMBER]: (record, style, { readNumber }) => readNumber(record.shortNumber(), style),
  [SHARED_TEXT]: (record, _, { strings }) => sharedString(strings, record.long()),
  [TEXT]: (record) => record.text(),
  [RICH_TEXT]: (record) => record.text(),
  [TRUTH_OR_ERROR]: (record) => {
    const value = record.byte();
    return record.byte() ? ERROR : truthText(value > 0);
  },
};

/** A result that is no number is a kind and a value, dressed as NaN. Undefined means that its text follows. */
function formulaValue(record: BiffRecord, style: number, { readNumber }: Context): Value | undefined {
  if (record.peek(6) !== 0xffff) return readNumber(record.double(), style);
  const [kind, value] = [record.word() & 0xff, record.byte()];
  return [undefined, truthText(value > 0), ERROR, ""][kind];
}

function readSheet(stream: Uint8Array, start: number, context: Context): Sheet {
  const sheet = new Sheet();
  let [row, column, isCalculated] = [0, 0, false];
  for (const record of records(stream, start)) {
    const { type } = record;
    const read = cellReaders[type];
    if (read || type === FORMULA || type === SHORT_NUMBERS) [row, column] = [record.word(), record.word()];
    if (read) {
      sheet.add(row, column, read(record, record.word(), context));
    } else if (type === SHORT_NUMBERS) {
      for (; record.left >= 6; column++) {
        const style = record.word();
        sheet.add(row, column, context.readNumber(record.shortNumber(), style));
      }
    } else if (type === FORMULA) {
      const value = formulaValue(record, record.word(), context);
      isCalculated ||= value !== "";
      if (value === "") sheet.addUncalculated(row, column);
      else if (value !== undefined) sheet.add(row, column, value);
    } else if (type === FORMULA_TEXT) {
      sheet.add(row, column, record.text());
    } else if (type === MERGE_CELLS) {
      for (let count = record.word(); count > 0; count--) {
        sheet.merges.push({ top: record.word(), bottom: record.word(), left: record.word(), right: record.word() });
      }
    }
  }
  // Only a writer that cannot calculate saves an empty text for every formula.
  if (isCalculated) sheet.uncalculated = undefined;
  return sheet;
}

function openXls(bytes: Uint8Array): Workbook {
  const find = openCompoundFile(bytes);
  if (find("encryptedpackage")) failLocked();
  const stream = find("workbook") ?? find("book") ?? failFormat("Microsoft Office");
  const tabs: Tab[] = [];
  const strings: string[] = [];
  const formats: number[] = [];
  const codes = new Map<number, string>();
  let countsFrom1904 = false;
  for (const record of records(stream, 0)) {
    const { type } = record;
    if (type === BOF && record.word() !== BIFF8) failOldWorkbook();
    else if (type === FILE_PASS) failLocked();
    else if (type === DATE_1904) countsFrom1904 = record.word() === 1;
    else if (type === FORMAT) codes.set(record.word(), record.text());
    else if (type === STYLE) formats.push(record.peek(2));
    else if (type === STRINGS) {
      const [, count] = [record.long(), record.long()];
      while (strings.length < count && record.hasMore) strings.push(record.text());
    } else if (type === BOUND_SHEET) {
      const [start, state, kind] = [record.long(), record.byte(), record.byte()];
      const read = () => readSheet(stream, start, context);
      if (kind === WORKSHEET) tabs.push({ name: record.text(record.byte()), isHidden: (state & 3) > 0, read });
    }
  }
  const context: Context = { strings, readNumber: numberReader(formats, codes, countsFrom1904) };
  return { format: "xls", tabs };
}

export const readXls = (bytes: Uint8Array, options: ReadOptions): Promise<Table> =>
  readWorkbook(() => openXls(bytes), options);
