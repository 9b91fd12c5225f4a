import { useMemo } from "preact/hooks";
import { XYChart } from "../../../charts/index.ts";
import { sequence } from "../../../charts/plot/ranges.ts";
import { formatFixed, type Phrase, t } from "../../../locale/index.ts";
import { tex } from "../../../locale/tex.ts";
import { Options, Slider } from "../../parts/controls.tsx";
import { ep } from "../../parts/engine.ts";
import { useKept } from "../../parts/kept.ts";
import { Lab } from "../../parts/Lab.tsx";
import { Results } from "../../parts/Results.tsx";
import { noise } from "../../parts/simulate.ts";
import { Formulas, P, Part } from "../../parts/text.tsx";

/** `other` is a second uniform number. */
const shapes: { name: Phrase; curve: (x: number, other: number) => number }[] = [
  { name: ["Line", "直线"], curve: (x) => x },
  { name: ["Exponential", "指数曲线"], curve: (x) => 2 * Math.exp(3 * (x - 1)) - 1 },
  { name: ["Parabola", "抛物线"], curve: (x) => 2 * x * x - 1 },
  { name: ["Wave", "波形"], curve: (x) => Math.cos(3 * Math.PI * x) },
  { name: ["Circle", "圆"], curve: (x, other) => Math.sign(other) * Math.sqrt(1 - x * x) },
  { name: ["Unrelated", "无关"], curve: (_, other) => other },
];
const measures = ["pearson", "spearman", "mutual-information", "mic"] as const;

function tableOf({ curve }: (typeof shapes)[number], level: number) {
  const { normal, uniform } = noise(5);
  const x = sequence(300).map(() => [uniform()]);
  return { x, target: x.map(([value]) => curve(value, uniform()) + level * normal()) };
}

function Shapes() {
  const [chosen, setChosen] = useKept("dependence chosen", 2);
  const [level, setLevel] = useKept("dependence level", 0.05);
  const tables = useMemo(() => shapes.map((shape) => tableOf(shape, level)), [level]);
  const scores = useMemo(
    () => tables.map((data) => measures.map((method) => formatFixed(ep.rank(data, { method }).scores[0]))),
    [tables],
  );
  const data = tables[chosen];
  return (
    <Lab
      task={[
        "Find the shapes that Pearson cannot tell from no relation at all. Then add noise, and see how long each measure holds out.",
        "找出 Pearson 系数无法与“无关”区分的那些形状。再加大噪声，看各种度量能坚持多久。",
      ]}
      data={data}
      link={{ steps: [{ name: "rank", method: "mic" }] }}
    >
      <div class="row">
        <Options
          label={t("Relation", "关系")}
          value={chosen}
          onChange={setChosen}
          choices={shapes.map(({ name }, value) => ({ value, label: t(name) }))}
        />
        <Slider label={t("Noise", "噪声")} value={level} onChange={setLevel} min={0} max={1} step={0.05} />
      </div>
      <div class="beside">
        <XYChart
          title={t(shapes[chosen].name)}
          height={280}
          x={{ name: t("Feature x", "特征 x") }}
          y={{ name: t("Target y", "目标 y") }}
          series={[{ mark: "points", x: data.x.flat(), y: data.target }]}
        />
        <Results
          caption={t("Four measures of dependence", "四种相关性度量")}
          head={[t("Relation", "关系"), "Pearson", "Spearman", "I(x; y)", "MIC"]}
          marked={chosen}
          rows={shapes.map(({ name }, k) => [t(name), ...scores[k]])}
        />
      </div>
    </Lab>
  );
}

export function Dependence() {
  return (
    <Part en="What a correlation cannot see" zh="相关系数看不见的关系">
      <P
        en="A **filter** scores features without training a classifier, and keeps the best. The simplest is Pearson’s correlation r, which measures how well a straight line fits. Spearman’s is the same on ranks, and so sees any monotone curve."
        zh="**过滤式方法**不训练分类器，直接给特征打分并保留高分者。最简单的是 Pearson 相关系数 r，它衡量线性关系的强弱。Spearman 系数是秩的 Pearson 系数，因此能发现任何单调关系。"
      />
      <P
        en="**Mutual information** I, here in nats, is 0 only when x and y are independent. The **maximal information coefficient** (MIC) takes the most informative grid of a × b cells over the n samples, and scales the result to lie between 0 and 1."
        zh="**互信息** I（这里以奈特为单位）仅当 x 与 y 独立时才为 0。**最大信息系数**（MIC）用各种 a × b 的网格划分 n 个样本，把互信息归一化到 0 与 1 之间，再取最大值。"
      />
      <Formulas
        of={[
          tex`r = \frac{\operatorname{cov}(x, y)}{\sigma_x \sigma_y}`,
          tex`I = \iint p(x, y) \ln \frac{p(x, y)}{p(x) \, p(y)} \, \mathrm{d}x \, \mathrm{d}y`,
          tex`\mathrm{MIC} = \max_{ab \le n^{0.6}} \frac{I_{a \times b}}{\ln \min(a, b)}`,
        ]}
      />
      <Shapes />
      <P
        en="Uncorrelated does not mean independent. But these are estimates from a sample: MIC is well above 0 even for unrelated numbers, so judge it against the last row."
        zh="不相关不等于独立。不过这些都是由样本得到的估计值：即使两者毫无关系，MIC 也明显大于 0，所以应以最后一行为参照。"
      />
    </Part>
  );
}
