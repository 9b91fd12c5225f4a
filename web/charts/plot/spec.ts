// The seam between a chart, which says what to draw, and Plot, which lays it out, zooms, hovers and exports it.
import type { CustomSeriesOption, LineSeriesOption, ScatterSeriesOption } from "echarts/charts";
import type { ComponentChildren } from "preact";
import type { XYProps } from "../props.ts";
import type { Ink, RampKind } from "../theme/palette.ts";
import type { Theme } from "../theme/theme.ts";

export type Range = readonly [low: number, high: number];
export type Point = readonly [x: number, y: number];
export type Series = CustomSeriesOption | LineSeriesOption | ScatterSeriesOption;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Axis {
  name?: string;
  /** All that can be seen. */
  range: Range;
  /** What is seen at first. Default: `range`. */
  start?: Range;
  /** Makes it an axis of categories, at 0, 1, 2, … */
  category?: (index: number) => string;
  format?: (value: number) => string;
  integer?: boolean;
  hidden?: boolean;
  reversed?: boolean;
  /** Does not zoom. */
  fixed?: boolean;
}

export interface View {
  x: Range;
  y: Range;
}

/** From data to pixels. */
export interface Scale {
  (value: number): number;
  invert(pixel: number): number;
  range: Range;
  /** Pixels for one unit. */
  unit: number;
}

/** Where and how a chart is being drawn: on the page, or into a file. */
export interface Frame {
  theme: Theme;
  box: Box;
  x: Scale;
  y: Scale;
  /** The legend entries that are switched off. */
  hidden: ReadonlySet<number>;
  /** The pixels of the screen or file for each of the chart's. */
  pixelRatio: number;
  /** The reader is dragging the picture, so a crowded chart may draw less. */
  moving?: boolean;
}

export interface Tip {
  title: string;
  rows: (readonly [name: string, value: string])[];
}

/** What can be hovered, reached by arrow keys and clicked. */
export interface Targets {
  count: number;
  /** In pixels, without size for a point. Undefined when it is not drawn. */
  place(index: number): Box | undefined;
  /** The target at a pixel, or −1. Default: the nearest place. */
  find?(at: Point): number;
  tip(index: number): Tip;
  /** `adding` is true while Shift, Ctrl or ⌘ is held. */
  activate?(index: number, adding: boolean): void;
}

export interface Drawing {
  series: Series[];
  targets?: Targets;
  /** Replaces the spec's, where the marks depend on the view. It has the same entries. */
  legend?: readonly LegendEntry[];
  /** Takes the outline that the reader drew, in pixels. */
  onLasso?(outline: Point[], adding: boolean): void;
}

export interface LegendEntry {
  name: string;
  ink: Ink;
  /** A marker's index, or another kind of mark. */
  mark: number | "line" | "dashed" | "bar" | "ring";
  /** Only explains; cannot be switched off. */
  fixed?: boolean;
}

export interface PlotSpec {
  title: string;
  height?: number;
  x: Axis;
  y: Axis;
  /** Shrinks the plot until one unit is as long on both axes. */
  equalScale?: boolean;
  /** Pixels kept free around the plot, for labels that the chart draws there. */
  padding?: { top?: number; right?: number; bottom?: number; left?: number };
  legend?: readonly LegendEntry[];
  ramp?: { name?: string; kind: RampKind; range: Range; format?: (value: number) => string };
  /** Under the chart, and in exported files. */
  note?: string;
  /** Under the chart, on the page only. */
  footer?: ComponentChildren;
  handles?: XYProps["handles"];
  /** Makes dragging and Shift with arrow keys turn the picture, by pixels. */
  onRotate?(dx: number, dy: number): void;
  /** A click on nothing, or Escape. */
  onClear?(): void;
  draw(frame: Frame): Drawing;
}
