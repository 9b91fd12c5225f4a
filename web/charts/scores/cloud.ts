import { color } from "echarts/core";
import type { Classes } from "../classes.ts";
import { type Coordinates, dotSize, dots } from "../plot/marks.ts";
import { scattered, span } from "../plot/ranges.ts";
import type { Frame, Range, Series } from "../plot/spec.ts";
import type { Numbers } from "../props.ts";
import { cssColor, distinctStyles, inkColor, rampColors } from "../theme/palette.ts";
import { speckle } from "./speckle.ts";

export interface Quantity {
  values: Numbers;
  range: Range;
}

const shades = 32;
const mostAsShapes = 5000;
const mostWhileMoving = 100_000;

/** The points in view, as one series for each colour, with the picked ones standing out. A crowd has no markers. */
export function cloud(
  frame: Frame,
  at: Coordinates,
  { codes, entries }: Classes,
  quantity: Quantity | undefined,
  picked: readonly number[],
): { series: Series[]; hasMarkers: boolean } {
  const { theme, hidden } = frame;
  const inks = entries.slice(0, distinctStyles).flatMap(({ ink }) => (typeof ink === "number" ? [ink] : []));
  const colors = quantity
    ? rampColors(theme, "quantity", shades).map(cssColor)
    : inks.map((ink) => inkColor(theme, ink));
  const grey = colors.push(theme.line) - 1;
  const styleOf = (row: number): number => {
    if (!quantity) return entries[codes[row]].ink === "line" ? grey : codes[row] % distinctStyles;
    const share = (quantity.values[row] - quantity.range[0]) / span(quantity.range);
    return Number.isFinite(share) ? Math.round(share * (shades - 1)) : grey;
  };
  const [[left, right], [low, high]] = [frame.x.range, frame.y.range];
  const inView = (row: number): boolean =>
    at.x[row] >= left && at.x[row] <= right && at.y[row] >= low && at.y[row] <= high && !hidden.has(codes[row]);

  const rows: number[] = [];
  for (let row = 0; row < codes.length; row++) if (inView(row)) rows.push(row);
  const crowd = rows.length;
  const hasMarkers = crowd <= mostAsShapes;

  const draw = (some: readonly number[], style: { opacity: number; size?: number; rim?: string }): Series[] => {
    if (some.length > mostAsShapes) {
      const share = frame.moving ? mostWhileMoving / crowd : 1;
      const rgbs = colors.map((css) => color.parse(css));
      const drawn = share < 1 ? some.filter((row) => scattered(row) < share) : some;
      return [speckle(frame, at, drawn, (row) => rgbs[styleOf(row)], { size: dotSize(crowd), ...style })];
    }
    // Many points are painted in several passes over the colours, so that the last class does not bury the others.
    const passes = some.length > 800 ? Math.min(8, Math.ceil(48 / colors.length)) : 1;
    const buckets = Array.from({ length: passes * colors.length }, (): number[] => []);
    for (const row of some)
      buckets[Math.floor(scattered(row * 1009) * passes) * colors.length + styleOf(row)].push(row);
    return buckets.flatMap((bucket, i) => {
      const k = i % colors.length;
      const marker = quantity || k === grey || !hasMarkers ? 0 : inks[k];
      return bucket.length
        ? [
            dots(frame, at, bucket, colors[k], {
              ...style,
              marker,
              crowd: Math.max(some.length, style.size ? 0 : crowd),
            }),
          ]
        : [];
    });
  };
  const opacity = crowd > 30_000 ? 0.5 : crowd > 800 ? 0.7 : 0.88;
  if (!picked.length) return { series: draw(rows, { opacity }), hasMarkers };
  const chosen = picked.filter(inView);
  const size = dotSize(chosen.length > 800 ? crowd : Math.min(crowd, 800)) + 1;
  const series = [
    ...draw(rows, { opacity: opacity / (crowd > 30_000 ? 8 : 3) }),
    ...draw(chosen, { opacity: 1, size, rim: chosen.length > 800 ? undefined : theme.text }),
  ];
  return { series, hasMarkers };
}
