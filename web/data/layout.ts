// Finds the table among a file's first rows: its width, its names, and where its data starts.
import { fail, type Notice, notice } from "../lib/errors.ts";
import { usualWidth } from "./dialect.ts";
import { holdsUnits, isHeader, isWordy, type Profile, profileColumns } from "./header.ts";
import { isNumber, isWord } from "./numbers.ts";
import { quoteRow, type Row } from "./rows.ts";
import type { Decimal } from "./types.ts";

export interface Layout {
  /** The count of columns. */
  width: number;
  /** The fields that a row must have: those beyond are empty in the rows sampled. */
  leastWidth: number;
  /** One for each column, or none without a header. */
  names?: string[];
  header?: Row;
  /** The rows above this line are not data. */
  firstLine: number;
}

export interface LayoutOptions {
  header?: boolean;
  decimal: Decimal;
  /** Whether blanks part the cells, so that a name with a space falls in two. */
  isAligned: boolean;
}

/** The count of fields up to the last that is not empty. */
export const extentOf = (cells: string[]): number => cells.findLastIndex((cell) => cell.trim() !== "") + 1;

export const filledCells = (cells: string[]): string[] => cells.map((cell) => cell.trim()).filter(Boolean);

export function failRagged({ cells, line }: Row, expected: number): never {
  fail(
    "unreadable-file",
    "ragged-line",
    "Line {line} has {count} fields where the table has {expected}. Look there for a missing or extra delimiter.",
    { line, count: cells.length, expected },
  );
}

