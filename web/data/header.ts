// Tells a row of names from a row of data, by comparing it with the rows below.
import { isMissingNumber, isWord, parseNumber } from "./numbers.ts";
import type { Decimal } from "./types.ts";
import { isUnit, mayNameLabel, namesIdentifier, namesLabel, namesSample } from "./vocabulary.ts";

/** What a column holds in the rows sampled. */
export interface Profile {
  position: number;
  isNumeric: boolean;
  low: number;
  high: number;
  words: Set<string>;
  /** Whether its words come more than once. */
  repeats: boolean;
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
    profiles.push({ position, isNumeric, low, high, words, repeats: 2 * words.size <= cells.length });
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
  const units = filled.filter(isUnit).length;
  return units > 0 && 2 * units >= filled.length && filled.every(isWord) && countRepeated(cells, profiles) === 0;
}

/** Whether the numbers only rise or only fall, as wavelengths and years do. */
export function isAxis(numbers: number[]): boolean {
  const steps = numbers.slice(1).map((value, i) => value - numbers[i]);
  return steps.length >= 2 && steps.every((step) => step * steps[0] > 0);
}

/** The verdict on a row with few words above numbers, or none where the row gives no sign either way. */
export function isHeader(cells: string[], profiles: Profile[], decimal: Decimal): boolean | undefined {
  if (isWordy(cells, profiles)) return true;
  const textual = profiles.filter(({ isNumeric }) => !isNumeric);
  const novel = textual.filter((profile) => !profile.words.has(cellAt(cells, profile)));
  const namesRole = (name: string) => namesLabel(name) || namesIdentifier(name) || namesSample(name);
  const repeated = textual.length - novel.length;
  if (repeated === 0 && profiles.some((profile) => namesRole(cellAt(cells, profile)))) return true;

  const numbered = numericOnly(profiles)
    .map((profile) => ({ ...profile, value: parseNumber(cellAt(cells, profile), decimal) }))
    .filter(({ value }) => !Number.isNaN(value));
  if (numbered.length === 0) return 2 * repeated >= Math.max(1, textual.length) ? false : undefined;
  const outliers = numbered.filter(({ value, low, high }) => value < 2 * low - high || value > 2 * high - low);
  const standsOut = 2 * outliers.length > numbered.length;
  const values = numbered.map(({ value }) => value);
  const hasNames =
    cells[0].trim() === "" ||
    filledAbove(cells, numericOnly(profiles)).some(isWord) ||
    novel.some((profile) => profile.repeats || mayNameLabel(cellAt(cells, profile)));
  const varies = numbered.some(({ low, high }) => low < high);
  // A table saved without names by pandas is headed 0, 1, 2, …
  const isCounting = profiles.length >= 3 && profiles.every((at) => cellAt(cells, at) === String(at.position));
  if (isCounting && (varies || profiles.length > 3)) return true;
  if (repeated > 0) return false;
  if (hasNames && isAxis(values) && values.length >= 8 && outliers.length > 0) return true;
  if (!standsOut || !varies) return false;
  if (values.length >= 5 && isAxis(values)) return true;
  return hasNames && values.every((value, i) => i === 0 || value > values[i - 1]) && values.length >= 2;
}
