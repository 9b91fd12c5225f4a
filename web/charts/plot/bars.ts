import type { Translate } from "../../locale/language.ts";
import { formatCount, formatNumber } from "../../locale/numbers.ts";
import type { Numbers, Picked } from "../props.ts";
import { type Ink, inkColor } from "../theme/palette.ts";
import { zeroLines } from "./marks.ts";
import { bands, bandsIn, clamp, finiteLimits, span } from "./ranges.ts";
import { label, layer, rect, type Shape } from "./shapes.ts";
import type { Box, Frame, PlotSpec, Range, Tip } from "./spec.ts";
import { clearing, pick } from "./targets.ts";

export interface Bars {
  /** The column of each row of bars, from the top. */
  order: Numbers;
  names: readonly string[];
  /** Bars side by side in a row. Values go by column; `entry` gives a bar's place in `legend`. */
  sets: readonly { values: Numbers; entry: (column: number) => number }[];
  legend: readonly { name: string; ink: Ink }[];
  valueName: string;
  format?: (value: number) => string;
  range?: Range;
  tipRows: (column: number, place: number) => Tip["rows"];
  picked?: Picked;
}

const firstRows = 30;

function valueRange({ sets }: Bars): Range {
  const [low, high] = finiteLimits([[0], ...sets.map(({ values }) => values)]);
  const margin = (sets.length > 1 ? 0.04 : 0.2) * (high - low);
  return [low < 0 ? low - margin : 0, high > 0 ? high + margin : 0];
}

/** Level bars, one row for each feature. It opens on the first rows; zooming out shows them all. */
export function barsSpec(bars: Bars, t: Translate): Omit<PlotSpec, "title"> {
  const { order, names, sets, legend, picked, format = (value) => formatNumber(value, 3) } = bars;
  const pickedColumns = new Set(picked?.value);
  const rows = Math.min(order.length, firstRows);

  function drawBars({ x, y, box, theme, hidden }: Frame, places: number[]): Shape[] {
    // Rows thinner than a pixel share one bar, which covers them all.
    const stride = Math.ceil(1 / y.unit);
    const thickness = y.unit < 4 ? y.unit * stride + 0.7 : Math.min(y.unit * 0.72, 26 * sets.length);
    const shapes: Shape[] = [];
    for (let first = 0; first < places.length; first += stride) {
      const columns = places.slice(first, first + stride).map((place) => order[place]);
      const middle = y(places[first] + (stride - 1) / 2);
      if (columns.some((column) => pickedColumns.has(column))) {
        const height = Math.max(y.unit, 2);
        shapes.push(rect({ ...box, y: middle - height / 2, height }, { fill: theme.accent, opacity: 0.2 }));
      }
      sets.forEach(({ values, entry }, k) => {
        const shown = columns.filter((column) => !hidden.has(entry(column)) && !Number.isNaN(values[column]));
        if (!shown.length) return;
        const ends = shown.map((column) => x(clamp(values[column], x.range)));
        const [left, right] = [Math.min(x(0), ...ends), Math.max(x(0), ...ends)];
        const height = thickness / sets.length;
        const fill = inkColor(theme, legend[entry(shown[0])].ink);
        shapes.push(rect({ x: left, y: middle - thickness / 2 + k * height, width: right - left, height }, { fill }));
        const value = values[shown[0]];
        if (sets.length > 1 || y.unit < 13) return;
        const [rightward, outside] = [value >= 0, Number.isFinite(value)];
        const side = rightward === outside ? 1 : -1;
        const style = { align: side > 0 ? "left" : "right", fontSize: 11 } as const;
        shapes.push(
          label(
            format(value),
            [(rightward ? right : left) + 4 * side, middle],
            outside ? theme.muted : theme.surface,
            style,
          ),
        );
      });
    }
    return shapes;
  }

  const range = bars.range ?? valueRange(bars);
  return {
    height: 56 + rows * (rows > 16 ? 16 : 24),
    x: { name: bars.valueName, range: span(range) > 0 ? range : [0, 1], format: bars.format, fixed: true },
    y: {
      range: bands(order.length),
      start: bands(rows),
      category: (place) => names[order[place]] ?? "",
      reversed: true,
      fixed: order.length <= 16,
    },
    legend: legend.length > 1 ? legend.map((entry) => ({ ...entry, mark: "bar" })) : [],
    footer: moreRows(order.length, t),
    onClear: clearing(picked),
    draw(frame) {
      const { y, box } = frame;
      return {
        series: [layer(drawBars(frame, bandsIn(y.range, order.length))), zeroLines(frame, "x")],
        targets: {
          count: order.length,
          place: (place): Box => ({ ...box, y: y(place - 0.5), height: y.unit }),
          find: ([, top]) => clamp(Math.round(clamp(y.invert(top), y.range)), [0, order.length - 1]),
          tip: (place) => ({ title: names[order[place]], rows: bars.tipRows(order[place], place) }),
          activate: picked && ((place, adding) => pick(picked, [order[place]], adding)),
        },
      };
    },
  };
}

/** Says that there is more than the first view shows. */
function moreRows(count: number, t: Translate): string | undefined {
  if (count <= firstRows) return undefined;
  return t(
    `${formatCount(count)} features: drag or zoom out for the rest.`,
    `共 ${formatCount(count)} 个特征，拖动或缩小可查看其余。`,
  );
}
