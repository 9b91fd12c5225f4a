import { useMemo } from "preact/hooks";
import { XYChart } from "../../../charts/index.ts";
import { sequence } from "../../../charts/plot/ranges.ts";
import { formatFixed, t } from "../../../locale/index.ts";
import { methodTexts } from "../../../locale/methods/index.ts";
import { tex } from "../../../locale/tex.ts";
import { featureSet } from "../../../ui/notation.ts";
import { Slider } from "../../parts/controls.tsx";
import { ep } from "../../parts/engine.ts";
import { useKept } from "../../parts/kept.ts";
import { Lab } from "../../parts/Lab.tsx";
import { classPoints, planeAxes } from "../../parts/plane.ts";
import { Results } from "../../parts/Results.tsx";
import { simulate } from "../../parts/simulate.ts";
import { Formulas, P, Part } from "../../parts/text.tsx";

const methods = ["fisher", "mutual-information", "relieff"] as const;
const mostDecoys = 200;

const whole = simulate({ seed: 9, perClass: 60 }, (label, { normal }, row) => {
  const side = row % 2 ? 1 : -1;
  return [side + 0.45 * normal(), (label ? -side : side) + 0.45 * normal(), ...sequence(mostDecoys).map(normal)];
});

function Decoys() {
  const [decoys, setDecoys] = useKept("xor decoys", 6);
  const data = useMemo(() => ({ ...whole, x: whole.x.map((row) => row.slice(0, 2 + decoys)) }), [decoys]);
  return (
    <Lab
      task={[
        "Only x₁ and x₂ matter, and only together. Bury them among more features of pure noise: how far does ReliefF’s lead shrink?",
        "只有 x₁ 和 x₂ 有用，而且必须合用。混入更多纯噪声特征，看 ReliefF 的优势缩小到什么程度。",
      ]}
      data={data}
      link={{ steps: [{ name: "rank", method: "relieff", count: 2 }] }}
    >
      <Slider
        label={t("Noise features", "噪声特征个数")}
        value={decoys}
        onChange={setDecoys}
        min={1}
        max={mostDecoys}
      />
      <div class="beside">
        <XYChart title={t("Exclusive or", "异或问题")} height={300} {...planeAxes(6, 5)} series={classPoints(data)} />
        <Results
          caption={t("Scores of the features", "各特征的得分")}
          head={[t("Filter", "方法"), "x₁", "x₂", t("Best noise", "噪声最高分"), t("Top two", "前两名")]}
          rows={methods.map((method) => {
            const { scores, features } = ep.rank(data, { method, count: 2 });
            const shown = [scores[0], scores[1], Math.max(...scores.slice(2))].map((score) => formatFixed(score, 3));
            return [t(methodTexts.rankings[method].name), ...shown, featureSet(features)];
          })}
        />
      </div>
    </Lab>
  );
}

export function Xor() {
  return (
    <Part en="Features that work only together" zh="必须合用才有效的特征">
      <P
        en="In the exclusive-or (XOR) problem each feature, alone, has the same distribution in both classes, so no measure of one feature can find it. **Relief** looks at neighbours in the whole space. For each of n samples x it finds the nearest **hit** H, of the same class, and the nearest **miss** M, of the other. A feature gains weight by differing at the miss, and loses it by differing at the hit."
        zh="在异或（XOR）问题中，每个特征单独看在两类中的分布完全相同，任何单特征的度量都发现不了它。**Relief** 算法则在整个特征空间中考察近邻：对 n 个样本中的每个 x，找出同类的最近邻 H（**猜中近邻**）和异类的最近邻 M（**猜错近邻**）。某特征在 M 处差别大则权重增加，在 H 处差别大则权重减小。"
      />
      <Formulas of={[tex`W_j = \frac1n \sum_x \frac{|x_j - M_j| - |x_j - H_j|}{\max x_j - \min x_j}`]} />
      <P
        en="**ReliefF** averages over k hits and k misses from each other class, weighting those classes by their priors."
        zh="**ReliefF** 对 k 个同类近邻以及其他每一类的 k 个近邻取平均，并按先验概率对其他各类加权。"
      />
      <Decoys />
      <P
        en="Neighbours are found with all the features, noise included. The more noise there is, the less near they are in x₁ and x₂, and ReliefF’s lead fades."
        zh="近邻是用包括噪声在内的全部特征找出来的。噪声特征越多，近邻在 x₁、x₂ 上就越不靠近，ReliefF 的优势也随之减弱。"
      />
    </Part>
  );
}
