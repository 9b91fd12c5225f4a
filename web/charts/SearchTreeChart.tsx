import { useMemo } from "preact/hooks";
import type { TraceNode } from "../lib/index.ts";
import { type Phrase, useTranslate } from "../locale/language.ts";
import { formatCount, formatNumber } from "../locale/numbers.ts";
import { dots } from "./plot/marks.ts";
import { Plot } from "./plot/Plot.tsx";
import { bands, clamp, padded, sequence } from "./plot/ranges.ts";
import { around, holds, label, layer, marker, overlap, rect, type Shape, strokes } from "./plot/shapes.ts";
import type { Box, Drawing, Frame, PlotSpec, Point, Tip } from "./plot/spec.ts";
import { pointTargets } from "./plot/targets.ts";
import { fitText, listNames, textWidth } from "./plot/text.ts";
import type { SearchTreeProps } from "./props.ts";
import { hasScores, isLeaf, isLeafOf, layOutTree } from "./search/tree.ts";
import { type Ink, inkColor } from "./theme/palette.ts";

const outcomes: { outcome: TraceNode["outcome"]; name: Phrase; ink: Ink; mark: number }[] = [
  { outcome: "expanded", name: ["expanded", "已展开"], ink: 0, mark: 0 },
  { outcome: "cut", name: ["cut: J < B", "剪枝：J < B"], ink: 4, mark: 6 },
  { outcome: "leaf", name: ["leaf", "叶节点"], ink: "line", mark: 2 },
  { outcome: "best", name: ["leaf that sets B", "确定界值 B 的叶节点"], ink: 2, mark: 3 },
];

/** In the fast tree, a node holds an upper bound U, and the best leaf may have set B before the tree is entered. */
const fastNames: Partial<Record<TraceNode["outcome"], Phrase>> = {
  cut: ["cut: U < B", "剪枝：U < B"],
};

const pill = { width: 40, height: 20 };

