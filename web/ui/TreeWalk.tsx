import { useState } from "preact/hooks";
import { SearchTreeChart, Stepper } from "../charts/index.ts";
import { sequence } from "../charts/plot/ranges.ts";
import type { Trace, TraceNode } from "../lib/index.ts";
import { formatNumber, t } from "../locale/index.ts";
import { featureName, featureSet } from "./notation.ts";

export const textbookTree = { search: { name: "branch-and-bound", tree: "textbook" }, trace: true } as const;

function verdict({ outcome, bound, subsets }: TraceNode): string {
  const b = `B = ${formatNumber(bound)}`;
  const first = bound === -Infinity;
  switch (outcome) {
    case "expanded":
      return first
        ? t("There is no bound yet, so go down.", "尚无界值，继续向下。")
        : t(`That is not below ${b}, so go down.`, `它不小于 ${b}，继续向下。`);
    case "cut":
      return t(
        `That does not beat ${b}, and nothing below can. Cut; leaves spared: ${subsets}.`,
        `它不大于 ${b}，其下的节点也不可能更好。剪枝，省去 ${subsets} 个叶节点。`,
      );
    case "leaf":
      return t(`This leaf does not beat ${b}.`, `该叶节点没有超过 ${b}。`);
    case "best":
      return first
        ? t("The first leaf sets the bound B.", "这是第一个叶节点，以它作为界值 B。")
        : t(`This leaf replaces ${b} as the bound.`, `该叶节点取代 ${b}，成为新的界值。`);
  }
}

function narrate(node: TraceNode): string {
  const dropped = node.changed.map(featureName).join(", ");
  const move = dropped ? t(`Drop ${dropped}: `, `舍弃 ${dropped}：`) : t("The root: ", "根节点：");
  return `${move}J(${featureSet(node.features)}) = ${formatNumber(node.value)}${t(". ", "。")}${verdict(node)}`;
}

/** A textbook tree, node by node, with the reason for each move. It starts complete; give each tree its own key. */
export function TreeWalk({ trace }: { trace: Trace }) {
  const { nodes } = trace;
  const [step, setStep] = useState(nodes.length);
  return (
    <>
      <SearchTreeChart trace={trace} shown={step} names={sequence(nodes[0].features.length, 1).map((j) => `x${j}`)} />
      <Stepper step={step} count={nodes.length} onChange={setStep} />
      <p class="reading" aria-live="polite">
        {narrate(nodes[step - 1])}
      </p>
    </>
  );
}
