import { useMemo } from "preact/hooks";
import { formatCount, t } from "../../../locale/index.ts";
import { tex } from "../../../locale/tex.ts";
import { featureName } from "../../../ui/notation.ts";
import { TreeWalk, textbookTree } from "../../../ui/TreeWalk.tsx";
import { Facts } from "../../elements/Facts.tsx";
import { Options } from "../../parts/controls.tsx";
import { ep, sampleData } from "../../parts/engine.ts";
import { useKept } from "../../parts/kept.ts";
import { Lab } from "../../parts/Lab.tsx";
import { Formulas, P, Part } from "../../parts/text.tsx";

const { data, names } = await sampleData("wine");
const count = 2;

function Tree() {
  const [size, setSize] = useKept("branchandbound size", 5);
  const options = { ...textbookTree, count, exclude: names.slice(size) };
  const { trace, evaluations } = useMemo(() => ep.select(data, options), [size]);
  return (
    <Lab
      task={[
        "Press Play, or go back and step. An edge drops a feature, and a node shows the J₂ of those that remain.",
        "点击“播放”，或退回去逐步查看。每条边舍弃一个特征，节点上的数是剩余特征的 J₂。",
      ]}
      link={{ sample: "wine", steps: [{ name: "select", ...options }] }}
    >
      <Options
        label={t("Choose", "选择")}
        value={size}
        onChange={setSize}
        choices={[5, 6].map((value) => ({ value, label: t(`${count} of ${value}`, `${value} 选 ${count}`) }))}
      />
      {trace && <TreeWalk key={size} trace={trace} />}
      <Facts
        facts={[
          [t("Subsets scored", "评价次数"), formatCount(evaluations)],
          [t("By exhaustive search", "穷举法的评价次数"), formatCount(ep.estimate(data, options).subsets)],
        ]}
      />
      <small>
        {names
          .slice(0, size)
          .map((name, j) => `${featureName(j)}\u00a0${name}`)
          .join(" · ")}
      </small>
    </Lab>
  );
}

export function BranchAndBound() {
  return (
    <Part en="Branch and bound" zh="分支定界法">
      <P
        en="A monotone criterion lets us find the best subset without scoring them all. Put all D features at the root of a tree and drop one at each level, so that every subset of d is exactly one leaf. Let the **bound** B be the best leaf so far. Dropping features cannot raise J, so a node below B is cut, with everything under it. A node equal to B may hold a tie, and is followed here; many books cut it too."
        zh="判据具有单调性时，不必穷举也能得到最优解。把全部 D 个特征放在树根，每下一层舍弃一个，使每个含 d 个特征的子集恰好对应一个叶节点。记目前最好的叶节点的判据值为**界值** B。舍弃特征不会使 J 增大，所以小于 B 的节点可以连同其子树一起剪去。等于 B 的节点下可能有并列的最优解，这里继续展开；许多教材也将它剪去。"
      />
      <Formulas of={[tex`{Y \subseteq X, \quad J(X) < B} \; \Rightarrow \; {J(Y) < B}`]} />
      <P
        en="Order matters. Among siblings, J rises to the right, and the search goes right first. A good bound is then found early, and the largest subtrees hang on the left, under the nodes most likely to be cut."
        zh="节点的次序很关键：同一父节点下，J 从左到右递增，搜索从最右边开始。这样能尽早得到较好的界值，而最大的子树都挂在左边最可能被剪去的节点之下。"
      />
      <Tree />
      <P
        en="In a tree this small, the inner nodes cost more than the cuts save. The gain comes with size, as the last part of this lesson shows."
        zh="树这么小时，计算中间节点的开销比剪枝省下的还多。问题越大收益越明显，见本课最后一节。"
      />
    </Part>
  );
}
