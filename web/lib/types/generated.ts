// @generated from the C++ headers by `npm run engine`. Do not edit.
import type { Notice } from "../errors.ts";
import type { ColumnRef, Dataset, Feature, Label, Matrix, ModelBase, NameOr } from "./data.ts";
import type { CustomCriterion } from "./methods.ts";

export interface ScoreOptions {
  /** Default: `"fisher"`, or `"r2"` for data with a target and no labels. */
  criterion?: NameOr<CriterionMethod> | CustomCriterion | CustomCriterion["evaluate"];
  /** Default: all. */
  features?: ColumnRef[];
  /** λ in (1 − λ)Σ + λ diag(Sw). Default: 0, or an estimate where the matrix to invert is singular. */
  shrinkage?: number;
}

export type CriterionMethod =
  | {
      /** J2 = tr(Sw⁻¹Sb) */
      name: "fisher";
    }
  | {
      /** J1 = tr(Sw + Sb) */
      name: "total-scatter";
    }
  | {
      /** J3 = ln(det Sb / det Sw) */
      name: "log-det-ratio";
    }
  | {
      /** J4 = tr Sb / tr Sw */
      name: "trace-ratio";
    }
  | {
      /** J5 = det(Sw + Sb) / det Sw */
      name: "det-ratio";
    }
  | {
      /** The squared distance between class means. */
      name: "euclidean";
      /**
       * How pairs of classes combine: a mean weighted by P_i P_j, the worst pair, or the plain sum. Default:
       * `"mean"`.
       */
      combine?: "mean" | "min" | "sum";
    }
  | {
      /** The squared distance between class means, under Sw. */
      name: "mahalanobis";
      /**
       * How pairs of classes combine: a mean weighted by P_i P_j, the worst pair, or the plain sum. Default:
       * `"mean"`.
       */
      combine?: "mean" | "min" | "sum";
    }
  | {
      /** Chernoff's distance at s = ½. */
      name: "bhattacharyya";
      /**
       * How pairs of classes combine: a mean weighted by P_i P_j, the worst pair, or the plain sum. Default:
       * `"mean"`.
       */
      combine?: "mean" | "min" | "sum";
    }
  | {
      /** The exponent of a bound on the error between Gaussian classes. */
      name: "chernoff";
      /** Between 0 and 1; 0.5 gives the Bhattacharyya distance. Default: 0.5. */
      s?: number;
      /**
       * How pairs of classes combine: a mean weighted by P_i P_j, the worst pair, or the plain sum. Default:
       * `"mean"`.
       */
      combine?: "mean" | "min" | "sum";
    }
  | {
      /** √(2(1 − e^−B)), where B is the Bhattacharyya distance. */
      name: "jeffries-matusita";
      /**
       * How pairs of classes combine: a mean weighted by P_i P_j, the worst pair, or the plain sum. Default:
       * `"mean"`.
       */
      combine?: "mean" | "min" | "sum";
    }
  | {
      /** The symmetric Kullback–Leibler divergence between Gaussian classes. */
      name: "divergence";
      /**
       * How pairs of classes combine: a mean weighted by P_i P_j, the worst pair, or the plain sum. Default:
       * `"mean"`.
       */
      combine?: "mean" | "min" | "sum";
    }
  | {
      /** R² of least squares with an intercept. */
      name: "r2";
    }
  | {
      /** The wrapper: a predictor's accuracy on held-out rows, or for a target its R². */
      name: "accuracy";
      /** Default: `"knn"`. */
      classifier?: NameOr<PredictorMethod>;
      /** Default: `"leave-one-out"`. */
      folds?: Folds;
      /** Labelled rows to score on, in place of folds. A result's `options` leave them out. */
      tuning?: Dataset;
      /** Standardises the features once, over the rows given. Default: true. */
      standardize?: boolean;
      /** For a number of folds. Default: 1. */
      seed?: number;
    };

/** A classifier, or a method for a `target`. */
export type PredictorMethod =
  | {
      /** The vote or the mean of the nearest rows, by Euclidean distance. It scales nothing by itself. */
      name: "knn";
      /** How many neighbours count. Default: 1. */
      k?: number | readonly number[];
    }
  | {
      /** The nearest class mean, by Euclidean distance. */
      name: "nearest-mean";
    }
  | {
      /** Gaussian classes that share Sw, with the classes' shares as priors. */
      name: "lda";
    }
  | {
      /** Gaussian classes with their own covariances. */
      name: "qda";
    }
  | {
      /** Independent Gaussian features. */
      name: "naive-bayes";
    }
  | {
      /**
       * A support vector machine, one against one for more than two classes. It scales nothing by itself. Its
       * probabilities order the rows, and are not calibrated.
       */
      name: "svm";
      /** `"rbf"` is exp(−gamma × squared distance), for curved boundaries. Default: `"rbf"`. */
      kernel?: "rbf" | "linear";
      /**
       * The cost of errors: larger values follow the training rows more closely. Default: 1, or a target's
       * deviation.
       */
      c?: number | readonly number[];
      /**
       * For `"rbf"`: larger values make each row's reach shorter. Default: 1 / (columns × the variance of all
       * cells).
       */
      gamma?: number | readonly number[];
      /** For a target: errors up to this size cost nothing. Default: a tenth of the target's deviation. */
      epsilon?: number | readonly number[];
      /** `"balanced"` makes errors in small classes cost more, so that every class counts alike. Default: `"none"`. */
      classWeight?: "none" | "balanced";
    }
  | {
      /** A random forest: the mean of decision trees, each grown on a bootstrap sample. It needs no scaling. */
      name: "forest";
      /** More trees give steadier predictions, and take longer. Default: 200. */
      trees?: number;
      /**
       * `"balanced"` draws from every class equally often, so that rare classes count as much as common ones.
       * Default: `"none"`.
       */
      classWeight?: "none" | "balanced";
      /** For the rows of each tree and the columns of each split. Default: 1. */
      seed?: number;
    }
  | {
      /**
       * Regression on PLS components. For classes (PLS-DA) the largest predicted indicator wins, and `probabilities`
       * are the indicators' softmax, which is not calibrated. It centres and does not scale.
       */
      name: "pls";
      /**
       * How many components to regress on. Default: inner folds choose, from 1 to 20 or twice the number of classes.
       */
      components?: number | readonly number[];
    }
  | {
      /** A linear fit with an intercept to a `target`. More columns than the rows support are shrunk as Sw would be. */
      name: "least-squares";
    };

