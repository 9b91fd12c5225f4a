import { useMemo } from "preact/hooks";
import { XYChart } from "../../../charts/index.ts";
import { rowOf } from "../../../charts/matrices.ts";
import type { KlOptions } from "../../../lib/index.ts";
import { replaced } from "../../../lib/lists.ts";
import { type Phrase, t } from "../../../locale/index.ts";
import { tex } from "../../../locale/tex.ts";
import { className } from "../../../ui/notation.ts";
import { Options } from "../../parts/controls.tsx";
import { ep } from "../../parts/engine.ts";
import { useKept } from "../../parts/kept.ts";
import { Lab } from "../../parts/Lab.tsx";
import { angleOf, classPoints, formatAngle, lineThrough, offset, planeAxes, through } from "../../parts/plane.ts";
import { Results } from "../../parts/Results.tsx";
import { simulate } from "../../parts/simulate.ts";
import { Formulas, Item, P, Part } from "../../parts/text.tsx";

const generators: { name: Phrase; options: KlOptions }[] = [
  { name: ["Autocorrelation R", "自相关矩阵 R"], options: { matrix: "autocorrelation" } },
  { name: ["Covariance S_{t}", "协方差矩阵 S_{t}"], options: { matrix: "covariance" } },
  { name: ["S_{w}, by eigenvalue", "S_{w}，按特征值"], options: { matrix: "within" } },
  { name: ["S_{w}, by separability", "S_{w}，按可分性"], options: { matrix: "within", order: "separability" } },
  { name: ["S_{b}", "S_{b}"], options: { matrix: "between" } },
];

function Comparison() {
  const [chosen, setChosen] = useKept("generators chosen", 1);
  const [means, setMeans] = useKept("generators means", [
    [3, 3.5],
    [6, 4.5],
  ]);
  const data = useMemo(
    () => simulate({ seed: 2, perClass: 60 }, (i, { normal }) => offset(means[i], 140, 1.9 * normal(), 0.6 * normal())),
    [means],
  );
  const models = generators.map(({ options }) => ep.kl(data, { ...options, components: 1 }));
  const angles = models.map(({ axes }) => angleOf(rowOf(axes, 0)));
  return (
    <Lab
      task={[
        "Choose a matrix, and drag the classes. Which axes follow the classes, and which one follows the origin?",
        "选择一种产生矩阵，再拖动两个类。哪些轴随类别而变？哪一条总是经过原点？",
      ]}
      data={data}
      link={{ steps: [{ name: "kl", ...generators[chosen].options, components: 1 }] }}
    >
      <Options
        label={t("Generating matrix", "产生矩阵")}
        value={chosen}
        onChange={setChosen}
        choices={generators.map(({ name }, value) => ({ value, label: t(name) }))}
      />
      <div class="beside">
        <XYChart
          title={t("The first axis", "第一个坐标轴")}
          height={380}
          {...planeAxes(14, 12, [4, 4])}
          series={[
            ...classPoints(data),
            { name: "u₁", color: "text", ...lineThrough(models[chosen].center, angles[chosen]) },
            { name: t("origin", "原点"), mark: "points", color: "text", ...through([[0, 0]]) },
          ]}
          handles={means.map(([x, y], i) => ({
            name: t(`Move ${className(i)}`, `移动 ${className(i)}`),
            x,
            y,
            onMove: (...mean) => setMeans(replaced(means, i, mean)),
          }))}
        />
        <Results
          caption={t("Keeping one axis", "只保留一个坐标轴")}
          head={[t("Matrix", "产生矩阵"), t("Angle", "角度"), t("Error ε²", "误差 ε²"), "J_{2}"]}
          marked={chosen}
          rows={models.map((model, k) => [
            t(generators[k].name),
            formatAngle(angles[k]),
            model.truncationError,
            ep.score(ep.transform(model, data)),
          ])}
        />
      </div>
    </Lab>
  );
}

export function Generators() {
  return (
    <Part en="Choosing the generating matrix" zh="产生矩阵的选择">
      <P
        en="The matrix whose eigenvectors are taken is the **generating matrix**. Each choice preserves something else."
        zh="用来求特征向量的矩阵称为**产生矩阵**。选择不同，保留的信息也不同。"
      />
      <ul>
        <Item
          en="The **autocorrelation** R = E[xx^{T}] expands x itself, with no mean removed. Far from the origin, its first axis mostly points at the mean."
          zh="**自相关矩阵** R = E[xx^{T}]：不减均值，直接展开 x。数据远离原点时，第一个轴大致指向均值。"
        />
        <Item
          en="The **covariance** S_{t} gives the least error. This is principal component analysis (PCA), and it uses no labels."
          zh="**协方差矩阵** S_{t}：均方误差最小。这就是主成分分析（PCA），不使用类别标签。"
        />
        <Item
          en="**S_{w}** gives axes that are uncorrelated within the classes, on average. Its largest eigenvalue marks the most spread inside a class, so for classifying, order its axes by the separability J(u_{j}) below."
          zh="**类内离散度矩阵 S_{w}**：消除各分量在类内（平均意义下）的相关性。最大特征值对应类内最分散的方向，所以用于分类时应改按下式的可分性 J(u_{j}) 排序。"
        />
        <Item
          en="**S_{b}** gives the directions in which the means differ, at most c − 1 for c classes. It ignores the classes’ shape."
          zh="**类间离散度矩阵 S_{b}**：给出各类均值有差别的方向，c 类时至多 c − 1 个；它不考虑各类的形状。"
        />
      </ul>
      <Formulas
        of={[
          tex`R = S_t + m m^\mathrm{T}`,
          tex`S_t = S_w + S_b`,
          tex`J(u_j) = \frac{u_j^\mathrm{T} S_b u_j}{\lambda_j}`,
        ]}
      />
      <Comparison />
      <P
        en="No matrix beats the covariance on error, but another may on J_{2}. To describe data well and to separate it well are different aims."
        zh="论误差，协方差矩阵总是最好；论 J_{2} 则未必。表示得好与区分得好是两个不同的目标。"
      />
    </Part>
  );
}
