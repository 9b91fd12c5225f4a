// One call over a pool: a worker plans its tasks, each task runs on a worker, and one merges the parts.
import { type Invocation, invoke } from "./call.ts";
import type { Pool } from "./pool.ts";

export async function spread(pool: Pool, invocation: Invocation): Promise<unknown> {
  const { call, parameters, options, onProgress } = invocation;
  const piece = (name: string, request: object, control: Partial<Invocation> = {}): Promise<unknown> => {
    const all = { options, ...request };
    const given = { call: `${call}.${name}`, parameters: [parameters[0], all], options: all, onProgress: undefined };
    return invoke(pool, { ...invocation, ...given, ...control });
  };

  const tasks = (await piece("plan", { workers: pool.size })) as unknown[];
  const fractions = tasks.map(() => 0);
  const running = new AbortController();
  const stop = (): void => running.abort();
  if (invocation.signal?.aborted) stop();
  invocation.signal?.addEventListener("abort", stop);
  try {
    const parts = tasks.map((task, index) => {
      const report = (progress: unknown): unknown => {
        fractions[index] = (progress as { fraction: number }).fraction;
        return onProgress?.({ fraction: fractions.reduce((sum, fraction) => sum + fraction) / tasks.length });
      };
      return piece("part", { task }, { signal: running.signal, onProgress: report });
    });
    return await piece("merge", { parts: await Promise.all(parts) });
  } finally {
    invocation.signal?.removeEventListener("abort", stop);
    stop();
  }
}
