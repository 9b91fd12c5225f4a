import type { Dataset, Matrix, MatrixLike } from "./data.ts";
import type { CriterionMethod, SearchMethod, SelectCalls, Selection } from "./select.ts";

export type Model = Selection;

/** Every method of each kind, with its default options. */
export interface Methods {
  criteria: (CriterionMethod | { name: "custom" })[];
  searches: SearchMethod[];
}

export interface Engine extends SelectCalls {
  /** Applies a model. A dataset keeps its labels and row names; its columns and levels are matched by name. */
  transform(model: Model, input: Dataset): Dataset<Matrix>;
  transform(model: Model, input: MatrixLike): Matrix;
  readonly methods: Methods;
}
