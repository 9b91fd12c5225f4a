import type { Dataset, NameOr } from "./data.ts";

export type ClassifierMethod =
  | {
      /** Euclidean nearest neighbours. It scales nothing by itself. */
      name: "knn";
      /** Default: 1. */
      k?: number;
    }
  | { name: "nearest-mean" | "lda" | "qda" | "naive-bayes" };

export type Classifier = NameOr<ClassifierMethod>;

/**
 * A number of stratified folds, `"leave-one-out"` (one group out, where there are groups), or each row's fold.
 * No fold splits a group.
 */
export type Folds = number | "leave-one-out" | ArrayLike<number>;

/** The wrapper: a classifier's accuracy on held-out rows. */
export interface AccuracyCriterion {
  name: "accuracy";
  /** Default: 1-NN. */
  classifier?: Classifier;
  /** Default: `"leave-one-out"`. */
  folds?: Folds;
  /** Labelled rows to score on, in place of folds. A result's `options` leave them out. */
  tuning?: Dataset;
  /** Standardises the features once, over the rows given. Default: true. */
  standardize?: boolean;
  /** For a number of folds. Default: 1. */
  seed?: number;
}
