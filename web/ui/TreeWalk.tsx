import { useState } from "preact/hooks";
import { SearchTreeChart, type SearchTreeProps, Stepper } from "../charts/index.ts";
import { sequence } from "../charts/plot/ranges.ts";
import { listNames } from "../charts/plot/text.ts";
import { hasScores, isLeaf, isLeafOf } from "../charts/search/tree.ts";
import type { TraceNode } from "../lib/index.ts";
import { formatNumber, t } from "../locale/index.ts";
import { featureName, featureSet } from "./notation.ts";

export const textbookTree = { search: { name: "branch-and-bound", tree: "textbook" }, trace: true } as const;

function verdict({ outcome, value, bound, subsets }: TraceNode): string {
  const b = `B = ${formatNumber(bound)}`;
  const first = bound === -Infinity;
  const isTie = formatNumber(value, 9) === formatNumber(bound, 9);
  switch (outcome) {
    case "expanded":
      if (first) return t("There is no bound yet, so go down.", "尚无界值，继续向下。");
      return isTie
        ? t(`That equals ${b} and may hold a tie, so go down.`, `它等于 ${b}，其下可能有并列的最优解，继续向下。`)
        : t(`That is above ${b}, so go down.`, `它大于 ${b}，继续向下。`);
    case "cut":
      return t(
        `That is below ${b}, and so is all under it. Cut; leaves spared: ${subsets}.`,
        `它小于 ${b}，其下的节点也是如此。剪枝，省去 ${subsets} 个叶节点。`,
      );
    case "leaf":
      return t(`This leaf does not beat ${b}.`, `该叶节点没有超过 ${b}。`);
    case "best":
      if (first) return t("The first leaf sets the bound B.", "这是第一个叶节点，以它作为界值 B。");
      return isTie
        ? t(
            `This leaf ties with ${b}, and wins by its earlier features.`,
            `该叶节点与 ${b} 并列，因特征的序号靠前而胜出。`,
          )
        : t(`This leaf replaces ${b} as the bound.`, `该叶节点取代 ${b}，成为新的界值。`);
  }
}

type Props = Pick<SearchTreeProps, "trace" | "chosen"> & {
  /** Default: x₁, x₂, … */
  names?: readonly string[];
};

function narrate({ trace: { nodes }, names, chosen }: Props, node: TraceNode): string {
  const list = (columns: number[]): string => listNames(columns.map((j) => names?.[j] ?? featureName(j)));
  const changed = list(node.changed);
  const move = {
    root: t("The root: ", "根节点："),
    drop: t(`Drop ${changed}: `, `舍弃 ${changed}：`),
    take: t(`Take ${changed}: `, `选入 ${changed}：`),
  }[node.action];
  const value = formatNumber(node.value);
  const finding =
    hasScores(nodes) || isLeaf(node)
      ? `J(${names ? list(node.features) : featureSet(node.features)}) = ${value}`
      : t(`no subset below scores over U = ${value}`, `其下子集的判据值都不超过 U = ${value}`);
  const wasKnown = node.outcome === "leaf" && isLeafOf(node, chosen);
  const reason = wasKnown
    ? t("A quick search beforehand found this subset, and set B.", "事先的快速搜索已找到该子集，并以它作为界值 B。")
    : verdict(node);
  return move + finding + t(". ", "。") + reason;
}

/** A tree, node by node, with the reason for each move. It starts complete; give each tree its own key. */
export function TreeWalk(props: Props) {
  const { nodes } = props.trace;
  const [step, setStep] = useState(nodes.length);
  const names = props.names ?? sequence(nodes[0].features.length, 1).map((j) => `x${j}`);
  return (
    <>
      <SearchTreeChart {...props} shown={step} names={names} />
      <Stepper step={step} count={nodes.length} onChange={setStep} />
      <p class="reading" aria-live="polite">
        {narrate(props, nodes[step - 1])}
      </p>
    </>
  );
}
