import { replaced } from "../../lib/lists.ts";
import { numberTicks } from "../plot/layout.ts";
import { middle } from "../plot/ranges.ts";
import { label, layer, polygon, type Shape, strokes } from "../plot/shapes.ts";
import type { Frame, Point, Range, Series } from "../plot/spec.ts";
import { fitText } from "../plot/text.ts";
import { type Angles, depths, projectPoint, turnedCamera } from "./camera.ts";

/** The three far walls of the box around the scores, with a labelled edge for each axis. */
export function cube({ x, y, theme }: Frame, ranges: Range[], titles: string[], angles: Angles): Series {
  const camera = turnedCamera(ranges, angles);
  const pixel = (scores: number[]): Point => {
    const [across, up] = projectPoint(camera, scores);
    return [x(across), y(up)];
  };
  const far = depths(angles).map((depth, k) => ranges[k][depth > 0 ? 1 : 0]);
  const near = far.map((end, k) => ranges[k][end === ranges[k][0] ? 1 : 0]);
  const ticks = ranges.map((range) => numberTicks({}, range, 6));

  const walls = [0, 1, 2].flatMap((k): Shape[] => {
    const [i, j] = [(k + 1) % 3, (k + 2) % 3];
    const on = (a: number, b: number): Point => pixel(replaced(replaced(far, i, a), j, b));
    const grid = [
      ...ticks[i].values.map((a) => [on(a, far[j]), on(a, near[j])]),
      ...ticks[j].values.map((b) => [on(far[i], b), on(near[i], b)]),
    ];
    const corners = [on(far[i], far[j]), on(near[i], far[j]), on(near[i], near[j]), on(far[i], near[j])];
    return [
      polygon(corners, { fill: theme.sunken, fillOpacity: k === 2 ? 0.7 : 0.35, stroke: theme.border }),
      strokes(grid, { stroke: theme.border, opacity: 0.6 }),
    ];
  });

  const sides = [replaced(far, 0, near[0]), replaced(far, 1, near[1])];
  const leftmost = pixel(sides[0])[0] < pixel(sides[1])[0] ? sides[0] : sides[1];
  const centre = pixel(ranges.map(middle));
  const edges = [sides[1], sides[0], leftmost].flatMap((corner, k): Shape[] => {
    const along = (value: number): Point => pixel(replaced(corner, k, value));
    const [from, to, half] = [...ranges[k], middle(ranges[k])].map(along);
    if (Math.hypot(to[0] - from[0], to[1] - from[1]) < 50) return [];
    const slope = k === 2 ? -Math.PI / 2 : Math.atan((to[1] - from[1]) / (to[0] - from[0]));
    const normal = [-Math.sin(slope), Math.cos(slope)];
    const outward = Math.sign(normal[0] * (half[0] - centre[0]) + normal[1] * (half[1] - centre[1])) || 1;
    const off = ([left, top]: Point, by: number): Point => [
      left + outward * by * normal[0],
      top + outward * by * normal[1],
    ];
    const gap = 11 + 5 * Math.abs(normal[0]);
    return [
      strokes([[from, to]], { stroke: theme.line }),
      ...ticks[k].values.map((value, i) =>
        label(ticks[k].labels[i], off(along(value), gap), theme.muted, { fontSize: 10 }),
      ),
      label(fitText(titles[k], 180), off(half, 2 * gap + 6), theme.text, { rotation: -slope }),
    ];
  });
  return layer([...walls, ...edges]);
}
