// Tells recordings from ordinary tables.
import { isEmpty, requireTable } from "../cells.ts";
import type { Column, RecordingLayout, Table } from "../types.ts";
import { describes, guessDivision, isSteady } from "./long.ts";
import { findReadings } from "./pivot.ts";
import { findSetback, findTime, isOtherClock, isSurelyTime, timesOf } from "./time.ts";
import { looksWide } from "./wide.ts";

/** Fewer points are visits or repeats, and no curve. */
const LEAST_POINTS = 8;
const MOST_SENSORS = 16;

/** Von Neumann's ratio: the mean squared step over the variance is about 2 for independent rows, and near 0 for a curve. */
function isSmooth({ values }: Column, parts: number[][]): boolean | undefined {
  let [steps, spread] = [0, 0];
  for (const rows of parts) {
    const points = rows.map((row) => values[row]).filter((value) => !Number.isNaN(value));
    const mean = points.reduce((sum, value) => sum + value, 0) / points.length;
    for (const [i, value] of points.entries()) {
      spread += (value - mean) ** 2;
      if (i > 0) steps += (value - points[i - 1]) ** 2;
    }
  }
  return spread > 0 ? steps < spread : undefined;
}

/** Whether the parts are long enough, and most columns of numbers change little from row to row within them. */
function holdsCurves(table: Table, time: Column | undefined, parts: number[][]): boolean {
  if (table.rows < LEAST_POINTS * parts.length) return false;
  const verdicts = table.columns
    .filter((column) => column !== time && !describes(column) && !isEmpty(column) && !isOtherClock(column))
    .slice(0, MOST_SENSORS)
    .flatMap((column) => isSmooth(column, parts) ?? []);
  return verdicts.length > 0 && 2 * verdicts.filter(Boolean).length >= verdicts.length;
}

const startAlike = ({ values }: Column, parts: number[][]): boolean =>
  2 * new Set(parts.map(([row]) => values[row])).size <= parts.length;

/** How one table holds several recordings, if it does. Where none are expected, its numbers must show curves. */
export function guessShape(table: Table, expectsCurves = true): "long" | "wide" | undefined {
  const time = findTime(table, undefined);
  if (!time || !isSurelyTime(time)) {
    if (looksWide(table, false)) return "wide";
    if (!time || !expectsCurves) return undefined;
  }
  if (time.strays) return undefined;
  if (findReadings(table)) return "long";
  // A column named "time" may be a measurement like any other, but then its runs do not start alike.
  const division = guessDivision(table, time, timesOf(table, time));
  if (!division || !(division.keys.some(({ role }) => role === "identifier") || startAlike(time, division.parts)))
    return;
  return expectsCurves || holdsCurves(table, time, division.parts) ? "long" : undefined;
}

/** Whether the table is one recording: it has a running time or smooth curves, and not classes of its own. */
function isRecording(table: Table): boolean {
  const rows = Array.from({ length: table.rows }, (_, row) => row);
  const time = findTime(table, undefined);
  const label = table.columns.find(({ role }) => role === "label");
  const hasClasses = label && describes(label) && !isSteady(label, [rows]);
  const isTimed = time && isSurelyTime(time) && !time.strays && findSetback(timesOf(table, time), rows) === undefined;
  // Rows that are sorted by class look smooth, and the phases of a timed recording look like classes.
  if (hasClasses) return Boolean(isTimed) && holdsCurves(table, time, [rows]);
  return isTimed || holdsCurves(table, time, [rows]);
}

/** How these tables hold recordings, or nothing if they are ordinary tables. So is one recording by itself. */
export function guessLayout(tables: Table | Table[]): RecordingLayout | undefined {
  const all = [tables].flat();
  all.forEach(requireTable);
  const shapes = new Set(all.map((table) => guessShape(table, false)));
  const [shape] = shapes;
  if (all.length < 2 || (shape && shapes.size === 1)) return shape;
  return 2 * all.filter(isRecording).length > all.length ? "files" : undefined;
}
