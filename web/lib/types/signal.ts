import type { Notice } from "../errors.ts";
import type { Dataset, Feature, Matrix, MatrixLike } from "./data.ts";
import type { ExtractOptions } from "./generated.ts";

/** What is known about each recording, in the order of `curves`. */
export type RecordingNotes = Pick<Dataset, "labels" | "target" | "groups" | "rowNames">;

/** The response curves of a sensor array. Recordings may differ in length. */
export interface Recordings<X extends MatrixLike = MatrixLike> extends RecordingNotes {
  sensors: string[];
  /** One for each recording: a row per time, a column per sensor. */
  curves: X[];
  /** The rising times of each recording's rows. Default: 0, 1, 2, … */
  times?: ArrayLike<number>[];
}

/** The options that an extraction ran with. `serialize` saves it, and `extract` takes it in place of options. */
export interface Recipe extends Required<Omit<ExtractOptions, "length">>, Pick<ExtractOptions, "length"> {
  kind: "recipe";
}

export interface Extraction extends Dataset<Matrix> {
  schema: Feature[];
  recipe: Recipe;
  warnings: Notice[];
}

export interface SignalCalls {
  /** A row per recording, with features named like "S1 area" and grouped by sensor, for `byGroup`. */
  extract(recordings: Recordings, options?: ExtractOptions | Recipe): Extraction;
  /** The curves that `extract` takes its features from, with their times counted from the recording's first point. */
  correct(recordings: Recordings, options?: ExtractOptions | Recipe): Recordings<Matrix> & { times: number[][] };
}
