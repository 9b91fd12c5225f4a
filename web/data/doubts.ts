// What all doubts share.
import type { Notice } from "../lib/errors.ts";
import type { Choice, ColumnReading, DatasetOptions, Doubt, ReadOptions } from "./types.ts";

/** The options of `readTable` and of `toDataset`. */
export interface Reading {
  read: ReadOptions;
  roles: DatasetOptions;
}

const MOST_NAMED = 5;

/** Columns as a message names them. */
export const listNames = (names: string[]): string =>
  names.slice(0, MOST_NAMED).join(", ") + (names.length > MOST_NAMED ? ", …" : "");

export const namesOf = (columns: { name: string }[]): string[] => columns.map(({ name }) => name);

export const forEach = <Value>(names: string[], value: Value): Record<string, Value> =>
  Object.fromEntries(names.map((name) => [name, value]));

export const asNotice = ({ reason, message, values }: Doubt): Notice => ({ reason, message, values });

type Readings = ReadOptions["columns"];

export const readingOf = (readings: Readings, name: string): ColumnReading =>
  readings && Object.hasOwn(readings, name) ? readings[name] : {};

export function mergeReadings(under: Readings, over: Readings = {}): NonNullable<Readings> {
  const merged = Object.entries(over).map(([name, reading]) => [name, { ...readingOf(under, name), ...reading }]);
  return { ...under, ...Object.fromEntries(merged) };
}

/** The options in use, with a doubt's answer laid over them. */
export function applyChoice({ read = {}, roles = {} }: Partial<Reading>, choice: Pick<Choice, keyof Reading>): Reading {
  return {
    read: {
      ...read,
      ...choice.read,
      ...(choice.read?.columns && { columns: mergeReadings(read.columns, choice.read.columns) }),
    },
    roles: {
      ...roles,
      ...choice.roles,
      ...(choice.roles?.roles && { roles: { ...roles.roles, ...choice.roles.roles } }),
    },
  };
}
