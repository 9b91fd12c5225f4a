import { formatFixed, formatNumber } from "../../locale/numbers.ts";
import { bandsIn, multiplesIn, roundStep, span } from "./ranges.ts";
import type { Axis, Box, PlotSpec, Point, Range, Scale, View } from "./spec.ts";
import { fitText, widest } from "./text.ts";

export interface Ticks {
  values: number[];
  labels: string[];
  slanted?: boolean;
  /** How far the labels reach from the axis. */
  depth: number;
}

export interface Layout {
  box: Box;
  x: Scale;
  y: Scale;
  xTicks: Ticks;
  yTicks: Ticks;
  /** The width and height that `equalScale` left unused. */
  slack: Point;
}

function scale(range: Range, from: number, to: number): Scale {
  const slope = (to - from) / span(range);
  const low = range[0];
  return Object.assign((value: number) => from + (value - low) * slope, {
    invert: (pixel: number) => low + (pixel - from) / slope,
    range,
    unit: Math.abs(slope),
  });
}

/** About `count` round values, written with just the digits that tell them apart. */
export function numberTicks(axis: Pick<Axis, "integer" | "format">, range: Range, count: number): Omit<Ticks, "depth"> {
  const step = Math.max(roundStep(span(range) / Math.max(count, 5)), axis.integer ? 1 : 0);
  const values = multiplesIn(range, step);
  const place = Math.floor(Math.log10(step) + 1e-9);
  const digits = Math.ceil(Math.log10(Math.max(-range[0], range[1], step))) - place + 1;
  const plain = (value: number): string =>
    place < 0 && place >= -4 ? formatFixed(value, -place) : formatNumber(value, Math.min(digits, 15));
  return { values, labels: values.map((value) => (axis.format ?? plain)(value)) };
}

function categoryTicks(
  name: (index: number) => string,
  range: Range,
  most: number,
  room: number,
): Omit<Ticks, "depth"> {
  // Where not all fit, a few names show the order better than a wall of them.
  const crowding = span(range) / Math.max(most, 1);
  const step = crowding > 3 ? roundStep(1.5 * crowding) : Math.max(1, Math.ceil(crowding - 1e-9));
  const values = bandsIn(range, Infinity).filter((i) => i % step === 0 && i >= range[0] && i <= range[1]);
  return { values, labels: values.map((i) => fitText(name(i), room)) };
}

const noTicks: Ticks = { values: [], labels: [], depth: 0 };

function uprightTicks(axis: Axis, range: Range, length: number, room: number): Ticks {
  if (axis.hidden) return noTicks;
  const ticks = axis.category
    ? categoryTicks(axis.category, range, length / 13, room)
    : numberTicks(axis, range, length / 38);
  return { ...ticks, depth: Math.max(widest(ticks.labels), axis.category ? 0 : 24) + 8 };
}

function levelTicks(axis: Axis, range: Range, length: number): Ticks {
  if (axis.hidden) return noTicks;
  if (!axis.category) return { ...numberTicks(axis, range, length / 62), depth: 22 };
  const ticks = categoryTicks(axis.category, range, length / 17.5, 120);
  const longest = widest(ticks.labels);
  if (longest + 8 <= length / ticks.values.length) return { ...ticks, depth: 22 };
  if (longest < 44) return { ...categoryTicks(axis.category, range, length / (longest + 12), 120), depth: 22 };
  return { ...ticks, slanted: true, depth: longest * Math.SQRT1_2 + 20 };
}

export const rampTicks = (ramp: NonNullable<PlotSpec["ramp"]>): Omit<Ticks, "depth"> =>
  numberTicks(ramp, ramp.range, 5);

/** Fits the plot and its labels into an area. */
export function layOut({ x, y, padding, ramp, equalScale }: PlotSpec, view: View, area: Box): Layout {
  const nameDepth = (axis: Axis): number => (axis.name ? 22 : 2);
  const room = Math.min(300, area.width * 0.3);
  const top = 8 + (padding?.top ?? 0);
  const rampDepth = ramp ? 22 + widest(rampTicks(ramp).labels) + (ramp.name ? 20 : 0) : 0;
  const right = (x.hidden ? 2 : 16) + rampDepth + (padding?.right ?? 0);

  // Each axis's labels take room from the other, so settle the box twice.
  let box = { ...area, width: area.width - 60, height: area.height - 50 };
  let [xTicks, yTicks] = [noTicks, noTicks];
  let slack: Point = [0, 0];
  for (let pass = 0; pass < 2; pass++) {
    yTicks = uprightTicks(y, view.y, box.height, room);
    xTicks = levelTicks(x, view.x, box.width);
    const left = Math.max(yTicks.depth + nameDepth(y), xTicks.slanted ? xTicks.depth - 20 : 0) + (padding?.left ?? 0);
    const freeWidth = Math.max(40, area.width - left - right);
    const freeHeight = Math.max(40, area.height - top - xTicks.depth - nameDepth(x) - (padding?.bottom ?? 0));
    const aspect = span(view.x) / span(view.y);
    const width = equalScale ? Math.min(freeWidth, freeHeight * aspect) : freeWidth;
    const height = equalScale ? width / aspect : freeHeight;
    slack = [freeWidth - width, Math.floor(freeHeight - height)];
    box = {
      x: Math.round(area.x + left + slack[0] / 2),
      y: Math.round(area.y + top),
      width: Math.round(width),
      height: Math.round(height),
    };
  }
  const [end, bottom] = [box.x + box.width, box.y + box.height];
  return {
    box,
    x: x.reversed ? scale(view.x, end, box.x) : scale(view.x, box.x, end),
    y: y.reversed ? scale(view.y, box.y, bottom) : scale(view.y, bottom, box.y),
    xTicks,
    yTicks,
    slack,
  };
}
