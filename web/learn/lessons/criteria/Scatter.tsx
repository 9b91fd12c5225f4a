import { useMemo } from "preact/hooks";
import { XYChart } from "../../../charts/index.ts";
import { replaced } from "../../../lib/lists.ts";
import { formatFixed, t } from "../../../locale/index.ts";
import { criteria } from "../../../locale/methods/criteria.ts";
import { tex } from "../../../locale/tex.ts";
import { className } from "../../../ui/notation.ts";
import { Slider } from "../../parts/controls.tsx";
import { Equation } from "../../parts/Equation.tsx";
import { ep } from "../../parts/engine.ts";
import { useKept } from "../../parts/kept.ts";
import { Lab } from "../../parts/Lab.tsx";
import { offset, outline, planeAxes, through, unit } from "../../parts/plane.ts";
import { Results } from "../../parts/Results.tsx";
import { simulate } from "../../parts/simulate.ts";
import { Formulas, P, Part } from "../../parts/text.tsx";

/** A normal class, with its standard deviation along the direction `angle`. */
interface Shape {
  mean: number[];
  angle: number;
  deviation: number;
}

const start: Shape[] = [
  { mean: [-3, -2], angle: 45, deviation: 1.2 },
  { mean: [3, -2], angle: 0, deviation: 1 },
  { mean: [0, 2.5], angle: 0, deviation: 1.5 },
];
/** The 95% ellipse lies this many deviations out. */
const reach = Math.sqrt(-2 * Math.log(0.05));
const scatterCriteria = ["total-scatter", "fisher", "log-det-ratio", "trace-ratio", "det-ratio"] as const;
const distances = ["bhattacharyya", "chernoff", "jeffries-matusita", "divergence"] as const;
const chernoffWeight = 0.3;

/** Points with exactly zero mean and unit covariance: each draw with its three quarter turns, scaled. */
function standardCloud(): number[][] {
  const draws = simulate({ seed: 1, perClass: 15, classes: 1 }, (_, { normal }) => [normal(), normal()]).x;
  const x = draws.flatMap((point) => [0, 90, 180, 270].map((angle) => offset([0, 0], angle, point[0], point[1])));
  const spread = Math.sqrt(ep.scatter({ x }).total.data[0]);
  return x.map((point) => point.map((value) => value / spread));
}
const cloud = standardCloud();

function covarianceOf({ angle, deviation }: Shape, width: number): number[][] {
  const [u, v] = [unit(angle), unit(angle + 90)];
  return [0, 1].map((i) => [0, 1].map((j) => deviation ** 2 * (u[i] * u[j]) + width ** 2 * (v[i] * v[j])));
}

function DraggedClasses() {
  const [shapes, setShapes] = useKept("scatter shapes", start);
  const [width, setWidth] = useKept("scatter width", 0.7);
  const moments = { means: shapes.map(({ mean }) => mean), covariances: shapes.map((one) => covarianceOf(one, width)) };
  const { within, between, mean: centre } = ep.scatter(moments);
  const data = useMemo(
    () => ({
      x: shapes.flatMap(({ mean, angle, deviation }) =>
        cloud.map(([a, b]) => offset(mean, angle, deviation * a, width * b)),
      ),
      labels: shapes.flatMap((_, i) => cloud.map(() => className(i))),
    }),
    [shapes, width],
  );

  const handles = shapes.flatMap((shape, i) => {
    const change = (part: Partial<Shape>): void => setShapes(replaced(shapes, i, { ...shape, ...part }));
    const [name, [x, y], tip] = [className(i), shape.mean, offset(shape.mean, shape.angle, reach * shape.deviation)];
    const stretch = (dx: number, dy: number): void =>
      change({ angle: (Math.atan2(dy, dx) * 180) / Math.PI, deviation: Math.max(0.3, Math.hypot(dx, dy) / reach) });
    return [
      { name: t(`Mean of ${name}`, `${name} 的均值`), x, y, color: i, onMove: (...mean: number[]) => change({ mean }) },
      {
        name: t(`Shape of ${name}`, `${name} 的形状`),
        x: tip[0],
        y: tip[1],
        onMove: (newX: number, newY: number) => stretch(newX - x, newY - y),
      },
    ];
  });
  return (
    <Lab
      task={[
        "Drag a coloured dot to move a class, and the dot on its rim to turn or stretch it. Put the three means in a line, and then on top of one another.",
        "拖动彩色圆点移动一个类，拖动椭圆边上的圆点旋转或拉伸它。先把三个均值排成一条直线，再把它们叠在一起。",
      ]}
      source={[
        "Normal classes with equal priors; each ellipse holds 95%. The link opens simulated samples with the same scatter matrices.",
        "先验概率相等的正态类，每个椭圆包含 95% 的概率。链接打开的是离散度矩阵与此相同的模拟样本。",
      ]}
      data={data}
      link={{ steps: [{ name: "select", criterion: "fisher", count: 2 }] }}
    >
      <div class="beside">
        <div class="stack">
          <XYChart
            title={t("Three classes", "三个类别")}
            height={380}
            {...planeAxes(14, 12)}
            handles={handles}
            series={moments.means.flatMap((mean, i) => [
              outline(mean, moments.covariances[i], i),
              { name: "mᵢ − m", mark: "dashed", color: "muted", ...through([centre, mean]) },
            ])}
          />
          <Slider label={t("Width", "宽度")} value={width} onChange={setWidth} min={0.3} max={2} step={0.1} />
        </div>
        <div class="stack">
          <div class="equations">
            <Equation symbol="S_{w}" value={within} format={formatFixed} />
            <Equation symbol="S_{b}" value={between} format={formatFixed} />
          </div>
          <Results
            caption={t("Criteria", "判据")}
            head={[t("Criterion", "判据"), t("Value", "数值")]}
            rows={[...scatterCriteria, ...distances].map((name) =>
              name === "chernoff"
                ? [
                    `${t(criteria[name].name)}, s = ${chernoffWeight}`,
                    ep.score(moments, { criterion: { name, s: chernoffWeight } }),
                  ]
                : [t(criteria[name].name), ep.score(moments, { criterion: name })],
            )}
          />
        </div>
      </div>
    </Lab>
  );
}

