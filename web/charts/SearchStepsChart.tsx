import { useMemo } from "preact/hooks";
import type { PathStep } from "../lib/index.ts";
import { useTranslate } from "../locale/language.ts";
import { formatNumber } from "../locale/numbers.ts";
import { Plot } from "./plot/Plot.tsx";
import { bands, bandsIn, clamp } from "./plot/ranges.ts";
import { around, label, layer, rect, type Shape, strokes } from "./plot/shapes.ts";
import type { Frame, PlotSpec, Point } from "./plot/spec.ts";
import type { SearchStepsProps } from "./props.ts";
import { criterionName, stepTip } from "./search/path.ts";
import { inkColor } from "./theme/palette.ts";

interface Lane {
  column: number;
  /** The step that added the feature, and the one that removed it or else Infinity. */
  stays: [from: number, to: number][];
}

/** A lane for each name that the search held: in order of entry, or, from a full start, the longest kept first. */
function toLanes(path: readonly PathStep[], names: readonly string[]): Lane[] {
  const lanes = new Map<number, Lane>();
  path.forEach(({ added, removed }, step) => {
    for (const column of added)
      lanes.set(column, { column, stays: [...(lanes.get(column)?.stays ?? []), [step, Infinity]] });
    for (const column of removed) lanes.get(column)?.stays.at(-1)?.splice(1, 1, step);
  });
  const end = ({ stays }: Lane): number => Math.min(stays[stays.length - 1][1], path.length);
  const named = new Map([...lanes.values()].map((lane) => [names[lane.column], lane]));
  return [...named.values()].sort((a, b) => a.stays[0][0] - b.stays[0][0] || end(b) - end(a));
}

/** Which features the subset held after each step. */
export function SearchStepsChart(props: SearchStepsProps) {
  const t = useTranslate();
  const { selection, names, scoreName = criterionName(t) } = props;
  const { path } = selection;
  const lanes = useMemo(() => toLanes(path, names), [path, names]);
  const shown = clamp(props.shown ?? path.length, [0, path.length]);

  function drawLanes({ x, y, box, theme }: Frame): Shape[] {
    const size = Math.min(x.unit - 2, y.unit - 3, 18);
    const height = y.unit < 4 ? 1.5 : Math.min(y.unit * 0.7, 18);
    const inView = bandsIn(y.range, lanes.length).filter((k) => k % Math.ceil(1 / y.unit) === 0);
    const guides =
      y.unit < 8
        ? []
        : inView.map((k): Point[] => [
            [box.x, y(k)],
            [box.x + box.width, y(k)],
          ]);
    const event = (sign: string, at: Point, ink: number): Shape[] => [
      rect(around(at, Math.max(size, 2), Math.max(size, height)), { fill: inkColor(theme, ink) }, size > 8 ? 4 : 0),
      ...(size > 10 ? [label(sign, [at[0], at[1] + 0.5], theme.surface, { fontWeight: "bold", fontSize: 13 })] : []),
    ];
    const stays = inView.flatMap((k) =>
      lanes[k].stays.flatMap(([from, to]): Shape[] => {
        if (from >= shown) return [];
        const [left, right] = [x(from), to < shown ? x(to) : x(shown - 0.55)];
        return [
          rect(
            { x: left, y: y(k) - height / 2, width: right - left, height },
            { fill: inkColor(theme, 0), opacity: 0.28 },
          ),
          ...event("+", [left, y(k)], 0),
          ...(to < shown ? event("−", [right, y(k)], 4) : []),
        ];
      }),
    );
    return [strokes(guides, { stroke: theme.grid }), ...stays];
  }

  const spec: PlotSpec = {
    title: t("Steps of the search", "搜索步骤"),
    height: 76 + clamp(24 * lanes.length, [48, 420]),
    x: {
      name: t("Step", "步骤"),
      range: bands(path.length),
      category: (step) => `${step + 1}`,
      fixed: path.length <= 8,
    },
    y: {
      range: bands(lanes.length),
      category: (k) => names[lanes[k]?.column] ?? "",
      reversed: true,
      fixed: lanes.length <= 30,
    },
    padding: { top: 14 },
    legend: [
      { name: t("added", "加入"), ink: 0, mark: "bar", fixed: true },
      { name: t("removed", "剔除"), ink: 4, mark: "bar", fixed: true },
    ],
    draw(frame) {
      const { x, box, theme } = frame;
      const stride = Math.ceil(36 / x.unit);
      const scores = bandsIn(x.range, shown)
        .filter((step) => (shown - 1 - step) % stride === 0 && x(step) > box.x && x(step) < box.x + box.width)
        .map((step) =>
          label(formatNumber(path[step].score, x.unit > 46 ? 4 : 3), [x(step), box.y - 10], theme.text, {
            fontSize: 11,
          }),
        );
      const heading = label("J", [box.x - 8, box.y - 10], theme.muted, { align: "right", fontSize: 11 });
      return {
        series: [layer(drawLanes(frame)), layer([heading, ...scores], false)],
        targets: {
          count: shown,
          place: (step) => ({ ...box, x: x(step - 0.5), width: x.unit }),
          tip: (step) => stepTip(path, step, names, scoreName, t),
        },
      };
    },
  };
  return <Plot spec={spec} figure={props} />;
}
