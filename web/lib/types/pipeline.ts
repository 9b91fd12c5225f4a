import type { Notice } from "../errors.ts";
import type { ColumnRef, Dataset, Feature, Label, Matrix, MatrixLike, ModelBase, NameOr } from "./data.ts";
import type { Ranking, RankOptions } from "./rank.ts";
import type { SearchProgress, Selection, SelectOptions } from "./select.ts";
import type { KlModel, KlOptions, LdaModel, LdaOptions, PcaModel, PcaOptions } from "./transform.ts";
import type { ClassifierMethod, Folds } from "./wrapper.ts";

export interface ColumnOptions {
  /** The columns to change; the others pass through. Default: all of the kind that the step takes. */
  columns?: ColumnRef[];
}

export interface ImputeOptions extends ColumnOptions {
  /** For quantities; a category always takes its most frequent level. Default: `"mean"`. */
  method?: "mean" | "median" | "most-frequent";
}

/** The logarithm of x + offset. */
export interface LogOptions extends ColumnOptions {
  /** Default: 0. */
  offset?: number;
  /** Default: e. */
  base?: number;
}

/** A `count` or `components` above what reaches the step keeps all there is, with a warning. */
export type StepMethod =
  | ({ name: "impute" } & ImputeOptions)
  | ({ name: "one-hot" | "standardize" | "min-max" | "pareto" | "snv" } & ColumnOptions)
  | ({ name: "log" } & LogOptions)
  | ({ name: "rank" } & RankOptions)
  | ({ name: "select" } & SelectOptions)
  | ({ name: "pca" } & PcaOptions)
  | ({ name: "kl" } & KlOptions)
  | ({ name: "lda" } & LdaOptions);

export type Step = NameOr<StepMethod>;

/** A classifier, or least squares for a `target`. */
export type PredictorMethod = ClassifierMethod | { name: "least-squares" };

export interface ImputeModel extends ModelBase<"impute", ImputeOptions> {
  /** The columns that it fills, and the value for each; for a category, a level's index. */
  columns: number[];
  fills: number[];
  /** How many cells of each were missing in the fit. */
  missing: number[];
}

/** A column named "colour=red" for each level, all in one `group`. An unseen level has 0 in all of them. */
export interface OneHotModel extends ModelBase<"one-hot", ColumnOptions> {
  columns: number[];
}

/** From `standardize`, `min-max` and `pareto`: each of `columns` becomes (x − center) / scale. */
export interface ScaleModel extends ModelBase<"scale", ColumnOptions> {
  columns: number[];
  center: number[];
  scale: number[];
}

export interface LogModel extends ModelBase<"log", LogOptions> {
  columns: number[];
  offset: number;
  base: number;
}

export interface SnvModel extends ModelBase<"snv", ColumnOptions> {
  columns: number[];
}

export type PreparationModel = ImputeModel | OneHotModel | ScaleModel | LogModel | SnvModel;

/** `transform` takes each of these alone, on the output of the steps before it. */
export type StepModel = PreparationModel | Ranking | Selection | PcaModel | KlModel | LdaModel;

/** A fitted classifier, or least squares. */
export interface Predictor {
  /** Empty for least squares. */
  classes: Label[];
  /** For `knn`: the training rows. */
  neighbours?: object;
  /** For the others: their coefficients. */
  discriminant?: object;
}

export interface FitProgress {
  /** The index of the step being fitted. */
  step: number;
  /** The share of the steps done, from 0 to 1. */
  fraction: number;
  /** While a `select` step searches. */
  search?: SearchProgress;
}

export interface FitOptions {
  /** Default: none. */
  steps?: readonly Step[];
  /** What `predict` uses. Default: least squares for data with a target and no labels, else none. */
  classifier?: NameOr<PredictorMethod>;
  /** Called before each step and during a search. Return false to end that search with its best subset so far. */
  onProgress?: (progress: FitProgress) => unknown;
}

