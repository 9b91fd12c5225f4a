import { useMemo } from "preact/hooks";
import { HistogramChart, XYChart } from "../../../charts/index.ts";
import { rowOf } from "../../../charts/matrices.ts";
import { formatNumber, type Phrase, t } from "../../../locale/index.ts";
import { tex } from "../../../locale/tex.ts";
import { Facts } from "../../elements/Facts.tsx";
import { Options, Slider } from "../../parts/controls.tsx";
import { ep, project } from "../../parts/engine.ts";
import { useKept } from "../../parts/kept.ts";
import { Lab } from "../../parts/Lab.tsx";
import { angleOf, classPoints, formatAngle, halfTurn, offset, unit } from "../../parts/plane.ts";
import { simulate } from "../../parts/simulate.ts";
import { AngleSlider, angleAxis, TurnedAxis } from "../../parts/TurnedAxis.tsx";
import { Formulas, P, Part } from "../../parts/text.tsx";

type Named = "pca" | "means" | "fisher";

const directions: [Named, Phrase][] = [
  ["pca", ["First principal axis", "第一主成分"]],
  ["means", ["From mean to mean", "均值连线"]],
  ["fisher", ["Fisher’s direction", "Fisher 方向"]],
];

function study(length: number) {
  const data = simulate({ seed: 3, perClass: 80 }, (i, { normal }) =>
    offset(
      [0, i - 0.5].map((value) => 2.6 * value),
      35,
      length * normal(),
      0.45 * normal(),
    ),
  );
  const models = { pca: ep.pca(data), means: ep.kl(data, { matrix: "between" }), fisher: ep.lda(data) };
  return {
    data,
    mean: models.pca.center,
    angleOfAxis: (name: Named) => angleOf(rowOf(models[name].axes, 0)),
    sweep: halfTurn.map((angle) => ep.score(project(data, [unit(angle)]))),
  };
}

function Turning() {
  const [length, setLength] = useKept("direction length", 2.2);
  const [aim, setAim] = useKept<Named | number>("direction aim", "pca");
  const { data, mean, angleOfAxis, sweep } = useMemo(() => study(length), [length]);
  const angle = typeof aim === "number" ? aim : angleOfAxis(aim);
  const projected = project(data, [unit(angle)]);
  const score = ep.score(projected);
  return (
    <Lab
      task={[
        "The axis starts where PCA puts it. Turn it until the two histograms part. Then shorten the classes: when does PCA get it right?",
        "坐标轴起初位于 PCA 给出的方向。转动它，直到两个直方图分开。再把两类缩短：PCA 什么时候才选对方向？",
      ]}
      data={data}
      link={{ steps: [{ name: "lda" }] }}
    >
      <div class="row">
        <AngleSlider angle={angle} onTurn={setAim} />
        <Slider
          label={t("Length of the classes", "各类的长度")}
          value={length}
          onChange={setLength}
          min={0.4}
          max={2.4}
          step={0.1}
        />
        <Options<Named | number>
          label={t("Turn to", "转到")}
          value={aim}
          onChange={setAim}
          choices={directions.map(([value, name]) => ({ value, label: t(name) }))}
        />
      </div>
      <div class="beside">
        <TurnedAxis
          title={t("Two classes of one shape", "形状相同的两类")}
          name="w"
          series={classPoints(data)}
          {...{ mean, angle, onTurn: setAim }}
        />
        <div class="stack">
          <HistogramChart
            title={t("Projected on w", "在 w 上的投影")}
            name="y"
            height={170}
            values={projected.x.data}
            labels={data.labels}
          />
          <XYChart
            title={t("Separation in each direction", "各方向上的可分性")}
            height={190}
            x={angleAxis()}
            y={{ name: "J(w)", min: 0 }}
            rules={[
              { name: "PCA", x: angleOfAxis("pca") },
              { name: "Fisher", x: angleOfAxis("fisher") },
            ]}
            series={[
              { x: halfTurn, y: sweep },
              { x: [angle], y: [score], mark: "points", color: "text" },
            ]}
          />
        </div>
      </div>
      <Facts
        facts={[
          [t("Direction of w", "w 的方向"), formatAngle(angle)],
          [t("Variance along w", "w 方向的方差"), formatNumber(ep.scatter(projected).total.data[0])],
          ["J(w)", formatNumber(score)],
          [t("J₂ of both features", "两个特征的 J₂"), formatNumber(ep.score(data))],
        ]}
      />
    </Lab>
  );
}

export function Direction() {
  return (
    <Part en="The direction that separates" zh="最能区分两类的方向">
      <P
        en="Project two classes on a line, y = w^{T}x. PCA would choose the line with the most variance, whether that variance lies between the classes or inside them. **Fisher’s criterion** asks for the ratio of the two."
        zh="把两类样本投影到一条直线上：y = w^{T}x。PCA 会选方差最大的方向，而不管方差来自类间还是类内。**Fisher 准则**考察的是二者之比。"
      />
      <Formulas
        of={[
          tex`J(w) = \frac{w^\mathrm{T} S_b w}{w^\mathrm{T} S_w w}`,
          tex`S_b = P_1 P_2 (m_1 - m_2)(m_1 - m_2)^\mathrm{T}`,
        ]}
      />
      <P
        en="Setting the gradient to zero gives S_{b}w = λS_{w}w. Since S_{b}w always lies along m_{1} − m_{2}, and the length of w does not matter, no eigenproblem need be solved:"
        zh="令梯度为零，得 S_{b}w = λS_{w}w。由于 S_{b}w 总是沿着 m_{1} − m_{2} 的方向，而 w 的长度无关紧要，所以不必求解特征值问题："
      />
      <Formulas of={[tex`w^* = S_w^{-1} (m_1 - m_2)`]} />
      <Turning />
      <P
        en="Unless the classes are round, the line from mean to mean is not the answer either: S_{w}^{−1} turns it away from the direction in which the classes are long. At Fisher’s direction, J(w) equals the J_{2} of both features together, so by that measure the projection loses nothing."
        zh="除非各类是圆形的，两均值的连线也不是答案：S_{w}^{−1} 使它偏离各类伸展的方向。在 Fisher 方向上，J(w) 恰好等于两个特征合用时的 J_{2}，即按这一判据，投影没有任何损失。"
      />
    </Part>
  );
}
