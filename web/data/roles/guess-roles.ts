// Guesses what each column is for, and says why. Some reasons leave the role in doubt: see column-doubts.ts.
import { type Notice, notice } from "../../lib/errors.ts";
import { countDistinct, isEmpty, isWhole, presentIn } from "../cells.ts";
import { isExponentCode } from "../numbers.ts";
import type { Cells, Column, Doubt, Role } from "../types.ts";
import * as words from "../vocabulary.ts";
import { doubtLabel, guessOutcome, MAX_NUMBERED_CLASSES } from "./guess-label.ts";
import { findRecodings } from "./leaks.ts";
import { isFeature } from "./roles.ts";
import { findSeries, isSpectrum, type Series } from "./series.ts";

type Guess = [Role, Notice];

/** Up to this many rows may be a textbook's exercise, where x = 1, 2, 3 is a measurement. */
const FEW_ROWS = 12;

const countsFrom = ({ values }: Cells, first: number): boolean =>
  values.length >= 3 && values.every((value, row) => value === first + row);

const rises = ({ values }: Cells): boolean => values.every((value, row) => row === 0 || value > values[row - 1]);

const neverFalls = ({ values }: Cells): boolean =>
  values.length >= 3 && values.every((value, row) => row === 0 || value >= values[row - 1]);

function isNamedIdentifier(column: Cells): boolean {
  const { name } = column;
  if (words.namesIdentifier(name) || words.namesSample(name) || words.namesGroup(name)) return true;
  return words.mayNameRowNumber(name) && rises(column);
}

