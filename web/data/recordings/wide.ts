// Reads sensor and time out of the column names of a wide table.
import { fail } from "../../lib/errors.ts";
import type { Column, Table } from "../types.ts";

export interface WideShape {
  sensors: string[];
  times: number[];
  /** By sensor, then by time. */
  columns: Column[][];
}

/** Names such as T1, T2 may be sensors, and so may this many such as t1, t2. */
const MOST_NUMBERED_SENSORS = 32;
const TIME = String.raw`(?<time>\d+(?:\.\d+)?) ?(?:m?s)?`;
const SENSOR_FIRST = new RegExp(
  String.raw`^(?<sensor>.*?)[\s_.@:[(-]*(?<mark>(?<!\p{L})t(?:ime)?[=_ ]?)?${TIME}[\])]?$`,
  "iu",
);
const TIME_FIRST = new RegExp(String.raw`^(?<mark>t(?:ime)?[=_ ]?)${TIME}[\s_.@:-]+(?<sensor>.*\p{L}.*)$`, "iu");

interface Sorted {
  /** The columns of each sensor, by time. */
  bySensor: Map<string, Map<number, Column>>;
  /** Whether a "t" marks the numbers as times. */
  isMarked: boolean;
  /** A sensor and a time that two columns claim. */
  clash?: [string, string];
}

function sortColumns(columns: Column[]): Sorted {
  const bySensor = new Map<string, Map<number, Column>>();
  let isMarked = false;
  let clash: Sorted["clash"];
  for (const column of columns) {
    const found = column.name.length <= 200 && (TIME_FIRST.exec(column.name) ?? SENSOR_FIRST.exec(column.name))?.groups;
    if (!found) continue;
    const sensor = found.sensor || "signal";
    const byTime = bySensor.get(sensor) ?? new Map<number, Column>();
    if (byTime.has(Number(found.time))) clash ??= [sensor, found.time];
    bySensor.set(sensor, byTime.set(Number(found.time), column));
    isMarked ||=
      found.mark !== undefined &&
      (found.sensor ? byTime.size > 1 : found.mark !== "T" && byTime.size > MOST_NUMBERED_SENSORS);
  }
  // A lone name that ends in a number, such as CO2, is not a curve.
  for (const [sensor, { size }] of bySensor) if (size === 1) bySensor.delete(sensor);
  return { bySensor, isMarked, clash };
}

function failUneven(sensor: string, time: string | number): never {
  fail("invalid-data", "uneven-wide-table", 'The sensor "{sensor}" needs exactly one column for the time {time}.', {
    sensor,
    time,
  });
}

const LEAST_TIMES = 8;

/** Numbers in names may count pixels or questions: unless curves are expected, a "t" must mark many of them as times. */
export function looksWide(table: Table, expectsCurves: boolean): boolean {
  const columns = table.columns.filter(({ named }) => named);
  const { bySensor, isMarked } = sortColumns(columns);
  const sizes = [...bySensor.values()].map(({ size }) => size);
  const covered = sizes.reduce((sum, size) => sum + size, 0);
  const isRegular = sizes.length > 1 && sizes.every((size) => size === sizes[0] && size >= LEAST_TIMES);
  return 2 * covered > columns.length && (expectsCurves ? isRegular || isMarked : isMarked && sizes[0] >= LEAST_TIMES);
}

export function findWideShape(columns: Column[]): WideShape {
  const { bySensor, clash } = sortColumns(columns);
  if (clash) failUneven(...clash);
  if (bySensor.size === 0) {
    fail("invalid-data", "no-wide-columns", 'No column is named by sensor and time, as in "S1_t0", "S1_t1".');
  }
  const times = [...new Set([...bySensor.values()].flatMap((byTime) => [...byTime.keys()]))].sort((a, b) => a - b);
  return {
    sensors: [...bySensor.keys()],
    times,
    columns: [...bySensor].map(([sensor, byTime]) => times.map((time) => byTime.get(time) ?? failUneven(sensor, time))),
  };
}