/**
 * A number of stratified folds, `"leave-one-out"` (one group out, where there are groups), or each row's fold.
 * No fold splits a group.
 */
export type Folds = number | "leave-one-out" | ArrayLike<number>;

export interface ScatterOptions {
  /** Adds `withinInverse` to the result. Default: false. */
  inverse?: boolean;
}

export interface FitOptions {
  /** Default: none. */
  steps?: readonly NameOr<StepMethod>[];
  /** What `predict` uses. Default: none, but least squares for a target with no labels, where it can be fitted. */
  classifier?: NameOr<PredictorMethod>;
  /**
   * Called before each step, and during a search or a long fit. Return false to end a search with its best
   * subset so far.
   */
  onProgress?: (progress: FitProgress) => unknown;
}

/** A `count` or `components` above what reaches the step keeps all there is, with a warning. */
export type StepMethod =
  | {
      /** Fills missing cells. */
      name: "impute";
      /** The columns to change; the others pass through. Default: all of the kind that the step takes. */
      columns?: ColumnRef[];
      /** For quantities; a category always takes its most frequent level. Default: `"mean"`. */
      method?: "mean" | "median" | "most-frequent";
    }
  | {
      /** A column of 0 and 1 for each level. A category of over 1000 levels is refused, unless `columns` names it. */
      name: "one-hot";
      /** The columns to change; the others pass through. Default: all of the kind that the step takes. */
      columns?: ColumnRef[];
    }
  | {
      /** (x − mean) / s, where the deviation s divides by n − 1. */
      name: "standardize";
      /** The columns to change; the others pass through. Default: all of the kind that the step takes. */
      columns?: ColumnRef[];
    }
  | {
      /** (x − least) / (greatest − least) */
      name: "min-max";
      /** The columns to change; the others pass through. Default: all of the kind that the step takes. */
      columns?: ColumnRef[];
    }
  | {
      /** (x − mean) / √s */
      name: "pareto";
      /** The columns to change; the others pass through. Default: all of the kind that the step takes. */
      columns?: ColumnRef[];
    }
  | {
      /** The logarithm of x + offset. */
      name: "log";
      /** The columns to change; the others pass through. Default: all of the kind that the step takes. */
      columns?: ColumnRef[];
      /** Default: 0. */
      offset?: number;
      /** Default: e. */
      base?: number;
    }
  | {
      /** The standard normal variate: standardises each row, as for spectra. */
      name: "snv";
      /** The columns to change; the others pass through. Default: all of the kind that the step takes. */
      columns?: ColumnRef[];
    }
  | {
      /** Multiplicative scatter correction: fits row = a + b × the training mean, and gives (row − a) / b. */
      name: "msc";
      /** The columns to change; the others pass through. Default: all of the kind that the step takes. */
      columns?: ColumnRef[];
    }
  | {
      /** Divides each row by its overall size. A row that has none stays as it is. */
      name: "normalize";
      /** The columns to change; the others pass through. Default: all of the kind that the step takes. */
      columns?: ColumnRef[];
      /**
       * The sum of the cells' sizes, or the median of their quotients to the training rows' median row. Default:
       * `"sum"`.
       */
      method?: "sum" | "pqn";
    }
  | ({
      /** Keeps the features that a ranking puts first. */
      name: "rank";
    } & RankOptions)
  | ({
      /** Keeps the subset that a search finds. */
      name: "select";
    } & SelectOptions)
  | ({
      /** Principal components. */
      name: "pca";
    } & PcaOptions)
  | ({
      /** The Karhunen–Loève transform. */
      name: "kl";
    } & KlOptions)
  | ({
      /** Fisher's discriminant axes. */
      name: "lda";
    } & LdaOptions)
  | ({
      /**
       * Partial least squares: the components that covary most with the target or the classes. It centres and does
       * not scale.
       */
      name: "pls";
    } & PlsOptions);

/** Keeps the features that a ranking puts first. */
export interface RankOptions {
  /**
   * Default: `"anova"` for classes, `"pearson"` for a target, `"mutual-information"` for a table with
   * categories.
   */
  method?: NameOr<RankMethod> | CustomCriterion | CustomCriterion["evaluate"];
  /**
   * Keeps at most this many. Default: all, but `fcbf` keeps those that are not redundant, `mrmr` up to 100,
   * `pca-cluster` one for each component, and `lasso` those that are not 0.
   */
  count?: number;
  /** Keeps only scores above this; for correlations, their size. Default: none. */
  threshold?: number;
  /** For a method that gives p-values: keeps only features with at most this rate. Default: none. */
  falseDiscoveryRate?: number;
  /** Called while `forest`, `rfe` and `lasso` fit their models. */
  onProgress?: (progress: Progress) => unknown;
}

