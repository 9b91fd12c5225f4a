import { useMemo } from "preact/hooks";
import { RankingChart, XYChart } from "../../../charts/index.ts";
import { sequence } from "../../../charts/plot/ranges.ts";
import { formatPercent, t } from "../../../locale/index.ts";
import { Checkbox } from "../../../ui/fields.tsx";
import { featureName } from "../../../ui/notation.ts";
import { Facts } from "../../elements/Facts.tsx";
import { ep } from "../../parts/engine.ts";
import { useKept } from "../../parts/kept.ts";
import { Lab } from "../../parts/Lab.tsx";
import { classPoints } from "../../parts/plane.ts";
import { noise, schemaOf, simulate } from "../../parts/simulate.ts";
import { P, Part } from "../../parts/text.tsx";

const perClass = 50;
const noiseColumns = sequence(4);
const names = ["id", ...noiseColumns.map(featureName)];
const inOrder = sequence(2 * perClass);
const { uniform } = noise(8);
const lots = inOrder.map(uniform);
const shuffled = [...inOrder].sort((a, b) => lots[a] - lots[b]);

/** `places` says when each row was measured. */
const batch = (seed: number, places: number[], firstId: number) => ({
  ...simulate({ seed, perClass }, (_, { normal }, row) => [firstId + places[row], ...noiseColumns.map(normal)]),
  schema: schemaOf(names),
});
const nextBatch = batch(10, shuffled, inOrder.length + 1);

export function Identifiers() {
  const [sorted, setSorted] = useKept("identifiers sorted", true);
  const data = useMemo(() => batch(9, sorted ? inOrder : shuffled, 1), [sorted]);
  return (
    <Part en="Identifiers" zh="编号列">
      <P
        en="Samples are often measured one class after another, and numbered as they come. Left in the table, the number is the best feature of all. No cross-validation can catch this, because the leak is in the data."
        zh="样品常常是测完一类再测另一类，并按顺序编号。编号若留在表中，就成了最好的特征。任何交叉验证都发现不了这个问题，因为泄漏就在数据里。"
      />
      <Lab
        task={[
          "Every column but id is noise. Compare the cross-validation with the next batch of samples, and then measure in a random order.",
          "除 id 外，各列都是噪声。比较交叉验证的结果与下一批样品上的结果，再改为按随机顺序测量。",
        ]}
        data={data}
        link={{ steps: [], validation: { folds: 5 }, view: "validate" }}
      >
        <Checkbox
          label={t("Measure one class after the other", "测完一类再测另一类")}
          value={sorted}
          onChange={setSorted}
        />
        <div class="beside">
          <XYChart
            title={t("The samples by number", "按编号排列的样本")}
            height={220}
            x={{ name: names[0] }}
            y={{ name: names[1] }}
            series={classPoints(data)}
          />
          <RankingChart
            title={t("Fisher score of each column", "各列的 Fisher 得分")}
            height={220}
            ranking={ep.rank(data, { method: "fisher", count: 1 })}
            names={names}
          />
        </div>
        <Facts
          facts={[
            [t("Cross-validated accuracy", "交叉验证的准确率"), formatPercent(ep.validate(data).score)],
            [
              t("Accuracy on the next batch", "下一批样品的准确率"),
              formatPercent(ep.validate(data, { test: nextBatch }).score),
            ],
          ]}
        />
      </Lab>
      <P
        en="The workbench leaves out columns that look like identifiers, though this link tells it to keep id. But dates, batch numbers and a drifting sensor leak in the same way, and only the design of the experiment cures that: measure in a random order, and test on a later batch."
        zh="工作台会自动排除看起来像编号的列（上面的链接特意保留了 id）。但日期、批号和传感器漂移也会以同样的方式泄漏，这只能靠实验设计来解决：按随机顺序测量，并用之后的批次来检验。"
      />
    </Part>
  );
}
