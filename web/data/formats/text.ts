// Reads delimited text. Nothing here loads a library on demand, so a bundle that takes only text stays small.
import { failType, type Notice } from "../../lib/errors.ts";
import { buildTable } from "../layout/grid.ts";
import { requireFileSize } from "../limits.ts";
import { checkOptions, readRules } from "../options.ts";
import type { ReadOptions, Table } from "../types.ts";
import { guessDecimal, guessDelimiter } from "./dialect.ts";
import { refuseTextFormats } from "./formats.ts";
import { lineBlocks, PIECE_LENGTH, type Pieces, splitRows } from "./rows.ts";

/** The first lines: at least two pieces of text, and several of the longest line. */
function takeSample(pieces: Pieces): { sample: string; isAll: boolean } {
  let sample = "";
  let longest = 0;
  for (const block of lineBlocks(pieces)) {
    if (sample.length > Math.max(2 * PIECE_LENGTH, 4 * longest)) return { sample, isAll: false };
    sample += block;
    longest = Math.max(longest, block.indexOf("\n"));
  }
  return { sample, isAll: true };
}

/** `length` is about the count of characters in all the pieces. */
export function readText(source: Pieces, length: number, options: ReadOptions, encoding?: string): Table {
  const { sample: start, isAll } = takeSample(source);
  refuseTextFormats(start);
  // Excel's own way to name the delimiter. The line is emptied, so that the others keep their numbers.
  const [declaration = "", declared] = /^"?sep=([^"\r\n])"?[^\w\r\n]*(?=[\r\n])/i.exec(start) ?? [];
  const sample = start.slice(declaration.length);
  function* pieces(): Generator<string> {
    let skipped = declaration.length;
    for (const piece of isAll ? [start] : source()) {
      yield piece.slice(skipped);
      skipped = 0;
    }
  }
  const delimiter = options.delimiter ?? declared ?? guessDelimiter(sample);
  const warnings: Notice[] = [];
  const marks = delimiter === "," ? /\./ : /[.,]/;
  const decimal = options.decimal ?? guessDecimal(splitRows(pieces, delimiter, marks), delimiter, warnings);

  const lines = sample.split("\n");
  // The later half is past any title, and so has lines of the usual length.
  const later = lines.slice(Math.floor(lines.length / 2) - 1, -1).filter((line) => line.trim());
  const lineLength = Math.max(later.join("\n").length / (later.length || 1), 1);
  const grid = {
    rows: () => splitRows(pieces, delimiter),
    sampleLines: lines.length - 1,
    lineCount: isAll ? lines.length : Math.ceil((1.05 * length) / lineLength),
    size: length,
    decisions: { format: "text" as const, ...(encoding && { encoding }), delimiter, decimal },
    warnings,
  };
  return buildTable(grid, options);
}

/** `readTable` for text that is already in hand, such as a paste from a spreadsheet. */
export function parseTable(text: string, options: ReadOptions = {}): Table {
  if (typeof text !== "string") failType("invalid-data", "text", "text", text);
  checkOptions(options, readRules);
  requireFileSize(text.length);
  function* pieces(): Generator<string> {
    for (let at = text.startsWith("\ufeff") ? 1 : 0; at < text.length; at += PIECE_LENGTH) {
      yield text.slice(at, at + PIECE_LENGTH);
    }
  }
  return readText(pieces, text.length, options);
}