/** A criterion scores each feature alone. */
export type RankMethod =
  | CriterionMethod
  | {
      /** Divides by n. */
      name: "variance";
    }
  | {
      /** The share of rows without the commonest value. */
      name: "variation-ratio";
    }
  | {
      /**
       * F = (Sb / (classes − 1)) / (Sw / (n − classes)). For a target, the test of a straight line: F = (n − 2) r² /
       * (1 − r²).
       */
      name: "anova";
    }
  | {
      /** The correlation with a target, or with two classes. */
      name: "pearson";
    }
  | {
      /** Pearson's r between ranks, in which equal values share their mean rank. */
      name: "spearman";
    }
  | {
      /** Pearson's test of independence, with no continuity correction. */
      name: "chi2";
      /** How many equal-count bins a quantity is cut into, from 2 to 256. Default: ⌊√(rows / 5)⌋, from 3 to 10. */
      bins?: number;
    }
  | {
      /** In nats, from 0 to the entropy of the outcome. */
      name: "mutual-information";
      /** The neighbour whose distance sets the radius. Default: 3. */
      k?: number;
    }
  | {
      /** The maximal information coefficient. */
      name: "mic";
      /** Grids have at most rows^alpha cells. From 0.01 to 1. Default: 0.6. */
      alpha?: number;
      /** How many candidate cuts there are for each column of a grid. Default: 15. */
      c?: number;
    }
  | {
      /** How well a feature tells rows from their nearest neighbours in other classes. */
      name: "relieff";
      /** Neighbours in each class. Default: 10. */
      k?: number;
      /** How many rows, drawn at random, look for their neighbours among all rows. Default: all. */
      samples?: number;
      /** For `samples`. Default: 1. */
      seed?: number;
    }
  | {
      /**
       * Yu and Liu's fast correlation-based filter. In order of their symmetric uncertainty with the class, each
       * feature that is left drops the later ones which have at least as much in common with it as with the class.
       */
      name: "fcbf";
      /** Cuts quantities into this many equal-count bins, from 2 to 256. Default: Fayyad and Irani's cuts, by class. */
      bins?: number;
    }
  | {
      /**
       * Peng, Long and Ding's minimum redundancy, maximum relevance. Picks up to `count` of the features whose
       * relevance exceeds `threshold`, each time the best by its relevance and its mean mutual information with
       * those picked.
       */
      name: "mrmr";
      /** How many equal-count bins a quantity is cut into, from 2 to 256. Default: ⌊√(rows / 5)⌋, from 3 to 10. */
      bins?: number;
      /** Whether redundancy is subtracted from relevance (MID) or divides it (MIQ). Default: `"difference"`. */
      scheme?: "difference" | "quotient";
    }
  | {
      /**
       * Drops the features that a linear `svm` weighs least, and refits, until none is left. The last to go scores
       * 1.
       */
      name: "rfe";
      /**
       * How many features go in each round: a whole number, or below 1 a share of those left, rounded down but at
       * least one. Default: 0.1.
       */
      step?: number;
    }
  | {
      /**
       * The share of the impurity that a feature's splits remove in a random forest, as confirmed by rows that each
       * tree did not see. Noise scores about 0, however many values it has.
       */
      name: "forest";
      /** More trees give steadier scores, and take longer. Default: 200. */
      trees?: number;
      /** For the rows of each tree and the columns of each split. Default: 1. */
      seed?: number;
    }
  | {
      /**
       * Fits all standardised columns at once, under a penalty that sets most coefficients to 0: least squares,
       * logistic or grouped multinomial. It keeps the non-zero columns, or the first `count` to enter the path.
       */
      name: "lasso";
      /**
       * λ, on glmnet's scale; a larger one keeps fewer columns. Default: the best over 5 folds, or with a `count`,
       * the one at which so many columns have entered.
       */
      penalty?: number;
      /**
       * The share of the penalty that falls on the coefficients' sizes, and not on their squares. Below 1 it is the
       * elastic net, which keeps correlated columns together. Default: 1.
       */
      l1Ratio?: number;
      /** For the folds. Default: 1. */
      seed?: number;
    }
  | {
      /**
       * A feature's importance in a PLS model. The mean square is 1, so `threshold: 1` keeps those above average. It
       * does not scale the columns.
       */
      name: "vip";
      /** Of the PLS model. Default: 2, or one fewer than the classes if that is more. */
      components?: number;
    }
  | {
      /**
       * From the first component on, keeps the remaining feature with the largest weight in it (Jolliffe's B4). A
       * feature scores the share of the variance that its component holds.
       */
      name: "pca-key";
      /** Takes the components of the correlation matrix, so that units do not matter. Default: true. */
      standardize?: boolean;
    }
  | {
      /**
       * From the last component back, discards the remaining feature with the largest weight in it (Jolliffe's B2).
       * Scores as `pca-key` does.
       */
      name: "pca-discard";
      /** Takes the components of the correlation matrix, so that units do not matter. Default: true. */
      standardize?: boolean;
    }
  | {
      /**
       * Clusters the features by their loadings and keeps the one nearest to each centre, which scores the share of
       * the variance that its cluster holds; the others score their own. By default there is a cluster for each
       * component.
       */
      name: "pca-cluster";
      /** Takes the components of the correlation matrix, so that units do not matter. Default: true. */
      standardize?: boolean;
      /** How many components the loadings are taken on. Default: those that hold 95% of the variance. */
      components?: number;
      /** How loadings are compared. Default: `"euclidean"`. */
      similarity?: "euclidean" | "cosine";
    };

export interface Progress {
  /** The share of the work that is done, from 0 to 1. */
  fraction: number;
}

/** Keeps the subset that a search finds. */
export interface SelectOptions {
  /** Default: `"fisher"`, or `"r2"` for data with a target and no labels. */
  criterion?: NameOr<CriterionMethod> | CustomCriterion | CustomCriterion["evaluate"];
  /** Default: `"floating-forward"`. */
  search?: NameOr<SearchMethod>;
  /** How many features to choose, included ones among them. Default: `"auto"`. */
  count?: number | "auto";
  /** Columns that every subset has. */
  include?: ColumnRef[];
  /** Columns that no subset has. */
  exclude?: ColumnRef[];
  /** Features of one schema `group` go together, and `count` counts groups. Default: false. */
  byGroup?: boolean;
  /** How many of the best subsets to return in `subsets`. Default: 1. */
  keep?: number;
  /** λ in (1 − λ)Σ + λ diag(Sw). Default: 0, or an estimate where the matrix to invert is singular. */
  shrinkage?: number;
  /** Milliseconds for the whole call, after which the best subset so far is returned. Default: none. */
  timeLimit?: number;
  /** Default: none. */
  maxEvaluations?: number;
  /** Records every step's candidates and every tree node, up to a cap. Default: false. */
  trace?: boolean;
  /** For the heuristics and for an automatic count. Default: 1. */
  seed?: number;
  /** Called as soon as there is a subset, then up to 20 times a second. Return false to stop. */
  onProgress?: (progress: SearchProgress) => unknown;
}

export type SearchMethod =
  | {
      /**
       * Pudil's search: after each addition, removes features for as long as that beats the best subset known at
       * that size.
       */
      name: "floating-forward";
    }
  | {
      /** The same, down from all features. */
      name: "floating-backward";
    }
  | {
      /** The features that score best alone. */
      name: "individual";
    }
  | {
      /** Adds the best feature at each step. */
      name: "forward";
      /** `"first-decline"` ends before the first step that lowers the score, or at `count`. Default: `"count"`. */
      stop?: "count" | "first-decline";
    }
  | {
      /** Removes the least useful feature at each step. */
      name: "backward";
      /** `"first-decline"` ends before the first step that lowers the score, or at `count`. Default: `"count"`. */
      stop?: "count" | "first-decline";
    }
  | {
      /** Adds and removes features in rounds. */
      name: "plus-l-minus-r";
      /** Additions in each round. Default: 2. */
      l?: number;
      /** Removals in each round. The search starts from all features when r > l. Default: 1. */
      r?: number;
    }
  | {
      /** Scores every subset. */
      name: "exhaustive";
    }
  | {
      /** Exhaustive search's answer for a monotone criterion, without the subsets that a bound rules out. */
      name: "branch-and-bound";
      /**
       * `"textbook"` walks the slower tree that courses draw, dropping one feature at each level. Default: `"fast"`.
       */
      tree?: "fast" | "textbook";
    }
  | {
      /** Takes a random feature out and draws its successor with probability ∝ exp(score / T), while T falls. */
      name: "annealing";
      /** Each takes one feature out and draws its successor from all the others. Default: 1000. */
      iterations?: number;
      /**
       * Begin at forward search's subset, which can then only be bettered, or at a random one. Default: `"forward"`.
       */
      start?: "forward" | "random";
    }
  | {
      /** Makes the best swap, even a worsening one, that undoes no recent swap or else sets a record. */
      name: "tabu";
      /** Each tries every swap of one feature for another. Default: 100. */
      iterations?: number;
      /** For how many moves a dropped feature stays out. Default: 7. */
      tenure?: number;
      /**
       * Begin at forward search's subset, which can then only be bettered, or at a random one. Default: `"forward"`.
       */
      start?: "forward" | "random";
    }
  | {
      /** Breeds subsets by tournament, crossover and mutation, and keeps the best of each generation. */
      name: "genetic";
      /** Default: 60. */
      population?: number;
      /** Default: 100. */
      generations?: number;
      /** The chance that a child has one feature swapped. Default: 0.5. */
      mutation?: number;
      /**
       * Begin at forward search's subset, which can then only be bettered, or at a random one. Default: `"forward"`.
       */
      start?: "forward" | "random";
    };

