import { useContext } from "preact/hooks";
import { useTranslate } from "../locale/language.ts";
import { formatNumber } from "../locale/numbers.ts";
import { AllClasses, classInks } from "./classes.ts";
import { rowsOf } from "./matrices.ts";
import { numberTicks } from "./plot/layout.ts";
import { dots } from "./plot/marks.ts";
import { Plot } from "./plot/Plot.tsx";
import { extent, finiteLimits, sequence, span } from "./plot/ranges.ts";
import { label, layer, polygon, type Shape, strokes } from "./plot/shapes.ts";
import type { Frame, PlotSpec, Point, Range } from "./plot/spec.ts";
import { pointTargets } from "./plot/targets.ts";
import { fitText, widest } from "./plot/text.ts";
import type { RadarProps } from "./props.ts";
import { inkColor } from "./theme/palette.ts";

/** Each class's mean on a spoke for each sensor. Sensors of very different sizes each get their own scale. */
export function RadarChart(props: RadarProps) {
  const t = useTranslate();
  const { names, classes } = props;
  const inks = classInks(classes, useContext(AllClasses));
  const rows = rowsOf(props.means);
  const spokes = sequence(names.length);
  const sizes = spokes.map((j) => Math.max(...rows.map((row) => Math.abs(row[j]))) || Number.NaN);
  const [smallest, largest] = finiteLimits([sizes]);
  const relative = largest > 20 * smallest;
  const values = rows.map((row) => spokes.map((j) => (relative ? row[j] / (sizes[j] || 1) : row[j])));
  const [low, high] = extent([[0], ...values]);
  const range: Range = [low < 0 ? low - 0.15 * (high - low) : 0, high];
  const rings = numberTicks(relative ? { format: (share) => `${formatNumber(100 * share)}%` } : {}, range, 5);

  const toward = (j: number, radius: number): Point => {
    const angle = (2 * Math.PI * j) / names.length;
    return [radius * Math.sin(angle), radius * Math.cos(angle)];
  };
  const radius = (value: number): number => (value - range[0]) / span(range);
  const outlines = values.map((row) => {
    const corners = row.map((value, j) => toward(j, radius(value)));
    return { x: corners.map(([x]) => x), y: corners.map(([, y]) => y) };
  });
  const labelled = spokes.filter((j) => j % Math.ceil(names.length / 36) === 0);
  const shortNames = labelled.map((j) => fitText(names[j], 96));
  const side = widest(shortNames) + 4;

  function web({ x, y, theme }: Frame): { lines: Shape[]; words: Shape[] } {
    const pixel = (j: number, length: number): Point => {
      const [across, up] = toward(j, length);
      return [x(across), y(up)];
    };
    const ring = (length: number): Point[] =>
      (names.length < 3 ? sequence(61).map((k) => (k * names.length) / 60) : [...spokes, 0]).map((j) =>
        pixel(j, length),
      );
    const spokeNames = labelled.map((j, k) => {
      const across = toward(j, 1)[0];
      const align = across > 0.05 ? "left" : across < -0.05 ? "right" : "center";
      return label(shortNames[k], pixel(j, 1 + (align === "center" ? 12 : 8) / x.unit), theme.text, { align });
    });
    const levels = rings.values.flatMap((value, k) => {
      const [left, top] = pixel(0, radius(value));
      return radius(value) > 0
        ? [
            label(rings.labels[k], [left + 6, top + 6], theme.muted, {
              align: "left",
              fontSize: 10,
              halo: theme.surface,
            }),
          ]
        : [];
    });
    const grid = [
      ring(1),
      ...rings.values.map((value) => ring(radius(value))),
      ...labelled.map((j) => [pixel(j, 0), pixel(j, 1)]),
    ];
    return { lines: [strokes(grid, { stroke: theme.border })], words: [...spokeNames, ...levels] };
  }

  const axis = { range: [-1.03, 1.03], hidden: true, fixed: true } as const;
  const spec: PlotSpec = {
    title: t("Class means", "各类均值雷达图"),
    height: 360,
    x: axis,
    y: axis,
    equalScale: true,
    padding: { top: 14, bottom: 18, left: side, right: side },
    legend: classes.map((name, k) => ({ name: String(name), ink: inks[k], mark: inks[k] })),
    note: relative ? t("Each spoke is scaled to its own largest mean.", "每根轴按各自最大的均值缩放。") : undefined,
    draw(frame) {
      const { x, y, theme, hidden } = frame;
      const { lines, words } = web(frame);
      const shown = sequence(outlines.length).filter((k) => !hidden.has(k));
      const areas = shown.map((k) => {
        const color = inkColor(theme, inks[k]);
        const corners = spokes.map((j): Point => [x(outlines[k].x[j]), y(outlines[k].y[j])]);
        return polygon(corners, { fill: color, fillOpacity: 0.07, stroke: color, lineWidth: 1.75 });
      });
      const corners = shown.map((k) =>
        dots(frame, outlines[k], names.length > 36 ? [] : spokes, inkColor(theme, inks[k]), {
          marker: inks[k],
          size: 6.5,
        }),
      );
      return {
        series: [layer([...lines, ...areas]), ...corners, layer(words, false)],
        targets: pointTargets(frame, outlines, {
          shown: (k) => !hidden.has(k),
          tip: (k, j) => ({ title: String(classes[k] ?? ""), rows: [[names[j], formatNumber(rows[k][j])]] }),
        }),
      };
    },
  };
  return <Plot spec={spec} figure={props} />;
}
