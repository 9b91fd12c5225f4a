import type { Dataset, Matrix, MatrixLike } from "../lib/types/data.ts";
import type { Calls } from "../lib/types/engine.ts";

export interface ConnectOptions {
  /** The address of the package's worker file, for pages that forbid `blob:` workers. Default: an inlined worker. */
  workerUrl?: string | URL;
  /** The most workers to run at once. Independent calls, and the parts of one that can be split, spread over them. Default: 1. */
  workers?: number;
  /** A promise never to change a table or list once it has been passed, which spares copying it. Default: false. */
  immutable?: boolean;
}

/** Goes among a call's options, or in a third argument where the second is a table. */
export interface CallControl {
  /** Stops the call. `select` then resolves with its best subset so far; any other call rejects with `AbortError`. */
  signal?: AbortSignal;
}

type Controlled<Options> = NonNullable<Options> &
  CallControl &
  ("onProgress" extends keyof NonNullable<Options>
    ? unknown
    : {
        /** Never called, since this call has no progress to report. */
        onProgress?: (progress: never) => unknown;
      });

type RemoteCall<Call> = Call extends (...parameters: infer Parameters) => infer Result
  ? Parameters extends [infer First]
    ? (first: First, control?: CallControl) => Promise<Result>
    : Parameters extends [infer First, infer Second]
      ? (first: First, second: Second & CallControl, control?: CallControl) => Promise<Result>
      : (first: Parameters[0], options?: Controlled<Parameters[1]>) => Promise<Result>
  : Call;

interface RemoteTransform {
  (model: Parameters<Calls["transform"]>[0], input: Dataset, control?: CallControl): Promise<Dataset<Matrix>>;
  (model: Parameters<Calls["transform"]>[0], input: MatrixLike, control?: CallControl): Promise<Matrix>;
}

/** The engine's calls as promises. Each call sees its arguments as they were when it was made. */
export type RemoteEngine = {
  [Name in keyof Calls]: Name extends "transform" | "inverseTransform" ? RemoteTransform : RemoteCall<Calls[Name]>;
} & {
  /** Ends the workers. Calls that have not finished reject with `AbortError`. */
  close(): void;
};
