import { XYChart, type XYSeries } from "../../../charts/index.ts";
import { rowOf } from "../../../charts/matrices.ts";
import { formatFixed, t } from "../../../locale/index.ts";
import { tex } from "../../../locale/tex.ts";
import { Facts } from "../../elements/Facts.tsx";
import { column, Equation } from "../../parts/Equation.tsx";
import { ep, project } from "../../parts/engine.ts";
import { useKept } from "../../parts/kept.ts";
import { Lab } from "../../parts/Lab.tsx";
import { angleOf, halfTurn, offset, through, unit } from "../../parts/plane.ts";
import { simulate } from "../../parts/simulate.ts";
import { AngleSlider, angleAxis, TurnedAxis } from "../../parts/TurnedAxis.tsx";
import { Formulas, P, Part } from "../../parts/text.tsx";

const { x } = simulate({ seed: 4, perClass: 60, classes: 1 }, (_, { normal }) =>
  offset([0, 0], 32, 1.7 * normal(), 0.8 * normal()),
);
const data = { x };
const model = ep.kl(data);

function turnedBy(angle: number) {
  const scores = project(data, [unit(angle), unit(angle + 90)]);
  const { total, correlation } = ep.scatter(scores);
  return { scores: scores.x, total, error: total.data[3], correlation: correlation.data[1] };
}
const sweep = halfTurn.map(turnedBy);

function Turning() {
  const [angle, setAngle] = useKept("bestaxis angle", 100);
  const now = turnedBy(angle);
  const errors = x.map(
    (point, row): XYSeries => ({
      name: t("errors", "误差"),
      color: "muted",
      ...through([point, offset(model.center, angle, rowOf(now.scores, row)[0])]),
    }),
  );
  const curve = (measure: "error" | "correlation", title: string) => (
    <XYChart
      title={title}
      height={185}
      x={angleAxis()}
      y={measure === "error" ? { name: "ε²", min: 0 } : { name: "r", min: -1, max: 1 }}
      rules={[measure === "error" ? { name: "λ₂", y: model.eigenvalues[1] } : { y: 0 }]}
      series={[
        { x: halfTurn, y: sweep.map((one) => one[measure]) },
        { x: [angle], y: [now[measure]], mark: "points", color: "text" },
      ]}
    />
  );
  const [error, correlation] = [
    t("Mean squared error", "均方误差"),
    t("Correlation of y₁ and y₂", "y₁ 与 y₂ 的相关系数"),
  ];
  return (
    <Lab
      task={[
        "Keep only the coordinate y₁ along the axis, and lose y₂, across it. Turn the axis until the error is least. What is the correlation there?",
        "只保留沿轴的坐标 y₁，丢掉与之垂直的 y₂。转动坐标轴，使误差最小。此时相关系数是多少？",
      ]}
      data={data}
      link={{ steps: [{ name: "kl" }] }}
    >
      <div class="row">
        <AngleSlider angle={angle} onTurn={setAngle} />
        <button type="button" onClick={() => setAngle(angleOf(rowOf(model.axes, 0)))}>
          {t("Turn to the first eigenvector", "转到第一个特征向量")}
        </button>
      </div>
      <div class="beside">
        <TurnedAxis
          title={t("Samples and their projections", "样本及其投影")}
          name="y₁"
          mean={model.center}
          series={[...errors, { mark: "points", color: 0, ...through(x) }]}
          angle={angle}
          onTurn={setAngle}
        />
        <div class="stack">
          {curve("error", error)}
          {curve("correlation", correlation)}
        </div>
      </div>
      <div class="equations">
        <Facts
          facts={[
            [error, formatFixed(now.error, 3)],
            [correlation, formatFixed(now.correlation, 3)],
          ]}
        />
        <Equation symbol="cov(y)" value={now.total} format={(value) => formatFixed(value, 3)} />
        <Equation symbol="λ" value={column(model.eigenvalues)} format={(value) => formatFixed(value, 3)} />
      </div>
    </Lab>
  );
}

export function BestAxis() {
  return (
    <Part en="The axes that lose least" zh="损失最小的坐标轴">
      <P
        en="Write x − m in an orthonormal basis u_{1}, …, u_{D} and keep only the first d coordinates. With Σ the covariance of x, the mean squared error is the variance along the axes that were dropped."
        zh="把 x − m 在标准正交基 u_{1}, …, u_{D} 上展开，只保留前 d 个系数。记 x 的协方差矩阵为 Σ，则均方误差等于被舍弃的各坐标轴上的方差之和。"
      />
      <Formulas
        of={[
          tex`y_j = u_j^\mathrm{T} (x - m)`,
          tex`\hat x = m + \sum_{j \le d} y_j u_j`,
          tex`\varepsilon^2 = E \|x - \hat x\|^2 = \sum_{j > d} u_j^\mathrm{T} \Sigma u_j`,
        ]}
      />
      <P
        en="Minimising it under u_{j}^{T}u_{j} = 1, with Lagrange multipliers λ_{j}, makes the axes eigenvectors of Σ. Keep those with the largest eigenvalues, and the error is the sum of the rest. This is the **Karhunen–Loève (K-L) transform**."
        zh="在约束 u_{j}^{T}u_{j} = 1 下用拉格朗日乘子 λ_{j} 求极小，可知各坐标轴应取 Σ 的特征向量。保留特征值最大的 d 个，误差就是其余特征值之和。这就是 **K-L 变换**（Karhunen–Loève 变换）。"
      />
      <Formulas
        of={[
          tex`\Sigma u_j = \lambda_j u_j`,
          tex`\lambda_1 \ge \dots \ge \lambda_D`,
          tex`\varepsilon_{\min}^2 = \sum_{j > d} \lambda_j`,
        ]}
      />
      <Turning />
      <P
        en="At the minimum the error is λ_{2}, and the covariance of y is diagonal: the new features are **uncorrelated**. The correlation also vanishes a quarter turn away, where the two eigenvectors have changed places and the error is greatest."
        zh="误差的最小值恰为 λ_{2}，此时 y 的协方差矩阵是对角阵，即新特征**互不相关**。再转 90°，相关系数又一次为零：两个特征向量互换了位置，误差达到最大。"
      />
    </Part>
  );
}
