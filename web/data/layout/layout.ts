// Finds the table among a file's first rows: its width, its names, and where its data starts.
import { type Notice, notice } from "../../lib/errors.ts";
import { replaced } from "../../lib/lists.ts";
import { isNumber } from "../numbers.ts";
import { extentOf, filledCells, isComment, isRule, quoteRow, type Row, usualWidth } from "../row.ts";
import type { Decimal, Doubt } from "../types.ts";
import { alignNames } from "./align-names.ts";
import { holdsUnits, isHeader, isWordy, type Profile, profileColumns } from "./header.ts";
import { joinHeader } from "./two-rows.ts";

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
  profiles: Profile[];
  /** Whether the first row is data, if the file does not say. */
  doubts: Doubt[];
}

export interface LayoutOptions {
  header?: boolean;
  transpose: boolean;
  decimal: Decimal;
  delimiter?: string;
}

const holdsNumbers = ({ cells }: Row): boolean => 2 * cells.filter(isNumber).length >= filledCells(cells).length;

/** The table as its later rows show it. */
class Shape {
  readonly width: number;
  readonly extent: number;
  readonly body: string[][];
  readonly profiles: Profile[];
  readonly filled: number;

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

  fits = ({ cells }: Row): boolean => cells.length >= this.extent && extentOf(cells) <= this.width;

  nearlyFits = ({ cells }: Row): boolean => cells.length >= this.extent - 1 && extentOf(cells) <= this.width + 1;

  isTable = (row: Row): boolean => this.fits(row) && this.isFull(row) && !isComment(row) && !isRule(row);
}

