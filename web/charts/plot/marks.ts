// Lines, points, rules and spans, in the data's units.
import type { ScatterSeriesOption } from "echarts/charts";
import type { Numbers, XYProps } from "../props.ts";
import { markerPath, markerWidth } from "../theme/palette.ts";
import { label, layer, overlap, path, polyline, rect, type Shape } from "./shapes.ts";
import type { Box, Frame, Series } from "./spec.ts";
import { textWidth } from "./text.ts";

export interface Coordinates {
  x: Numbers;
  y: Numbers;
}

const dimensions = ["x", "y"];

/** Keeps the first, lowest, highest and last point of each run within one pixel column, which looks the same. */
export function thinned({ x, y }: Coordinates, { x: scale, box }: Frame): number[] {
  const kept: number[] = [];
  const column = (i: number): number => Math.floor(Math.min(Math.max(scale(x[i]) - box.x, -1), box.width + 1));
  for (let first = 0, last = 0; first < y.length; first = ++last) {
    let [low, high] = [first, first];
    const here = column(first);
    while (last + 1 < y.length && Number.isFinite(y[first] + y[last + 1]) && column(last + 1) === here) {
      last++;
      if (y[last] < y[low]) low = last;
      if (y[last] > y[high]) high = last;
    }
    for (const i of [first, Math.min(low, high), Math.max(low, high), last]) if (i !== kept.at(-1)) kept.push(i);
  }
  return kept;
}

function interleaved({ x, y }: Coordinates, indices: readonly number[]): Float64Array {
  const data = new Float64Array(2 * indices.length);
  indices.forEach((index, k) => {
    data[2 * k] = x[index];
    data[2 * k + 1] = Number.isFinite(y[index]) ? y[index] : Number.NaN;
  });
  return data;
}

interface LineStyle {
  width?: number;
  opacity?: number;
  dashed?: boolean;
  step?: boolean;
}

/** Lines of one style, as one series. A value that is not finite leaves a gap. */
export function lines(frame: Frame, curves: readonly Coordinates[], color: string, style: LineStyle = {}): Series {
  const parts = curves.map((curve) => interleaved(curve, thinned(curve, frame)));
  const data = new Float64Array(parts.reduce((length, part) => length + part.length + 2, 0)).fill(Number.NaN);
  let offset = 0;
  for (const part of parts) {
    data.set(part, offset);
    offset += part.length + 2;
  }
  const { width = 2, opacity = 1, dashed, step } = style;
  return {
    type: "line",
    dimensions,
    data: data as unknown as number[], // ECharts documents typed arrays, but its line series' type omits them.
    showSymbol: false,
    step: step ? "end" : false,
    lineStyle: { color, width, opacity, type: dashed ? [6, 4] : "solid", join: "round" },
  };
}

interface DotStyle {
  marker?: number;
  size?: number;
  opacity?: number;
  hollow?: boolean;
  /** The colour of the rim. Default: the background's. */
  rim?: string;
  /** How many points the whole chart has. Default: these alone. */
  crowd?: number;
}

/** Markers shrink as they grow in number; under 4 pixels ECharts draws squares, its fastest mark. */
export const dotSize = (crowd: number): number =>
  crowd <= 250 ? 8 : crowd <= 800 ? 6.5 : crowd <= 5000 ? 5 : crowd <= 30_000 ? 2.6 : 1.8;

