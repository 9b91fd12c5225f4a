import { connect } from "../../worker/index.ts";
import { job } from "./job.ts";

/** At least two, so that a chart need not wait for a search; at most four, since each holds a copy of the table. */
const workers = Math.max(2, Math.min(4, navigator.hardwareConcurrency - 1));

export type Remote = Awaited<ReturnType<typeof connect>>;

let connection: Promise<Remote> | undefined;

export function engine(): Promise<Remote> {
  connection ??= connect({ workers }).catch((error) => {
    connection = undefined;
    throw error;
  });
  return connection;
}

/** The engine's tables of methods, from which the menus and forms are made. */
export const methodTables = job(globalThis, ["methods"], async () => (await engine()).methods);
