import { XYChart } from "../../../charts/index.ts";
import { t } from "../../../locale/index.ts";
import { tex } from "../../../locale/tex.ts";
import { featureSet } from "../../../ui/notation.ts";
import { Facts } from "../../elements/Facts.tsx";
import { Slider } from "../../parts/controls.tsx";
import { ep } from "../../parts/engine.ts";
import { useKept } from "../../parts/kept.ts";
import { Lab } from "../../parts/Lab.tsx";
import { outline, planeAxes } from "../../parts/plane.ts";
import { Results } from "../../parts/Results.tsx";
import { Formulas, P, Part } from "../../parts/text.tsx";

const shift = [2, 1.8, 1.4];
const means = [shift.map(() => 0), shift];
const subsets = [[0], [1], [2], [0, 1], [0, 2], [1, 2]];

function Correlated() {
  const [correlation, setCorrelation] = useKept("individual correlation", 0);
  const covariance = [
    [1, correlation, 0],
    [correlation, 1, 0],
    [0, 0, 1],
  ];
  const moments = { means, covariances: [covariance, covariance] };
  const [individual, best] = (["individual", "exhaustive"] as const).map((search) =>
    featureSet(ep.select(moments, { search, count: 2 }).features),
  );
  return (
    <Lab
      task={[
        "Correlate x₁ with x₂, first positively and then negatively. No feature’s own score changes. Does the best pair?",
        "让 x₁ 与 x₂ 先正相关、再负相关。每个特征单独的判据值都不变，最优的一对呢？",
      ]}
      source={[
        `Two normal classes with unit variances, whose means differ by (${shift.join(", ")}). x₃ is independent of the others.`,
        `两个正态类，各特征的方差为 1，均值之差为 (${shift.join(", ")})；x₃ 与其他特征独立。`,
      ]}
    >
      <Slider
        label={t("Correlation within a class", "类内相关系数")}
        value={correlation}
        onChange={setCorrelation}
        min={-0.9}
        max={0.9}
        step={0.05}
      />
      <div class="beside">
        <XYChart
          title={t("The two best features alone", "单独最优的两个特征")}
          height={280}
          {...planeAxes(9, 7.5, [1, 0.9])}
          series={means.map((mean, i) => outline(mean.slice(0, 2), covariance, i))}
        />
        <div class="stack">
          <Results
            caption={t("Each feature and each pair", "各特征与各特征对")}
            head={[t("Subset", "子集"), "J_{2}"]}
            rows={subsets.map((features) => [featureSet(features), ep.score(moments, { features })])}
            marked={subsets.map(featureSet).indexOf(best)}
          />
          <Facts
            facts={[
              [t("The two best alone", "单独最优的两个"), individual],
              [t("The best pair", "最优的一对"), best],
            ]}
          />
        </div>
      </div>
    </Lab>
  );
}

export function Individual() {
  return (
    <Part en="The best two are not the two best" zh="单独最优，组合未必最优">
      <P
        en="To select d of D features is to find the subset X with the largest criterion. There are too many subsets to try them all, except in small problems."
        zh="从 D 个特征中选出 d 个，就是寻找使判据最大的子集 X。除非问题很小，子集的数目多得无法穷举。"
      />
      <Formulas of={[tex`X^* = \operatorname*{arg\,max}_{|X| = d} J(X)`, tex`C_D^d = \frac{D!}{d! \, (D - d)!}`]} />
      <P
        en="The cheapest way out is to score each feature alone and take the top d. That is optimal when J is a sum (or a product of positive terms) over the features, as J_{2} is when S_{w} is diagonal. Otherwise nothing guarantees it."
        zh="最省事的办法是逐个评价特征，取前 d 个，即**单独最优特征组合**。当 J 可以写成各特征判据之和（或正数之积）时，它就是最优解，例如 S_{w} 为对角阵时的 J_{2}；否则没有任何保证。"
      />
      <Correlated />
      <P
        en="With enough positive correlation, x₂ mostly repeats x₁, and the weakest feature makes the better partner. With negative correlation, x₁ and x₂ are worth more together than the sum of their scores."
        zh="正相关足够强时，x₂ 基本上是在重复 x₁，最弱的 x₃ 反而是更好的搭档。负相关时，x₁ 与 x₂ 合用的判据值比各自之和还大。"
      />
    </Part>
  );
}
