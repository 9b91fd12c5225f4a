import { useMemo } from "preact/hooks";
import { replaced } from "../../../lib/lists.ts";
import { formatNumber, t } from "../../../locale/index.ts";
import { tex } from "../../../locale/tex.ts";
import { Select } from "../../../ui/fields.tsx";
import { Facts } from "../../elements/Facts.tsx";
import { ep, sampleData } from "../../parts/engine.ts";
import { useKept } from "../../parts/kept.ts";
import { Lab } from "../../parts/Lab.tsx";
import { Projected } from "../../parts/Projected.tsx";
import { Formulas, P, Part } from "../../parts/text.tsx";

const { data, names } = await sampleData("wine");
const best = ep.select(data, { search: "exhaustive", count: 2 });
const extracted = ep.transform(ep.lda(data), data);

export function TwoWays() {
  const [pair, setPair] = useKept("twoways pair", [0, 1]);
  const selected = useMemo(() => ep.transform(ep.select(data, { include: pair, count: 2 }), data), [pair]);
  const menu = (place: number, label: string) => (
    <Select
      label={label}
      value={pair[place]}
      choices={names.map((label, value) => ({ label, value })).filter(({ value }) => value !== pair[1 - place])}
      onChange={(feature) => setPair(replaced(pair, place, feature))}
    />
  );
  return (
    <Part en="Two ways to fewer features" zh="降维的两条途径">
      <P
        en="A classifier with too many features learns the accidents of its samples. There are two ways down from D features to d. **Selection** keeps d of them as they are, so they keep their meaning and the rest need never be measured. **Extraction** makes d new ones out of all D, here by a D × d matrix W."
        zh="特征过多时，分类器学到的往往是样本中的偶然因素。把 D 个特征降到 d 个有两条途径。**特征选择**从中挑出 d 个，原样保留：物理意义不变，其余特征也不必再测量。**特征提取**用全部 D 个特征构造 d 个新特征，这里用一个 D × d 的矩阵 W 作线性变换。"
      />
      <Formulas of={[tex`y = (x_{i_1}, \dots, x_{i_d})^\mathrm{T}`, tex`y = W^\mathrm{T} x`]} />
      <P
        en="Either way we need a number that says how well the classes are separated: a **criterion** J, the larger the better. The one used here, J_{2}, is defined below."
        zh="两条途径都需要一个衡量类别分开程度的数，即**类别可分性判据** J，越大越好。这里使用的 J_{2} 将在下一节定义。"
      />
      <Lab
        task={[
          `Choose two of the ${names.length} measurements of these wines. How near can you come to the two extracted features?`,
          `从葡萄酒的 ${names.length} 项指标中任选两项，看看能多接近提取出的两个特征。`,
        ]}
        link={{ sample: "wine", steps: [{ name: "select", include: pair.map((j) => names[j]), count: 2 }] }}
      >
        <div class="row">
          {menu(0, t("One feature", "一个特征"))}
          {menu(1, t("Another feature", "另一个特征"))}
          <button type="button" onClick={() => setPair(best.features)}>
            {t("Find the best pair", "找出最优的一对")}
          </button>
        </div>
        <div class="beside">
          <Projected title={t("Selected", "特征选择")} data={selected} />
          <Projected title={t("Extracted", "特征提取")} data={extracted} />
        </div>
        <Facts
          facts={[
            [t("J₂, selected", "J₂（选择）"), formatNumber(ep.score(selected))],
            [t("J₂, extracted", "J₂（提取）"), formatNumber(ep.score(extracted))],
            [t("J₂, all features", "J₂（全部特征）"), formatNumber(ep.score(data))],
          ]}
        />
      </Lab>
      <P
        en="Selection is the special case in which each column of W holds a single 1, so the best extraction never scores less than the best selection. Its price is that every feature must still be measured. Here the two extracted features keep all of J_{2}; lesson 3 shows why."
        zh="特征选择是 W 的每一列只含一个 1 的特例，因此最优提取的判据值不会低于最优选择；代价是所有原始特征仍然都要测量。这里提取的两个特征保留了全部的 J_{2}，原因见第 3 课。"
      />
    </Part>
  );
}