export function dots(
  frame: Frame,
  at: Coordinates,
  indices: readonly number[],
  color: string,
  style: DotStyle = {},
): Series {
  const { marker = 0, crowd = indices.length, size = dotSize(crowd), opacity = 1, hollow, rim } = style;
  // In large mode, ECharts throws on a series without points.
  if (indices.length === 0) return layer([]);
  const paper = frame.theme.surface;
  const scatter = (): ScatterSeriesOption => ({
    type: "scatter",
    dimensions,
    data: interleaved(at, indices),
    progressive: 0,
  });
  if (size < 4 && !hollow)
    return {
      ...scatter(),
      symbol: "rect",
      symbolSize: size,
      large: true,
      largeThreshold: 0,
      itemStyle: { color, opacity },
    };
  if (crowd > 800) {
    // ECharts' large mode draws no symbols of one's own, so these become one path.
    const finite = indices.filter((i) => Number.isFinite(at.x[i] + at.y[i]));
    const outlines = finite.map((i) => markerPath(marker, size / 2, frame.x(at.x[i]), frame.y(at.y[i])));
    return layer([path(outlines.join(""), hollow ? { stroke: color } : { fill: color, opacity })]);
  }
  return {
    ...scatter(),
    symbol: `path://${markerPath(marker, 10)}`,
    symbolSize: size * markerWidth(marker),
    itemStyle: {
      color: hollow ? paper : color,
      opacity,
      borderColor: hollow ? color : (rim ?? paper),
      borderWidth: hollow || rim ? 1.4 : 0.6,
    },
  };
}

export function rules({ x, y, box, theme }: Frame, list: XYProps["rules"] = []): Series {
  const paint = { stroke: theme.muted, lineDash: [4, 4] };
  const [right, bottom] = [box.x + box.width, box.y + box.height];
  const taken: Box[] = [];
  const text = { halo: theme.surface, fontSize: 11 };
  return layer(
    list.flatMap(({ name = "", ...at }): Shape[] => {
      if (at.x === undefined) {
        const level = y(at.y ?? 0);
        const width = textWidth(name, 11) + 12;
        const place = { x: right - width, y: bottom - level < 18 ? level - 15 : level + 3, width, height: 12 };
        while (taken.some((other) => overlap(other, place))) place.x -= 10;
        taken.push(place);
        return [
          polyline(
            [
              [box.x, level],
              [right, level],
            ],
            paint,
          ),
          label(name, [place.x + width - 4, place.y + 6], theme.muted, { ...text, align: "right" }),
        ];
      }
      const place = x(at.x);
      const leftward = place > box.x + 0.7 * box.width;
      return [
        polyline(
          [
            [place, box.y],
            [place, bottom],
          ],
          paint,
        ),
        label(name, [place + (leftward ? -5 : 5), box.y + 8], theme.muted, {
          ...text,
          align: leftward ? "right" : "left",
        }),
      ];
    }),
  );
}

/** Shaded stretches of the x axis, named above the plot. */
export function spans({ x, box, theme }: Frame, list: XYProps["spans"] = []): Series {
  let free = -Infinity;
  return layer(
    list.flatMap(({ name, from, to }, i): Shape[] => {
      const [left, right] = [Math.max(x(from), box.x), Math.min(x(to), box.x + box.width)];
      if (!(left <= right)) return [];
      const start = Math.max(left, free);
      free = start + textWidth(name, 11) + 10;
      return [
        rect(
          { ...box, x: left, width: Math.max(right - left, 1) },
          { fill: i % 2 ? theme.accent : theme.line, opacity: i % 2 ? 0.08 : 0.14 },
        ),
        label(name, [start, box.y - 8], i % 2 ? theme.accent : theme.muted, { align: "left", fontSize: 11 }),
      ];
    }),
    false,
  );
}

/** Solid lines where either axis is zero. */
export function zeroLines({ x, y, box, theme }: Frame, axes: "x" | "y" | "xy"): Series {
  const paint = { stroke: theme.line, opacity: 0.55 };
  const [left, top] = [Math.round(x(0)) + 0.5, Math.round(y(0)) + 0.5];
  return layer([
    ...(axes === "y"
      ? []
      : [
          polyline(
            [
              [left, box.y],
              [left, box.y + box.height],
            ],
            paint,
          ),
        ]),
    ...(axes === "x"
      ? []
      : [
          polyline(
            [
              [box.x, top],
              [box.x + box.width, top],
            ],
            paint,
          ),
        ]),
  ]);
}
