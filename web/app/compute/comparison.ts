// Every reduction with every predictor, on the same folds.
import type { Validation } from "../../lib/index.ts";
import type { Job } from "../../ui/job.ts";
import type { Checking, Comparison } from "../analysis/analysis.ts";
import type { Samples } from "../files/samples.ts";
import { type Chain, runChain } from "./chain.ts";
import { predicts } from "./traits.ts";
import { validationJob } from "./validation.ts";

export interface Cell {
  /** Absent while it waits for its turn, or for its row's steps. */
  job?: Job<Validation>;
  validation?: Validation;
}

/** Predictors of classes are set aside while there is a target, and the other way round. */
export const predictorsInForce = ({ predictors }: Comparison, { data }: Samples) =>
  predictors.filter(({ name }) => predicts(name, data));

/** One validation runs at a time, since each fills the workers. One that fails, stops or asks gives up its turn. */
export function runComparison(samples: Samples, comparison: Comparison, checking: Checking) {
  const predictors = predictorsInForce(comparison, samples);
  let isBusy = false;
  const rows = comparison.reductions.map((steps): { chain: Chain; cells: Cell[] } => {
    const chain = runChain(samples, steps);
    const cells = predictors.map((predictor): Cell => {
      if (chain.waiting) return {};
      const own = { ...checking, classifier: predictor, regressor: predictor, permutations: undefined, counts: [] };
      const job = validationJob(chain, own);
      if (isBusy && job.state.peek().status !== "done") return {};
      isBusy ||= job.state.value.status === "running";
      return { job, validation: job.value };
    });
    return { chain, cells };
  });
  return {
    predictors,
    rows,
    isBusy: isBusy || rows.some(({ chain }) => chain.waiting?.state.value.status === "running"),
  };
}