export interface SearchProgress {
  /** What stopping now would return, without path and trace. */
  best: Selection;
  /** An estimate of the share of the work that is done, from 0 to 1. */
  fraction: number;
}

export interface Selection extends ModelBase<"select", SelectOptions> {
  /** Ascending column indices. */
  features: number[];
  names: string[];
  /** Under `byGroup`, the chosen groups. */
  groups?: string[];
  score: number;
  /** True only when an exact search ran to its end. */
  optimal: boolean;
  /** From branch and bound: no subset scores more. It equals `score` once that is proven. */
  upperBound?: number;
  /** The best `keep` subsets that the search saw, best first. */
  subsets: ScoredSubset[];
  path: PathStep[];
  /** How many subsets were scored. */
  evaluations: number;
  stopReason: "completed" | "first-decline" | "time-limit" | "max-evaluations" | "stopped";
  /** The λ used; pass it to `score` to reproduce `score`. */
  shrinkage: number;
  /** Under `count: "auto"` with a monotone criterion: each size tried. */
  sizeScores?: SizeScore[];
  trace?: Trace;
}

export interface ScoredSubset {
  /** Ascending column indices. */
  features: number[];
  score: number;
}

/**
 * A subset that a search moved to. Sequential searches list every move; the others, each new best subset. A
 * size can occur more than once.
 */
export interface PathStep {
  /** The number of features, or of groups under `byGroup`. */
  size: number;
  score: number;
  /** The columns that differ from the step before; the first step adds all of its own. */
  added: number[];
  removed: number[];
  /** How many subsets had been scored by then. */
  evaluations: number;
}

/** The cross-validated accuracy or R² of the best subset of one size. */
export interface SizeScore {
  size: number;
  score: number;
  standardError: number;
}

export interface Trace {
  steps: TraceStep[];
  nodes: TraceNode[];
  /** Whether the cap cut the record short. */
  truncated: boolean;
}

/** One round of candidates. Under `byGroup`, a group goes by its first column. */
export interface TraceStep {
  action: "add" | "remove";
  /** The subset that the candidates were tried on. */
  features: number[];
  candidates: number[];
  scores: number[];
  /** The candidate taken; absent when the search took none. */
  chosen?: number;
}

/** A node of a branch-and-bound tree. Nodes are listed in the order of their visit. */
export interface TraceNode {
  /** An index into the nodes; −1 for the root. */
  parent: number;
  /** The place among its parent's children, from the left. */
  position: number;
  /** What the edge from the parent decides. The textbook tree only drops. */
  action: "root" | "drop" | "take";
  /** The columns dropped or taken on that edge. */
  changed: number[];
  /** The columns not yet dropped; at a leaf, the subset. */
  features: number[];
  /** No subset below scores more. In the textbook tree, this is the score of `features`. */
  value: number;
  /** The bound B, the best score known on arrival; −Infinity before the first leaf. */
  bound: number;
  /** `"best"` is a leaf that raised B. */
  outcome: "expanded" | "cut" | "leaf" | "best";
  /** How many subsets of the wanted size lie below. */
  subsets: number;
}

/** Principal components. */
export interface PcaOptions {
  /**
   * How many components to keep. Default: all that can carry variance. In a pipeline it may be a list, from
   * which inner folds choose.
   */
  components?: number | readonly number[];
  /** In place of `components`: the fewest whose shares add up to this, above 0 and at most 1. */
  variance?: number;
  /** Divides each column by its deviation (with n − 1). A constant column stays at 0. Default: false. */
  standardize?: boolean;
  /** Gives every score unit variance, and skips components that have none. Default: false. */
  whiten?: boolean;
}

/** The Karhunen–Loève transform. */
export interface KlOptions {
  /**
   * How many components to keep. Default: all that can carry variance. In a pipeline it may be a list, from
   * which inner folds choose.
   */
  components?: number | readonly number[];
  /** In place of `components`: the fewest whose shares add up to this, above 0 and at most 1. */
  variance?: number;
  /** Default: `"covariance"`, or `"within"` under `order: "separability"`. */
  matrix?: GeneratingMatrix;
  /** `"separability"` sorts the axes u of Sw by uᵀSb u / λ. Default: `"eigenvalue"`. */
  order?: "eigenvalue" | "separability";
  /** Whether scores are Uᵀ(x − m) or Uᵀx. Default: true, except for `"autocorrelation"`. */
  center?: boolean;
}

/** E[xxᵀ], St, Sw or Sb. */
export type GeneratingMatrix = "autocorrelation" | "covariance" | "within" | "between";

/** Fisher's discriminant axes. */
export interface LdaOptions {
  /**
   * How many components to keep. Default: all that can carry variance. In a pipeline it may be a list, from
   * which inner folds choose.
   */
  components?: number | readonly number[];
  /** In place of `components`: the fewest whose shares add up to this, above 0 and at most 1. */
  variance?: number;
  /** λ in (1 − λ)Sw + λ diag(Sw). Default: 0, or an estimate where Sw is singular. */
  shrinkage?: number;
}

/**
 * Partial least squares: the components that covary most with the target or the classes. It centres and does
 * not scale.
 */
