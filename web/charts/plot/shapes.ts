// Shapes in pixels, for what ECharts has no series. Their text is never read as a template or as rich text.
import type { CustomSeriesRenderItemReturn } from "echarts";
import { markerPath } from "../theme/palette.ts";
import type { Box, Point, Series } from "./spec.ts";
import { fontFamily, oneLine } from "./text.ts";

export type Shape = Extract<CustomSeriesRenderItemReturn, { type: "group" }>["children"][number];

export interface Paint {
  fill?: string;
  stroke?: string;
  lineWidth?: number;
  lineDash?: number[];
  opacity?: number;
  fillOpacity?: number;
}

interface TextStyle {
  align?: "left" | "center" | "right";
  verticalAlign?: "top" | "middle" | "bottom";
  fontSize?: number;
  fontWeight?: "bold" | "normal";
  /** An outline in the background's colour, which keeps text legible over marks. */
  halo?: string;
  rotation?: number;
}

const painted = (paint: Paint): Paint => ({ fill: "none", ...paint });

export const rect = (box: Box, paint: Paint, r = 0): Shape => ({
  type: "rect",
  shape: { ...box, r },
  style: painted(paint),
});

export function polyline(points: readonly Point[], paint: Paint, type: "polyline" | "polygon" = "polyline"): Shape {
  return { type, shape: { points: points.map(([x, y]) => [x, y]) }, style: painted(paint) };
}

export const polygon = (points: readonly Point[], paint: Paint): Shape => polyline(points, paint, "polygon");

export const path = (pathData: string, paint: Paint): Shape => ({
  type: "path",
  shape: { pathData },
  style: painted(paint),
});

export function picture(pixels: ImageData, box: Box): Shape {
  const canvas = Object.assign(document.createElement("canvas"), { width: pixels.width, height: pixels.height });
  canvas.getContext("2d")?.putImageData(pixels, 0, 0);
  return { type: "image", style: { ...box, image: canvas } };
}

/** Many lines as one shape, which draws far faster than a shape for each. */
export function strokes(lines: readonly (readonly Point[])[], paint: Paint): Shape {
  return path(
    lines.map((line) => `M${line.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`).join(""),
    paint,
  );
}

export const marker = (index: number, [x, y]: Point, size: number, paint: Paint): Shape =>
  path(markerPath(index, size / 2, x, y), paint);

export function label(
  text: string,
  [x, y]: Point,
  fill: string,
  { halo, rotation = 0, ...style }: TextStyle = {},
): Shape {
  const outline = halo ? { stroke: halo, lineWidth: 3 } : {};
  return {
    type: "text",
    x,
    y,
    rotation,
    style: {
      text: oneLine(text),
      fill,
      fontFamily,
      fontSize: 12,
      align: "center",
      verticalAlign: "middle",
      ...outline,
      ...style,
    },
  };
}

export function arrow(from: Point, to: Point, color: string, lineWidth = 1.25): Shape[] {
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const size = 4 + 3 * lineWidth;
  const back = (turn: number, length: number): Point => [
    to[0] - length * Math.cos(angle + turn),
    to[1] - length * Math.sin(angle + turn),
  ];
  return [
    polyline([from, back(0, size / 2)], { stroke: color, lineWidth }),
    polygon([to, back(0.38, size), back(-0.38, size)], { fill: color }),
  ];
}

/** Shapes as a series, cut off at the plot's edge unless `clip` is false. */
export function layer(shapes: Shape[], clip = true): Series {
  return {
    type: "custom",
    coordinateSystem: clip ? "cartesian2d" : "none",
    clip,
    data: [0],
    // Keeps each shape above those before it; ECharts would lift all text over all fills.
    renderItem: () => ({
      type: "group",
      $mergeChildren: false,
      children: shapes.map((shape, z2) => ({ ...shape, z2 })),
    }),
  };
}

export const holds = (box: Box, [x, y]: Point, margin = 0): boolean =>
  x >= box.x - margin && x <= box.x + box.width + margin && y >= box.y - margin && y <= box.y + box.height + margin;

export const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export const spot = (x: number, y: number): Box => ({ x, y, width: 0, height: 0 });

export const around = ([x, y]: Point, width: number, height: number): Box => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});
