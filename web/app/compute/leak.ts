// The same run without the columns that nearly give the label away.
import { computed } from "@preact/signals";
import { applyChoice } from "../../data/doubts.ts";
import type { Validation } from "../../lib/index.ts";
import type { Job } from "../../ui/job.ts";
import type { Plan } from "../analysis/analysis.ts";
import { runChain } from "./chain.ts";
import { inForce, readSource, samples } from "./source.ts";
import { withTuningRows } from "./tuning.ts";
import { validationJob } from "./validation.ts";

export const leak = computed(() => samples.value?.doubts?.find(({ reason }) => reason === "near-leak"));

/** The validation once it is there, and until then what it waits for. */
export function withoutLeak({ steps, validation }: Plan): { job: Job<unknown>; value?: Validation } {
  const roles = Object.fromEntries((leak.value?.columns ?? []).map((name) => [name, "ignored"] as const));
  const read = readSource({ ...inForce.value, ...applyChoice(inForce.value, { roles: { roles } }) });
  const own = withTuningRows(read.samples);
  const chain = own && runChain(own, steps);
  if (!chain || chain.waiting) return { job: chain?.waiting ?? read.job };
  const job = validationJob(chain, validation);
  return { job, value: job.value };
}