/** NumPy writes the header as a comment. */
function uncomment({ cells, line }: Row, width: number): Row {
  if (cells[0].trim() === "#" && cells.length > width) return { cells: cells.slice(1), line };
  return { cells: cells.with(0, cells[0].replace(/^#\s+(?=\S)/, "")), line };
}

/** Gives the header a name for each column, or refuses it. */
function alignNames(header: Row, body: string[][], extent: number, isAligned: boolean, warnings: Notice[]): string[] {
  const names = header.cells.map((cell) => cell.trim());
  const { line } = header;
  const values = { line, names: extentOf(names), fields: extent };
  if (values.names <= extent && names.length >= extent) return names;
  if (values.names === extent + 1 && !isAligned) {
    warnings.push(
      notice(
        "header-long",
        'The header on line {line} has one name more than the rows have fields, so "{column}" is empty.',
        { line, column: names[extent] },
      ),
    );
    return names;
  }
  if (names.length === extent - 1) {
    const firsts = body.map((cells) => cells[0].trim());
    const areRowNames = new Set(firsts).size === firsts.length && firsts.every((cell) => /^\d+$/.test(cell));
    // An unquoted decimal comma also adds a field to every row, so the first column must look like names.
    if (firsts.some(isWord) || (areRowNames && (names.length > 1 || isAligned))) {
      warnings.push(
        notice(
          "header-short",
          "The header on line {line} is one name short, so the first column was taken to have no name.",
          { line },
        ),
      );
      return ["", ...names];
    }
    const isSplitNumber = (cell: string, at: number, cells: string[]) =>
      /^\d+$/.test(cell) && /^-?\d+$/.test(cells[at - 1]);
    if (!body.every((cells) => cells.some(isSplitNumber))) {
      warnings.push(
        notice(
          "header-short-at-end",
          "The header on line {line} is one name short, so the last column was taken to have no name.",
          { line },
        ),
      );
      return [...names, ""];
    }
  }
  fail(
    "unreadable-file",
    "header-mismatch",
    "The header on line {line} has {names} names, and the rows have {fields} fields. Check the delimiter and the names.",
    values,
  );
}

/** Of several rows of words above the data, the names are the one with the most distinct cells. */
function chooseNames(candidates: Row[], profiles: Profile[]): Row | undefined {
  const merit = ({ cells }: Row) =>
    holdsUnits(cells, profiles) ? 0 : new Set(filledCells(cells)).size - (cells[0].startsWith("#") ? 0.5 : 0);
  return candidates.reduce<Row | undefined>(
    (best, row) => (!best || merit(row) > merit(best) || (merit(row) === merit(best) && merit(row) > 0) ? row : best),
    undefined,
  );
}

export const isComment = ({ cells }: Row): boolean => /^\s*#(?:\s|$)/.test(cells[0]);

const holdsNumbers = ({ cells }: Row): boolean => 2 * cells.filter(isNumber).length >= filledCells(cells).length;

/** The table as its later rows show it. */
class Shape {
  readonly width: number;
  readonly extent: number;
  readonly body: string[][];
  readonly profiles: Profile[];
  private readonly filled: number;

  constructor(sample: Row[], decimal: Decimal) {
    const rows = sample.map(({ cells }) => cells);
    this.width = usualWidth(rows);
    const regular = rows.filter((cells) => cells.length === this.width);
    this.body = regular.slice(Math.min(regular.length - 1, Math.ceil(regular.length / 4))).slice(-200);
    this.extent = Math.max(...this.body.map(extentOf));
    this.filled = Math.max(...this.body.slice(-5).map((cells) => filledCells(cells).length));
    this.profiles = profileColumns(this.body, this.width, decimal);
  }

  /** Unlike a title that a spreadsheet has padded with empty cells. */
  isFull = ({ cells }: Row): boolean => 2 * filledCells(cells).length > this.filled;

  fits = (row: Row): boolean => row.cells.length >= this.extent && extentOf(row.cells) <= this.width;

  nearlyFits = ({ cells }: Row): boolean => cells.length >= this.extent - 1 && extentOf(cells) <= this.width + 1;
}

/** `start` is the first row that could be data, and `above` are the rows before it. */
function findHeader(above: Row[], start: Row, shape: Shape, decimal: Decimal): Row | undefined {
  const candidates = above.flatMap((row) => {
    const plain = uncomment(row, shape.width);
    if (!shape.isFull(plain) || (isComment(row) && !shape.fits(plain))) return [];
    const isNames = isWordy(plain.cells, shape.profiles) || !holdsNumbers(plain);
    return isNames && plain.cells.length >= Math.min(2, shape.width - 1) ? [plain] : [];
  });
  const exact = chooseNames(candidates.filter(shape.fits), shape.profiles);
  const near = chooseNames(candidates.filter(shape.nearlyFits), shape.profiles);
  const others = shape.body.filter((cells) => cells !== start.cells);
  const isAlone = others.length === 0;
  const verdict = isAlone ? undefined : isHeader(start.cells, profileColumns(others, shape.width, decimal), decimal);
  if (verdict) return start;
  if (verdict === undefined && !exact && !(isAlone && (near || holdsNumbers(start)))) return start;
  // A header that does not fit is refused later, and so is not lost as a title.
  return near ?? candidates.find(({ line }) => line === above.at(-1)?.line);
}

/** `sample` is the file's first rows, none of them blank. */
export function findLayout(sample: Row[], options: LayoutOptions, warnings: Notice[]): Layout {
  const shape = new Shape(sample, options.decimal);
  const { width, extent, profiles } = shape;
  const isTable = (row: Row) => shape.fits(row) && shape.isFull(row) && !isComment(row);
  let start = sample.findIndex((row) => isTable(row) && !isWordy(row.cells, profiles));
  if (start < 0) start = Math.max(0, sample.findIndex(isTable));

  let header: Row | undefined;
  if (options.header !== false) header = findHeader(sample.slice(0, start), sample[start], shape, options.decimal);
  if (options.header) header ??= sample.slice(0, start).findLast(shape.nearlyFits) ?? sample[start];

  // Below a header only units are passed over. Without one, a row that holds numbers is never a title.
  const isHeading = (row: Row, i: number) => {
    if (header) return row.line <= header.line || (i < start && holdsUnits(row.cells, profiles));
    const couldBeData = holdsNumbers(row) || (shape.fits(row) && filledCells(row.cells).length > 1);
    return i < start && (isComment(row) || !couldBeData);
  };
  const headings = sample.slice(0, [...sample.map(isHeading), false].indexOf(false));
  for (const row of headings.filter((row) => row.line !== header?.line && isTable(row)).slice(-3)) {
    warnings.push(
      notice("skipped-heading", "Line {line} was taken as a title or as units, and left out: {text}", {
        line: row.line,
        text: quoteRow(row),
      }),
    );
  }
  const names = header && alignNames(header, shape.body, extent, options.isAligned, warnings);
  return {
    width: Math.max(width, extentOf(names ?? [])),
    leastWidth: Math.min(width, Math.max(extent, extentOf(names ?? []))),
    names,
    header,
    firstLine: (headings.at(-1)?.line ?? 0) + 1,
  };
}
