import { cssColor, type Rgb, rampColors, textOn } from "../theme/palette.ts";
import { bands, bandsIn, clamp, span } from "./ranges.ts";
import { label, layer, picture, rect, type Shape } from "./shapes.ts";
import type { Box, Frame, PlotSpec, Targets, Tip } from "./spec.ts";
import { textWidth } from "./text.ts";

export interface Cells {
  names: readonly string[];
  ramp: NonNullable<PlotSpec["ramp"]>;
  /** What the colour shows. */
  value(row: number, column: number): number;
  text(row: number, column: number): string;
  tip(row: number, column: number): Tip;
  activate?(row: number, column: number, adding: boolean): void;
  /** Rows and columns to outline. */
  marked?: readonly number[];
}

const shades = 255;

/** One sample of the matrix for each pixel. */
function raster({ x, y, box }: Frame, count: number, colorOf: (row: number, column: number) => Rgb): Shape {
  const image = new ImageData(box.width, box.height);
  const cell = (position: number): number => clamp(Math.round(position), [0, count - 1]);
  const columns = Int32Array.from({ length: box.width }, (_, i) => cell(x.invert(box.x + i + 0.5)));
  for (let line = 0, at = 0; line < box.height; line++) {
    const row = cell(y.invert(box.y + line + 0.5));
    for (const column of columns) {
      const rgb = colorOf(row, column);
      for (let channel = 0; channel < 3; channel++) image.data[at++] = rgb[channel];
      image.data[at++] = 255;
    }
  }
  return picture(image, box);
}

/** A square matrix as coloured cells, with their numbers where these fit. */
export function cellsSpec({ names, ramp, value, text, tip, activate, marked = [] }: Cells): Omit<PlotSpec, "title"> {
  const count = names.length;
  const axis = { range: bands(count), category: (k: number) => names[k] ?? "", fixed: count <= 6 };
  return {
    height: clamp(130 + 56 * count, [270, 480]),
    x: axis,
    y: { ...axis, reversed: true },
    equalScale: true,
    ramp,
    draw(frame) {
      const { x, y, box, theme } = frame;
      const colors = rampColors(theme, ramp.kind, shades);
      const [low, scale] = [ramp.range[0], (shades - 1) / span(ramp.range)];
      const colorOf = (row: number, column: number): Rgb =>
        colors[Math.min(shades - 1, Math.max(0, Math.round(((value(row, column) || 0) - low) * scale)))];
      const place = (row: number, column: number): Box => ({
        x: x(column - 0.5),
        y: y(row - 0.5),
        width: x.unit,
        height: y.unit,
      });

      const [rows, columns] = [bandsIn(y.range, count), bandsIn(x.range, count)];
      const shapes: Shape[] = [];
      if (rows.length > 40) shapes.push(raster(frame, count, colorOf));
      else {
        const fontSize = clamp(Math.floor(x.unit / 2.9), [9, 14]);
        const cells = rows.flatMap((row) =>
          columns.map((column) => ({ row, column, words: x.unit < 16 ? "" : text(row, column) })),
        );
        const fits = cells.every(({ words }) => textWidth(words, fontSize) < x.unit - 1);
        for (const { row, column, words } of cells) {
          const fill = cssColor(colorOf(row, column));
          shapes.push(rect(place(row, column), { fill, stroke: ramp.kind === "amount" ? theme.grid : theme.surface }));
          if (fits && words) shapes.push(label(words, [x(column), y(row)], textOn(fill), { fontSize }));
        }
      }
      const outline = { stroke: theme.text, opacity: 0.7 };
      for (const k of marked.slice(0, 100)) {
        shapes.push(
          rect({ ...box, x: x(k - 0.5), width: x.unit }, outline),
          rect({ ...box, y: y(k - 0.5), height: y.unit }, outline),
        );
      }

      const split = (index: number): [number, number] => [Math.floor(index / count), index % count];
      const nearest = (position: number): number => clamp(Math.round(position), [0, count - 1]);
      const targets: Targets = {
        count: count * count,
        place: (index) => place(...split(index)),
        find: ([left, top]) => nearest(y.invert(top)) * count + nearest(x.invert(left)),
        tip: (index) => tip(...split(index)),
        activate: activate && ((index, adding) => activate(...split(index), adding)),
      };
      return { series: [layer(shapes)], targets };
    },
  };
}
