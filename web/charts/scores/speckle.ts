// A crowd of points as one picture. A pixel takes the mean colour of its points, so no class buries another.
import type { Coordinates } from "../plot/marks.ts";
import { layer, picture } from "../plot/shapes.ts";
import type { Frame, Series } from "../plot/spec.ts";
import type { Rgb } from "../theme/palette.ts";

/** Past this many, further points change a pixel's mean by less than rounding does. */
const mostCounted = 64;
/** A prime, so that classes that take turns in the table do not fall in step with it. */
const turns = 61;

/** The pixels of a disc within its square, as offsets into lines of `stride` pixels. */
function disc(diameter: number, stride: number): Int32Array {
  const radius = diameter / 2;
  const offsets: number[] = [];
  for (let y = 0; y < diameter; y++) {
    for (let x = 0; x < diameter; x++) {
      if (Math.hypot(x + 0.5 - radius, y + 0.5 - radius) <= radius) offsets.push(y * stride + x);
    }
  }
  return Int32Array.from(offsets);
}

/** `rows` are all in view. */
export function speckle(
  { x, y, box, pixelRatio }: Frame,
  at: Coordinates,
  rows: readonly number[],
  colorOf: (row: number) => Rgb,
  { size, opacity }: { size: number; opacity: number },
): Series {
  const diameter = Math.max(1, Math.round(size * pixelRatio));
  const [width, height] = [box.width, box.height].map((length) => Math.ceil(length * pixelRatio) + diameter);
  const offsets = disc(diameter, width);
  const image = new ImageData(width, height);
  const { data } = image;
  const counts = new Uint8Array(width * height);
  const alphas = Uint8Array.from({ length: mostCounted + 1 }, (_, count) => 255 * (1 - (1 - opacity) ** count));
  // The rows are dealt in turns, which mixes the classes of a sorted table.
  for (let turn = 0; turn < turns; turn++) for (let i = turn; i < rows.length; i += turns) paint(rows[i]);

  function paint(row: number): void {
    const rgb = colorOf(row);
    const corner =
      Math.round((y(at.y[row]) - box.y) * pixelRatio) * width + Math.round((x(at.x[row]) - box.x) * pixelRatio);
    for (let k = 0; k < offsets.length; k++) {
      const pixel = corner + offsets[k];
      if (counts[pixel] === mostCounted) continue;
      const count = ++counts[pixel];
      for (let channel = 0; channel < 3; channel++) {
        data[4 * pixel + channel] += (rgb[channel] - data[4 * pixel + channel]) / count;
      }
      data[4 * pixel + 3] = alphas[count];
    }
  }
  const margin = diameter / 2 / pixelRatio;
  const place = { x: box.x - margin, y: box.y - margin, width: width / pixelRatio, height: height / pixelRatio };
  return layer([picture(image, place)]);
}
