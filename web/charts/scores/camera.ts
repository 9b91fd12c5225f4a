// How one, two or three score columns land on the plane: each plane coordinate is an affine function of them.
import { middle, span } from "../plot/ranges.ts";
import type { Point, Range } from "../plot/spec.ts";
import type { Numbers } from "../props.ts";

export interface Camera {
  /** The weight of each score in x, and in y. */
  weights: readonly [number[], number[]];
  /** The scores that land on the plane's origin. */
  centre: number[];
}

export interface Angles {
  turn: number;
  tilt: number;
}

export const flatCamera = (dimensions: number): Camera => ({
  weights: [[1, 0].slice(0, dimensions), [0, 1].slice(0, dimensions)],
  centre: new Array(dimensions).fill(0),
});

/** Scales the ranges to a cube within ±1, turns it about the third axis, which stays upright, and tilts it. */
export function turnedCamera(ranges: Range[], { turn, tilt }: Angles): Camera {
  const scaled = (row: number[]): number[] => row.map((weight, k) => (2 * weight) / span(ranges[k]));
  return {
    weights: [
      scaled([Math.cos(turn), -Math.sin(turn), 0]),
      scaled([Math.sin(turn) * Math.sin(tilt), Math.cos(turn) * Math.sin(tilt), Math.cos(tilt)]),
    ],
    centre: ranges.map(middle),
  };
}

/** How fast each axis of the cube leads away from the viewer. */
export const depths = ({ turn, tilt }: Angles): number[] => [
  Math.sin(turn) * Math.cos(tilt),
  Math.cos(turn) * Math.cos(tilt),
  -Math.sin(tilt),
];

export function project(
  { weights, centre }: Camera,
  columns: readonly Numbers[],
): { x: Float64Array; y: Float64Array } {
  const [x, y] = weights.map((row) => {
    const values = new Float64Array(columns[0].length);
    row.forEach((weight, k) => {
      const [column, offset] = [columns[k], centre[k]];
      if (weight !== 0) for (let i = 0; i < values.length; i++) values[i] += weight * (column[i] - offset);
    });
    return values;
  });
  return { x, y };
}

export function projectPoint(camera: Camera, scores: readonly number[]): Point {
  const { x, y } = project(
    camera,
    scores.map((score) => [score]),
  );
  return [x[0], y[0]];
}

/** The 95% quantile of χ² with 1, 2 and 3 degrees of freedom. */
const chiSquared = [3.841458820694124, 5.991464547107979, 7.814727903251179];

/** The outline of the region that holds 95% of a normal distribution, as the camera sees it. */
export function ellipse(camera: Camera, mean: number[], covariance: number[][]): Point[] {
  const form = (u: number[], v: number[]): number =>
    u.reduce((sum, ui, i) => sum + ui * v.reduce((inner, vj, j) => inner + covariance[i][j] * vj, 0), 0);
  const [across, up] = camera.weights;
  // The unit circle, mapped by the Cholesky factor [[a, 0], [b, c]] of the covariance in the plane.
  const a = Math.sqrt(Math.max(form(across, across), 0));
  const b = a > 0 ? form(across, up) / a : 0;
  const c = Math.sqrt(Math.max(form(up, up) - b * b, 0));
  const radius = Math.sqrt(chiSquared[mean.length - 1]);
  const [x, y] = projectPoint(camera, mean);
  return Array.from({ length: 120 }, (_, i) => {
    const [cos, sin] = [radius * Math.cos((i * Math.PI) / 60), radius * Math.sin((i * Math.PI) / 60)];
    return [x + a * cos, y + b * cos + c * sin];
  });
}
