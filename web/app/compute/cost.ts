// Rough running times, to warn before a long run. A search's own comes from the engine.
import type { Matrix } from "../../lib/index.ts";
import { type Method, toMethod } from "../analysis/analysis.ts";

const operationsPerSecond = 3e9;

/** Of fitting a step or a classifier on a table of this size. */
export function roughSeconds(method: Method, { rows, columns }: Pick<Matrix, "rows" | "columns">): number {
  const { name, samples } = method.name === "rank" ? toMethod(method.method) : method;
  const perCell = (): number => {
    if (name === "relieff") return Math.min(rows, Number(samples ?? rows));
    if (name === "knn" || name === "accuracy") return rows / 5;
    if (name === "mic") return 30 * rows ** 0.8;
    return /^(pca|kl|lda|qda|least-squares)/.test(name) ? 20 + 2 * Math.min(rows, columns) : 20;
  };
  return (rows * columns * perCell()) / operationsPerSecond;
}
