import { sequence } from "../../charts/plot/ranges.ts";
import type { Dataset } from "../../lib/index.ts";
import { normals } from "../../samples/normals.ts";
import { className } from "../../ui/notation.ts";

export type Rows = Dataset<number[][]> & { labels: string[] };

export const schemaOf = (names: string[]) => names.map((name) => ({ name }));

export interface Noise {
  normal: () => number;
  /** Between −1 and 1. */
  uniform: () => number;
}

export function noise(seed: number): Noise {
  const normal = normals(seed);
  // The direction of a pair of normal numbers is uniform.
  return { normal, uniform: () => Math.atan2(normal(), normal()) / Math.PI };
}

/** Two decimals keep a link to the workbench short, and its data exactly the lesson's. */
export const rounded = (value: number): number => Math.round(100 * value) / 100;

/** Classes of one size, one after another. `draw` makes a row of a class. */
export function simulate(
  { seed, perClass, classes = 2 }: { seed: number; perClass: number; classes?: number },
  draw: (label: number, noise: Noise, row: number) => number[],
): Rows {
  const source = noise(seed);
  const codes = sequence(classes * perClass).map((row) => Math.floor(row / perClass));
  return { x: codes.map((code, row) => draw(code, source, row).map(rounded)), labels: codes.map(className) };
}
