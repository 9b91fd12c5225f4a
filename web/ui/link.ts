import type { Role } from "../data/types.ts";
import type { ExtractOptions } from "../lib/index.ts";
import type { SampleName } from "../samples/index.ts";

/** What a link opens in the workbench. Give `sample` or `csv`. */
export interface Link {
  /** `"enose"` is the simulated sensor recordings. */
  sample?: SampleName | "enose";
  /** A small table's text, and its name. */
  csv?: string;
  name?: string;
  /** As `fit` takes them. Default: impute, encode, standardise, PCA. */
  steps?: readonly { name: string; [option: string]: unknown }[];
  /** As `validate` takes them. */
  validation?: {
    classifier?: unknown;
    folds?: number | "leave-one-out";
    holdOut?: number;
    repeats?: number;
    permutations?: number;
  };
  /** For recordings, as `extract` takes them. */
  extract?: ExtractOptions;
  /** Columns' roles by name, in place of the guesses. */
  roles?: Record<string, Role>;
  /** The column that marks replicates. */
  group?: string;
  /** Default: `"analyse"`. */
  view?: "data" | "analyse" | "validate";
}

export const linkPrefix = "#open=";

/** The URL hash that opens this in the workbench. A hash never reaches a server. */
export const workbenchHash = (link: Link): string => linkPrefix + encodeURIComponent(JSON.stringify(link));