export function Scatter() {
  return (
    <Part en="What the scatter matrices measure" zh="离散度矩阵度量什么">
      <P
        en="Class ω_{i} has prior P_{i}, mean m_{i} and covariance Σ_{i}, and m is the overall mean. The **within-class scatter** S_{w} is the average shape of a class. The **between-class scatter** S_{b} is the spread of the class means. Their sum is the covariance S_{t} of all the data."
        zh="设 ω_{i} 类的先验概率为 P_{i}、均值为 m_{i}、协方差矩阵为 Σ_{i}，总体均值为 m。**类内离散度矩阵** S_{w} 是各类的平均形状，**类间离散度矩阵** S_{b} 是各类均值的分散程度，两者之和就是总体协方差矩阵 S_{t}。"
      />
      <Formulas of={[tex`S_w = \sum_i P_i \Sigma_i`, tex`S_b = \sum_i P_i (m_i - m)(m_i - m)^\mathrm{T}`]} />
      <P
        en="Good features make S_{b} large and S_{w} small. A trace or a determinant turns that into one number:"
        zh="好的特征应使 S_{b} 大而 S_{w} 小。用迹或行列式可以把这一要求化为一个数："
      />
      <Formulas
        of={[
          tex`J_1 = \operatorname{tr}(S_w + S_b)`,
          tex`J_2 = \operatorname{tr}(S_w^{-1} S_b)`,
          tex`J_3 = \ln \frac{|S_b|}{|S_w|}`,
          tex`J_4 = \frac{\operatorname{tr} S_b}{\operatorname{tr} S_w}`,
          tex`J_5 = \frac{|S_w + S_b|}{|S_w|}`,
        ]}
      />
      <P
        en="**Probabilistic distances** compare two whole densities p_{i} = p(x | ω_{i}) and p_{j}: Chernoff’s distance J_{C}, its case s = ½, which is Bhattacharyya’s J_{B}, the Jeffries–Matusita distance J_{M} and the divergence J_{D}. With more classes, the pairs are averaged with weights P_{i}P_{j}."
        zh="**概率距离**比较的是两类完整的概率密度 p_{i} = p(x | ω_{i}) 与 p_{j}：Chernoff 距离 J_{C}、它在 s = ½ 时的特例 Bhattacharyya 距离 J_{B}、J-M 距离 J_{M}，以及散度 J_{D}。多类时，按权重 P_{i}P_{j} 对各对类别取平均。"
      />
      <Formulas
        of={[
          tex`J_C = -\ln \int p_i^s \, p_j^{1-s} \, \mathrm{d}x`,
          tex`J_B = -\ln \int \sqrt{p_i \, p_j} \, \mathrm{d}x`,
          tex`J_M = \sqrt{2 (1 - e^{-J_B})}`,
          tex`J_D = \int (p_i - p_j) \ln \frac{p_i}{p_j} \, \mathrm{d}x`,
        ]}
      />
      <DraggedClasses />
      <P
        en="J_{1} rises when the classes merely get wider, so alone it is a poor guide. J_{3} falls to −∞ as the means line up, however far apart they are, because |S_{b}| becomes 0. And when the means coincide, S_{b} vanishes and only the probabilistic distances still see that the shapes differ."
        zh="各类仅仅变宽，J_{1} 也会增大，所以它不宜单独使用。三个均值趋于共线时，无论相距多远，|S_{b}| 都趋于 0，J_{3} 趋于 −∞。均值重合时 S_{b} 为零，只有概率距离还能看出各类形状的不同。"
      />
    </Part>
  );
}
