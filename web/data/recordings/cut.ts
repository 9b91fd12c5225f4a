// Cuts one table into recordings.
import { fail } from "../../lib/errors.ts";
import type { Matrix } from "../../lib/types/data.ts";
import { cellText, columnFinder, isEmpty } from "../cells.ts";
import { quantitiesOf, toMatrix } from "../roles/dataset.ts";
import { isPart, namingColumn } from "../roles/roles.ts";
import type { Column, RecordingLayout, RecordingOptions, Table } from "../types.ts";
import { describes, divideBy, guessDivision, isSteady } from "./long.ts";
import { findTime, isOtherClock, requireRising, timesOf } from "./time.ts";
import { findWideShape } from "./wide.ts";

export interface Recording {
  name: string;
  /** Its rows in the table. */
  rows: number[];
  curves: Matrix;
  times: number[];
}

export interface Cut {
  table: Table;
  sensors: string[];
  recordings: Recording[];
  /** The table's own guess, if that column has one value in each recording. */
  label?: Column;
  decisions: Pick<RecordingOptions, "time" | "recording">;
}

/** The columns to which the options give another role than a sensor's. */
function claimedColumns(table: Table, options: RecordingOptions): Set<Column> {
  const find = columnFinder(table);
  const claimed = (options.ignore ?? []).map((column) => find("ignore", column));
  for (const option of ["recording", "label", "target", "group"] as const) {
    const choice = options[option];
    const column = isPart(choice) ? choice.column : choice;
    if (column != null) claimed.push(find(option, column));
  }
  return new Set(claimed.map((j) => table.columns[j]));
}

function cutWide(table: Table, options: RecordingOptions): Cut {
  const claimed = claimedColumns(table, options);
  const shape = findWideShape(
    table.columns.filter((column) => !claimed.has(column) && (column.named || !describes(column))),
  );
  const { sensors, times } = shape;
  const byTime = times.flatMap((_, t) => shape.columns.map((columns) => columns[t]));
  const points = new Set(byTime);
  const { data } = toMatrix(byTime.map((column) => quantitiesOf(table, column, options.strays)));
  const names = namingColumn(
    table,
    table.columns.map((column) => (points.has(column) ? "feature" : column.role)),
  );
  const recordings = Array.from({ length: table.rows }, (_, row) => {
    const cells = data.subarray(row * byTime.length, (row + 1) * byTime.length);
    // A shorter recording leaves its last cells empty.
    const length = Math.ceil((cells.findLastIndex((value) => !Number.isNaN(value)) + 1) / sensors.length);
    const curves = { data: cells.slice(0, length * sensors.length), rows: length, columns: sensors.length };
    return {
      name: (names && cellText(names, row)) ?? String(row + 1),
      rows: [row],
      curves,
      times: times.slice(0, length),
    };
  });
  const label = table.columns.find((column) => column.role === "label" && !points.has(column));
  return { table, sensors, recordings, label, decisions: {} };
}

function cutDown(table: Table, layout: RecordingLayout, options: RecordingOptions, fileName: string): Cut {
  const time = findTime(table, options.time);
  const times = time && timesOf(table, time);
  const given =
    options.recording === undefined ? undefined : table.columns[columnFinder(table)("recording", options.recording)];
  const division =
    layout === "long" ? (given ? divideBy(table, [given]) : guessDivision(table, time, times)) : undefined;
  const { parts, keys } = division ?? divideBy(table, []);

  const guess = table.columns.find(({ role }) => role === "label");
  const label = guess && guess !== time && (division || describes(guess)) && isSteady(guess, parts) ? guess : undefined;
  const claimed = claimedColumns(table, options);
  // A column of times that is not used is no sensor either.
  for (const column of [time ?? findTime(table, undefined), label]) if (column) claimed.add(column);
  const sensors = table.columns.filter(
    (column) => !claimed.has(column) && !describes(column) && !isEmpty(column) && !isOtherClock(column),
  );
  if (sensors.length === 0) fail("invalid-data", "no-sensors", "No column of numbers is left as a sensor.");
  const readings = sensors.map((column) => quantitiesOf(table, column, options.strays));

  const recordings = parts.map((rows, index) => {
    if (time && times) requireRising(table, time, times, rows);
    const name = division ? keys.map((key) => cellText(key, rows[0])).join(" ") || String(index + 1) : fileName;
    return { name, rows, curves: toMatrix(readings, rows), times: rows.map((row, i) => times?.[row] ?? i) };
  });
  const recording = given ?? (keys.length === 1 && keys[0].role === "identifier" ? keys[0] : undefined);
  const decisions = { time: time?.name ?? null, ...(division && recording && { recording: recording.name }) };
  return { table, sensors: sensors.map(({ name }) => name), recordings, label, decisions };
}

/** `index` names a table whose file has no name. */
export function cutTable(table: Table, index: number, layout: RecordingLayout, options: RecordingOptions): Cut {
  const fileName = table.name.replace(/\.[a-z]\w{0,4}(?:\.gz)?$/i, "") || String(index + 1);
  return layout === "wide" ? cutWide(table, options) : cutDown(table, layout, options, fileName);
}
