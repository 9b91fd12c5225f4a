// CSV that a spreadsheet opens as it was meant.
import Papa from "papaparse";
import { fail, failType } from "../lib/errors.ts";
import { isDataset } from "../lib/host.ts";
import { copyMatrix, matrixShape } from "../lib/matrix.ts";
import { isList } from "../lib/shapes.ts";
import type { Dataset, Matrix } from "../lib/types/data.ts";
import { checkOptions, delimiter as delimiterRule, flag, oneOf, record, text } from "./options.ts";
import type { CsvCell, WriteOptions } from "./types.ts";

/** Text that a spreadsheet would run. A signed number, such as the label -1, is harmless. */
export const FORMULA = /^(?![+-](?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d+)?$)[\s']*[=+\-@＝＋－＠]/i;

const defaultHeadings = { rowNames: "id", groups: "group_id", labels: "class", target: "target" };

function asMatrix({ x }: Dataset): Matrix {
  const { rows, columns } = matrixShape(x, "x", "invalid-data");
  if (!Array.isArray(x)) return x;
  const data = new Float64Array(rows * columns);
  copyMatrix(x, data, "x", "invalid-data");
  return { data, rows, columns };
}

function requireLength(part: string, list: unknown, expected: number): void {
  if (!isList(list)) failType("invalid-data", part, "a list", list);
  if (list.length === expected) return;
  fail("invalid-data", "wrong-length", '"{part}" has {length} entries, but x calls for {expected}.', {
    part,
    length: list.length,
    expected,
  });
}

function* datasetRows(dataset: Dataset, headings: WriteOptions["headings"]): Generator<CsvCell[]> {
  const { data, rows, columns } = asMatrix(dataset);
  const schema =
    dataset.schema ?? Array.from({ length: columns }, (_, j) => ({ name: `x${j + 1}`, levels: undefined }));
  requireLength("schema", schema, columns);
  type Part = keyof typeof defaultHeadings;
  const present = (...parts: Part[]) => parts.filter((part) => dataset[part]);
  const [before, after] = [present("rowNames", "groups"), present("target", "labels")];
  for (const part of [...before, ...after]) requireLength(part, dataset[part], rows);
  const heading = (part: Part) => headings?.[part] ?? defaultHeadings[part];
  yield [...before.map(heading), ...schema.map(({ name }) => name), ...after.map(heading)];
  for (let row = 0; row < rows; row++) {
    const note = (part: Part) => dataset[part]?.[row];
    const cells = schema.map(({ levels }, j) => (levels ? levels[data[row * columns + j]] : data[row * columns + j]));
    yield [...before.map(note), ...cells, ...after.map(note)];
  }
}

/** A dataset with its names and labels, or rows of cells, as CSV. Numbers keep every digit and text stays text. */
export function writeCsv(content: Dataset | CsvCell[][], options: WriteOptions = {}): string {
  checkOptions(options, { delimiter: delimiterRule, decimal: oneOf(".", ","), bom: flag, headings: record });
  checkOptions(options.headings ?? {}, { rowNames: text, groups: text, labels: text, target: text }, "headings");
  const { decimal = ".", delimiter = decimal === "," ? ";" : ",", bom = true } = options;
  if (!isDataset(content) && !(Array.isArray(content) && content.every(Array.isArray))) {
    failType("invalid-data", "content", "a dataset or a list of rows", content);
  }
  // A spreadsheet set to another delimiter would split an unquoted cell there, and could run its second half.
  const quotes = (cell: string) => /[;\t]/.test(cell) || (cell.includes(",") && !/^-?\d+,\d+(?:e[+-]\d+)?$/.test(cell));
  const spellings = new Map<string, string>();
  const quoted = (text: string): string => {
    if (!spellings.has(text)) spellings.set(text, Papa.unparse([[text]], { delimiter, quotes }));
    return spellings.get(text) as string;
  };
  const spell = (cell: CsvCell): string => {
    if (typeof cell !== "number") {
      const written = String(cell ?? "");
      return quoted(FORMULA.test(written) ? `'${written}` : written);
    }
    if (Number.isNaN(cell)) return "";
    const digits = decimal === "." ? `${cell}` : `${cell}`.replace(".", decimal);
    return digits.includes(delimiter) ? quoted(digits) : digits;
  };
  const lines = Array.from(isDataset(content) ? datasetRows(content, options.headings) : content, (cells) => {
    const fields = cells.map(spell);
    // A row of empty cells would be dropped as blank.
    return `${(fields.some(Boolean) ? fields : fields.map(() => "NA")).join(delimiter)}\r\n`;
  });
  return (bom ? "\ufeff" : "") + lines.join("");
}
