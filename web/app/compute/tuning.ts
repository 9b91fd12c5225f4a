// A wrapper may score subsets on a second file. Its step says `tuning: true`, and those rows follow the samples
// through the steps before it.
import { computed } from "@preact/signals";
import { identity, job } from "../../ui/job.ts";
import { type Method, otherChains, type Settings, toMethod } from "../analysis/analysis.ts";
import { analysis } from "../analysis/store.ts";
import type { Data, Samples } from "../files/samples.ts";
import { readAlike } from "./alike.ts";
import { type Source, samples } from "./source.ts";

/** For a table, the tuning rows in the same columns. */
export const tuningOf = new WeakMap<Data, Data>();

export const isTuned = (settings: Settings): boolean => [settings.steps, ...otherChains(settings)].flat().some(tunes);

function readTuning(own?: Samples): Source | undefined {
  const { tuning } = analysis.value.attached;
  return isTuned(analysis.value) && tuning && own ? readAlike(tuning, own) : undefined;
}

export const tuningSource = computed(() => readTuning(samples.value));

/** With tuning rows, the samples are a table of their own, so that no result stands for other rows. */
export function withTuningRows(own?: Samples): Samples | undefined {
  const tuning = readTuning(own)?.samples;
  if (!own || !tuning) return own;
  return job(own, ["tuned", identity(tuning)], async () => {
    const data = { ...own.data };
    tuningOf.set(data, tuning.data);
    return { ...own, data };
  }).value;
}

export const tunedSamples = computed(() => withTuningRows(samples.value));

const optionThatTunes = (step: Method) => ["criterion", "method"].find((key) => toMethod(step[key]).tuning === true);

export const tunes = (step: Method): boolean => optionThatTunes(step) !== undefined;

/** The step as the engine takes it, with the tuning rows that belong to `data`. */
export function withTuning(step: Method, data: Data): Method {
  const key = optionThatTunes(step);
  return key ? { ...step, [key]: { ...toMethod(step[key]), tuning: tuningOf.get(data) ?? true } } : step;
}
