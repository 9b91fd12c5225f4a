// An estimate is itself a trial run, so work starts without one, and is timed only once it has lasted a moment.
import type { PipelineJob } from "../../lib/index.ts";
import { engine } from "../../ui/engine.ts";
import { type Control, isLong } from "../../ui/job.ts";
import type { Data } from "../files/samples.ts";

const momentMilliseconds = 1000;

/** Does the work of `call`. If that turns out long, it is called off until the user agrees to it. */
export async function unlessLong<T>(
  data: Data,
  call: PipelineJob,
  work: (signal: AbortSignal) => Promise<T>,
  { signal, allow }: Control,
): Promise<T> {
  signal.throwIfAborted();
  const trial = new AbortController();
  signal.addEventListener("abort", () => trial.abort());
  const running = work(trial.signal);
  const ended = running.then(() => undefined);
  const moment = new Promise<true>((resolve) => setTimeout(resolve, momentMilliseconds, true));
  if (!(await Promise.race([ended, moment]))) return running;
  // A method may refuse the estimate's sample of the rows, and still take them all.
  const estimating = (await engine()).estimate(data, { ...call, signal }).catch(() => undefined);
  const estimate = await Promise.race([ended, estimating]);
  if (!estimate) return running;
  const cost = { seconds: estimate.seconds, certainty: estimate.certainty };
  if (isLong(cost)) trial.abort();
  await allow(cost);
  return isLong(cost) ? work(signal) : running;
}