export interface PlsOptions {
  /**
   * How many components to find. It stops at the data's rank, or when nothing is left to explain. Default: 2, or
   * one fewer than the classes if that is more. In a pipeline it may be a list, from which inner folds choose.
   */
  components?: number | readonly number[];
  /**
   * OPLS, for a target or two classes: the first component holds all that predicts, and the others are
   * uncorrelated with the response. The coefficients stay those of PLS. Default: false.
   */
  orthogonal?: boolean;
}

export interface FitProgress {
  /** The index of the step being fitted; for the classifier, the number of steps. */
  step: number;
  /** The share of the steps done, from 0 to 1. */
  fraction: number;
  /** While a `select` step searches. */
  search?: SearchProgress;
}

export interface ValidateOptions {
  /** Refitted inside each fold. Default: none. */
  steps?: readonly NameOr<StepMethod>[];
  /** Default: `"lda"`, or least squares for data with a target and no labels. */
  classifier?: NameOr<PredictorMethod>;
  /** With fewer rows or groups than folds, each is its own fold. Default: 5. */
  folds?: Folds;
  /** In place of folds: a share of the rows to score on, stratified and with groups kept whole. Default: none. */
  holdOut?: number;
  /** How many times a number of folds, or a hold-out, is drawn. The score is over all the draws. Default: 1. */
  repeats?: number;
  /** Labelled rows to score on, in place of folds. */
  test?: Dataset;
  /**
   * The numbers of features for `curve`; `[]` skips it. Default: 1, 2, 3, 5, 7, 10, 15, 20, 30, 50, … and the
   * step's own, as far as the step's one fit in each fold gives them.
   */
  counts?: number[];
  /** How many times to repeat the whole validation on shuffled labels. Default: 0. */
  permutations?: number;
  /** For folds and permutations. Default: 1. */
  seed?: number;
  /** Called at most once for each hundredth of the work. */
  onProgress?: (progress: Progress) => unknown;
}

/** Give one of the two. */
export interface PipelineJob {
  /** The options of a call to `fit`. */
  fit?: FitOptions;
  /** The options of a call to `validate`. */
  validate?: ValidateOptions;
}

/** Each curve is filled, smoothed, corrected, cut to the window and resampled, in that order. */
export interface ExtractOptions {
  /** The sensors to use, by name. Default: all. */
  sensors?: string[];
  /** Bridges missing points by straight lines, which are otherwise refused. Default: false. */
  fillGaps?: boolean;
  /** The points in a centred moving average, an odd number. Default: 1. */
  smooth?: number;
  /** Default: `"difference"`. */
  correction?: Correction;
  /** x₀: the curve's minimum, or its mean over a window. Default: `"minimum"`. */
  baseline?: "minimum" | TimeWindow;
  /** The part of the corrected curve to keep. Default: all. */
  window?: TimeWindow;
  /** Keeps every k-th point. Default: 1. */
  every?: number;
  /** Interpolates at this many evenly spaced times. Not together with `every`. */
  length?: number;
  /**
   * Default: `"maximum"`, `"mean"`, `"steady-state"`, `"area"`, `"steepest-rise"`, `"steepest-fall"`,
   * `"time-to-peak"`.
   */
  features?: CurveFeature[];
  /** The share of the points, at the end, that make the steady state. Default: 0.1. */
  steadyShare?: number;
  /** How many magnitudes `"fourier"` gives. Default: 4. */
  harmonics?: number;
}

/** With x₀ the baseline: x, x − x₀, x / x₀, (x − x₀) / x₀, the range scaled to 0…1, or mean 0 and deviation 1. */
export type Correction = "none" | "difference" | "ratio" | "relative" | "min-max" | "standardize";

/** A stretch of time, ends included, counted from a recording's first point. */
export interface TimeWindow {
  /** Default: the first point. */
  from?: number;
  /** Default: the last point. */
  to?: number;
}

export type CurveFeature =
  | "maximum"
  | "minimum"
  | "mean"
  /** The mean of the last points, `steadyShare` of them. */
  | "steady-state"
  /** The integral over time, by trapezoids. */
  | "area"
  /** The largest slope between neighbouring points. */
  | "steepest-rise"
  /** The smallest slope between neighbouring points. */
  | "steepest-fall"
  /** The time from the first point to the point that differs most from it. */
  | "time-to-peak"
  /** |X_k| / n of the discrete Fourier transform, for k = 1 … `harmonics`. */
  | "fourier"
  /** Every point of the curve. Recordings must then have one length: see `length`. */
  | "points";

/** Your own function of a subset. */
export interface CustomOptions {
  /** Scores ascending column indices; larger is better. */
  evaluate?: (features: number[]) => number;
  /** You vouch that adding a feature never lowers the score, as branch and bound needs. Default: false. */
  monotone?: boolean;
}

/** `transform` takes each of these alone, on the output of the steps before it. */
export type StepModel =
  | ImputeModel
  | OneHotModel
  | ScaleModel
  | LogModel
  | SnvModel
  | MscModel
  | NormalizeModel
  | Ranking
  | Selection
  | PcaModel
  | KlModel
  | LdaModel
  | PlsModel;

export interface ImputeModel extends ModelBase<"impute", ImputeOptions> {
  /** The columns that it changes. */
  columns: number[];
  /** The value for each of `columns`; for a category, a level's index. */
  fills: number[];
  /** How many cells of each were missing in the fit. */
  missing: number[];
}

/** Fills missing cells. */
export interface ImputeOptions {
  /** The columns to change; the others pass through. Default: all of the kind that the step takes. */
  columns?: ColumnRef[];
  /** For quantities; a category always takes its most frequent level. Default: `"mean"`. */
  method?: "mean" | "median" | "most-frequent";
}

/** A column named "colour=red" for each level, all in one `group`. An unseen level has 0 in all of them. */
export interface OneHotModel extends ModelBase<"one-hot", ColumnOptions> {
  /** The columns that it changes. */
  columns: number[];
}

export interface ColumnOptions {
  /** The columns to change; the others pass through. Default: all of the kind that the step takes. */
  columns?: ColumnRef[];
}

/** From `standardize`, `min-max` and `pareto`: each of `columns` becomes (x − center) / scale. */
export interface ScaleModel extends ModelBase<"scale", ColumnOptions> {
  /** The columns that it changes. */
  columns: number[];
  center: number[];
  /** 1 for a constant column. */
  scale: number[];
}

export interface LogModel extends ModelBase<"log", LogOptions> {
  /** The columns that it changes. */
  columns: number[];
  offset: number;
  base: number;
}

