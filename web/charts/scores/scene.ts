// What a scores chart needs that depends on the data alone, and so outlives a zoom, a turn or a pick.
import type { Label } from "../../lib/types/data.ts";
import type { Translate } from "../../locale/language.ts";
import { type Classes, oneClass, toClasses } from "../classes.ts";
import { columnOf, rowOf } from "../matrices.ts";
import { extent, padded } from "../plot/ranges.ts";
import type { Range } from "../plot/spec.ts";
import type { ScoresProps } from "../props.ts";
import { type Arrow, longestArrows } from "./biplot.ts";
import { ellipse, flatCamera } from "./camera.ts";
import type { Quantity } from "./cloud.ts";

export interface Scene {
  columns: Float64Array[];
  newColumns: Float64Array[];
  ranges: Range[];
  classes: Classes;
  quantity?: Quantity;
  /** `code` indexes the classes. */
  normals: { code: number; mean: number[]; covariance: number[][] }[];
  /** The classes that have too few samples for a normal fit. */
  tooSmall: string[];
  arrows: Arrow[];
}

/** With fewer than five samples for each axis, a fit's "95%" region holds far less of its class than it claims. */
export const leastForRegion = (axes: number): number => 5 * axes;

export function toScene(
  { scores, color, moments, loadings, projected }: ScoresProps,
  axes: readonly number[],
  allClasses: readonly Label[],
  t: Translate,
): Scene {
  const columns = axes.map((axis) => columnOf(scores, axis));
  const newColumns = axes.map((axis) => (projected ? columnOf(projected.scores, axis) : new Float64Array(0)));
  const classes = color && "labels" in color ? toClasses(color.labels, allClasses, t) : oneClass(scores.rows);
  const quantity = color && "values" in color ? { values: color.values, range: extent([color.values]) } : undefined;

  const codes = new Map(classes.entries.map(({ name }, code) => [name, code]));
  const sizes = classes.entries.map(() => 0);
  for (const code of classes.codes) sizes[code]++;
  const fits = (moments?.classes ?? []).flatMap((label, k): Scene["normals"] => {
    const code = codes.get(String(label));
    if (!moments || code === undefined) return [];
    const mean = axes.map((axis) => rowOf(moments.means, k)[axis]);
    return [{ code, mean, covariance: axes.map((i) => axes.map((j) => rowOf(moments.covariances[k], i)[j])) }];
  });

  const isLarge = ({ code }: { code: number }): boolean => sizes[code] >= leastForRegion(axes.length);
  const normals = fits.filter(isLarge);
  const tooSmall = fits.filter((fit) => !isLarge(fit)).map(({ code }) => classes.entries[code].name);

  const withArrows = loadings && axes.length > 1;
  const ranges = columns.map((column, k) => {
    const camera = flatCamera(axes.length);
    const along = { ...camera, weights: [axes.map((_, i) => Number(i === k)), camera.centre] as const };
    const outlines = normals.map(({ mean, covariance }) => ellipse(along, mean, covariance).map(([x]) => x));
    const range = padded(extent([column, newColumns[k], ...outlines]));
    // Arrows start at zero and point either way.
    const reach = Math.max(-range[0], range[1]);
    return withArrows ? extent([range, [-0.6 * reach, 0.6 * reach]]) : range;
  });
  const arrows = withArrows ? longestArrows(loadings, axes, ranges) : [];
  return { columns, newColumns, ranges, classes, quantity, normals, tooSmall, arrows };
}
