// The formats of text, each told by its first lines. Nothing here loads on demand, so `parseTable` needs no promise.
import { failType } from "../../lib/errors.ts";
import { requireFileSize } from "../limits.ts";
import { checkOptions, readRules } from "../options.ts";
import type { ReadOptions, Table } from "../types.ts";
import { isArff, readArff } from "./declared/arff.ts";
import { isLibsvm, readLibsvm } from "./declared/libsvm.ts";
import { isOrange, readOrange } from "./declared/orange.ts";
import { readDelimited } from "./delimited.ts";
import { failFormat } from "./refusals.ts";
import { lineBlocks, PIECE_LENGTH, type Pieces, type Start, type Text } from "./rows.ts";

type TextFormat = [
  matches: (sample: string) => boolean,
  read: (text: Text, options: ReadOptions, start: Start) => Table,
];

const other = (format: string, pattern: RegExp): TextFormat => [
  (sample) => pattern.test(sample),
  () => failFormat(format),
];

const formats: TextFormat[] = [
  [isArff, readArff],
  [isLibsvm, readLibsvm],
  [isOrange, readOrange],
  other("JSON", /^\s*(?:\{\s*"[^"\n]*"\s*:|\[\s*[[{])/),
  other("HTML", /^\s*<(?:!doctype html|html|table|meta)\b/i),
  other("XML", /^\s*<\?xml/),
  other("JCAMP-DX", /^##TITLE=/),
];

/** At least two pieces of text, and several of the longest line. */
function takeStart(pieces: Pieces): Start {
  let sample = "";
  let longest = 0;
  for (const block of lineBlocks(pieces)) {
    if (sample.length > Math.max(2 * PIECE_LENGTH, 4 * longest)) return { sample, isAll: false };
    sample += block;
    longest = Math.max(longest, block.indexOf("\n"));
  }
  return { sample, isAll: true };
}

export function readText(text: Text, options: ReadOptions): Table {
  const start = takeStart(text.pieces);
  const read = formats.find(([matches]) => matches(start.sample))?.[1] ?? readDelimited;
  return read(start.isAll ? { ...text, pieces: () => [start.sample] } : text, options, start);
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
  return readText({ pieces, length: text.length }, options);
}
