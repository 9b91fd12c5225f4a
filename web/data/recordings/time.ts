// Finds and reads the column of times.
import { fail } from "../../lib/errors.ts";
import type { ColumnRef } from "../../lib/types/data.ts";
import { columnFinder, isEmpty, lineOf } from "../cells.ts";
import { quantitiesOf } from "../roles/dataset.ts";
import { countsRows } from "../roles/guess-roles.ts";
import type { Column, Table } from "../types.ts";
import { namesTime } from "../vocabulary.ts";

/** "12:30:05.2", or the same after a date, in seconds. Only a date that starts with its year counts. */
function clockSeconds(text: string): number {
  const clock = /(?:^|[ T])(?:(\d+):)?(\d\d?):(\d\d(?:[.,]\d+)?)(?:Z|[+-]\d\d:?\d\d)?$/.exec(text);
  if (!clock) return Number.NaN;
  const [, hours = "0", minutes, seconds] = clock;
  const [, year, month, day] = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)/.exec(text) ?? [];
  const date = year ? Date.UTC(+year, +month - 1, +day) / 1000 : 0;
  // After a date, two numbers are hours and minutes.
  const unit = clock[1] === undefined && clock.index > 0 ? 60 : 1;
  return date + unit * (3600 * +hours + 60 * +minutes + +seconds.replace(",", "."));
}

const isClock = ({ levels }: Column): boolean => levels?.every((level) => !Number.isNaN(clockSeconds(level))) ?? false;

export function timesOf(table: Table, column: Column): Float64Array {
  if (!isClock(column)) return quantitiesOf(table, column, "refuse");
  const seconds = (column.levels ?? []).map(clockSeconds);
  return column.values.map((code) => seconds[code] ?? Number.NaN);
}

const stepsOf = (values: Float64Array): Float64Array => values.subarray(1).map((value, i) => value - values[i]);

function ticksEvenly({ values, levels }: Column): boolean {
  const steps = stepsOf(values);
  return !levels && steps.length >= 2 && steps.every((step) => step > 0.5 * steps[0] && step < 1.5 * steps[0]);
}

function isNamedTime(column: Column): boolean {
  if (!namesTime(column.name) || isEmpty(column) || (column.levels && !isClock(column))) return false;
  // A capital T is as often a temperature.
  return (
    !/^T\b/.test(column.name) ||
    stepsOf(column.values).filter((step) => step > 0).length > 0.9 * column.values.length - 1
  );
}

export function findTime(table: Table, choice: ColumnRef | null | undefined): Column | undefined {
  if (choice !== undefined) return choice === null ? undefined : table.columns[columnFinder(table)("time", choice)];
  const [first] = table.columns;
  const isCounter = (!first.named || first.role === "identifier" || countsRows(first)) && ticksEvenly(first);
  const named = table.columns.filter(isNamedTime);
  return (
    named.find(({ levels }) => !levels) ??
    named[0] ??
    table.columns.find(isTicking) ??
    table.columns.find((column) => isOtherClock(column) && !findSetback(column.values, [...column.values.keys()])) ??
    (isCounter ? first : undefined)
  );
}

/** Whether the column is a time by its name or its cells, and not only a count of the rows. */
export const isSurelyTime = (column: Column): boolean => isNamedTime(column) || isClock(column) || isOtherClock(column);

/** A column such as "timestamp_ms", which is no sensor. */
export const isOtherClock = ({ levels, reason }: Column): boolean =>
  !levels && ["clock", "dates"].includes(reason.reason);

const isTicking = (column: Column): boolean => isClock(column) && column.role === "identifier";

/** The first of the rows whose time is missing or no later than the one before. */
export const findSetback = (times: Float64Array, rows: number[]): number | undefined =>
  rows.find((row, i) => !(times[row] > (i === 0 ? -Infinity : times[rows[i - 1]])));

export function requireRising(table: Table, column: Column, times: Float64Array, rows: number[]): void {
  const row = findSetback(times, rows);
  if (row === undefined) return;
  fail(
    "invalid-data",
    "time-setback",
    'On line {line}, "{column}" is missing or no later than before. Name the "recording" column, or set "time" to null to count rows.',
    { line: lineOf(table, column, row), column: column.name },
  );
}
