import { XYChart } from "../../../charts/index.ts";
import { sequence } from "../../../charts/plot/ranges.ts";
import type { ClassMoments } from "../../../lib/index.ts";
import { formatNumber, formatPercent, t } from "../../../locale/index.ts";
import { tex } from "../../../locale/tex.ts";
import { className, featureName } from "../../../ui/notation.ts";
import { Facts } from "../../elements/Facts.tsx";
import { Slider } from "../../parts/controls.tsx";
import { ep } from "../../parts/engine.ts";
import { useKept } from "../../parts/kept.ts";
import { Lab } from "../../parts/Lab.tsx";
import { Results } from "../../parts/Results.tsx";
import { Formulas, Item, P, Part } from "../../parts/text.tsx";

const compared = [
  ["total-scatter", "J_{1}"],
  ["fisher", "J_{2}"],
  ["trace-ratio", "J_{4}"],
  ["det-ratio", "J_{5}"],
  ["bhattacharyya", "J_{B}"],
  ["jeffries-matusita", "J_{M}"],
  ["divergence", "J_{D}"],
] as const;

const grid = sequence(1601).map((i) => i / 100 - 6);

/** Half the normal density: a class's share of the mixture. */
const weighted = (mean: number, deviation: number): number[] =>
  grid.map((x) => Math.exp(-(((x - mean) / deviation) ** 2) / 2) / (2 * deviation * Math.sqrt(2 * Math.PI)));

function areaUnder(values: number[]): number {
  const curve = { sensors: ["y"], curves: [values.map((value) => [value])], times: [grid] };
  return ep.extract(curve, { features: ["area"], correction: "none" }).x.data[0];
}

/** How the score of two features together stands to their own, and to the better of those. */
function describeJoining(first: number, second: number, both: number): string {
  const better = Math.max(first, second);
  if (Math.abs(first + second - both) < 1e-9) return t("adds up", "可加");
  if (Math.abs(both - better) < 1e-9) return t("stays", "不变");
  if (formatNumber(both) === formatNumber(better)) return t("barely moves", "几乎不变");
  return both < better ? t("falls", "下降") : t("rises", "上升");
}

function compare(moments: ClassMoments, [criterion, symbol]: (typeof compared)[number]) {
  const [first, second, both] = [[0], [1], [0, 1]].map((features) => ep.score(moments, { criterion, features }));
  const alike = ep.score({ covariances: [moments.covariances[0], moments.covariances[0]] }, { criterion });
  return [symbol, first, second, both, describeJoining(first, second, both), alike];
}

function Overlap() {
  const [distance, setDistance] = useKept("properties distance", 2);
  const [deviation, setDeviation] = useKept("properties deviation", 1);
  const diagonal = (variance: number) => [
    [variance, 0],
    [0, 1],
  ];
  const means = [
    [0, 0],
    [distance, 1],
  ];
  const moments = { means, covariances: [diagonal(1), diagonal(deviation ** 2)] };
  const densities = [weighted(0, 1), weighted(distance, deviation)];
  const lower = grid.map((_, i) => Math.min(densities[0][i], densities[1][i]));
  const bound = Math.exp(-ep.score(moments, { criterion: "bhattacharyya", features: [0] })) / 2;
  return (
    <Lab
      task={[
        "Move and widen ω₂ along x₁: the error never exceeds its bound. In the table, an independent feature x₂ joins x₁. Which criteria add up, and which one can fall below the better feature’s own score?",
        "沿 x₁ 移动、加宽 ω₂：错误率始终不超过其上界。表中再加入一个与 x₁ 独立的特征 x₂，哪些判据可加？哪一个可能反而低于较好的那个特征单独的值？",
      ]}
      source={[
        "Two normal classes with equal priors. On x₂ both have unit variance, and their means are 1 apart.",
        "两个先验概率相等的正态类。在 x₂ 上两类的方差均为 1，均值相差 1。",
      ]}
    >
      <div class="row">
        <Slider
          label={t("Mean of ω₂", "ω₂ 的均值")}
          value={distance}
          onChange={setDistance}
          min={0}
          max={5}
          step={0.1}
        />
        <Slider
          label={t("Standard deviation of ω₂", "ω₂ 的标准差")}
          value={deviation}
          onChange={setDeviation}
          min={0.3}
          max={2.5}
          step={0.1}
        />
      </div>
      <div class="beside">
        <div class="stack">
          <XYChart
            title={t("The error is the area of the overlap", "错误率等于重叠部分的面积")}
            height={230}
            x={{ name: featureName(0), min: -4, max: 9 }}
            y={{ name: "Pᵢ p(x₁ | ωᵢ)", min: 0 }}
            series={[
              ...densities.map((y, i) => ({ name: className(i), x: grid, y })),
              { name: t("overlap", "重叠部分"), x: grid, y: lower, mark: "dashed", color: "text" },
            ]}
          />
          <Facts
            facts={[
              [t("Bayes error on x₁", "x₁ 上的贝叶斯错误率"), formatPercent(areaUnder(lower))],
              [t("Bhattacharyya bound", "Bhattacharyya 上界"), formatPercent(bound)],
            ]}
          />
        </div>
        <Results
          caption={t("One feature, then two", "一个特征与两个特征")}
          head={["J", "x₁", "x₂", "x₁, x₂", t("Together", "合用"), t("If ω₂=ω₁", "ω₂=ω₁ 时")]}
          rows={compared.map((criterion) => compare(moments, criterion))}
        />
      </div>
    </Lab>
  );
}

