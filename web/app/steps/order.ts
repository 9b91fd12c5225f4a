// Where steps belong in a chain.
import { replaced, spliced } from "../../lib/lists.ts";
import type { Method } from "../analysis/analysis.ts";
import { judgesSpread, stageOf, traitsOf } from "../compute/traits.ts";
import { methodsOf } from "./methods.ts";

/** A chain, and the place that the step in question now has in it. */
type Placed = [steps: Method[], at: number];

const levelsSpread = (step?: Method): boolean => step?.name === "standardize" && !step.columns;

/**
 * Gaps are filled first. Rows are corrected before logarithms are taken, and both before categories become columns of
 * 0 and 1 that they would take for quantities. Scaling follows, then selection in the order of its menu, then projection.
 */
function rank({ name }: Method): number {
  const { stage, learns = "nothing" } = traitsOf("steps", name) ?? {};
  if (stage === "project") return Infinity;
  if (stage === "select") return 5 + methodsOf("steps").findIndex((step) => step.name === name);
  return name === "one-hot" ? 3 : { fills: 0, features: 1, labels: 1, nothing: 2, scales: 4 }[learns];
}

/** Where a new step goes. Standardising goes after what it would blind. */
export function placeFor(steps: Method[], name: string): number {
  const isEarlier = (step: Method): boolean =>
    rank(step) <= rank({ name }) || (levelsSpread({ name }) && judgesSpread(step));
  return steps.findLastIndex(isEarlier) + 1;
}

/** The place of the standardising that leaves a step nothing to tell features apart by, or −1. */
export function scalingThatLevels(steps: Method[], at: number): number {
  if (!judgesSpread(steps[at])) return -1;
  const last = steps.slice(0, at).findLastIndex((step) => stageOf(step) !== "select");
  return levelsSpread(steps[last]) ? last : -1;
}

export function withScalingAfter(steps: Method[], at: number): Placed {
  const from = scalingThatLevels(steps, at);
  return from < 0 ? [steps, at] : withScalingAfter(spliced(spliced(steps, from, 1), at, 0, steps[from]), at - 1);
}

/** Changes a step. Standardising moves behind one that comes to judge spread, and back when it no longer does. */
export function withStep(steps: Method[], at: number, step: Method): Placed {
  const changed = replaced(steps, at, step);
  if (judgesSpread(step)) return withScalingAfter(changed, at);
  const movesBack = judgesSpread(steps[at]) && levelsSpread(steps[at + 1]);
  return movesBack ? [spliced(steps, at, 2, steps[at + 1], step), at + 1] : [changed, at];
}
