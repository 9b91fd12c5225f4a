import type { Dataset, Input, Matrix, MatrixLike } from "./data.ts";
import type * as Generated from "./generated.ts";
import type { Methods, Step } from "./methods.ts";
import type { SignalCalls } from "./signal.ts";

export type Model = Generated.StepModel | Generated.Pipeline;

/** What `deserialize` returns: a model that can be applied, without its diagnostics. */
export type SavedModel = Pick<Model, "kind" | "schema" | "outputNames" | "options">;

export interface Calls extends SignalCalls {
  /** A criterion's value on some features. Larger is better. */
  score(data: Input, options?: Generated.ScoreOptions): number;
  /** Searches for the subset of features that scores best. */
  select(data: Input, options?: Generated.SelectOptions): Generated.Selection;
  /** Scores every feature and keeps the best. Only criteria take class moments in place of rows. */
  rank(data: Input, options?: Generated.RankOptions): Generated.Ranking;
  /** Class means and covariances, the scatter matrices and the correlations. */
  scatter(data: Input, options?: Generated.ScatterOptions): Generated.Scatter;
  /** Principal components: the eigenvectors of the covariance, which divides by n − 1. */
  pca(data: Input, options?: Generated.PcaOptions): Generated.PcaModel;
  /** The Karhunen–Loève transform: the eigenvectors of a generating matrix. */
  kl(data: Input, options?: Generated.KlOptions): Generated.KlModel;
  /** Fisher's discriminant axes: the eigenvectors of Sw⁻¹Sb, scaled so that the projected Sw is the identity. */
  lda(data: Input, options?: Generated.LdaOptions): Generated.LdaModel;
  /** Partial least squares: the components that covary most with the target or the classes, with VIP and coefficients. */
  pls(data: Dataset, options?: Generated.PlsOptions): Generated.PlsModel;
  /** Fits each step on the output of the one before, and then the classifier. */
  fit(data: Dataset | MatrixLike, options?: Generated.FitOptions): Generated.Pipeline;
  /** Scores a pipeline on rows that none of its steps has seen. */
  validate(data: Dataset, options?: Generated.ValidateOptions): Generated.Validation;
  /** What `select` would cost with these options or, given `{ fit }` or `{ validate }`, that call with its options. */
  estimate(data: Input, options?: Generated.SelectOptions | Generated.PipelineJob): Generated.CostEstimate;
  /** Classifies new rows, or predicts their target. Columns and levels are matched by name. */
  predict(
    model: Pick<Generated.Pipeline, "schema"> & { kind: string },
    input: Dataset | MatrixLike,
  ): Generated.Prediction;
  /** Applies a model. A dataset keeps its labels and row names; its columns and levels are matched by name. */
  transform(model: Model | SavedModel, input: Dataset): Dataset<Matrix>;
  transform(model: Model | SavedModel, input: MatrixLike): Matrix;
  /** Maps the scores of a `pca`, `kl` or `pls` model back to the original columns. */
  inverseTransform(model: Model | SavedModel, scores: Dataset): Dataset<Matrix>;
  inverseTransform(model: Model | SavedModel, scores: MatrixLike): Matrix;
  readonly methods: Methods;
}

/**
 * Steps that were first put in a variable have names of the type `string`, and are checked when they run. A name that
 * is written in the call must still be a step's.
 */
type WithAnySteps<Options, Name> = Omit<Options, "steps"> & {
  /** Default: none. */
  steps?: readonly (Step | { name: Name & (string extends Name ? unknown : never); [option: string]: unknown })[];
};

export interface Engine extends Omit<Calls, "fit" | "validate"> {
  /** Fits each step on the output of the one before, and then the classifier. */
  fit<Name extends string = never>(
    data: Dataset | MatrixLike,
    options?: WithAnySteps<Generated.FitOptions, Name>,
  ): Generated.Pipeline;
  /** Scores a pipeline on rows that none of its steps has seen. */
  validate<Name extends string = never>(
    data: Dataset,
    options?: WithAnySteps<Generated.ValidateOptions, Name>,
  ): Generated.Validation;
}