/** Whether the cells run 01, 02, 03a, 03b: counts, some with a suffix, and no two alike. */
function holdsSampleNumbers(column: Cells, isFirst: boolean): boolean {
  const { strays, written = {} } = column;
  if (!strays?.every((row) => /^\d+[-_#(（]?[\p{L}\d]{1,6}[)）]?$/u.test(written[row])) || !isWhole(column))
    return false;
  const numbers = Array.from(column.values, (value, row) => Number.parseInt(written[row] ?? value, 10));
  const isInOrder = isFirst && numbers.every((number, row) => row === 0 || number >= numbers[row - 1]);
  const isPadded = Object.values(written).some((text) => /^0\d/.test(text));
  return (isInOrder || isPadded) && countDistinct(column) === presentIn(column);
}

function guessIdentifier(column: Cells, isFirst: boolean, hasHeader: boolean): Notice | undefined {
  const { named, levels } = column;
  if (named && isWhole(column) && isNamedIdentifier(column)) {
    return notice("named-identifier", "Its name is that of an identifier.");
  }
  if (isFirst && hasHeader && !named) return notice("unnamed-first-column", "It is the first column and has no name.");
  const isDistinct = levels
    ? levels.length === presentIn(column) && levels.length > Math.max(1, column.missing)
    : holdsSampleNumbers(column, isFirst);
  return isDistinct ? notice("distinct-text", "It is text that differs in every row.") : undefined;
}

/** Made once, since a wide table has thousands of such columns. */
const QUANTITY: Guess = ["feature", notice("numbers", "It holds numbers.")];
const DECLARED = notice("declared", "The file says so.");

export const countsRows = ({ reason }: Column): boolean =>
  ["row-number", "counts-up", "counting-variable"].includes(reason.reason);

function guessCounter({ name, named, values }: Cells): Guess {
  // R calls a column of row numbers X.
  const isRowNumber = !named || name === "X" || words.mayNameCounter(name);
  if (isRowNumber && values.length > FEW_ROWS) return ["identifier", notice("row-number", "It counts the rows.")];
  if (named && words.namesVariable(name))
    return ["feature", notice("counting-variable", "It counts up, but is named as a variable.")];
  return [named ? "feature" : "identifier", notice("counts-up", "It counts up by one from row to row.")];
}

/** Seconds or milliseconds since 1970, from 2001 to 2033. */
const isEpoch = (value: number): boolean => (value > 1e9 && value < 2e9) || (value > 1e12 && value < 2e12);

/** Whether most cells are like 4E2 and 12E3, unlike the doses 1e3 and 1e4. */
function holdsExponentCodes(column: Cells): boolean {
  const codes = column.written ? Object.values(column.written).filter(isExponentCode) : [];
  return 2 * codes.length > presentIn(column) && codes.some((code) => !/^[15]e/i.test(code));
}

function guessNumbers(column: Cells, isFirst: boolean): Guess {
  const { name, values } = column;
  if (words.namesDate(name)) return ["ignored", notice("dates", "It holds dates or times of day.")];
  const [first, last] = [values[0], values[values.length - 1]];
  if (first < last && neverFalls(column) && (words.namesClock(name) || (isEpoch(first) && isEpoch(last)))) {
    return ["ignored", notice("clock", "It is a time that runs on from row to row.")];
  }
  if (words.namesCoordinate(name)) return ["feature", notice("coordinate", "Its name is that of a coordinate.")];
  if (countsFrom(column, 1) || (isFirst && countsFrom(column, 0))) return guessCounter(column);
  if (holdsExponentCodes(column) || (isWhole(column) && words.namesCode(name))) {
    const repeats = 2 * countDistinct(column) <= presentIn(column);
    return [repeats ? "category" : "identifier", notice("codes", "It seems to hold codes, and not quantities.")];
  }
  return QUANTITY;
}

function guessAlone(column: Cells, isFirst: boolean, hasHeader: boolean): Guess {
  if (isEmpty(column)) return ["ignored", notice("empty-column", "It has no values.")];
  if (column.declared) return [column.declared, DECLARED];
  const identifier = guessIdentifier(column, isFirst, hasHeader);
  if (identifier) return ["identifier", identifier];
  const { levels } = column;
  if (!levels) return guessNumbers(column, isFirst);
  if (levels.every(words.isDate)) return ["ignored", notice("dates", "It holds dates or times of day.")];
  const count = levels.length;
  if (count > MAX_NUMBERED_CLASSES && count > 0.8 * presentIn(column)) {
    return ["identifier", notice("nearly-distinct-text", "It is text that differs in nearly every row.")];
  }
  return ["category", notice("text", "It holds text, with {count} distinct values.", { count })];
}

/** A few quantities beside a spectrum are most often responses, of which each gives the others away. */
function setResponsesAside(columns: Column[], series: Series<Column>[]): void {
  const quantities = columns.filter(({ role }) => role === "feature");
  const channels = new Set(series.filter(isSpectrum).flatMap((spectrum) => spectrum.columns));
  const others = quantities.filter((column) => !channels.has(column));
  if (4 * others.length > quantities.length) return;
  const reason = notice("beside-spectrum", "It is a quantity beside a spectrum.");
  for (const column of others) Object.assign(column, { role: "ignored", reason });
}

function setLeaksAside(columns: Column[], label: Column): void {
  const features = columns.filter(({ role }) => isFeature(role));
  const reason = notice("recodes-label", "It is the label in another spelling.");
  for (const column of findRecodings(features, label.values)) Object.assign(column, { role: "ignored", reason });

  // Where the rows are sorted by class, a count of them gives the class away.
  const { values } = label;
  const counters = features.filter((column) => column.reason.reason === "counts-up");
  if (counters.length === 0 || counters.length === features.length || values.length <= FEW_ROWS) return;
  const runs = values.filter((value, row) => !Object.is(value, values[row - 1])).length;
  if (runs <= 2 * countDistinct(label)) for (const column of counters) column.role = "identifier";
}

/** Gives the columns their roles in place. Returns them with the doubt about the label, if there is one. */
export function guessRoles(cells: Cells[], hasHeader: boolean): { columns: Column[]; doubts: Doubt[] } {
  const first = cells.findIndex((column) => !isEmpty(column));
  const columns = cells.map((column, j): Column => {
    const [role, reason] = guessAlone(column, j === first, hasHeader);
    return Object.assign(column, { role, reason });
  });
  if (cells.some(({ declared }) => declared)) return { columns, doubts: [] };
  const series = findSeries(columns);
  const outcome = guessOutcome(columns, series);
  const { column, role = "label", reason } = outcome;
  if (column) Object.assign(column, { role, reason });
  if (column && role === "label") setLeaksAside(columns, column);
  setResponsesAside(columns, series);
  return { columns, doubts: doubtLabel(outcome) };
}
