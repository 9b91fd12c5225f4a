// Delimited text as rows of cells. Papa Parse reads it block by block, so the text is never held whole.
import Papa from "papaparse";
import { fail } from "../../lib/errors.ts";
import { limits, requireLineLength } from "../limits.ts";
import { isNumber } from "../numbers.ts";
import type { Row } from "../row.ts";

/** Gives a text in consecutive pieces, afresh at each call. */
export type Pieces = () => Iterable<string>;

export interface Text {
  pieces: Pieces;
  /** About the count of characters. */
  length: number;
  /** Absent for text given as a string. */
  encoding?: string;
}

/** The first lines of a text, whole. */
export interface Start {
  sample: string;
  isAll: boolean;
}

/** Small enough that a block's cells die young, which keeps garbage collection cheap. */
export const PIECE_LENGTH = 1 << 15;

/** The text cut after line ends, with a line feed in each of them. */
export function* lineBlocks(pieces: Pieces): Generator<string> {
  const feed = (text: string) => (text.includes("\r") ? text.replace(/\r+\n?/g, feedLineEnd) : text);
  let rest = "";
  let line = 1;
  for (const piece of pieces()) {
    let cut = piece.lastIndexOf("\n") + 1;
    // Carriage returns at the very end may yet be followed by a line feed.
    if (cut === 0) cut = piece.trimEnd().lastIndexOf("\r") + 1;
    if (cut === 0) {
      rest += piece;
    } else {
      const block = feed(rest + piece.slice(0, cut));
      rest = piece.slice(cut);
      line += countLines(block);
      yield block;
    }
    requireLineLength(rest.length, line);
  }
  // DOS programs end a file with Ctrl-Z.
  if (rest && rest !== "\x1a") yield feed(`${rest}\n`);
}

/** The lines that are not blank, trimmed. */
export function* filledLines(pieces: Pieces): Generator<{ text: string; line: number }> {
  let line = 0;
  for (const block of lineBlocks(pieces)) {
    for (const raw of block.slice(0, -1).split("\n")) {
      const text = raw.trim();
      line++;
      if (text) yield { text, line };
    }
  }
}

const feedLineEnd = (end: string): string => (end.endsWith("\n") ? end : "\n".repeat(end.length));

export function countLines(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

/** No cell has more quotes than characters, and an open count would overflow the stack on one that does. */
const QUOTED = `"[^"]*(?:""[^"]*){0,${limits.cellCharacters}}"`;

/** Turns the runs of blanks that align columns into single tabs, outside quotes. */
function alignToTabs(text: string, delimiter: string): string {
  const run = delimiter === " " ? "[ \\t]+" : "[ \\t]{2,}|\\t";
  const tabbed = text.includes('"')
    ? text.replace(new RegExp(`(?<![^\\s])(${QUOTED})|${run}`, "g"), (_, quoted?: string) => quoted ?? "\t")
    : text.replace(new RegExp(run, "g"), "\t");
  return tabbed.replace(/^\t|\t$/gm, "");
}

/** Papa Parse knows a quote only as a cell's first character. */
function dropSpacesBeforeQuotes(text: string, delimiter: string): string {
  if (!text.includes(' "')) return text;
  const start = `[\\n\\u{${(delimiter.codePointAt(0) as number).toString(16)}}]`;
  return text.replace(new RegExp(`(?<=^|${start}) *(${QUOTED})(?= *(?:\\r|${start}))`, "gu"), "$1");
}

interface Block {
  data: string[][];
  errors: { code: string; row?: number }[];
}

/** One parser serves all blocks: each `Papa.parse` would keep its block until a full garbage collection. */
export function blockParser(delimiter: string): (text: string) => Block {
  const isAligned = delimiter.startsWith(" ");
  const parser = new Papa.Parser({ delimiter: isAligned ? "\t" : delimiter, newline: "\n" });
  return (text) => {
    const tidy = isAligned ? alignToTabs(text, delimiter) : dropSpacesBeforeQuotes(text, delimiter);
    const result: Block = parser.parse(tidy, 0, false);
    // The last line feed opens a row that is not there.
    if (result.errors.at(-1)?.code !== "MissingQuotes") result.data.pop();
    return result;
  };
}

function failQuote(line: number): never {
  fail(
    "unreadable-file",
    "bad-quote",
    'A quote on line {line} is not closed at the end of its cell. Close or remove it; inside quotes, write it as "".',
    { line },
  );
}

/** Two stray quotes, such as ditto marks, make one cell of whole rows: without them, every line has the row's width. */
function swallowsRows(cells: string[], delimiter: string): boolean {
  const opened = cells.map((cell) => (cell.includes("\n") ? cell.replaceAll(delimiter, "\0") : cell));
  const lines = opened
    .join("\0")
    .split("\n")
    .map((line) => line.split("\0"));
  return cells.length > 2 && lines.every((fields) => fields.length === cells.length && fields.some(isNumber));
}

/** Every row, blank ones too. With `wanted`, blocks that hold neither a match nor a quote are passed over. */
export function* splitRows(pieces: Pieces, delimiter: string, wanted?: RegExp): Generator<Row> {
  const parseBlock = blockParser(delimiter);
  let line = 1;
  let pending = "";
  let retryLength = 0;

  function* parsePending(isLast: boolean): Generator<Row> {
    const hasQuotes = pending.includes('"');
    const { data, errors } = parseBlock(pending);
    const error = errors.at(0);
    if (error?.code === "MissingQuotes" && !isLast) {
      // A quoted cell runs on into the next block. Doubling keeps the work linear.
      retryLength = 2 * pending.length;
      return;
    }
    pending = "";
    retryLength = 0;
    for (const [index, cells] of data.entries()) {
      if (index === error?.row) break;
      const breaks = hasQuotes ? cells.reduce((count, cell) => count + countLines(cell), 0) : 0;
      if (breaks > 0 && swallowsRows(cells, delimiter)) failQuote(line);
      yield { cells, line };
      line += 1 + breaks;
    }
    if (error) failQuote(line);
  }

  for (const block of lineBlocks(pieces)) {
    if (wanted && !pending && !wanted.test(block) && !block.includes('"')) {
      line += countLines(block);
      continue;
    }
    pending += block;
    if (pending.length >= retryLength) yield* parsePending(pending.length > limits.lineCharacters);
  }
  if (pending) yield* parsePending(true);
}