export interface Pipeline extends ModelBase<"pipeline", FitOptions> {
  /** One fitted model for each step, with its diagnostics. */
  steps: StepModel[];
  predictor?: Predictor;
}

export interface Prediction {
  /** Each row's class. Empty for a target. */
  labels: Label[];
  classes: Label[];
  /** A row per sample and a column per class: posteriors, or for `knn` the shares of the vote. */
  probabilities: Matrix;
  /** For a target: each row's value. */
  values?: number[];
}

export interface ValidateOptions {
  /** Refitted inside each fold. Default: none. */
  steps?: readonly Step[];
  /** Default: `"lda"`, or least squares for data with a target and no labels. */
  classifier?: NameOr<PredictorMethod>;
  /** Default: 5. With fewer rows or groups than folds, each is its own fold. */
  folds?: Folds;
  /** Labelled rows to score on, in place of folds. */
  test?: Dataset;
  /**
   * The numbers of features for `curve`; `[]` skips it. Default: 1, 2, 3, 5, 7, 10, 15, 20, 30, 50, … and the step's
   * own, as far as the step's one fit in each fold gives them.
   */
  counts?: number[];
  /** How many times to repeat the whole validation on shuffled labels. Default: 0. */
  permutations?: number;
  /** For folds and permutations. Default: 1. */
  seed?: number;
  onProgress?: (progress: { fraction: number }) => unknown;
}

export interface CurvePoint {
  /** Features, groups under `byGroup`, or components. */
  count: number;
  score: number;
  standardError: number;
}

/** Every score is an accuracy, or R² for a target, on held-out rows. */
export interface Validation {
  /** `accuracy` or `r2`, whichever applies. */
  score: number;
  /** For classes: the share of all held-out rows that were right. */
  accuracy?: number;
  /** For classes: the mean recall of the classes with held-out rows. */
  balancedAccuracy?: number;
  /** Empty for a target. */
  classes: Label[];
  /** For classes: counts, with a row per true class and a column per predicted class. */
  confusion?: Matrix;
  /** For classes: the share of each that was recognised; null for a class with no held-out row. */
  recall?: (number | null)[];
  /** For a target. */
  r2?: number;
  rmse?: number;
  /** A label or a value for each row of the data, or of `test`; null for an unlabelled row. */
  predictions: (Label | null)[];
  /** The fold that held out each of those rows, from 0; −1 for an unlabelled row. */
  folds: number[];
  /** A fold's R² compares its mean squared error with the variance of all held-out rows. */
  foldScores: number[];
  /** The spread of `foldScores`, and that over the root of their number. Both are 0 with a `test` set. */
  standardDeviation: number;
  standardError: number;
  baselines: {
    /** For classes: the accuracy of always naming the largest class. */
    majority?: number;
    /** The score without the steps that select or project. Absent, with a warning, when that cannot run. */
    allFeatures?: number;
  };
  /** The data's columns. */
  schema: Feature[];
  /** For each of them, the share of the folds in which every selecting step kept it. */
  selectionFrequency: number[];
  /** The score against the `count` of one step, ascending. */
  curve: CurvePoint[];
  /** The index of that step: the last `rank` or `select`, or else the last projection. */
  curveStep?: number;
  permutation?: {
    /** The score on each shuffle. */
    scores: number[];
    /** (1 + the shuffles that scored as well) / (1 + all shuffles) */
    pValue: number;
  };
  options: ValidateOptions;
  warnings: Notice[];
}

export interface PipelineCalls {
  /** Fits each step on the output of the one before, and then the classifier. */
  fit(data: Dataset | MatrixLike, options?: FitOptions): Pipeline;
  /** Classifies new rows, or predicts their target. Columns and levels are matched by name. */
  predict(model: Pick<Pipeline, "schema"> & { kind: string }, input: Dataset | MatrixLike): Prediction;
  /** Scores a pipeline on rows that none of its steps has seen. */
  validate(data: Dataset, options?: ValidateOptions): Validation;
}
