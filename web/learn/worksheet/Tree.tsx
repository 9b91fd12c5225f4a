import { sequence } from "../../charts/plot/ranges.ts";
import { fail } from "../../lib/errors.ts";
import type { TraceNode } from "../../lib/index.ts";
import { formatNumber, t } from "../../locale/index.ts";
import { Select } from "../../ui/fields.tsx";
import { featureSet } from "../../ui/notation.ts";
import { TreeWalk, textbookTree } from "../../ui/TreeWalk.tsx";
import { Facts } from "../elements/Facts.tsx";
import { ep } from "../parts/engine.ts";
import { kept } from "../parts/kept.ts";
import { P, Part } from "../parts/text.tsx";
import { CopyLatex, orFailure, Typed } from "./fields.tsx";
import { displayed, latexNumber } from "./latex.ts";
import { mostFeatures, readRows, requireFeatures } from "./read.ts";

/** The nodes in the order of their visit. */
function toLatex(nodes: TraceNode[]): string {
  const rows = nodes.map(({ features, value, bound, outcome }, i) => {
    const subset = `\\{${features.map((j) => `x_{${j + 1}}`).join(", ")}\\}`;
    const verdict = { expanded: "", leaf: "", cut: "J < B", best: "B \\leftarrow J" }[outcome];
    return [i + 1, subset, latexNumber(value, 6), latexNumber(bound, 6), verdict].join(" & ");
  });
  return displayed([`\\begin{array}{rlrrl} & X & J & B & \\\\ \\hline\n${rows.join(" \\\\\n")}\n\\end{array}`]);
}

function solve(text: string, field: string, count: number) {
  const values = readRows(text, field).flat();
  requireFeatures(field, values.length, count + 1);
  if (values.some((value) => value < 0))
    fail("invalid-data", "typed-negative-value", "A negative J is not monotone, so branch and bound cannot use it.");
  const evaluate = (features: number[]): number => features.reduce((sum, j) => sum + values[j], 0);
  return ep.select([values], { ...textbookTree, count, criterion: { evaluate, monotone: true } });
}

export function Tree() {
  const text = kept("tree values", "3 5 1 4 2");
  const count = kept("tree count", 2);
  const field = t("J of x₁, x₂, …", "x₁, x₂, … 的 J 值");
  return (
    <Part en="A branch-and-bound tree" zh="分支定界搜索树">
      <P
        en="Type a J for each feature. A subset’s J is taken as the sum of its features’ values. The tree is searched from the right. A node with J = B is followed, since it may hold a tie; a book that cuts it visits fewer nodes and finds the same J."
        zh="输入每个特征的 J 值。子集的 J 取其中各特征的 J 之和；搜索从树的最右边开始。J = B 的节点下可能有并列的最优解，因此继续展开；若教材将它剪去，访问的节点会少一些，最优的 J 不变。"
      />
      <div class="lab">
        <div class="row">
          <Typed label={field} value={text.value} onChange={(typed) => (text.value = typed)} />
          <Select
            label={t("Features to choose", "选出的特征数")}
            value={count.value}
            onChange={(chosen) => (count.value = chosen)}
            choices={sequence(mostFeatures - 1, 1).map((value) => ({ value, label: `${value}` }))}
          />
        </div>
        {orFailure(() => {
          const { trace, features, score } = solve(text.value, field, count.value);
          return (
            trace && (
              <>
                <TreeWalk key={`${count.value} ${text.value}`} trace={trace} />
                <div class="row">
                  <Facts
                    facts={[
                      [t("Best subset", "最优子集"), featureSet(features)],
                      ["J", formatNumber(score, 6)],
                    ]}
                  />
                  <CopyLatex latex={toLatex(trace.nodes)} what={t("The nodes", "各节点")} />
                </div>
              </>
            )
          );
        })}
      </div>
    </Part>
  );
}
