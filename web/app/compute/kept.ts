// Results that cost the user time belong to the analysis. They go by the content of their input, so they are found
// again after any edits that lead back to it, and after saving and opening.
import type { Control } from "../../ui/job.ts";
import type { Kept } from "../analysis/analysis.ts";
import { analysis } from "../analysis/store.ts";
import type { Data } from "../files/samples.ts";
import { fingerprintOf } from "./fingerprint.ts";
import { tuningOf } from "./tuning.ts";

const costlyMilliseconds = 10_000;

const fingerprint = (inputs: Data[]): string =>
  inputs
    .flatMap((data) => [data, tuningOf.get(data) ?? []].flat())
    .map((data) => fingerprintOf(data))
    .join();

interface Task<T> {
  /** With `inputs`, it determines the result. */
  options: object;
  inputs: Data[];
  isSearch?: boolean;
  work: (control: Control) => Promise<T>;
  /** For a run that was cut short, the options that would repeat its result. */
  repeatedBy?: (value: T) => object | undefined;
}

/** The result that the analysis has kept, or else a new one, which it keeps if that was slow or was cut short. */
export async function keptOrRun<T>(task: Task<T>, control: Control): Promise<T> {
  const { options, inputs, isSearch = false, work, repeatedBy } = task;
  const { kept } = analysis.peek();
  const asked = JSON.stringify(options);
  const candidates = kept.filter(({ tasks }) => tasks.includes(asked));
  const input = candidates.length > 0 ? fingerprint(inputs) : undefined;
  const found = candidates.findLast((result) => result.input === input);
  if (found) return found.value as T;

  let start = performance.now();
  const allow: Control["allow"] = async (cost) => {
    await control.allow(cost);
    start = performance.now();
  };
  const value = await work({ ...control, allow });
  const repeat = repeatedBy?.(value);
  if (performance.now() - start > costlyMilliseconds || (repeat && control.isWanted())) {
    const tasks = repeat ? [asked, JSON.stringify(repeat)] : [asked];
    kept.push({ tasks, input: input ?? fingerprint(inputs), isSearch, value });
  }
  return value;
}

/** Lets these options run anew on these inputs. */
export function release(options: object, inputs: Data[]): void {
  const [asked, input] = [JSON.stringify(options), fingerprint(inputs)];
  for (const result of analysis.peek().kept)
    if (result.input === input) result.tasks = result.tasks.filter((task) => task !== asked);
}

/** The results that answer any of these options. */
export function keptFor(kept: Kept[], options: object[]): Kept[] {
  const asked = new Set(options.map((one) => JSON.stringify(one)));
  return kept.filter(({ tasks }) => tasks.some((task) => asked.has(task)));
}
