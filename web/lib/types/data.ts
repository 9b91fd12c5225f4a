import type { Notice } from "../errors.ts";

/** Row-major: the cell in row i and column j is `data[i * columns + j]`. */
export interface Matrix {
  data: Float64Array;
  rows: number;
  columns: number;
}

export type MatrixLike = Matrix | number[][];

export type Label = string | number;

/** A column by name, or by index from 0. */
export type ColumnRef = string | number;

export interface Feature {
  name: string;
  /** Makes the column a category: its cells are indices into these names. */
  levels?: string[];
  /** Features that share a group, such as one sensor's, are chosen together under `byGroup`. */
  group?: string;
}

export interface Dataset<X extends MatrixLike = MatrixLike> {
  /** A row per sample. NaN is missing. */
  x: X;
  /** Each row's class; null is unlabelled. */
  labels?: ArrayLike<Label | null>;
  /** A quantity to predict, in place of classes; NaN is unlabelled. */
  target?: ArrayLike<number>;
  /** Marks the replicates of one subject, which no fold splits. */
  groups?: ArrayLike<Label>;
  rowNames?: string[];
  /** One entry for each column of `x`. Without it, the columns go by x1, x2, … */
  schema?: Feature[];
  /** Doubts about how the data was read. Results start their own `warnings` with these. */
  warnings?: Notice[];
}

/** Classes described without samples, as in a textbook exercise. */
export interface ClassMoments {
  /** One for each class. */
  covariances: MatrixLike[];
  /** A row per class. Default: zero. */
  means?: MatrixLike;
  /** Default: equal. */
  priors?: number[];
  classes?: Label[];
  schema?: Feature[];
}

/** What a call takes when class means and covariances are enough for it. */
export type Input = Dataset | MatrixLike | ClassMoments;

/** A method as its bare name, or as `{ name, ...options }`. */
export type NameOr<Method extends { name: string }> = Method | Method["name"];

/** What every model has. */
export interface ModelBase<Kind extends string, Options> {
  kind: Kind;
  /** The columns that the model takes. */
  schema: Feature[];
  /** The names of the columns that `transform` returns. */
  outputNames: string[];
  /** The options that it ran with, defaults included. */
  options: Options;
  warnings: Notice[];
}
