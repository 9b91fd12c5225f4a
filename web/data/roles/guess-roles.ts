// Guesses what each column is for, and says why.
import { type Notice, notice } from "../../lib/errors.ts";
import { countDistinct, isEmpty, isWhole } from "../cells.ts";
import type { Cells, Column, Role } from "../types.ts";
import * as words from "../vocabulary.ts";

type Guess = [Role, Notice];

const MAX_TEXT_CLASSES = 100;
const MAX_NUMBERED_CLASSES = 20;

const presentIn = ({ values, missing }: Cells): number => values.length - missing;

/** Whether the column has several values, few enough to be classes. */
function hasFewValues(column: Cells, most: number): boolean {
  if (!isWhole(column)) return false;
  const distinct = countDistinct(column);
  return distinct >= 2 && distinct <= Math.min(most, Math.ceil(presentIn(column) / 2));
}

const countsFrom = ({ values }: Cells, first: number): boolean =>
  values.length >= 3 && values.every((value, row) => value === first + row);

const rises = ({ values }: Cells): boolean => values.every((value, row) => row === 0 || value > values[row - 1]);

function isNamedIdentifier(column: Cells): boolean {
  const { name } = column;
  if (words.namesIdentifier(name) || words.namesSample(name) || words.namesGroup(name)) return true;
  return words.mayNameRowNumber(name) && rises(column);
}

function guessIdentifier(column: Cells, isFirst: boolean, hasHeader: boolean): Notice | undefined {
  const { named, levels } = column;
  if (named && isWhole(column) && isNamedIdentifier(column)) {
    return notice("named-identifier", "Its name is that of an identifier.");
  }
  if (isFirst && hasHeader && !named) return notice("unnamed-first-column", "It is the first column and has no name.");
  if (levels) {
    const isDistinct = levels.length === presentIn(column) && levels.length > Math.max(1, column.missing);
    return isDistinct ? notice("distinct-text", "It is text that differs in every row.") : undefined;
  }
  if (countsFrom(column, 1) || (isFirst && countsFrom(column, 0))) return notice("row-number", "It counts the rows.");
  return undefined;
}

/** Made once, since a wide table has thousands of such columns. */
const QUANTITY: Guess = ["feature", notice("numbers", "It holds numbers.")];
const DECLARED = notice("declared", "The file says so.");

function guessAlone(column: Cells, isFirst: boolean, hasHeader: boolean): Guess {
  if (isEmpty(column)) return ["ignored", notice("empty-column", "It has no values.")];
  if (column.declared) return [column.declared, DECLARED];
  const identifier = guessIdentifier(column, isFirst, hasHeader);
  if (identifier) return ["identifier", identifier];
  const { levels } = column;
  if (levels ? levels.every(words.isDate) : words.namesDate(column.name))
    return ["ignored", notice("dates", "It holds dates or times of day.")];
  if (!levels) return QUANTITY;
  const count = levels.length;
  if (count > MAX_NUMBERED_CLASSES && count > 0.8 * presentIn(column)) {
    return ["identifier", notice("nearly-distinct-text", "It is text that differs in nearly every row.")];
  }
  return ["category", notice("text", "It holds text, with {count} distinct values.", { count })];
}

function couldBeNamedLabel(column: Column): boolean {
  if (isEmpty(column)) return false;
  const isShort = column.values.length <= 10 && isWhole(column);
  if (isShort || hasFewValues(column, Infinity)) return true;
  const fewFractions = words.namesTarget(column.name) ? 2 : Math.min(MAX_NUMBERED_CLASSES, presentIn(column) / 2);
  return countDistinct(column) <= (column.levels ? 0.8 * presentIn(column) : Math.max(2, fewFractions));
}

/** The column that is to be predicted, by the first rule that finds one. */
function guessOutcome(columns: Column[]): [Column, ...Guess] | undefined {
  const byName = notice("named-label", "Its name is that of a label.");
  const named = columns.filter((column) => column.named && words.namesLabel(column.name));
  const label = named.findLast((column) => couldBeNamedLabel(column) && !isNumberedTarget(column));
  if (label) return [label, "label", byName];
  const target = named.findLast(({ name, role }) => role === "feature" && words.namesTarget(name));
  if (target) return [target, "target", notice("named-target", "It is named as a target, and holds quantities.")];

  const last = columns.findLast(({ role }) => role === "feature" || role === "category");
  const text = columns.findLast((column) => column.role === "category" && hasFewValues(column, MAX_TEXT_CLASSES));
  const hinted = columns.findLast(
    (column) =>
      words.mayNameLabel(column.name) && column.role !== "ignored" && hasFewValues(column, MAX_NUMBERED_CLASSES),
  );
  if (hinted && (!text || text !== last)) return [hinted, "label", byName];
  if (text) return [text, "label", notice("last-text-column", "It is the last text column with few values.")];
  if (last && hasFewValues(last, MAX_NUMBERED_CLASSES)) {
    return [last, "label", notice("last-whole-numbers", "It is the last column, and holds a few whole numbers.")];
  }
  // Names that come many times over name classes, not samples.
  const names = columns.findLast(
    (column) =>
      column.levels &&
      (!column.named || words.namesSample(column.name)) &&
      hasFewValues(column, Math.min(MAX_NUMBERED_CLASSES, column.values.length / 3)),
  );
  return names && [names, "label", notice("repeated-sample-names", "It holds a few names, each in many rows.")];
}

const isNumberedTarget = (column: Cells): boolean =>
  !column.levels && words.namesTarget(column.name) && countDistinct(column) > MAX_NUMBERED_CLASSES;

export function guessRoles(cells: Cells[], hasHeader: boolean): Column[] {
  const first = cells.findIndex((column) => !isEmpty(column));
  const columns = cells.map((column, j): Column => {
    const [role, reason] = guessAlone(column, j === first, hasHeader);
    return { ...column, role, reason };
  });
  const isSettled = cells.some(({ declared }) => declared);
  const [outcome, role, reason] = (!isSettled && guessOutcome(columns)) || [];
  if (outcome) Object.assign(outcome, { role, reason });
  return columns;
}
