// Divides the rows of a long table among its recordings.
import { cellText, countDistinct, isEmpty } from "../cells.ts";
import { countsRows } from "../roles/guess-roles.ts";
import type { Column, Table } from "../types.ts";
import { namesReplicate } from "../vocabulary.ts";
import { findSetback } from "./time.ts";

export interface Division {
  /** The rows of each recording. */
  parts: number[][];
  /** The columns that tell the recordings apart. */
  keys: Column[];
}

export function divideBy(table: Table, keys: Column[]): Division {
  const parts = new Map<string, number[]>();
  for (let row = 0; row < table.rows; row++) {
    const key = keys.reduce((text, column) => `${text}\0${cellText(column, row) ?? ""}`, "");
    const rows = parts.get(key);
    if (rows) rows.push(row);
    else parts.set(key, [row]);
  }
  return { parts: [...parts.values()], keys };
}

/** Whether the column has one value throughout each part, missing cells aside. */
export function isSteady(column: Column, parts: number[][]): boolean {
  return parts.every((rows) => findChange(column, rows) === undefined);
}

export function findChange(column: Column, rows: number[]): number | undefined {
  const { values } = column;
  const first = firstFilled(column, rows);
  const usual = [null, cellText(column, first)];
  return rows.find((row) => values[row] !== values[first] && !usual.includes(cellText(column, row)));
}

export const firstFilled = (column: Column, rows: number[]): number =>
  rows.find((row) => cellText(column, row) !== null) ?? rows[0];

/** Cuts wherever the time goes back to the start. */
function divideAtRestarts(times: Float64Array): number[][] {
  const parts: number[][] = [[]];
  for (let row = 0; row < times.length; row++) {
    const rows = parts[parts.length - 1];
    if (rows.length > 1 && times[row] < times[rows[1]]) parts.push([row]);
    else rows.push(row);
  }
  return parts;
}

/** Whether a column describes recordings, and so is no sensor. */
export function describes(column: Column): boolean {
  const { name, levels, role, reason } = column;
  const isNote = role === "identifier" || role === "target" || reason.reason === "named-label";
  return levels !== undefined || isNote || countsRows(column) || namesReplicate(name);
}

/** The first division in which every recording has several rows and a rising time. */
export function guessDivision(
  table: Table,
  time: Column | undefined,
  times: Float64Array | undefined,
): Division | undefined {
  const notes = table.columns.filter((column) => column !== time && !isEmpty(column) && describes(column));
  const repeating = notes.filter((column) => 2 * countDistinct(column) <= table.rows);
  const label = table.columns.find(({ role }) => role === "label");
  const works = ({ parts }: Division) =>
    parts.length > 1 &&
    2 * parts.length <= table.rows &&
    parts.every((rows) => !times || findSetback(times, rows) === undefined);
  const isWhole = (division: Division) =>
    works(division) && (!label?.levels || !describes(label) || isSteady(label, division.parts));

  const names = repeating.filter(({ role, name }) => role === "identifier" || namesReplicate(name));
  const byName = names.map((column) => divideBy(table, [column])).sort((a, b) => b.parts.length - a.parts.length);
  const named = byName.find(isWhole);
  if (named) return named;
  if (times) {
    const parts = divideAtRestarts(times);
    const restarted = { parts, keys: repeating.filter((column) => isSteady(column, parts)) };
    if (works(restarted)) return restarted;
  }
  // One rising time throughout is one recording, whose phases a column may name.
  if (names.length === 0 && (!times || findSetback(times, [...times.keys()]) === undefined)) return undefined;
  return [...byName.filter(works), divideBy(table, repeating)].findLast(works);
}
