import { sharedConnection } from "../worker/shared.ts";
import { job } from "./job.ts";

const onDemand = (workers: number) => sharedConnection({ workers, immutable: true });

/** Two workers, so that a chart need not wait for a search. */
export const engine = onDemand(2);

/** Folds have workers of their own, which they fill. At most four, since each holds a copy of the table. */
export const foldEngine = onDemand(Math.max(2, Math.min(4, navigator.hardwareConcurrency - 1)));

/** The engine's tables of methods, from which the menus and forms are made. */
export const methodTables = job(globalThis, ["methods"], async () => (await engine()).methods);
