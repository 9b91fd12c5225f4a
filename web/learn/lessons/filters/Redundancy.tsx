import { useMemo } from "preact/hooks";
import { HeatMapChart } from "../../../charts/index.ts";
import { formatFixed, t } from "../../../locale/index.ts";
import { tex } from "../../../locale/tex.ts";
import { Slider } from "../../parts/controls.tsx";
import { ep } from "../../parts/engine.ts";
import { useKept } from "../../parts/kept.ts";
import { Lab } from "../../parts/Lab.tsx";
import { Results } from "../../parts/Results.tsx";
import { schemaOf, simulate } from "../../parts/simulate.ts";
import { Formulas, P, Part } from "../../parts/text.tsx";

const names = ["A1", "A2", "A3", "B", "C"];
const count = 3;

const tableOf = (likeness: number) => ({
  ...simulate({ seed: 7, perClass: 200 }, (label, { normal }) => {
    const shared = Math.sqrt(likeness) * normal();
    const copy = () => 1.8 * label + shared + Math.sqrt(1 - likeness) * normal();
    return [copy(), copy(), copy(), 1.3 * label + normal(), 1.2 * label + normal()];
  }),
  schema: schemaOf(names),
});

function Copies() {
  const [likeness, setLikeness] = useKept("redundancy likeness", 0.95);
  const data = useMemo(() => tableOf(likeness), [likeness]);
  const choices = [
    [t("Fisher score", "Fisher 得分"), ep.rank(data, { method: "fisher", count })],
    [t("Mutual information", "互信息"), ep.rank(data, { method: "mutual-information", count })],
    ["mRMR", ep.rank(data, { method: "mrmr", count })],
    [t("Best subset by J₂", "J₂ 最优子集"), ep.select(data, { search: "exhaustive", count })],
  ] as const;
  return (
    <Lab
      task={[
        "A1, A2 and A3 are three readings of one strong feature; B and C are weaker, but each has noise of its own. Make the readings less alike, until all three are worth having.",
        "A1、A2、A3 是同一个强特征的三次测量；B 和 C 较弱，但各自的噪声相互独立。降低三次测量的相关性，直到它们都值得保留。",
      ]}
      data={data}
      link={{ steps: [{ name: "rank", method: "mrmr", count }] }}
    >
      <Slider
        label={t("Correlation of the As within a class", "各 A 的类内相关系数")}
        value={likeness}
        onChange={setLikeness}
        min={0}
        max={0.95}
        step={0.05}
      />
      <div class="beside">
        <HeatMapChart
          title={t("Correlations over both classes", "全部样本的相关系数")}
          height={250}
          matrix={ep.scatter(data).correlation}
          names={names}
          limit={1}
        />
        <Results
          caption={t(`Keeping ${count} features`, `保留 ${count} 个特征`)}
          head={[t("Method", "方法"), t("Keeps", "所选特征"), "J_{2}"]}
          rows={choices.map(([name, { names, features }]) => [
            name,
            names.join(" "),
            formatFixed(ep.score(data, { features })),
          ])}
        />
      </div>
    </Lab>
  );
}

export function Redundancy() {
  return (
    <Part en="Redundancy" zh="冗余">
      <P
        en="A ranking gives a feature and its copy the same score, and keeps both. **Minimum redundancy, maximum relevance** (mRMR) chooses one feature at a time, and charges each for what it shares with those already in X."
        zh="排序法给一个特征和它的副本打同样的分，于是两个都留下。**最大相关最小冗余**（mRMR）方法逐个挑选特征，并扣除候选特征与已选集合 X 重复的那部分信息。"
      />
      <Formulas of={[tex`\max_{x \notin X} \left[ I(x; y) - {\tfrac{1}{|X|} \sum_{z \in X} I(x; z)} \right]`]} />
      <Copies />
    </Part>
  );
}
