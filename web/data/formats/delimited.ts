// Reads delimited text.
import type { Notice } from "../../lib/errors.ts";
import { buildTable } from "../layout/grid.ts";
import { limits } from "../limits.ts";
import { isNumber } from "../numbers.ts";
import { usualWidth } from "../row.ts";
import type { ReadOptions, Table } from "../types.ts";
import { guessDecimal, guessDelimiter } from "./dialect.ts";
import { blockParser, lineBlocks, type Pieces, type Start, splitRows, type Text } from "./rows.ts";

/** A spreadsheet that took each line for one cell saves it so, perhaps with empty cells after it. */
const QUOTED_LINE = new RegExp(String.raw`^"([^"\n]*(?:""[^"\n]*){0,${limits.columns}})"(?:;*|,*|\t*)(?=\r*$)`, "gm");

const unquoteLines = (text: string): string =>
  text.replace(QUOTED_LINE, (_, line: string) => line.replaceAll('""', '"'));

/** Whether the lines that are quoted whole hold rows of the table, unlike titles or the cells of a single column. */
function hasQuotedRows(sample: string, delimiter?: string): boolean {
  const quoted = sample.includes('"') ? (sample.match(QUOTED_LINE) ?? []).map(unquoteLines) : [];
  if (quoted.every(isNumber)) return false;
  const opened = unquoteLines(sample);
  const inner = delimiter ?? guessDelimiter(opened);
  const split = (text: string) => blockParser(inner)(text).data.filter((cells) => cells.some(Boolean));
  const rows = split(opened);
  const width = usualWidth(rows);
  const isAligned = inner.startsWith(" ");
  const fitting = split(`${quoted.join("\n")}\n`).filter((cells) => cells.length === width);
  if (width < (isAligned ? 3 : 2) || 2 * fitting.length <= quoted.length) return false;
  // A first line of another width is a title above many rows, or else the name of a single column.
  if (rows[0].length !== width && (isAligned || width < 3 || fitting.length < 3)) return false;
  const hasInnerQuotes = quoted.some((line) => line.includes('"'));
  return (hasInnerQuotes ? rows : fitting.slice(1)).some((cells) => cells.some(isNumber));
}

export function readDelimited(text: Text, options: ReadOptions, start: Start): Table {
  // Excel's own way to name the delimiter. The line is emptied, so that the others keep their numbers.
  const [declaration = "", declared] = /^"?sep=([^"\r\n])"?[^\w\r\n]*(?=[\r\n])/i.exec(start.sample) ?? [];
  function* undeclared(): Generator<string> {
    let skipped = declaration.length;
    for (const piece of text.pieces()) {
      yield piece.slice(skipped);
      skipped = 0;
    }
  }
  function* unquoted(): Generator<string> {
    for (const block of lineBlocks(undeclared)) yield unquoteLines(block);
  }
  const first = start.sample.slice(declaration.length);
  const isQuoted = hasQuotedRows(first, options.delimiter ?? declared);
  const [sample, pieces]: [string, Pieces] = isQuoted ? [unquoteLines(first), unquoted] : [first, undeclared];

  const delimiter = options.delimiter ?? declared ?? guessDelimiter(sample);
  const warnings: Notice[] = [];
  const marks = delimiter === "," ? /\./ : /[.,]/;
  const decimal = options.decimal ?? guessDecimal(splitRows(pieces, delimiter, marks), delimiter, warnings);

  const lines = sample.split("\n");
  // The later half is past any title, and so has lines of the usual length.
  const later = lines.slice(Math.floor(lines.length / 2) - 1, -1).filter((line) => line.trim());
  const lineLength = Math.max(later.join("\n").length / (later.length || 1), 1);
  const { length, encoding } = text;
  const grid = {
    rows: () => splitRows(pieces, delimiter),
    sampleLines: lines.length - 1,
    lineCount: start.isAll ? lines.length : Math.ceil((1.05 * length) / lineLength),
    size: length,
    decisions: { format: "text" as const, ...(encoding && { encoding }), delimiter, decimal },
    warnings,
  };
  return buildTable(grid, options);
}
