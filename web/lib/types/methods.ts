// Shorter names for the ways to give a method, and for parts of the generated types.
import type { ModelBase, NameOr } from "./data.ts";
import type * as Generated from "./generated.ts";

export interface CustomCriterion extends Generated.CustomOptions {
  name?: "custom";
  /** Scores ascending column indices; larger is better. */
  evaluate: (features: number[]) => number;
}

export type Criterion = NonNullable<Generated.SelectOptions["criterion"]>;
export type Search = NameOr<Generated.SearchMethod>;
export type Step = NameOr<Generated.StepMethod>;
export type ClassifierMethod = Exclude<Generated.PredictorMethod, { name: "least-squares" }>;
export type Classifier = NameOr<ClassifierMethod>;
export type AccuracyCriterion = Extract<Generated.CriterionMethod, { name: "accuracy" }>;

/** The rankings that are not criteria. */
export type FilterMethod = Exclude<Generated.RankMethod, Generated.CriterionMethod>;

export type ComponentOptions = Pick<Generated.PcaOptions, "components" | "variance">;

/** A linear map: score k is Σ_j axes[k][j] (x_j − center_j) / scale_j, divided by scoreScale_k. */
export type Projection = Omit<Generated.PcaModel, keyof ModelBase<"pca", unknown>>;

export type PreparationModel = Extract<Generated.StepModel, { columns: number[] }>;

type Listed<Method, Traits> = (Method & { traits: Traits })[];

/** Every method of each kind, with its default options and the traits that it declares. */
export interface Methods {
  criteria: Listed<Generated.CriterionMethod | { name: "custom" }, Generated.CriterionTraits>;
  searches: Listed<Generated.SearchMethod, Generated.SearchTraits>;
  steps: Listed<Generated.StepMethod, Generated.StepTraits>;
  classifiers: Listed<Generated.PredictorMethod, Generated.PredictorTraits>;
  rankings: Listed<Generated.RankMethod | { name: "custom" }, Generated.RankingTraits>;
}