/** The logarithm of x + offset. */
export interface LogOptions {
  /** The columns to change; the others pass through. Default: all of the kind that the step takes. */
  columns?: ColumnRef[];
  /** Default: 0. */
  offset?: number;
  /** Default: e. */
  base?: number;
}

export interface SnvModel extends ModelBase<"snv", ColumnOptions> {
  /** The columns that it changes. */
  columns: number[];
}

export interface MscModel extends ModelBase<"msc", ColumnOptions> {
  /** The columns that it changes. */
  columns: number[];
  /** The mean of the training rows, for each of `columns`. */
  reference: number[];
}

export interface NormalizeModel extends ModelBase<"normalize", NormalizeOptions> {
  /** The columns that it changes. */
  columns: number[];
  /** For `"pqn"`: the training rows' median in each of `columns`. Empty for `"sum"`. */
  reference: number[];
}

/** Divides each row by its overall size. A row that has none stays as it is. */
export interface NormalizeOptions {
  /** The columns to change; the others pass through. Default: all of the kind that the step takes. */
  columns?: ColumnRef[];
  /**
   * The sum of the cells' sizes, or the median of their quotients to the training rows' median row. Default:
   * `"sum"`.
   */
  method?: "sum" | "pqn";
}

export interface Ranking extends ModelBase<"rank", RankOptions> {
  /** The columns kept, ascending. */
  features: number[];
  /** Their names. */
  names: string[];
  /** By column. A constant column scores 0. Correlations keep their sign. */
  scores: number[];
  /** Every column, best first. Those kept come first. */
  order: number[];
  /** By column, from a method that is a test. */
  pValues?: number[];
  /** Benjamini and Hochberg's adjustment of `pValues`. */
  falseDiscoveryRates?: number[];
  /** From `mrmr`: each pick's mean mutual information with those before it, in the order of `order`. */
  redundancy?: number[];
  /** From `fcbf` and `pca-cluster`: the column that stands in for each one, which may be itself; −1 for none. */
  representatives?: number[];
  /** From `lasso`. */
  path?: LassoPath;
}

/** The lasso's models, from the penalty that keeps no column downwards. */
export interface LassoPath {
  /** Descending. */
  penalties: number[];
  /** The columns that are not 0 somewhere on the path, in the order in which they enter. */
  features: number[];
  /**
   * Standardised, with a row per penalty and a column for each of `features`. With two classes a positive one
   * speaks for the later in `classes`; with more, each is the length of a column's coefficients.
   */
  coefficients: Matrix;
  /** For each penalty, the share of the deviance that is explained on the training rows: R² for a target. */
  explained: number[];
  /** Where folds chose the penalty: the held-out deviance of a row, or its squared error, for each penalty. */
  losses?: number[];
  /** The standard errors of `losses`. */
  standardErrors?: number[];
  /** The index of the penalty that `scores` come from. */
  chosen: number;
}

export interface PcaModel extends ModelBase<"pca", PcaOptions> {
  /** A row per component. An axis's entry of largest size is positive. */
  axes: Matrix;
  /** The mean, or zeros under `center: false`. */
  center: number[];
  /** The columns' deviations under `standardize`, else ones. */
  scale: number[];
  /** The components' deviations under `whiten`, else ones. */
  scoreScale: number[];
  /** Of the kept components. */
  eigenvalues: number[];
  /** Each kept eigenvalue's share of the sum of all: its contribution rate. */
  explainedRatio: number[];
  /** The running sum of `explainedRatio`. */
  cumulativeRatio: number[];
  /** All the eigenvalues, the kept ones first, for a scree plot. */
  spectrum: number[];
  /** The share of each entry of `spectrum`. */
  spectrumRatio: number[];
  /** The running sum of `spectrumRatio`. */
  spectrumCumulative: number[];
  /** The correlation of each component's scores (rows) with each feature (columns); 0 where either is constant. */
  loadings: Matrix;
}

export interface KlModel extends ModelBase<"kl", KlOptions> {
  /** A row per component. An axis's entry of largest size is positive. */
  axes: Matrix;
  /** The mean, or zeros under `center: false`. */
  center: number[];
  /** The columns' deviations under `standardize`, else ones. */
  scale: number[];
  /** The components' deviations under `whiten`, else ones. */
  scoreScale: number[];
  /** Of the kept components. */
  eigenvalues: number[];
  /** Each kept eigenvalue's share of the sum of all: its contribution rate. */
  explainedRatio: number[];
  /** The running sum of `explainedRatio`. */
  cumulativeRatio: number[];
  /** All the eigenvalues, the kept ones first, for a scree plot. */
  spectrum: number[];
  /** The share of each entry of `spectrum`. */
  spectrumRatio: number[];
  /** The running sum of `spectrumRatio`. */
  spectrumCumulative: number[];
  /** The correlation of each component's scores (rows) with each feature (columns); 0 where either is constant. */
  loadings: Matrix;
  /** The mean squared distance between a row and its reconstruction from the kept components. */
  truncationError: number;
  /** For `matrix: "within"`: uᵀSb u / λ of each kept axis. Infinity where the classes differ and have no spread. */
  separability?: number[];
}

export interface LdaModel extends ModelBase<"lda", LdaOptions> {
  /** A row per component. An axis's entry of largest size is positive. */
  axes: Matrix;
  /** The mean, or zeros under `center: false`. */
  center: number[];
  /** The columns' deviations under `standardize`, else ones. */
  scale: number[];
  /** The components' deviations under `whiten`, else ones. */
  scoreScale: number[];
  /** Of the kept components. */
  eigenvalues: number[];
  /** Each kept eigenvalue's share of the sum of all: its contribution rate. */
  explainedRatio: number[];
  /** The running sum of `explainedRatio`. */
  cumulativeRatio: number[];
  /** All the eigenvalues, the kept ones first, for a scree plot. */
  spectrum: number[];
  /** The share of each entry of `spectrum`. */
  spectrumRatio: number[];
  /** The running sum of `spectrumRatio`. */
  spectrumCumulative: number[];
  /** The correlation of each component's scores (rows) with each feature (columns); 0 where either is constant. */
  loadings: Matrix;
  classes: Label[];
  /** The class means as scores, a row per class. */
  classScores: Matrix;
  /** For two classes: Sw⁻¹(m₁ − m₂), the unscaled direction that books print. */
  fisherDirection?: number[];
  /** The λ used. */
  shrinkage: number;
}

