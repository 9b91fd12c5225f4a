// One call as a promise: its signal, its progress, and what an abort leaves.
import { failType } from "../lib/errors.ts";
import { isObject } from "../lib/shapes.ts";
import type { Job } from "./lane.ts";
import { abortError, type Pool } from "./pool.ts";
import { type Snapshot, snapshot } from "./snapshot.ts";

export interface Invocation extends Snapshot {
  call: string;
  /** The object among the parameters that holds the call's options. */
  options: unknown;
  signal?: AbortSignal;
  onProgress?: (progress: unknown) => unknown;
}

/** Takes `signal` and `onProgress` out of the options, or from a third argument, and captures the rest. */
export function readInvocation(call: string, [first, second, third]: unknown[], immutable: boolean): Invocation {
  const { signal: innerSignal, onProgress: innerProgress, ...rest } = isObject(second) ? second : {};
  const { signal = innerSignal, onProgress = innerProgress } = isObject(third) ? third : {};
  if (signal != null && !(isObject(signal) && typeof signal.addEventListener === "function")) {
    failType("invalid-option", "signal", "an AbortSignal", signal);
  }
  if (onProgress != null && typeof onProgress !== "function") {
    failType("invalid-option", "onProgress", "a function", onProgress);
  }
  const captured = snapshot([first, isObject(second) || second == null ? rest : second], immutable);
  return { call, ...captured, options: captured.parameters[1], signal, onProgress } as Invocation;
}

/** A search streams its best subset, which is then the result of stopping it. */
function stoppedResult(progress: unknown): object | undefined {
  return isObject(progress) && isObject(progress.best) ? { ...progress.best, stopReason: "stopped" } : undefined;
}

export function invoke(pool: Pool, { signal, onProgress, ...request }: Invocation): Promise<unknown> {
  let stop = (): void => {};
  return new Promise((resolve, reject) => {
    let latest: unknown;
    const job: Job = { ...request, resolve, reject };
    stop = () => {
      pool.cancel(job);
      const result = stoppedResult(latest);
      if (result) resolve(result);
      else reject(abortError("The call was stopped."));
    };
    if (signal?.aborted) return stop();
    if (signal || onProgress) {
      job.onProgress = (progress) => {
        latest = progress;
        try {
          if (onProgress?.(progress) === false) stop();
        } catch (error) {
          pool.cancel(job);
          reject(error);
        }
      };
    }
    signal?.addEventListener("abort", stop);
    pool.submit(job);
  }).finally(() => signal?.removeEventListener("abort", stop));
}
