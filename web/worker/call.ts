// One call as a promise: its signal, its progress, and what an abort leaves.
import { failType } from "../lib/errors.ts";
import { isObject } from "../lib/shapes.ts";
import type { Job } from "./lane.ts";
import { abortError, type Pool } from "./pool.ts";
import { snapshot } from "./snapshot.ts";

export interface Invocation {
  call: string;
  first: unknown;
  second: unknown;
  signal?: AbortSignal;
  onProgress?: (progress: unknown) => unknown;
}

/** Takes `signal` and `onProgress` out of the options, or from a third argument. */
export function readInvocation(call: string, first: unknown, second: unknown, third: unknown): Invocation {
  const { signal: innerSignal, onProgress: innerProgress, ...options } = isObject(second) ? second : {};
  const { signal = innerSignal, onProgress = innerProgress } = isObject(third) ? third : {};
  if (signal != null && !(isObject(signal) && typeof signal.addEventListener === "function")) {
    failType("invalid-option", "signal", "an AbortSignal", signal);
  }
  if (onProgress != null && typeof onProgress !== "function") {
    failType("invalid-option", "onProgress", "a function", onProgress);
  }
  return { call, first, second: isObject(second) ? options : second, signal, onProgress } as Invocation;
}

/** A search streams its best subset, which is then the result of stopping it. */
function stoppedResult(progress: unknown): object | undefined {
  return isObject(progress) && isObject(progress.best) ? { ...progress.best, stopReason: "stopped" } : undefined;
}

export function invoke(pool: Pool, { call, first, second, signal, onProgress }: Invocation): Promise<unknown> {
  let stop = (): void => {};
  return new Promise((resolve, reject) => {
    if (signal?.aborted) throw abortError("The call was stopped.");
    let latest: unknown;
    const job: Job = { call, ...snapshot([first, second]), resolve, reject };
    stop = () => {
      pool.cancel(job);
      const result = stoppedResult(latest);
      if (result) resolve(result);
      else reject(abortError("The call was stopped."));
    };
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