/** Its `axes` are the rotations W(PᵀW)⁻¹, and its `eigenvalues` the variances of the scores. */
export interface PlsModel extends ModelBase<"pls", PlsOptions> {
  /** A row per component. An axis's entry of largest size is positive. */
  axes: Matrix;
  /** The mean, or zeros under `center: false`. */
  center: number[];
  /** The columns' deviations under `standardize`, else ones. */
  scale: number[];
  /** The components' deviations under `whiten`, else ones. */
  scoreScale: number[];
  /** P, a row per component: scores × xLoadings + center rebuilds the rows. */
  xLoadings: Matrix;
  /** Of the kept components. */
  eigenvalues: number[];
  /** Each kept eigenvalue's share of the sum of all: its contribution rate. */
  explainedRatio: number[];
  /** The running sum of `explainedRatio`. */
  cumulativeRatio: number[];
  /** All the eigenvalues, the kept ones first, for a scree plot. */
  spectrum: number[];
  /** The share of each entry of `spectrum`. */
  spectrumRatio: number[];
  /** The running sum of `spectrumRatio`. */
  spectrumCumulative: number[];
  /** The correlation of each component's scores (rows) with each feature (columns); 0 where either is constant. */
  loadings: Matrix;
  /** The response has a 0/1 column for each of these. Empty for a target, which is its one column. */
  classes: Label[];
  /** W, a row of unit length per component. */
  weights: Matrix;
  /** A row per component and a column per response. */
  yLoadings: Matrix;
  /** A row per response and a column per feature: response k is intercepts[k] + Σ_j coefficients[k][j] x_j. */
  coefficients: Matrix;
  intercepts: number[];
  /** Each feature's importance in the projection. The mean square is 1, so above 1 is above average. */
  vip: number[];
  /** R²X: the share of the features' sum of squares that each component explains. */
  r2x: number[];
  /** R²Y: the same for the response, on the training rows. `validate` gives the held-out Q². */
  r2y: number[];
  /** The running sum of `r2y`. That of `r2x` is `cumulativeRatio`. */
  cumulativeR2y: number[];
}

export interface Pipeline extends ModelBase<"pipeline", FitOptions> {
  /** One fitted model for each step, with its diagnostics. */
  steps: StepModel[];
  predictor?: Predictor;
  /** The columns of `schema` that new rows must have. The others do not reach the output. */
  needed: number[];
}

/** A fitted classifier, or a model of a target. */
export interface Predictor {
  /** The data's classes, those with no row too; empty for a target. */
  classes: Label[];
  /** For `knn`, the training rows; for the others, their coefficients. */
  model: PredictorModel;
  /** The method as it was fitted, with the value that inner folds chose from each list. It is not saved. */
  method?: PredictorMethod;
}

export type PredictorModel = NearestNeighbours | Discriminant | SupportVectorMachines | Trees;

export interface NearestNeighbours {
  kind: "neighbours";
  x: Matrix;
  labels: number[];
  /** In place of `labels`. */
  target?: number[];
  k: number;
}

export interface Discriminant {
  kind: "discriminant";
  center: number[];
  scale: number[];
  /** −∞ for a class with no row. */
  constants: number[];
  /** A column per class. Absent terms are empty. */
  linear: Matrix;
  means: Matrix;
  precisions: Matrix;
  factors: Matrix[];
  sign: number;
  /** Whether the scores are logarithms of posteriors, and not merely in their order. */
  posterior: boolean;
}

/** A machine for each pair of classes, or one for a target. */
export interface SupportVectorMachines {
  kind: "svm";
  /** The classes that had rows, as ascending indices. Empty for a target. */
  labels: number[];
  /** The training mean, which is subtracted from each row. */
  center: number[];
  /** One for each machine. */
  intercepts: number[];
  /** With the linear kernel: a row for each machine. */
  weights?: Matrix;
  /** With the RBF kernel. */
  expansion?: KernelExpansion;
}

/** The decisions of an `svm` with the RBF kernel, as sums over some of the training rows. */
export interface KernelExpansion {
  /** As given, or its default for the training rows. */
  gamma: number;
  /** The support vectors, less the model's `center`. */
  vectors: Matrix;
  /** The order in which a distance adds up the columns, so that rounding does not depend on the table's order. */
  columns: number[];
  /** Where each machine's terms end. */
  ends: number[];
  /** Each term's row of `vectors`. */
  terms: number[];
  /** Each term's coefficient. */
  coefficients: number[];
}

/**
 * Trees, one after another. A split is followed by the branch of its lower values and then by the other, so
 * the order alone links the nodes.
 */
export interface Trees {
  kind: "trees";
  /** A split's column. A leaf has −1, or minus the number of classes in it. */
  nodes: number[];
  /** For each split. */
  thresholds: number[];
  /**
   * By column: a value that is no further than this above a threshold lies on it, whatever its units round it
   * to.
   */
  tolerances: number[];
  /** The classes in each leaf. */
  labels: number[];
  /** Each leaf's mean target, or the shares of the classes in each leaf that has several. */
  values: number[];
}

export interface Prediction {
  /** Each row's class. Empty for a target. */
  labels: Label[];
  classes: Label[];
  /** A row per sample and a column per class: posteriors, or for `knn` the shares of the vote. */
  probabilities: Matrix;
  /** For a target: each row's value. */
  values?: number[];
  /** The cells, among the columns that the model needs, with a level that it does not know. */
  unknownLevels: CellPlace[];
  /** Those that were missing. */
  filledCells: CellPlace[];
  warnings: Notice[];
}

export interface CellPlace {
  row: number;
  /** An index into the model's `schema`. */
  column: number;
}

/**
 * Every score is an accuracy, or R² for a target, on held-out rows. What is given for each row is from the
 * first of the `repeats`, and all else is over all of them.
 */