/** NumPy writes the header as a comment. */
function uncomment({ cells, line }: Row, width: number): Row {
  if (cells[0].trim() === "#" && cells.length > width) return { cells: cells.slice(1), line };
  return { cells: replaced(cells, 0, cells[0].replace(/^#\s+(?=\S)/, "")), line };
}

/**
 * Of several rows of words, the first has the names, and later ones are units or faulty data. It gives way to a row
 * with more distinct cells, as a row of group names does, and to its equal if it is a comment or stands apart.
 */
function chooseNames(candidates: Row[], sample: Row[], shape: Shape, transpose: boolean): Row {
  const variety = ({ cells }: Row) => new Set(filledCells(cells.slice(1))).size;
  const givesWay = (chosen: Row, row: Row) => {
    const between = sample.filter(({ line }) => line >= chosen.line && line < row.line);
    const height =
      between
        .flatMap(({ cells }) => cells)
        .join("")
        .split("\n").length +
      between.length -
      1;
    const standsApart = isComment(between[0]) || chosen.line + height < row.line;
    if (!standsApart && (holdsUnits(row.cells, shape.profiles) || (transpose && shape.fits(chosen)))) return false;
    return variety(row) + Number(standsApart) > variety(chosen);
  };
  return candidates.reduce((chosen, row) => (givesWay(chosen, row) ? row : chosen));
}

/** The rows above the data that could have the names. More than this many are export details. */
const MOST_CANDIDATES = 50;

/** `start` is the first row that could be data, and `above` are the rows before it. */
function findHeader(above: Row[], start: Row, shape: Shape, options: LayoutOptions): Row | undefined {
  const worded = above.slice(-MOST_CANDIDATES).flatMap((row) => {
    const plain = uncomment(row, shape.width);
    if (isRule(row) || (isComment(row) && !shape.fits(plain))) return [];
    const isAxisAbove = () => isComment(row) && isHeader(plain.cells, shape.body, options.decimal) === true;
    return isWordy(plain.cells, shape.profiles) || !holdsNumbers(plain) || isAxisAbove() ? [plain] : [];
  });
  const candidates = worded.filter((row) => shape.isFull(row) && shape.nearlyFits(row));
  const named = candidates.length > 0 ? chooseNames(candidates, above, shape, options.transpose) : undefined;
  const others = shape.body.filter((cells) => cells !== start.cells);
  if (others.length === 0) return named ?? (holdsNumbers(start) ? undefined : start);
  const verdict = isHeader(start.cells, others, options.decimal);
  const isNamedAbove = named !== undefined && shape.fits(named);
  // Numbers as names may stand below export details, but never on the heels of other names.
  const follows = isNamedAbove && (options.transpose || start.line === above[above.length - 1].line + 1);
  if (!follows && (verdict === true || (verdict === "likely" && !isNamedAbove))) return start;
  // Names that do not fit the rows right below them are refused later, and so are not lost as a title.
  const isMisfit = ({ cells, line }: Row) =>
    line === start.line - 1 &&
    2 * filledCells(cells).length >= Math.max(4, shape.filled) &&
    cells.length !== shape.width;
  return named ?? worded.find(isMisfit);
}

function doubtHeader(first: Row, { body }: Shape, decimal: Decimal): Doubt[] {
  const others = body.filter((cells) => cells !== first.cells);
  if (others.length === 0 || isHeader(first.cells, others, decimal) !== "hardly") return [];
  const question = notice("names-or-sample", "Line {line} runs like an axis. Does it name the columns?", {
    line: first.line,
  });
  const choices = [
    { ...notice("first-is-sample", "No, it is a sample"), taken: true, read: { header: false } },
    { ...notice("first-is-header", "Yes, it names them"), taken: false, read: { header: true } },
  ];
  return [{ ...question, lines: [first.line, first.line + 1, first.line + 2], choices }];
}

/** `sample` is the file's first rows, none of them blank. */
export function findLayout(sample: Row[], options: LayoutOptions, warnings: Notice[]): Layout {
  const shape = new Shape(sample, options.decimal);
  const { width, extent, profiles, isTable } = shape;
  let start = sample.findIndex(
    (row) => isTable(row) && !isWordy(row.cells, profiles) && !holdsUnits(row.cells, profiles),
  );
  if (start < 0) start = Math.max(0, sample.findIndex(isTable));
  const above = sample.slice(0, start);

  let header = options.header === false ? undefined : findHeader(above, sample[start], shape, options);
  if (options.header) header ??= above.findLast(shape.nearlyFits) ?? sample[start];
  const at = sample.findIndex(({ line }) => line === header?.line);
  const joined =
    header && !options.transpose
      ? (joinHeader(header, sample[at + 1], width, profiles) ?? joinHeader(sample[at - 1], header, width, profiles))
      : undefined;
  header = joined ?? header;

  // Below a header only units are passed over. Without one, a row that holds numbers is never a title.
  const isHeading = (row: Row, i: number) => {
    if (header) return row.line <= header.line || (i < start && !options.transpose && holdsUnits(row.cells, profiles));
    if (i >= start) return false;
    return isComment(row) || !(holdsNumbers(row) || (shape.fits(row) && filledCells(row.cells).length > 1));
  };
  const first = sample.findIndex((row, i) => !isHeading(row, i));
  const headings = first < 0 ? sample : sample.slice(0, first);
  const isNames = ({ line }: Row) => line === header?.line || line + 1 === joined?.line;
  const doubtful = headings.filter((row) => (header ? !isNames(row) && isTable(row) : !isComment(row)));
  for (const row of doubtful.slice(-3)) {
    warnings.push(
      notice("skipped-heading", "Line {line} was taken as a title or as units, and left out: {text}", {
        line: row.line,
        text: quoteRow(row),
      }),
    );
  }
  const below = sample.slice(headings.length).flatMap((row) => (isTable(row) ? [row.cells] : []));
  const names = header && alignNames(header, below, extent, options.delimiter, warnings);
  return {
    width: Math.max(width, extentOf(names ?? [])),
    leastWidth: Math.min(width, Math.max(extent, extentOf(names ?? []))),
    names,
    header,
    firstLine: (headings.at(-1)?.line ?? 0) + 1,
    profiles,
    doubts:
      header || options.transpose || options.header === false ? [] : doubtHeader(sample[start], shape, options.decimal),
  };
}
