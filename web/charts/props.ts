// What each chart takes. A chart redraws when a prop's identity changes, so keep arrays stable (useMemo, computed).
import type { Signal } from "@preact/signals";
import type { Projection, Selection, Trace } from "../lib/index.ts";
import type { Label, Matrix, MatrixLike } from "../lib/types/data.ts";

/** Ascending row or column indices, shared by the charts and tables that are linked. Empty is no selection. */
export type Picked = Signal<readonly number[]>;

export type Numbers = ArrayLike<number>;

export interface FigureProps {
  /** Shown above the chart; also its accessible name and the name of exported files. Each chart has a default. */
  title?: string;
  /** In pixels. The width is the container's. */
  height?: number;
}

export type Coloring =
  | {
      name?: string;
      /** Each row's category; null is unlabelled. */
      labels: ArrayLike<Label | null>;
    }
  | { name?: string; values: Numbers };

/** What `ep.scatter({ x: scores, labels })` returns. */
export interface ScoreMoments {
  classes: readonly Label[];
  means: MatrixLike;
  covariances: readonly MatrixLike[];
}

export interface ScoresProps extends FigureProps {
  /** Leads the note under the chart, in exported files too. */
  caption?: string;
  /** A row per sample. */
  scores: Matrix;
  /** One for each column of `scores`. */
  names: readonly string[];
  /** Each column's share, for the axis titles. */
  explainedRatio?: Numbers;
  /** One, two or three columns. Default: the first two, or the only one. */
  axes?: readonly number[];
  color?: Coloring;
  rowNames?: readonly string[];
  /** Draws each class's 95% normal data ellipse (an interval in one dimension), if it has five samples for each axis. */
  moments?: ScoreMoments;
  /** Makes a biplot: a model's `axes` (a row per component), and the input features' names. */
  loadings?: { axes: Matrix; names: readonly string[] };
  /** New samples, drawn hollow over the others. */
  projected?: { scores: Matrix; rowNames?: readonly string[] };
  /** Rows. A click or a lasso sets it. */
  picked?: Picked;
  /** Adds a button that excludes the picked rows. */
  onExclude?: (rows: readonly number[]) => void;
}

export interface ScreeProps extends FigureProps {
  model: Pick<Projection, "eigenvalues" | "spectrum" | "spectrumRatio" | "spectrumCumulative"> & {
    outputNames: readonly string[];
  };
  /** Components are called by it and a number. Default: as in the model. */
  prefix?: string;
  /** A click on a component, with how many there are up to it. */
  onPick?: (count: number) => void;
}

export interface LoadingsProps extends FigureProps {
  /** A row per component. */
  axes: Matrix;
  /** The input features. Names that all read as numbers, such as wavelengths, become the axis of "lines". */
  names: readonly string[];
  componentNames: readonly string[];
  /** Default: the first two. */
  components?: readonly number[];
  /** Default: lines for over 40 features whose names are such an axis, else bars. */
  form?: "bars" | "lines";
  /** Columns. */
  picked?: Picked;
}

export interface RankingProps extends FigureProps {
  ranking: { scores: Numbers; order: Numbers; features: Numbers; pValues?: Numbers };
  /** One for each column. */
  names: readonly string[];
  scoreName?: string;
  /** What the legend calls `features`, and the others. Default: kept and dropped. */
  sides?: readonly [string, string];
  /** Columns. */
  picked?: Picked;
}

export interface FrequencyProps extends FigureProps {
  names: readonly string[];
  /** The share of folds that chose each feature, from 0 to 1. */
  shares: Numbers;
  picked?: Picked;
}

export interface CriterionPathProps extends FigureProps {
  selection: Pick<Selection, "path" | "features" | "score">;
  /** One for each column. */
  names: readonly string[];
  scoreName?: string;
}

export interface SearchStepsProps extends CriterionPathProps {
  /** Shows only the first steps of the path. Default: all. */
  shown?: number;
}

export interface CandidatesProps extends FigureProps {
  step: Trace["steps"][number];
  names: readonly string[];
  scoreName?: string;
}

export interface SearchTreeProps extends FigureProps {
  trace: Pick<Trace, "nodes" | "truncated">;
  names: readonly string[];
  /** The search's result. Its leaf is marked also where the search knew it before it entered the tree. */
  chosen?: readonly number[];
  /** Shows only the first nodes visited, in their final places, and marks the last. Default: all. */
  shown?: number;
}

export interface AccuracyProps extends FigureProps {
  curves: readonly { name: string; points: readonly { size: number; score: number; standardError?: number }[] }[];
  /** Level lines, such as the majority class or all features. */
  baselines?: readonly { name: string; score: number }[];
  /** The size to mark. */
  chosen?: number;
  /** What is counted. Default: features. */
  counted?: "features" | "groups" | "components";
  /** Default: "accuracy". */
  measure?: "accuracy" | "r2";
}

export interface HistogramProps extends FigureProps {
  values: Numbers;
  name: string;
  labels?: ArrayLike<Label | null>;
  /** What is counted. Default: samples. */
  countName?: string;
  /** A value to draw an upright line at. The axis reaches it. */
  mark?: { name: string; value: number };
  /** Rows. A click on a bin sets it. */
  picked?: Picked;
}

export interface HeatMapProps extends FigureProps {
  /** Square. */
  matrix: MatrixLike;
  names: readonly string[];
  /** The size at which the colours end: 1 for correlations. Default: the largest entry's. */
  limit?: number;
  /** Columns. */
  picked?: Picked;
}

export interface ConfusionProps extends FigureProps {
  /** A row per true class, a column per predicted class. */
  confusion: MatrixLike;
  classes: readonly Label[];
  /** A click on a cell, by class indices. */
  onPick?: (actual: number, predicted: number) => void;
}

export interface RadarProps extends FigureProps {
  /** A row per class, as `ep.scatter` returns them. */
  means: MatrixLike;
  classes: readonly Label[];
  names: readonly string[];
}

export interface SensorCurvesProps extends FigureProps {
  /** Curves of one `group` (a class, or a sensor) share a colour and a legend entry. */
  curves: readonly { name: string; group?: Label; time?: Numbers; values: Numbers }[];
  /** Shaded spans of time, such as the baseline and the window. */
  spans?: readonly { name: string; from: number; to: number }[];
  xName?: string;
  yName?: string;
  /** Curves. */
  picked?: Picked;
}

export interface XYSeries {
  /** Series without a name stay out of the legend. */
  name?: string;
  x: Numbers;
  y: Numbers;
  /** Default: "line". */
  mark?: "line" | "dashed" | "step" | "points" | "line-points";
  /** An index into the palette, or a neutral ink. Default: the series' own index. */
  color?: number | "text" | "muted";
}

export interface XYAxis {
  name: string;
  min?: number;
  max?: number;
  log?: boolean;
  percent?: boolean;
  integer?: boolean;
}

export interface XYProps extends FigureProps {
  series: readonly XYSeries[];
  x: XYAxis;
  y: XYAxis;
  /** One unit is as long on both axes, so that angles are true. */
  equalScale?: boolean;
  /** Labelled level or upright lines. */
  rules?: readonly { name?: string; x?: number; y?: number }[];
  spans?: SensorCurvesProps["spans"];
  /** Points that the reader moves, by pointer or arrow keys. Fix the axes' ranges with them. */
  handles?: readonly { name: string; x: number; y: number; color?: number; onMove: (x: number, y: number) => void }[];
}
