import type { Notice } from "../errors.ts";
import type { Dataset, Feature, Matrix, MatrixLike } from "./data.ts";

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

/** A stretch of time, ends included, counted from a recording's first point. */
export interface TimeWindow {
  /** Default: the first point. */
  from?: number;
  /** Default: the last point. */
  to?: number;
}

/** With x₀ the baseline: x, x − x₀, x / x₀, (x − x₀) / x₀, the range scaled to 0…1, or mean 0 and deviation 1. */
export type Correction = "none" | "difference" | "ratio" | "relative" | "min-max" | "standardize";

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

/** Each curve is filled, smoothed, corrected, cut to the window and resampled, in that order. */
export interface ExtractOptions {
  /** The sensors to use, by name. Default: all. */
  sensors?: string[];
  /** Bridges missing points by straight lines. Default: false, which refuses them. */
  fillGaps?: boolean;
  /** The points in a centred moving average, an odd number. Default: 1, no smoothing. */
  smooth?: number;
  /** Default: "difference". */
  correction?: Correction;
  /** x₀: the curve's minimum, or its mean over a window. Default: "minimum". */
  baseline?: "minimum" | TimeWindow;
  /** The part of the corrected curve to keep. Default: all. */
  window?: TimeWindow;
  /** Keeps every k-th point. Default: 1. */
  every?: number;
  /** Interpolates at this many evenly spaced times. Not together with `every`. */
  length?: number;
  /** Default: maximum, mean, steady-state, area, steepest-rise, steepest-fall and time-to-peak. */
  features?: CurveFeature[];
  /** The share of the points, at the end, that make the steady state. Default: 0.1. */
  steadyShare?: number;
  /** How many magnitudes "fourier" gives. Default: 4. */
  harmonics?: number;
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
