// Drawing in the plane of two features. Angles are in degrees.
import { sequence } from "../../charts/plot/ranges.ts";
import type { XYAxis, XYSeries } from "../../charts/props.ts";
import { ellipse, flatCamera } from "../../charts/scores/camera.ts";
import { formatFixed } from "../../locale/index.ts";
import { className, featureName } from "../../ui/notation.ts";
import type { Rows } from "./simulate.ts";

export type Vector = ArrayLike<number>;

export const unit = (angle: number): number[] => [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];

/** A line's direction, from 0 up to 180. */
export const angleOf = (vector: Vector): number => ((Math.atan2(vector[1], vector[0]) * 180) / Math.PI + 360) % 180;

export const formatAngle = (angle: number): string => `${formatFixed(angle, 1)}°`;

/** The point reached by going along a direction, and then across it to the left. */
export function offset(from: Vector, angle: number, along: number, across = 0): number[] {
  const [cos, sin] = unit(angle);
  return [from[0] + along * cos - across * sin, from[1] + along * sin + across * cos];
}

export const through = (points: readonly Vector[]): Pick<XYSeries, "x" | "y"> => ({
  x: points.map((point) => point[0]),
  y: points.map((point) => point[1]),
});

export const lineThrough = (point: Vector, angle: number, reach = 40) =>
  through([offset(point, angle, -reach), offset(point, angle, reach)]);

/** The ellipse that holds 95% of a normal class. */
export function outline(mean: number[], covariance: number[][], label: number): XYSeries {
  const points = ellipse(flatCamera(2), mean, covariance);
  return { name: className(label), color: label, ...through([...points, points[0]]) };
}

export const classPoints = ({ x, labels }: Rows): XYSeries[] =>
  [...new Set(labels)].map((name, color) => ({
    name,
    color,
    mark: "points",
    ...through(x.filter((_, row) => labels[row] === name)),
  }));

export function planeAxes(width: number, height = width, centre: Vector = [0, 0]) {
  const [x, y] = [width, height].map(
    (size, j): XYAxis => ({ name: featureName(j), min: centre[j] - size / 2, max: centre[j] + size / 2 }),
  );
  return { x, y, equalScale: true };
}

export const halfTurn = sequence(181);
