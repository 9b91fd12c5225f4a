import type { Input, ModelBase, NameOr } from "./data.ts";
import type { Criterion, CriterionMethod } from "./select.ts";

interface Binned {
  /** How many equal-count bins a quantity is cut into, from 2 to 256. Default: ⌊√(rows / 5)⌋, from 3 to 10. */
  bins?: number;
}

interface ThroughComponents {
  /** Takes the components of the correlation matrix, so that units do not matter. Default: true. */
  standardize?: boolean;
}

/** The rankings that are not criteria. */
export type FilterMethod =
  | { name: "variance" | "variation-ratio" | "anova" | "pearson" | "spearman" }
  | ({ name: "chi2" } & Binned)
  | {
      name: "mutual-information";
      /** The neighbour whose distance sets the radius. Default: 3. */
      k?: number;
    }
  | {
      name: "mic";
      /** Grids have at most rows^alpha cells. From 0.01 to 1. Default: 0.6. */
      alpha?: number;
      /** How many candidate cuts there are for each column of a grid. Default: 15. */
      c?: number;
    }
  | {
      name: "relieff";
      /** Neighbours in each class. Default: 10. */
      k?: number;
      /** How many rows, drawn at random, look for their neighbours among all rows. Default: all. */
      samples?: number;
      /** For `samples`. Default: 1. */
      seed?: number;
    }
  | {
      name: "fcbf";
      /** Cuts quantities into this many equal-count bins, from 2 to 256. Default: Fayyad and Irani's cuts, by class. */
      bins?: number;
    }
  | ({
      name: "mrmr";
      /** Whether redundancy is subtracted from relevance (MID) or divides it (MIQ). Default: `"difference"`. */
      scheme?: "difference" | "quotient";
    } & Binned)
  | ({ name: "pca-key" | "pca-discard" } & ThroughComponents)
  | ({
      name: "pca-cluster";
      /** How many components the loadings are taken on. Default: those that hold 95% of the variance. */
      components?: number;
      /** How loadings are compared. Default: `"euclidean"`. */
      similarity?: "euclidean" | "cosine";
    } & ThroughComponents);

/** Every ranking as `{ name, ...options }`. A criterion scores each feature alone. */
export type RankMethod = CriterionMethod | FilterMethod;

export interface RankOptions {
  /** Default: `"anova"` for classes, `"pearson"` for a target, `"mutual-information"` for a table with categories. */
  method?: Criterion | NameOr<FilterMethod>;
  /**
   * Keeps at most this many. Default: all, but `fcbf` keeps those that are not redundant, `mrmr` up to 100, and
   * `pca-cluster` one for each component.
   */
  count?: number;
  /** Keeps only scores above this; for correlations, their size. Default: none. */
  threshold?: number;
  /** For `anova`, `pearson`, `spearman` and `chi2`: keeps only features with at most this rate. Default: none. */
  falseDiscoveryRate?: number;
}

export interface Ranking extends ModelBase<"rank", RankOptions> {
  /** By column. A constant column scores 0. Correlations keep their sign. */
  scores: number[];
  /** Every column, best first. Those kept come first. */
  order: number[];
  /** The columns kept, ascending. */
  features: number[];
  /** Their names. */
  names: string[];
  /** By column, from `anova`, `pearson`, `spearman` and `chi2`. */
  pValues?: number[];
  /** Benjamini and Hochberg's adjustment of `pValues`. */
  falseDiscoveryRates?: number[];
  /** From `mrmr`: each pick's mean mutual information with those before it, in the order of `order`. */
  redundancy?: number[];
  /** From `fcbf` and `pca-cluster`: the column that stands in for each one, which may be itself; −1 for none. */
  representatives?: number[];
}

export interface RankCalls {
  /** Scores every feature and keeps the best. Only criteria take class moments in place of rows. */
  rank(data: Input, options?: RankOptions): Ranking;
}
