// What a step really used, which can be less than was asked for.

import { type Method, toMethod } from "../analysis/analysis.ts";
import type { StepResult } from "../compute/chain.ts";
import { isProjection } from "../compute/traits.ts";
import { kindOf } from "../steps/methods.ts";

/** A ranking or criterion draws at random only for a sample of the rows, or for folds. */
function innerAsUsed(method: Method, rows: number, isTuned: boolean): Method {
  const samples = Number(method.samples) < rows ? method.samples : undefined;
  const draws = samples !== undefined || typeof method.folds === "number";
  return { ...method, samples, seed: draws ? method.seed : undefined, tuning: isTuned || undefined };
}

/** The options that shaped a step's result, at the values that they had. The others are undefined. */
export function asUsed({ step, input, output, model }: StepResult): Method {
  const used: Method = { ...model?.options, name: step.name };
  for (const [option, value] of Object.entries(used)) {
    if (kindOf(step, option))
      used[option] = innerAsUsed(toMethod(value), input.x.rows, Boolean(toMethod(step[option]).tuning));
  }
  if (isProjection(model) && used.components !== undefined)
    used.components = Array.isArray(step.components) ? step.components : output.x.columns;
  if (model?.kind === "rank" && used.count !== undefined) used.count = output.x.columns;
  if (model && "shrinkage" in model) used.shrinkage = Number(model.shrinkage.toPrecision(4)) || undefined;
  if (model?.kind !== "select") return used;
  const wasCutShort = model.stopReason !== "completed" && model.stopReason !== "first-decline";
  const isRandom = "start" in toMethod(used.search) || model.sizeScores !== undefined;
  return {
    ...used,
    count: typeof used.count === "number" ? (model.groups ?? model.features).length : used.count,
    seed: isRandom ? used.seed : undefined,
    timeLimit: undefined,
    maxEvaluations: wasCutShort ? model.evaluations : undefined,
  };
}

/** Whether a step left the table as it found it. */
export function didNothing({ model }: StepResult): boolean {
  if (model?.kind === "impute") return model.missing.every((count) => count === 0);
  return !model || ("columns" in model && model.columns.length === 0);
}