/** The nodes that branch and bound visited. A node shows its value wherever there is room, so zooming reveals more. */
export function SearchTreeChart(props: SearchTreeProps) {
  const t = useTranslate();
  const { trace, names, chosen } = props;
  const { nodes } = trace;
  const layout = useMemo(() => layOutTree(nodes), [nodes]);
  const visited = sequence(clamp(props.shown ?? nodes.length, [0, nodes.length]));
  const result = useMemo(() => nodes.findIndex((node) => isLeafOf(node, chosen)), [nodes, chosen]);
  const outcomeOf = (i: number): TraceNode["outcome"] => (i === result ? "best" : nodes[i].outcome);
  const kindOf = (i: number): number => outcomes.findIndex(({ outcome }) => outcome === outcomeOf(i));
  const isFast = !hasScores(nodes);
  const kindNames = outcomes.map(({ outcome, name }) => t((isFast && fastNames[outcome]) || name));
  const named = (columns: number[]): string => listNames(columns.map((column) => names[column]));

  const best = visited.findLast((i) => outcomeOf(i) === "best");
  const bestPath: number[] = [];
  for (let i = best ?? -1; i >= 0; i = nodes[i].parent) bestPath.push(i);
  const spared = visited.reduce((sum, i) => sum + (nodes[i].outcome === "cut" ? nodes[i].subsets : 0), 0);

  function tip(i: number): Tip {
    const { action, changed, features, value, bound, subsets, outcome } = nodes[i];
    const isBound = isFast && !isLeaf(nodes[i]);
    const rows: Tip["rows"] = [
      [isBound ? t("Upper bound U", "上界 U") : "J", formatNumber(value)],
      [t("Bound B on arrival", "到达时的界值 B"), bound > -Infinity ? formatNumber(bound) : "–"],
    ];
    if (changed.length) rows.push([action === "take" ? t("Takes", "选入") : t("Drops", "舍弃"), named(changed)]);
    const size = features.length;
    const heading = isBound
      ? t(`${size} features left`, `剩余 ${size} 个特征`)
      : t(`${size} features`, `${size} 个特征`);
    rows.push([heading, named(features)]);
    if (outcome === "cut" || outcome === "expanded")
      rows.push([t("Subsets below", "其下的子集数"), formatCount(subsets)]);
    return { title: `${t(`Node ${i + 1}`, `节点 ${i + 1}`)} · ${kindNames[kindOf(i)]}`, rows };
  }

  function draw(frame: Frame): Drawing {
    const { x, y, box, theme, hidden } = frame;
    const at = (i: number): Point => [x(layout.x[i]), y(layout.y[i])];
    const edge = (i: number): Point[] => [at(Math.max(nodes[i].parent, 0)), at(i)];
    const isShown = (i: number): boolean => i < visited.length && !hidden.has(kindOf(i));
    const shown = visited.filter(isShown);
    const inView = shown.filter((i) => holds(box, at(i), 20));
    const isRoomy = (i: number): boolean => y.unit > 30 && layout.room[i] * x.unit > pill.width + 2;
    const roomy = inView.filter(isRoomy);

    const pills = roomy.flatMap((i): Shape[] => {
      const color = inkColor(theme, outcomes[kindOf(i)].ink);
      const shape = around(at(i), pill.width, pill.height);
      const text = [4, 3, 2]
        .map((digits) => formatNumber(nodes[i].value, digits))
        .find((text, k) => k === 2 || textWidth(text, 11) < pill.width - 4);
      const isCut = nodes[i].outcome === "cut";
      const lineDash = isCut ? [3, 2] : undefined;
      return [
        ...(isCut ? [marker(outcomes[1].mark, [at(i)[0], at(i)[1] + pill.height - 3], 8, { fill: color })] : []),
        rect(shape, { fill: theme.surface }, 6),
        rect(shape, { fill: color, fillOpacity: i === best ? 1 : 0.14, stroke: color, lineWidth: 1.25, lineDash }, 6),
        label(text ?? "", at(i), i === best ? theme.surface : theme.text, {
          fontSize: 11,
          fontWeight: i === best ? "bold" : "normal",
        }),
      ];
    });

    // The best path's edges are named first, then whichever others still fit.
    const taken: Box[] = roomy.map((i) => around(at(i), pill.width, pill.height));
    const edgeNames = [...new Set([...bestPath.filter((i) => inView.includes(i)), ...roomy])].flatMap((i): Shape[] => {
      const { action, changed } = nodes[i];
      if (!changed.length || y.unit < 36) return [];
      const room = clamp(layout.room[i] * x.unit - 4, [110, 150]);
      const text = fitText(`${action === "take" ? "+" : "−"}${named(changed)}`, room, 11);
      const width = textWidth(text, 11);
      const [from, to] = edge(i);
      const share = Math.min(0.5, 22 / y.unit);
      const left = clamp(to[0] + share * (from[0] - to[0]), [box.x + width / 2, box.x + box.width - width / 2]);
      const place: Point = [left, to[1] + share * (from[1] - to[1])];
      if (taken.some((other) => overlap(other, around(place, width + 6, 11)))) return [];
      taken.push(around(place, width, 11));
      return [
        rect(around(place, width + 4, 12), { fill: theme.surface }, 3),
        label(text, place, theme.muted, { fontSize: 11 }),
      ];
    });

    const last = visited.length - 1;
    const stepping = last >= 0 && visited.length < nodes.length;
    const ring = { stroke: theme.text, lineWidth: 2 };
    const cursor = !stepping
      ? []
      : [
          isRoomy(last)
            ? rect(around(at(last), pill.width + 6, pill.height + 6), ring, 8)
            : marker(0, at(last), 15, ring),
        ];
    const small = inView.filter((i) => !isRoomy(i));
    return {
      series: [
        layer([
          strokes(shown.map(edge), { stroke: theme.line, opacity: inView.length > 500 ? 0.4 : 0.8 }),
          strokes(bestPath.map(edge), { stroke: inkColor(theme, 2), lineWidth: 2.5 }),
        ]),
        ...outcomes.map(({ ink, mark }, kind) =>
          dots(
            frame,
            layout,
            small.filter((i) => kindOf(i) === kind),
            inkColor(theme, ink),
            {
              marker: mark,
              crowd: kind === 3 ? 1 : small.length,
              size: kind === 3 ? 9 : clamp(x.unit * 1.2, [3, 8]),
            },
          ),
        ),
        layer([...pills, ...edgeNames, ...cursor]),
      ],
      targets: pointTargets(frame, [layout], { tip: (_, i) => tip(i), shown: (_, i) => isShown(i) }),
    };
  }

  const [count, cut] = [formatCount(visited.length), formatCount(spared)];
  const bound =
    best === undefined
      ? ""
      : `B = ${formatNumber(nodes[best].value)}${t(": ", "：")}${named(nodes[best].features)}${t(". ", "。")}`;
  const sideMargin = Math.max(0.07, 0.3 / layout.tips);
  const spec: PlotSpec = {
    title: t("Branch-and-bound tree", "分支定界搜索树"),
    height: clamp(64 * layout.levels, [200, 520]),
    x: { range: padded(bands(layout.tips), sideMargin), hidden: true },
    y: { range: bands(layout.levels), hidden: true, reversed: true, fixed: layout.levels <= 13 },
    legend: outcomes.map(({ ink, mark }, kind) => ({ name: kindNames[kind], ink, mark })),
    note:
      bound +
      t(`Nodes visited: ${count}. Subsets cut off: ${cut}.`, `已访问 ${count} 个节点，共剪去 ${cut} 个子集。`) +
      (isFast
        ? t(
            " A leaf shows its J; any other node, the U that no subset below exceeds.",
            "叶节点标出 J；其余节点标出上界 U，其下的子集都不会超过它。",
          )
        : "") +
      (trace.truncated ? t(" The record of the search ends here.", "搜索记录到此为止。") : ""),
    draw,
  };
  return <Plot spec={spec} figure={props} />;
}
