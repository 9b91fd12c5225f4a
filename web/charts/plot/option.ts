import { CustomChart, LineChart, ScatterChart } from "echarts/charts";
import { type GridComponentOption, GridSimpleComponent } from "echarts/components";
import { type ComposeOption, use } from "echarts/core";
import { CanvasRenderer } from "echarts/renderers";
import { cssColor, rampColors } from "../theme/palette.ts";
import type { Theme } from "../theme/theme.ts";
import { type Layout, rampTicks, type Ticks } from "./layout.ts";
import { span } from "./ranges.ts";
import { label, layer, rect } from "./shapes.ts";
import type { Axis, Box, PlotSpec, Range, Series } from "./spec.ts";
import { fitText, fontFamily, widest } from "./text.ts";

use([CanvasRenderer, CustomChart, GridSimpleComponent, LineChart, ScatterChart]);

export type Option = ComposeOption<Series | GridComponentOption>;

function axisOption(axis: Axis, range: Range, ticks: Ticks, length: number, theme: Theme) {
  const nearest = (value: number): number =>
    ticks.values.reduce(
      (best, tick, i) => (Math.abs(tick - value) < Math.abs(ticks.values[best] - value) ? i : best),
      0,
    );
  const lineStyle = { color: theme.line };
  return {
    type: "value" as const,
    show: !axis.hidden,
    min: range[0],
    max: range[1],
    inverse: axis.reversed,
    name: axis.name && fitText(axis.name, length + 30, 13),
    nameLocation: "middle" as const,
    nameGap: ticks.depth + 6,
    nameMoveOverlap: false,
    nameTextStyle: { color: theme.text, fontSize: 13 },
    axisLine: { show: true, onZero: false, lineStyle },
    axisTick: { show: !axis.category, customValues: ticks.values, length: 4, lineStyle },
    axisLabel: {
      customValues: ticks.values,
      formatter: (value: number) => ticks.labels[nearest(value)],
      color: axis.category ? theme.text : theme.muted,
      rotate: ticks.slanted ? 45 : 0,
      margin: 7,
      showMinLabel: true,
      showMaxLabel: true,
    },
    splitLine: { show: !axis.category, lineStyle: { color: theme.grid } },
  };
}

function colorBar(ramp: NonNullable<PlotSpec["ramp"]>, box: Box, theme: Theme): Series {
  const height = Math.min(box.height, 200);
  const bar = { x: box.x + box.width + 14, y: box.y + (box.height - height) / 2, width: 10, height };
  const colors = rampColors(theme, ramp.kind, 50).reverse();
  const slice = height / colors.length;
  const { values, labels } = rampTicks(ramp);
  const level = (value: number): number => bar.y + (height * (ramp.range[1] - value)) / span(ramp.range);
  const name = fitText(ramp.name ?? "", box.height);
  return layer(
    [
      ...colors.map((rgb, i) =>
        rect({ ...bar, y: bar.y + i * slice, height: height - i * slice }, { fill: cssColor(rgb) }),
      ),
      rect(bar, { stroke: theme.border }),
      ...values.map((value, i) =>
        label(labels[i], [bar.x + 15, level(value)], theme.muted, { align: "left", fontSize: 11 }),
      ),
      label(name, [bar.x + 27 + widest(labels), bar.y + height / 2], theme.text, { rotation: Math.PI / 2 }),
    ],
    false,
  );
}

/** Series are stacked in the order given. Plot does the hovering, so ECharts need not listen. */
export function toOption(spec: PlotSpec, layout: Layout, theme: Theme, series: Series[]): Option {
  const { box, x, y, xTicks, yTicks } = layout;
  const all = spec.ramp ? [...series, colorBar(spec.ramp, box, theme)] : series;
  return {
    animation: false,
    textStyle: { fontFamily },
    grid: { left: box.x, top: box.y, width: box.width, height: box.height, outerBoundsMode: "none" },
    xAxis: axisOption(spec.x, x.range, xTicks, box.width, theme),
    yAxis: axisOption(spec.y, y.range, yTicks, box.height, theme),
    series: all.map((one, i) => ({ ...one, z: i + 1, silent: true })),
  };
}
