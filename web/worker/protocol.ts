// The messages between a page and its worker.
import type { ErrorCode, Notice } from "../lib/errors.ts";
import type { Methods } from "../lib/types/methods.ts";

/** Where a large array belongs: `holder[key]`, with `holder` somewhere in the same message's arguments. */
export interface TableSlot {
  holder: Record<string, unknown>;
  key: string;
  id: number;
  /** Absent when the worker has it already. */
  cells?: Float64Array;
}

export interface Request {
  call: string;
  parameters: unknown[];
  tables: TableSlot[];
  /** The ids of the arrays that the worker holds on to. */
  retain: number[];
  /** When progress is wanted: the options, among the parameters, that take the callback. */
  watched?: unknown;
}

export interface Greeting {
  calls: string[];
  /** Those that have a plan, parts and a merge. */
  splittable: string[];
  methods: Methods;
}

export type Reply =
  | ({ type: "ready" } & Greeting)
  | { type: "progress"; progress: unknown }
  | { type: "result"; value: unknown }
  | { type: "refusal"; code: ErrorCode; notice: Notice }
  | { type: "crash"; cause: string };

/** A worker, whether a browser's or Node's. */
export interface Thread {
  post(request: Request, transfer: ArrayBuffer[]): void;
  terminate(): void;
  /** In Node, only a busy worker keeps the process alive. */
  setBusy?(busy: boolean): void;
}

export type Spawn = (receive: (reply: Reply) => void) => Thread;
