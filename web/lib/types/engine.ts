import type { Dataset, Matrix, MatrixLike } from "./data.ts";
import type { Pipeline, PipelineCalls, PredictorMethod, StepMethod, StepModel } from "./pipeline.ts";
import type { RankCalls, RankMethod } from "./rank.ts";
import type { CriterionMethod, SearchMethod, SelectCalls } from "./select.ts";
import type { SignalCalls } from "./signal.ts";
import type { TransformCalls } from "./transform.ts";

export type Model = StepModel | Pipeline;

/** What `deserialize` returns: a model that can be applied, without its diagnostics. */
export type SavedModel = Pick<Model, "kind" | "schema" | "outputNames" | "options">;

/** Every method of each kind, with its default options. */
export interface Methods {
  criteria: (CriterionMethod | { name: "custom" })[];
  searches: SearchMethod[];
  steps: StepMethod[];
  classifiers: PredictorMethod[];
  rankings: (RankMethod | { name: "custom" })[];
}

export interface Engine extends TransformCalls, SelectCalls, RankCalls, PipelineCalls, SignalCalls {
  /** Applies a model. A dataset keeps its labels and row names; its columns and levels are matched by name. */
  transform(model: Model | SavedModel, input: Dataset): Dataset<Matrix>;
  transform(model: Model | SavedModel, input: MatrixLike): Matrix;
  /** Maps the scores of a `pca` or `kl` model back to the original columns. */
  inverseTransform(model: Model | SavedModel, scores: Dataset): Dataset<Matrix>;
  inverseTransform(model: Model | SavedModel, scores: MatrixLike): Matrix;
  readonly methods: Methods;
}
