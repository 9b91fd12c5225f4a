// Runs a chain one step at a time, so that an edit repeats only the steps after it.
import { computed } from "@preact/signals";
import type { Notice, SelectOptions, Step, StepModel } from "../../lib/index.ts";
import { replaced } from "../../lib/lists.ts";
import { engine } from "../../ui/engine.ts";
import { type Control, type Job, job } from "../../ui/job.ts";
import type { Method } from "../analysis/analysis.ts";
import { analysis, editSteps } from "../analysis/store.ts";
import type { Data, Samples } from "../files/samples.ts";
import { keptOrRun, release } from "./kept.ts";
import { withFileRows } from "./rows.ts";
import { tunedSamples, tunes, tuningOf, tuningSource, withTuning } from "./tuning.ts";
import { unlessLong } from "./unless-long.ts";

export interface StepResult {
  /** The step as it ran. A search that was cut short has the budget that it reached, which repeats its result. */
  step: Method;
  input: Data;
  output: Data;
  /** Absent when the step had nothing to do. */
  model?: StepModel;
  warnings: Notice[];
}

export interface Chain {
  samples: Samples;
  /** The steps that have run, from the first. */
  results: StepResult[];
  /** The step after those, unless all have run. */
  waiting?: Job<unknown>;
}

export const hasGaps = ({ missing }: Samples, { x }: Data): boolean => missing > 0 && x.data.includes(Number.NaN);

const hasCategories = ({ schema }: Data): boolean => schema.some(({ levels }) => levels);

async function search(input: Data, step: Method, { signal, progress, allow }: Control) {
  const ep = await engine();
  const { name: _, ...options } = withTuning(step, input) as Method & SelectOptions;
  const cost = await ep.estimate(input, { ...options, signal });
  const limit = (options.timeLimit ?? Infinity) / 1000;
  await allow(limit < cost.seconds ? { seconds: limit } : cost);
  const onProgress: SelectOptions["onProgress"] = ({ fraction, best }) => progress(fraction, best.score);
  const model = await ep.select(input, { trace: true, ...options, signal, onProgress });
  const wasStopped = model.stopReason === "stopped" || model.stopReason === "time-limit";
  return {
    step: wasStopped ? { ...step, timeLimit: undefined, maxEvaluations: model.evaluations } : step,
    model,
    warnings: model.warnings,
  };
}

async function fitStep(input: Data, step: Method, control: Control, samples: Samples) {
  // `fit` ends in a table without gaps, which a step part-way cannot promise.
  const steps = [withTuning(step, input) as Step];
  if (hasGaps(samples, input)) steps.push("impute");
  const ep = await engine();
  const onProgress = ({ fraction }: { fraction: number }) => (fraction > 0 ? control.progress(fraction) : undefined);
  const work = (signal: AbortSignal) => ep.fit(input, { steps, signal, onProgress });
  const fitted = await unlessLong(input, { fit: { steps } }, work, control);
  return { step, model: fitted.steps[0], warnings: fitted.steps[0].warnings };
}

function hasNothingToDo({ name, columns }: Method, input: Data, { missing }: Samples): boolean {
  if (columns || (name === "impute" && tuningOf.has(input))) return false;
  return name === "impute" ? missing === 0 : name === "one-hot" && !hasCategories(input);
}

export function stepJob(samples: Samples, input: Data, step: Method): Job<StepResult> {
  return job(input, ["step", step], async (control): Promise<StepResult> => {
    if (hasNothingToDo(step, input, samples)) return { step, input, output: input, warnings: [] };
    const isSearch = step.name === "select";
    const fitted = await keptOrRun<Omit<StepResult, "input" | "output"> & { model: StepModel }>(
      {
        options: step,
        inputs: [input],
        isSearch,
        work: (control) => withFileRows(samples, (isSearch ? search : fitStep)(input, step, control, samples)),
        repeatedBy: (result) => (result.step === step ? undefined : result.step),
      },
      control,
    );
    const model = { ...fitted.model, trace: undefined };
    const apply = async (data: Data) => (await (await engine()).transform(model, data)) as Data;
    const [output, tuning] = [await apply(input), tuningOf.get(input)];
    if (tuning) tuningOf.set(output, await apply(tuning));
    return { ...fitted, input, output };
  });
}

export function runChain(samples: Samples, steps: Method[]): Chain {
  const results: StepResult[] = [];
  for (const step of steps) {
    const reading = tunes(step) && !tuningOf.has(samples.data) && tuningSource.value?.job;
    if (reading) return { samples, results, waiting: reading };
    const waiting = stepJob(samples, results.at(-1)?.output ?? samples.data, step);
    if (!waiting.value) return { samples, results, waiting };
    results.push(waiting.value);
  }
  return { samples, results };
}

/** Runs a stopped search anew, without its budget. Undo brings back the subset that was kept. */
export function searchAgain({ samples, results }: Chain, at: number): void {
  const { step, input } = results[at];
  const { maxEvaluations: _, ...unbounded } = step;
  editSteps(replaced(analysis.value.steps, at, step), at);
  release(unbounded, [input]);
  stepJob(samples, input, unbounded).start();
  editSteps(replaced(analysis.value.steps, at, unbounded), at);
}

/** The steps as they ran, as far as they have. */
export const stepsAsRun = (steps: Method[], chain?: Chain): Method[] =>
  steps.map((step, at) => chain?.results[at]?.step ?? step);

export const outputOf = ({ samples, results }: Chain): Data => results.at(-1)?.output ?? samples.data;

export const chain = computed(() => tunedSamples.value && runChain(tunedSamples.value, analysis.value.steps));
