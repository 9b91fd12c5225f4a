import { useMemo } from "preact/hooks";
import { RankingChart } from "../../../charts/index.ts";
import type { StepMethod } from "../../../lib/index.ts";
import { formatPercent, t } from "../../../locale/index.ts";
import { Slider } from "../../parts/controls.tsx";
import { ep, sampleData } from "../../parts/engine.ts";
import { useKept } from "../../parts/kept.ts";
import { Lab } from "../../parts/Lab.tsx";
import { Results } from "../../parts/Results.tsx";
import { P, Part } from "../../parts/text.tsx";

const { data, names } = await sampleData("sonar");
const validation = { classifier: "lda", folds: 5 } as const;
const standardize: StepMethod = { name: "standardize" };

function assess(steps: StepMethod[]) {
  const { score, standardError } = ep.validate(data, { ...validation, steps, counts: [] });
  return [ep.fit(data, { steps }).outputNames.length, `${formatPercent(score)} ± ${formatPercent(standardError)}`];
}

const everything = assess([standardize]);

export function Recipe() {
  const [count, setCount] = useKept("recipe count", 20);
  const [variance, setVariance] = useKept("recipe variance", 0.85);
  const relief: StepMethod = { name: "rank", method: "relieff", count };
  const pca: StepMethod = { name: "pca", variance };
  const steps = [relief, standardize, pca];
  const ranking = useMemo(() => ep.rank(data, { method: "relieff", count }), [count]);
  const byRelief = useMemo(() => assess([relief, standardize]), [count]);
  const byPca = useMemo(() => assess([standardize, pca]), [variance]);
  const byBoth = useMemo(() => assess(steps), [count, variance]);
  return (
    <Part en="ReliefF, then PCA" zh="先 ReliefF，再 PCA">
      <P
        en="ReliefF drops irrelevant features but gives copies of a feature the same weight, so redundancy remains. PCA merges redundant features but cannot tell which are relevant. So use them in turn: filter, standardise, and compress what is left."
        zh="ReliefF 能去掉无关特征，但互为副本的特征权重相同，冗余依然存在；PCA 能合并冗余特征，却分不清哪些与类别有关。于是可以依次使用：先过滤，再标准化，最后压缩剩下的特征。"
      />
      <Lab
        task={[
          "Neighbouring frequency bands of these echoes are much alike. How few dimensions keep the accuracy of all the features?",
          "这些回波的相邻频带十分相似。最少用几维，就能保持全部特征的准确率？",
        ]}
        link={{ sample: "sonar", steps: steps.map((step) => ({ ...step })), validation }}
      >
        <div class="row">
          <Slider
            label={t("Features that ReliefF keeps", "ReliefF 保留的特征数")}
            value={count}
            onChange={setCount}
            min={2}
            max={names.length}
          />
          <Slider
            label={t("Variance that PCA keeps", "PCA 的累计贡献率")}
            value={variance}
            onChange={setVariance}
            min={0.5}
            max={1}
            step={0.05}
            format={(share) => formatPercent(share, 0)}
          />
        </div>
        <div class="beside">
          <RankingChart title={t("ReliefF’s weights", "ReliefF 权重")} ranking={ranking} names={names} height={300} />
          <Results
            caption={t(`Linear discriminant, ${validation.folds} folds`, `线性判别，${validation.folds} 折交叉验证`)}
            head={[t("Steps", "步骤"), t("Dimensions", "维数"), t("Accuracy ± s.e.", "准确率 ± 标准误")]}
            marked={3}
            rows={[
              [t("All features", "全部特征"), ...everything],
              ["ReliefF", ...byRelief],
              ["PCA", ...byPca],
              ["ReliefF → PCA", ...byBoth],
            ]}
          />
        </div>
      </Lab>
      <P
        en="Differences of a standard error or so mean little. The surer gain is in size: what ReliefF drops need not be measured, and what PCA drops need not be learnt from. Every step was refitted inside each fold; the last lesson shows why."
        zh="一个标准误左右的差别说明不了什么。更可靠的收益在于规模：ReliefF 去掉的特征不必再测量，PCA 去掉的维数不必再交给分类器。以上每一步都在各折内部重新拟合，原因见最后一课。"
      />
    </Part>
  );
}
