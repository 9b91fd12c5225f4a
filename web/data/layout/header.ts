// Tells a row of names from a row of data, by comparing it with the rows below.
import { isMissingNumber, isWord, parseNumber } from "../numbers.ts";
import type { Decimal } from "../types.ts";
import { isUnit, namesIdentifier, namesLabel, namesSample } from "../vocabulary.ts";

/** What a column holds in the rows sampled. */
export interface Profile {
  position: number;
  isNumeric: boolean;
  low: number;
  high: number;
  words: Set<string>;
}

/** Of a wide table, this many columns at each end stand for all. */
const EDGE = 100;

export function profileColumns(rows: string[][], width: number, decimal: Decimal): Profile[] {
  const profiles: Profile[] = [];
  for (let position = 0; position < width; position++) {
    if (position === EDGE) position = Math.max(EDGE, width - EDGE);
    const cells = rows.map((row) => row[position]?.trim() ?? "").filter((cell) => !isMissingNumber(cell));
    if (cells.length === 0) continue;
    const numbers = cells.map((cell) => parseNumber(cell, decimal)).filter((value) => !Number.isNaN(value));
    const words = new Set(cells);
    const [low, high] = [Math.min(...numbers), Math.max(...numbers)];
    const isNumeric = 2 * numbers.length >= cells.length;
    profiles.push({ position, isNumeric, low, high, words });
  }
  return profiles;
}

const cellAt = (cells: string[], { position }: Profile): string => cells[position]?.trim() ?? "";

const filledAbove = (cells: string[], profiles: Profile[]): string[] =>
  profiles.map((profile) => cellAt(cells, profile)).filter((cell) => !isMissingNumber(cell));

const numericOnly = (profiles: Profile[]): Profile[] => profiles.filter(({ isNumeric }) => isNumeric);

/** How many of the row's words come again in their columns. */
const countRepeated = (cells: string[], profiles: Profile[]): number =>
  profiles.filter((profile) => !profile.isNumeric && profile.words.has(cellAt(cells, profile))).length;

/** Whether the row has mostly words where numbers belong. A tie goes by whether its other cells look like data. */
export function isWordy(cells: string[], profiles: Profile[]): boolean {
  const filled = filledAbove(cells, numericOnly(profiles));
  const words = filled.filter(isWord).length;
  return words > 0 && 2 * words - Math.min(1, countRepeated(cells, profiles)) >= filled.length;
}

export function holdsUnits(cells: string[], profiles: Profile[]): boolean {
  const filled = filledAbove(cells, numericOnly(profiles));
  if (filled.length === 0) {
    // Dashes say "no unit", unless the row has a name or a label, and so is a sample with no values.
    const texts = profiles.filter(({ isNumeric }) => !isNumeric);
    if (texts.length === 0) return cells.every((cell) => cell.trim() === "-");
    return texts.every((profile) => cellAt(cells, profile) === "") && cells.includes("-");
  }
  // Classes such as A and B, or N and T, are half units by their letters.
  const distinct = [...new Set(filled)];
  return (
    3 * distinct.filter(isUnit).length >= 2 * distinct.length &&
    distinct.every(isWord) &&
    countRepeated(cells, profiles) === 0
  );
}

/** Whether the numbers only rise or only fall, as wavelengths and years do. */
export function isAxis(numbers: number[]): boolean {
  const steps = numbers.slice(1).map((value, i) => value - numbers[i]);
  return steps.length >= 2 && steps.every((step) => step * steps[0] > 0);
}

const namesRole = (name: string): boolean =>
  !/\d/.test(name) && (namesLabel(name) || namesIdentifier(name) || namesSample(name));

const LEAST_AXIS = 5;

function stepsEvenly(numbers: number[]): boolean {
  const step = numbers[1] - numbers[0];
  return numbers.every((value, i) => i === 0 || Math.abs(value - numbers[i - 1] - step) <= 0.02 * Math.abs(step));
}

/**
 * Whether numbers in the first row are names, such as wavelengths: they form an axis, and the rows below differ.
 * Nothing if a sample could rise or fall like that by chance.
 */
function namesByNumbers(
  cells: string[],
  below: string[][],
  profiles: Profile[],
  decimal: Decimal,
): boolean | undefined {
  // A table saved without names by pandas is headed 0, 1, 2, …
  const isCounting = (row: string[]) => profiles.every((at) => cellAt(row, at) === String(at.position));
  if (profiles.length >= 3 && isCounting(cells)) return !below.some(isCounting);

  const numberAt = (row: string[], profile: Profile) => parseNumber(cellAt(row, profile), decimal);
  const numbered = numericOnly(profiles).filter((profile) => !Number.isNaN(numberAt(cells, profile)));
  const numbersIn = (row: string[]) => numbered.map((profile) => numberAt(row, profile));
  const values = numbersIn(cells);
  const hasWords = filledAbove(cells, profiles).some(isWord) || cells[0].trim() === "";
  if (!(isAxis(values) || (values.length === 2 && hasWords && values[0] < values[1]))) return false;
  const axes = below.map((row) => numbersIn(row).filter((value) => !Number.isNaN(value))).filter(isAxis);
  const isUnlike = values.length >= 10 ? axes.length === 0 : 4 * axes.length < below.length;
  const hasCorner = /^#?$/.test(cells[0].trim()) && below.every((row) => row[0].trim() !== "");
  if (isUnlike && (values.length >= 10 || (values.length >= 3 && hasCorner))) return true;
  const isEven = values.length >= 3 && below.length >= 3 && stepsEvenly(values) && !axes.some(stepsEvenly);
  if (isEven && (hasCorner || (values.length >= LEAST_AXIS && values.some((value) => Math.abs(value) > 10))))
    return true;
  if (numbered.every(({ low, high }) => low === high)) return false;
  const countOutside = (spreads: number) =>
    numbered.filter(({ low, high }, i) => Math.max(low - values[i], values[i] - high) > spreads * (high - low)).length;
  if (countOutside(5) === values.length || (values.length >= LEAST_AXIS && 2 * countOutside(1) > values.length))
    return true;
  return axes.length === 0 && values.length >= LEAST_AXIS ? undefined : false;
}

/** Whether the row names the columns of the rows below. Without a clear sign, words "likely" do and numbers "hardly". */
export function isHeader(cells: string[], below: string[][], decimal: Decimal): boolean | "likely" | "hardly" {
  const profiles = profileColumns(below, below[0].length, decimal);
  const repeated = countRepeated(cells, profiles);
  if (isWordy(cells, profiles)) return true;
  if (repeated === 0 && profiles.some((profile) => namesRole(cellAt(cells, profile)))) return true;
  if (numericOnly(profiles).length === 0)
    return 2 * repeated < Math.max(1, filledAbove(cells, profiles).length) && "likely";
  return repeated === 0 && (namesByNumbers(cells, below, profiles, decimal) ?? "hardly");
}
