// What a method is, as it declares to the engine. The tables come with the engine, and so before any result.
import type { Methods, Projection, StepModel, StepTraits } from "../../lib/index.ts";
import { methodTables } from "../../ui/engine.ts";
import { type Method, toMethod } from "../analysis/analysis.ts";
import type { Data } from "../files/samples.ts";

export type Kind = keyof Methods;

/** Undefined until the engine has loaded, and for a name that it does not know. */
export function traitsOf<K extends Kind>(kind: K, name: string): Methods[K][number]["traits"] | undefined {
  const methods: Methods[K][number][] = methodTables.value?.[kind] ?? [];
  return methods.find((method) => method.name === name)?.traits;
}

export const stageOf = ({ name }: Method): StepTraits["stage"] | undefined => traitsOf("steps", name)?.stage;

export const reduces = (step: Method): boolean => (stageOf(step) ?? "prepare") !== "prepare";

export const isProjection = (model?: StepModel): model is StepModel & Projection =>
  model !== undefined && stageOf({ name: model.kind }) === "project";

/** Whether a step selects by the features' units alone, which standardising makes the same for all. */
export function judgesSpread(step: Method): boolean {
  if (stageOf(step) !== "select") return false;
  const traits = traitsOf("rankings", toMethod(step.method ?? step.criterion).name);
  return traits?.needs === "nothing" && !traits.ignoresUnits;
}

/** Whether a predictor takes this data's classes, or else its target. */
export function predicts(name: string, { labels }: Data): boolean {
  const needs = traitsOf("classifiers", name)?.needs;
  return needs === "either" || needs === (labels ? "classes" : "target");
}
