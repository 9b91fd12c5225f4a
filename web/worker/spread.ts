// One validation over a pool: each worker takes a share of the folds and permutations, and then one joins the shares.
import { type Invocation, invoke } from "./call.ts";
import type { Pool } from "./pool.ts";

export async function spreadValidation(pool: Pool, invocation: Invocation): Promise<unknown> {
  const { parameters, options, onProgress } = invocation;
  const [data] = parameters;
  const shares = pool.size;
  const fractions = new Array<number>(shares).fill(0);
  const running = fractions.map((_, share) => {
    const controller = new AbortController();
    const report = (progress: unknown): unknown => {
      fractions[share] = (progress as { fraction: number }).fraction;
      return onProgress?.({ fraction: fractions.reduce((sum, fraction) => sum + fraction) / shares });
    };
    const part = invoke(pool, {
      ...invocation,
      call: "validateShare",
      parameters: [data, { options, share, shares }],
      signal: controller.signal,
      onProgress: report,
    });
    return { part, controller };
  });
  const stop = (): void => {
    for (const { controller } of running) controller.abort();
  };
  invocation.signal?.addEventListener("abort", stop);
  try {
    const parts = await Promise.all(running.map(({ part }) => part));
    const join = { call: "validateJoin", parameters: [data, { options, parts }], onProgress: undefined };
    return await invoke(pool, { ...invocation, ...join });
  } finally {
    invocation.signal?.removeEventListener("abort", stop);
    stop();
  }
}
