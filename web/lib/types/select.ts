import type { ColumnRef, Input, ModelBase, NameOr } from "./data.ts";
import type { AccuracyCriterion } from "./wrapper.ts";

interface PairDistance {
  /** How pairs of classes combine: a mean weighted by P_i P_j, the worst pair, or the plain sum. Default: `"mean"`. */
  combine?: "mean" | "min" | "sum";
}

export interface CustomCriterion {
  name?: "custom";
  /** Scores ascending column indices; larger is better. */
  evaluate: (features: number[]) => number;
  /** You vouch that adding a feature never lowers the score, as branch and bound needs. Default: false. */
  monotone?: boolean;
}

export type CriterionMethod =
  | { name: "fisher" | "total-scatter" | "log-det-ratio" | "trace-ratio" | "det-ratio" | "r2" }
  | ({ name: "euclidean" | "mahalanobis" | "bhattacharyya" | "jeffries-matusita" | "divergence" } & PairDistance)
  | ({
      name: "chernoff";
      /** Between 0 and 1. Default: 0.5, which gives the Bhattacharyya distance. */
      s?: number;
    } & PairDistance)
  | AccuracyCriterion;

export type Criterion = NameOr<CriterionMethod> | CustomCriterion | CustomCriterion["evaluate"];

interface Heuristic {
  /** Begin at forward search's subset, which can then only be bettered, or at a random one. Default: `"forward"`. */
  start?: "forward" | "random";
}

export type SearchMethod =
  | { name: "floating-forward" | "floating-backward" | "individual" | "exhaustive" }
  | {
      name: "forward" | "backward";
      /** `"first-decline"` ends before the first step that lowers the score, or at `count`. Default: `"count"`. */
      stop?: "count" | "first-decline";
    }
  | {
      name: "plus-l-minus-r";
      /** Additions in each round. Default: 2. */
      l?: number;
      /** Removals in each round. The search starts from all features when r > l. Default: 1. */
      r?: number;
    }
  | {
      name: "branch-and-bound";
      /** `"textbook"` walks the slower tree that courses draw, dropping one feature at each level. Default: `"fast"`. */
      tree?: "fast" | "textbook";
    }
  | ({
      name: "annealing";
      /** Each takes one feature out and draws its successor from all the others. Default: 1000. */
      iterations?: number;
    } & Heuristic)
  | ({
      name: "tabu";
      /** Each tries every swap of one feature for another. Default: 100. */
      iterations?: number;
      /** For how many moves a dropped feature stays out. Default: 7. */
      tenure?: number;
    } & Heuristic)
  | ({
      name: "genetic";
      /** Default: 60. */
      population?: number;
      /** Default: 100. */
      generations?: number;
      /** The chance that a child has one feature swapped. Default: 0.5. */
      mutation?: number;
    } & Heuristic);

export type Search = NameOr<SearchMethod>;

interface CriterionOptions {
  /** Default: `"fisher"`, or `"r2"` for data with a target and no labels. */
  criterion?: Criterion;
  /** λ in (1 − λ)Σ + λ diag(Sw). Default: 0, or an estimate where the matrix to invert is singular. */
  shrinkage?: number;
}

export interface ScoreOptions extends CriterionOptions {
  /** Default: all. */
  features?: ColumnRef[];
}

export interface SelectOptions extends CriterionOptions {
  /** Default: `"floating-forward"`. */
  search?: Search;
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
  /** Milliseconds, after which the best subset so far is returned. Default: none. */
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

export interface ScoredSubset {
  /** Ascending column indices. */
  features: number[];
  score: number;
}

/**
 * A subset that a search moved to. Sequential searches list every move; the others, each new best subset.
 * A size can occur more than once.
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

export interface Trace {
  steps: TraceStep[];
  nodes: TraceNode[];
  /** Whether the cap cut the record short. */
  truncated: boolean;
}

export interface Selection extends ModelBase<"select", SelectOptions>, ScoredSubset {
  names: string[];
  /** Under `byGroup`, the chosen groups. */
  groups?: string[];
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
  /** Under `count: "auto"` with a monotone criterion: the cross-validated accuracy or R² of each size tried. */
  sizeScores?: { size: number; score: number; standardError: number }[];
  trace?: Trace;
}

export interface SearchProgress {
  /** What stopping now would return, without path and trace. */
  best: Selection;
  /** An estimate of the share of the work done, from 0 to 1. */
  fraction: number;
}

export interface CostEstimate {
  /** How many subsets of the wanted size there are. */
  subsets: number;
  /** How many the search would score. */
  evaluations: number;
  /** A rough running time, right to about a factor of ten. */
  seconds: number;
  /** `"exact"` when `evaluations` follows from a formula; `"rough"` when it depends on the data. */
  certainty: "exact" | "rough";
}

export interface SelectCalls {
  /** A criterion's value on some features. Larger is better. */
  score(data: Input, options?: ScoreOptions): number;
  /** Searches for the subset of features that scores best. */
  select(data: Input, options?: SelectOptions): Selection;
  /** What `select` would cost with these options. */
  estimate(data: Input, options?: SelectOptions): CostEstimate;
}
