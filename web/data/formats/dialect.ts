// Guesses the delimiter and the decimal mark.
import { fail, type Notice, notice } from "../../lib/errors.ts";
import { isNumber, parseNumber, splitReading } from "../numbers.ts";
import { isBlank, type Row, usualWidth } from "../row.ts";
import type { Decimal } from "../types.ts";
import { blockParser } from "./rows.ts";

interface Trial {
  delimiter: string;
  /** The share of the rows that have the usual count of fields. */
  regularity: number;
  score: number;
}

/** The right delimiter gives rows of one length, leaves numbers whole, and leaves no other delimiter in a cell. */
function tryDelimiter(sample: string, delimiter: string): Trial {
  const all = blockParser(delimiter)(sample).data.filter((cells) => !isBlank({ cells, line: 0 }));
  const uncommented = all.filter((cells) => !cells[0].startsWith("#"));
  const rows = uncommented.length > 1 ? uncommented : all;
  const width = usualWidth(rows);
  const first = rows.findIndex((cells) => cells.length === width);
  const regular = rows.filter((cells) => cells.length === width);
  // Title lines count for little; a broken row below them counts in full.
  const regularity = regular.length / (rows.length - first + Math.min(first, 2));
  if (width < 2) return { delimiter, regularity: 0, score: 0 };
  let [characters, numeric, suspect] = [1, 0, 0];
  for (const cell of regular.slice(-50).flatMap((cells) => cells.slice(0, 50))) {
    characters += cell.length;
    if (isNumber(cell)) numeric += cell.length;
    else if (/[;\t|]/.test(cell) && !sample.includes(`"${cell}`)) suspect += cell.length;
  }
  return { delimiter, regularity, score: 2 * regularity + (numeric - suspect) / characters };
}

/** One name over numbers such as 1,5. */
function isOneColumn(sample: string): boolean {
  const [name, ...cells] = sample.trim().split("\n");
  return !name.includes(",") && !isNumber(name) && cells.every((cell) => /^-?\d+(?:,\d+)?\r?$/.test(cell));
}

export function guessDelimiter(sample: string): string {
  if (/\n.*,/.test(sample) && isOneColumn(sample)) return ";";
  const [best] = ["\t", ";", ",", "|", "，"]
    .filter((delimiter) => sample.includes(delimiter))
    .map((delimiter) => tryDelimiter(sample, delimiter))
    .filter(({ regularity }) => regularity > 0)
    .sort((a, b) => b.score - a.score) as (Trial | undefined)[];
  // Spaces also stand inside cells, so they win only by more regular rows, or against a decimal comma.
  const mayBeDecimal = best?.delimiter === "," && /\d,\d{1,20} +-?\d/.test(sample);
  if (best && best.regularity > 0.9 && !mayBeDecimal) return best.delimiter;
  const [single, double] = [" ", "  "].map((delimiter) => tryDelimiter(sample, delimiter));
  const aligned = double.regularity > single.regularity ? double : single;
  const isBetter = aligned.score > (best?.score ?? 0) && (mayBeDecimal || aligned.regularity > (best?.regularity ?? 0));
  return isBetter ? aligned.delimiter : (best?.delimiter ?? ",");
}

/** Decisive cells after which the rest of the file is not consulted. */
const ENOUGH_VOTES = 200;

/** Takes the mark that more cells demand. Where every such cell reads both ways, as 1,234 does, it asks or warns. */
export function guessDecimal(rows: Iterable<Row>, delimiter: string | undefined, warnings: Notice[]): Decimal {
  const votes = { ".": 0, ",": 0 };
  const unclear = new Map<number, { line: number; text: string }>();
  const withHundreds = new Set<number>();
  for (const { cells, line } of rows) {
    for (const [j, cell] of cells.entries()) {
      if (!cell.includes(".") && !cell.includes(",")) {
        if (cell.length < 6 && /^\s*\d{3}\s*$/.test(cell)) withHundreds.add(j);
        continue;
      }
      const text = splitReading(cell.trim())?.number ?? cell.trim();
      const [point, comma] = [parseNumber(text, "."), parseNumber(text, ",")].map((value) => !Number.isNaN(value));
      if (point !== comma && ++votes[point ? "." : ","] >= ENOUGH_VOTES) return point ? "." : ",";
      if (point && comma && !unclear.has(j)) unclear.set(j, { line, text });
    }
  }
  // 1.234 is what it seems, except between semicolons or in a column with the likes of 980.
  const [, doubt] =
    [...unclear].find(
      ([j, { text }]) => text.includes(",") || delimiter === ";" || (delimiter !== "," && withHundreds.has(j)),
    ) ?? [];
  if (votes[","] > votes["."]) return ",";
  if (votes["."] > 0 || !doubt) return ".";
  if (delimiter !== ",") {
    fail(
      "unreadable-file",
      "ambiguous-decimal",
      'On line {line}, "{text}" may have decimals or thousands, and no other number tells. Set "decimal" to "." or ",".',
      doubt,
    );
  }
  warnings.push(
    notice(
      "comma-as-thousands",
      'On line {line}, "{text}" was read as thousands. If not, set "decimal" to ",".',
      doubt,
    ),
  );
  return ".";
}
