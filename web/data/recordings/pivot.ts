// Gives each sensor a column, in a table that has a row per reading.
import { fail } from "../../lib/errors.ts";
import { cellText, countDistinct, lineOf, takeRows } from "../cells.ts";
import { requireTableSize } from "../limits.ts";
import { quantitiesOf } from "../roles/dataset.ts";
import { countsRows } from "../roles/guess-roles.ts";
import type { Column, RecordingOptions, Table } from "../types.ts";
import { namesReading, namesSensor } from "../vocabulary.ts";
import { divideBy } from "./long.ts";

/** The columns of sensor names and of readings, if the table has them. */
export function findReadings({ columns }: Table): [Column, Column] | undefined {
  const sensor = columns.find(({ name }) => namesSensor(name));
  const reading = columns.find(({ name, levels }) => namesReading(name) && !levels);
  return sensor && reading && [sensor, reading];
}

export function pivotSensors(table: Table, strays?: RecordingOptions["strays"]): Table {
  const [sensor, reading] = findReadings(table) ?? [];
  if (!sensor || !reading) return table;
  const others = table.columns.filter((column) => column !== sensor && column !== reading && !countsRows(column));
  const moments = divideBy(table, others).parts;
  const readings = quantitiesOf(table, reading, strays);
  requireTableSize(moments.length, countDistinct(sensor));
  const bySensor = new Map<string, Float64Array>();
  for (const [moment, rows] of moments.entries()) {
    for (const row of rows) {
      const name = cellText(sensor, row);
      const values = bySensor.get(name ?? "") ?? new Float64Array(moments.length).fill(Number.NaN);
      if (name === null || !Number.isNaN(values[moment])) {
        fail(
          "invalid-data",
          "unplaced-reading",
          "Line {line} names no sensor, or repeats the recording, time and sensor of an earlier line.",
          {
            line: lineOf(table, sensor, row),
          },
        );
      }
      values[moment] = readings[row];
      bySensor.set(name, values);
    }
  }
  const kept = takeRows(
    { ...table, columns: others },
    moments.map(([row]) => row),
  );
  const { role, reason } = reading;
  const sensors = [...bySensor].map(([name, values]) => ({
    name,
    named: true,
    values,
    missing: values.filter(Number.isNaN).length,
    role,
    reason,
  }));
  return { ...kept, columns: [...kept.columns, ...sensors] };
}
