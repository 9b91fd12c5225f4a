// A figure for a report: always on white, with its title, legend and note drawn in.
import { init, use } from "echarts/core";
import { SVGRenderer } from "echarts/renderers";
import { inkColor } from "../theme/palette.ts";
import { themes } from "../theme/theme.ts";
import { longestLegend } from "./Legend.tsx";
import { layOut } from "./layout.ts";
import { type Option, toOption } from "./option.ts";
import { around, label, layer, marker, polyline, rect, type Shape } from "./shapes.ts";
import type { LegendEntry, PlotSpec, Point, View } from "./spec.ts";
import { fitText, textWidth } from "./text.ts";

use([SVGRenderer]);

export interface Snapshot {
  spec: PlotSpec;
  view: View;
  hidden: ReadonlySet<number>;
  width: number;
  height: number;
}

const theme = themes.light;
/** Over 300 dpi across a page. */
const pixelRatio = 4;
const margin = 14;
const lineHeight = 19;

function swatch({ ink, mark }: LegendEntry, [x, y]: Point): Shape {
  const color = inkColor(theme, ink);
  if (typeof mark === "number") return marker(mark, [x, y], 9, { fill: color });
  if (mark === "ring") return marker(0, [x, y], 8, { stroke: color, lineWidth: 1.4 });
  if (mark === "bar") return rect(around([x, y], 11, 11), { fill: color }, 2);
  return polyline(
    [
      [x - 7, y],
      [x + 7, y],
    ],
    { stroke: color, lineWidth: 2, lineDash: mark === "dashed" ? [4, 2] : undefined },
  );
}

/** Places items from left to right, in as many lines as they need. */
function flow(widths: number[], room: number, top: number): { places: Point[]; bottom: number } {
  let [x, y] = [0, top];
  const places = widths.map((width): Point => {
    if (x > 0 && x + width > room) [x, y] = [0, y + lineHeight];
    x += width;
    return [margin + x - width, y + lineHeight / 2];
  });
  return { places, bottom: widths.length ? y + lineHeight : top };
}

function wrap(text: string, room: number): string[] {
  const lines: string[] = [];
  // A line may break before a word or a Chinese character.
  for (const [segment] of text.matchAll(/(?:(?!\p{sc=Han})[\p{L}\p{N}_.])+|./gsu)) {
    const opens = /^[\p{L}\p{N}]/u.test(segment);
    if (!lines.length || (opens && textWidth(lines.at(-1) + segment) > room - 12)) lines.push(segment);
    else lines[lines.length - 1] += segment;
  }
  return lines;
}

function compose({ spec, view, hidden, height, ...page }: Snapshot): { option: Option; width: number; height: number } {
  const wanted = Math.max(page.width, 560);
  const room = Math.round(Math.max(420, wanted - layOut(spec, view, { x: 0, y: 0, width: wanted, height }).slack[0]));
  const left = { align: "left" } as const;
  const title = label(fitText(spec.title, room - 20, 15), [margin, margin + 8], theme.text, {
    ...left,
    fontSize: 14,
    fontWeight: "bold",
  });

  const shownOf = (all = spec.legend ?? []) => all.filter((_, i) => !hidden.has(i));
  const all = shownOf();
  const names = all.slice(0, longestLegend).map(({ name }) => fitText(name, 240));
  if (all.length > longestLegend) names.push(`+${all.length - longestLegend}`);
  const legend = flow(
    names.map((name) => textWidth(name) + 34),
    room,
    margin + 22,
  );

  const layout = layOut(spec, view, { x: margin, y: legend.bottom + 4, width: room, height });
  const drawing = spec.draw({ ...layout, theme, hidden, pixelRatio });
  const entries = shownOf(drawing.legend).slice(0, longestLegend);
  const notes = wrap(spec.note ?? "", room);
  const noteTop = legend.bottom + height - layout.slack[1] + 8;
  const captions = layer(
    [
      title,
      ...entries.map((entry, i) => swatch(entry, [legend.places[i][0] + 7, legend.places[i][1]])),
      ...legend.places.map(([x, y], i) => label(names[i], [x + 19, y], theme.text, left)),
      ...notes.map((line, i) => label(line, [margin, noteTop + (i + 0.5) * lineHeight], theme.muted, left)),
    ],
    false,
  );
  return {
    option: { ...toOption(spec, layout, theme, [...drawing.series, captions]), backgroundColor: theme.surface },
    width: room + 2 * margin,
    height: noteTop + notes.length * lineHeight + margin / 2,
  };
}

export function toSvg(snapshot: Snapshot): Blob {
  const { option, ...size } = compose(snapshot);
  const chart = init(null, null, { renderer: "svg", ssr: true, ...size });
  chart.setOption(option);
  // XML has no way to write most control characters, or half of a surrogate pair.
  const svg = chart.renderToSVGString().replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, "\ufffd");
  chart.dispose();
  return new Blob([svg], { type: "image/svg+xml" });
}

export async function toPng(snapshot: Snapshot): Promise<Blob | null> {
  const { option, ...size } = compose(snapshot);
  const canvas = document.createElement("canvas");
  const chart = init(canvas, null, { devicePixelRatio: pixelRatio, ...size });
  chart.setOption(option);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  chart.dispose();
  return png;
}
