import type { Dataset, Matrix, MatrixLike } from "./data.ts";
import type { RankCalls, Ranking, RankMethod } from "./rank.ts";
import type { CriterionMethod, SearchMethod, SelectCalls, Selection } from "./select.ts";
import type { SignalCalls } from "./signal.ts";
import type { KlModel, LdaModel, PcaModel, TransformCalls } from "./transform.ts";

export type Model = PcaModel | KlModel | LdaModel | Ranking | Selection;

/** What `deserialize` returns: a model that can be applied, without its diagnostics. */
export type SavedModel = Pick<Model, "kind" | "schema" | "outputNames" | "options">;

/** Every method of each kind, with its default options. */
export interface Methods {
  criteria: (CriterionMethod | { name: "custom" })[];
  searches: SearchMethod[];
  rankings: (RankMethod | { name: "custom" })[];
}

export interface Engine extends TransformCalls, SelectCalls, RankCalls, SignalCalls {
  /** Applies a model. A dataset keeps its labels and row names; its columns and levels are matched by name. */
  transform(model: Model | SavedModel, input: Dataset): Dataset<Matrix>;
  transform(model: Model | SavedModel, input: MatrixLike): Matrix;
  /** Maps the scores of a `pca` or `kl` model back to the original columns. */
  inverseTransform(model: Model | SavedModel, scores: Dataset): Dataset<Matrix>;
  inverseTransform(model: Model | SavedModel, scores: MatrixLike): Matrix;
  readonly methods: Methods;
}