export interface Validation {
  /** `accuracy` or `r2`, whichever applies. */
  score: number;
  /** 95% for `score`, counting subjects and not rows where there are groups. */
  interval: Interval;
  /** For classes: the share of all held-out rows that were right. */
  accuracy?: number;
  /** For classes: the mean recall of the classes with held-out rows. */
  balancedAccuracy?: number;
  /** Empty for a target. */
  classes: Label[];
  /** For classes: counts, with a row per true class and a column per predicted class. */
  confusion?: Matrix;
  /** For classes: the share of each that was recognised; null for a class with no held-out row. */
  recall?: (null | number)[];
  /** For classes: the share of the rows given each that have it; null for a class that was never predicted. */
  precision?: (null | number)[];
  /** For classes: the share of the other classes' rows that were not given each. */
  specificity?: (null | number)[];
  /** For classes: the harmonic mean of precision and recall. */
  f1?: (null | number)[];
  /** For classes: Cohen's κ, the agreement beyond what the classes' shares would give by chance. */
  kappa?: number;
  /** For classes: the mean area under `roc`, of the classes that have one. */
  auc?: number;
  /** For classes: each against the rest, on the pooled held-out probabilities. */
  roc?: RocCurve[];
  /** For a target. */
  r2?: number;
  /** For a target: the root of the mean squared error. */
  rmse?: number;
  /** For a target: the mean absolute error. */
  mae?: number;
  /** A label or a value for each row of the data, or of `test`; null for a row that was not held out. */
  predictions: (null | number | string)[];
  /** For classes: a row for each of those rows and a column per class; zeros for a row that was not held out. */
  probabilities?: Matrix;
  /** The fold that held out each of those rows, from 0; −1 for none. */
  folds: number[];
  /**
   * A fold's R² is against the variance of its own targets or, where they do not vary, that of all held-out
   * rows.
   */
  foldScores: number[];
  /** The score of each of the `repeats`. */
  repeatScores: number[];
  /** The spread of `foldScores`. It is 0 for a single fold. */
  standardDeviation: number;
  /** That over the root of the number of folds in one repeat. */
  standardError: number;
  baselines: Baselines;
  /** The data's columns. */
  schema: Feature[];
  /** For each of them, the share of the folds in which every selecting step kept it. */
  selectionFrequency: number[];
  /** The score against the `count` of one step, ascending. */
  curve: CurvePoint[];
  /** The index of that step: the last that selects, or else the last that projects. */
  curveStep?: number;
  permutation?: PermutationTest;
  options: ValidateOptions;
  warnings: Notice[];
}

export interface Interval {
  low: number;
  high: number;
}

/** One class against the rest. */
export interface RocCurve {
  /** The corners of the curve, from (0, 0) to (1, 1). Empty when the class, or the rest, has no held-out row. */
  falsePositiveRates: number[];
  truePositiveRates: number[];
  /**
   * The area under it: the chance that a row of the class gets a higher probability than another, ties counting
   * half.
   */
  auc?: number;
}

export interface Baselines {
  /** For classes: the accuracy of always naming the largest class. */
  majority?: number;
  /** The score without the steps that select or project. Absent, with a warning, when that cannot run. */
  allFeatures?: number;
}

export interface CurvePoint {
  /** Features, groups under `byGroup`, or components. */
  count: number;
  score: number;
  standardError: number;
}

export interface PermutationTest {
  /** The score on each shuffle. */
  scores: number[];
  /**
   * The score on the true labels that they are compared with. It differs from the validation's own where groups
   * of unequal size were cut to one size.
   */
  observed: number;
  /** (1 + the shuffles that scored as well) / (1 + all shuffles) */
  pValue: number;
}

export interface CostEstimate {
  /** How many subsets of the wanted size there are. */
  subsets: number;
  /** How many would be scored. */
  evaluations: number;
  /** The running time, right to about a factor of ten unless `certainty` is `"unknown"`. */
  seconds: number;
  /**
   * `"exact"` when `evaluations` follows from a formula, and `"rough"` when it depends on the data. `"unknown"`
   * when a short trial cannot tell; a search's figures are then its worst case.
   */
  certainty: "exact" | "rough" | "unknown";
}

/** Class moments and scatter matrices. It serves as `ClassMoments`. Data without labels is one unnamed class. */
export interface Scatter {
  /** One for each class. */
  covariances: Matrix[];
  /** A row per class. Left out, they are zero. */
  means: Matrix;
  /** Left out, they are equal. */
  priors: number[];
  /** Empty when the classes have no names. */
  classes: Label[];
  schema: Feature[];
  /** The rows in each class; empty for given moments. */
  sizes: number[];
  /** The overall mean m. */
  mean: number[];
  /** Sw = Σ P_i C_i */
  within: Matrix;
  /** Sb = Σ P_i (m_i − m)(m_i − m)ᵀ */
  between: Matrix;
  /** St = Sw + Sb */
  total: Matrix;
  /** St scaled to a unit diagonal. A constant column has 0 with every other. */
  correlation: Matrix;
  /** Under `inverse`: Sw⁻¹, unless Sw is singular. */
  withinInverse?: Matrix;
  warnings: Notice[];
}

export interface StepTraits {
  /** Whether it changes columns, keeps some of them, or mixes them into components. */
  stage: "prepare" | "select" | "project";
  /** What it takes from the training rows. */
  learns: "nothing" | "fills" | "scales" | "features" | "labels";
  /** Whether a table with categories may reach it, under its default options. */
  categories: boolean;
  /** Whether missing cells may. */
  gaps: boolean;
}

export interface CriterionTraits {
  needs: "nothing" | "classes" | "target" | "either";
  /** What it is computed from. */
  evidence: "moments" | "correlations" | "rows" | "columns";
  /** Whether adding a feature never lowers it. */
  monotone: "no" | "yes" | "vouched";
  /** The covariance that it inverts, which may need shrinkage. */
  inverts: "nothing" | "within" | "each-class";
  /** How it treats the classes. */
  span: "whole" | "fewer-than-classes" | "pairs" | "bounded-pairs";
  /** Whether shifting and scaling columns leaves it as it is, under its default options. */
  ignoresUnits: boolean;
}

export interface SearchTraits {
  /** Whether it passes through every size, proves one, or samples one. */
  kind: "sequential" | "exact" | "heuristic";
  /** Whether it cuts by bounds, which takes a monotone criterion and gives an `upperBound`. */
  bounds: boolean;
}

export interface RankingTraits {
  needs: "nothing" | "classes" | "target" | "either";
  /** Whether it takes categories as they are. */
  categories: boolean;
  /** Whether it gives p-values. */
  tests: boolean;
  /** Whether its scores have a sign, and count by their size. */
  bySize: boolean;
  /** Whether one fit serves other counts: all of them, those up to the one kept, or none. */
  prefixes: "all" | "kept" | "none";
  /** Whether shifting and scaling columns leaves its scores as they are, under its default options. */
  ignoresUnits: boolean;
  /** Whether it draws at random under its default options, so that the order of rows and columns matters. */
  isRandom: boolean;
}

export interface PredictorTraits {
  /** What it predicts. */
  needs: "nothing" | "classes" | "target" | "either";
  /** Whether shifting and scaling columns leaves its predictions as they are. */
  ignoresUnits: boolean;
  /** Whether it draws at random under its default options, so that the order of rows and columns matters. */
  isRandom: boolean;
}
