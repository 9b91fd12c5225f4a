import { computed } from "@preact/signals";
import type { FitOptions, Pipeline, SelectOptions, Step, ValidateOptions, Validation } from "../../lib/index.ts";
import { engine, foldEngine } from "../../ui/engine.ts";
import { type Control, identity, type Job, job } from "../../ui/job.ts";
import { type Checking, defaultRegressor, type Method } from "../analysis/analysis.ts";
import { analysis } from "../analysis/store.ts";
import type { Data } from "../files/samples.ts";
import { type Chain, chain, type StepResult } from "./chain.ts";
import { keptOrRun } from "./kept.ts";
import { withFileRows } from "./rows.ts";
import { schemeOf, testSource } from "./scheme.ts";
import { isSupervised } from "./source.ts";
import { withTuning } from "./tuning.ts";
import { unlessLong } from "./unless-long.ts";

export const predictorFor = ({ labels, target }: Data, checking: Checking): Method | undefined =>
  labels ? checking.classifier : target && (checking.regressor ?? defaultRegressor);

/** The change that makes a method the predictor for this data. */
export const choosing = ({ labels }: Data, method: Method): Partial<Checking> =>
  labels ? { classifier: method } : { regressor: method };

/** What `validate` takes, for a chain that has run. `test: true` stands for the test file. */
export const validateOptions = ({ samples, results }: Chain, checking: Checking) => ({
  steps: results.map(({ step }) => step),
  classifier: predictorFor(samples.data, checking),
  ...schemeOf(samples, checking),
  counts: checking.counts,
  permutations: checking.permutations,
  seed: checking.seed,
});

const forEngine = (options: { steps: Method[] }, data: Data): object => ({
  ...options,
  steps: options.steps.map((step) => withTuning(step, data)),
});

/** With `fresh`, scores the page's model on those rows, whatever the checking holds out. */
export function validationJob(chain: Chain, checking: Checking, fresh?: Data): Job<Validation> {
  const { data } = chain.samples;
  const read = fresh ? undefined : testSource(chain.samples, checking);
  // Until the test file is read, its job has no value, and tells of its progress or failure.
  if (read && !read.samples) return read.job as Job<never>;
  const test = fresh ?? read?.samples?.data;
  const options = fresh
    ? { ...validateOptions(chain, { ...checking, test: true }), steps: chain.results.map(settled) }
    : validateOptions(chain, checking);
  const work = async (control: Control) => {
    const onProgress = ({ fraction }: { fraction: number }) => control.progress(fraction);
    const validate = { ...(forEngine(options, data) as ValidateOptions), test };
    const ep = await foldEngine();
    const run = (signal: AbortSignal) => ep.validate(data, { ...validate, signal, onProgress });
    const validation = unlessLong(data, { validate }, run, control);
    return test ? validation : withFileRows(chain.samples, validation);
  };
  return job(data, ["validate", options, test && identity(test)], (control) =>
    keptOrRun({ options, inputs: test ? [data, test] : [data], work }, control),
  );
}

export const validating = computed(() =>
  chain.value && !chain.value.waiting && isSupervised.value
    ? validationJob(chain.value, analysis.value.validation)
    : undefined,
);

/** The step with the count that inner folds chose for the page, if it has a list of them. */
export const asChosen = ({ step, output }: StepResult): Method =>
  Array.isArray(step.components) ? { ...step, components: output.x.columns } : step;

/** A search is not run again: the model takes the very features that the page shows. */
function settled(result: StepResult): Method {
  const { step, model } = result;
  if (model?.kind !== "select") return asChosen(result);
  return {
    name: "select",
    criterion: step.criterion,
    search: "individual",
    include: model.names,
    count: model.names.length,
  };
}

/** Puts each search's own record in the place of its stand-in. */
function withSearches(pipeline: Pipeline, results: StepResult[]): Pipeline {
  const searches = results.map(({ step, model }) => {
    if (model?.kind !== "select") return undefined;
    const { timeLimit, maxEvaluations } = step as SelectOptions;
    return { ...model, trace: undefined, options: { ...model.options, trace: false, timeLimit, maxEvaluations } };
  });
  const steps = pipeline.options.steps?.map(
    (step, at): Step => (searches[at] ? { name: "select", ...searches[at].options } : step),
  );
  return {
    ...pipeline,
    steps: pipeline.steps.map((model, at) => searches[at] ?? model),
    options: { ...pipeline.options, steps },
  };
}

/** The whole chain and its classifier, fitted on all the samples. */
export function modelJob({ samples, results }: Chain, checking: Checking): Job<Pipeline> {
  const options = { steps: results.map(settled), classifier: predictorFor(samples.data, checking) };
  return job(samples.data, ["fit", options, results.map(({ step }) => step)], async ({ signal }) => {
    const fitting = (await engine()).fit(samples.data, { ...(forEngine(options, samples.data) as FitOptions), signal });
    return withSearches(await withFileRows(samples, fitting), results);
  });
}
