// A logger that loses its sensors writes rows of zeros, which would pass for the curves' minimum.
import { type Notice, notice } from "../../lib/errors.ts";
import type { Matrix } from "../../lib/types/data.ts";
import type { Recording } from "./cut.ts";

const LEAST_READINGS = 20;
/** A curve that stays above this share of its maximum does not come near zero by itself. */
const CLEARANCE = 0.1;

function keepsClearOfZero({ data, columns }: Matrix, isZero: boolean[]): boolean {
  let clear = 0;
  for (let j = 0; j < columns; j++) {
    const readings = isZero
      .map((zero, i) => (zero ? Number.NaN : data[i * columns + j]))
      .filter((value) => !Number.isNaN(value));
    const high = readings.reduce((most, value) => Math.max(most, value), 0);
    if (readings.length >= LEAST_READINGS && readings.every((value) => value > CLEARANCE * high)) clear++;
  }
  return clear >= 2 && 2 * clear > columns;
}

/** Cuts such rows from the end of a recording, and makes gaps of any others. */
export function withoutDropouts(recording: Recording, warnings: Notice[]): Recording {
  const { name, curves, times } = recording;
  const { data, columns } = curves;
  const isZero = times.map(
    (_, i) => data[i * columns] === 0 && data.subarray(i * columns, (i + 1) * columns).every((value) => value === 0),
  );
  if (!isZero.includes(true) || !keepsClearOfZero(curves, isZero)) return recording;
  warnings.push(
    notice(
      "dropout",
      'In recording "{recording}", every sensor drops to 0 at {count} times. Those are cut from the end, and are gaps elsewhere.',
      {
        recording: name,
        count: isZero.filter(Boolean).length,
      },
    ),
  );
  const rows = isZero.lastIndexOf(false) + 1;
  const kept = data
    .subarray(0, rows * columns)
    .map((value, at) => (isZero[Math.floor(at / columns)] ? Number.NaN : value));
  return { ...recording, curves: { data: kept, rows, columns }, times: times.slice(0, rows) };
}
