import type { Notice } from "../../lib/index.ts";
import type { Samples } from "../files/samples.ts";

/** The engine counts the samples from 0. The page names a row by its number in the file, from 1. */
export function withFileRows<T>({ rows }: Samples, work: Promise<T>): Promise<T> {
  return work.catch((error) => {
    const { reason, message, values }: Partial<Notice> = Object(error);
    if (typeof values?.row !== "number" || !message) throw error;
    const row = rows[values.row] + 1;
    throw {
      reason,
      message: message.replace(`Row ${values.row} `, `Row ${row} `),
      values: { ...values, row, tableRow: row - 1, firstRow: 1 },
    };
  });
}
