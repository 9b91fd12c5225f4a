import type { StepMethod } from "./types/generated.ts";

/** Published recipes, as the `steps` of `fit` and `validate`. */
export const presets: Readonly<Record<"relieff-pca" | "fisher-fcbf", readonly StepMethod[]>> = {
  /** ReliefF → z-score → PCA: the 20 best features, as the components that hold 95% of their variance. */
  "relieff-pca": [
    { name: "impute" },
    { name: "one-hot" },
    { name: "rank", method: { name: "relieff", samples: 2000 }, count: 20 },
    { name: "standardize" },
    { name: "pca", variance: 0.95 },
  ],
  /** Fisher score → FCBF, for very wide tables: the 200 best features alone, less the redundant ones. */
  "fisher-fcbf": [
    { name: "impute" },
    { name: "one-hot" },
    { name: "rank", method: "fisher", count: 200 },
    { name: "rank", method: "fcbf" },
  ],
};