export function Properties() {
  return (
    <Part en="What a good criterion has" zh="好的判据应具备的性质">
      <P
        en="What we really want is a low error rate, but that is hard to compute and noisy to estimate. A criterion stands in for it, and ideally has four properties."
        zh="我们真正关心的是错误率，但它难以计算，估计起来波动也大。判据是它的替代品，最好具备以下四条性质。"
      />
      <ul>
        <Item
          en="**A link to the error rate.** A larger J should mean a smaller error, or a smaller bound on it."
          zh="**与错误率有单调关系。**J 越大，错误率（或其上界）越小。"
        />
        <Item
          en="**Additivity.** For features that are independent within each class, J(x₁, …, x_{d}) = J(x₁) + … + J(x_{d})."
          zh="**可加性。**各特征在每一类中相互独立时，J(x₁, …, x_{d}) = J(x₁) + … + J(x_{d})。"
        />
        <Item
          en="**The properties of a distance.** J_{ij} > 0 for different classes, J_{ii} = 0, and J_{ij} = J_{ji}. The triangle inequality is not needed."
          zh="**度量特性。**i ≠ j 时 J_{ij} > 0，J_{ii} = 0，且 J_{ij} = J_{ji}；不要求三角不等式。"
        />
        <Item
          en="**Monotonicity.** Adding a feature never lowers J. Branch and bound rests on this."
          zh="**单调性。**加入新特征不会使 J 减小。分支定界法正是以此为基础。"
        />
      </ul>
      <P
        en="For two classes, Bhattacharyya’s distance has all four. Its link to the Bayes error P_{e} is a bound:"
        zh="对两类问题，Bhattacharyya 距离四条都满足。它与贝叶斯错误率 P_{e} 的联系是一个上界："
      />
      <Formulas of={[tex`P_e = \int \min(P_1 p_1, P_2 p_2) \, \mathrm{d}x \le \sqrt{P_1 P_2} \; e^{-J_B}`]} />
      <Overlap />
      <P
        en="J_{4} is not monotone: a weaker feature dilutes a stronger one. J_{2} adds up here because S_{w} is diagonal. J_{1} and J_{5} are not 0 for identical classes. J_{3} is missing because, with c classes, S_{b} has rank at most c − 1: for two classes and two features, |S_{b}| = 0."
        zh="J_{4} 不具有单调性：较弱的特征会稀释较强的特征。J_{2} 在这里可加，是因为 S_{w} 为对角阵。两类完全相同时，J_{1} 和 J_{5} 并不为 0。表中没有 J_{3}，是因为 c 类问题中 S_{b} 的秩至多为 c − 1，两类、两个特征时 |S_{b}| = 0。"
      />
    </Part>
  );
}
