import { formatNumber, formatPercent, t } from "../../../locale/index.ts";
import { tex } from "../../../locale/tex.ts";
import { Checkbox } from "../../../ui/fields.tsx";
import { Facts } from "../../elements/Facts.tsx";
import { ep, sampleData } from "../../parts/engine.ts";
import { useKept } from "../../parts/kept.ts";
import { Lab } from "../../parts/Lab.tsx";
import { Projected } from "../../parts/Projected.tsx";
import { Formulas, P, Part } from "../../parts/text.tsx";

const { data } = await sampleData("wine");
const standardized = ep.transform(ep.fit(data, { steps: ["standardize"] }), data);

export function ManyClasses() {
  const [standardize, setStandardize] = useKept("manyclasses standardize", false);
  const input = standardize ? standardized : data;
  const [pca, lda] = [ep.pca(input, { components: 2 }), ep.lda(input)];
  const [byPca, byLda] = [pca, lda].map((model) => ep.transform(model, input));
  return (
    <Part en="More classes, and real data" zh="多类情形与真实数据">
      <P
        en="With c classes, take the eigenvectors of S_{w}^{−1}S_{b} with the largest eigenvalues. At most c − 1 of these are not zero. This is **linear discriminant analysis** (LDA), the linear extraction that maximises J_{2}."
        zh="c 类问题中，取 S_{w}^{−1}S_{b} 最大的几个特征值所对应的特征向量；非零特征值至多有 c − 1 个。这就是**线性判别分析**（LDA），它是使 J_{2} 最大的线性特征提取。"
      />
      <Formulas of={[tex`S_w^{-1} S_b w_j = \lambda_j w_j`, tex`J_2(W) = \lambda_1 + \dots + \lambda_d`]} />
      <Lab
        task={[
          "One feature, proline, has far larger numbers than the rest. Standardise, and see which method cares.",
          "脯氨酸（proline）的数值远大于其他特征。试试标准化，看哪种方法会受影响。",
        ]}
        link={{ sample: "wine", steps: [...(standardize ? [{ name: "standardize" }] : []), { name: "lda" }] }}
      >
        <Checkbox label={t("Standardise the features", "将特征标准化")} value={standardize} onChange={setStandardize} />
        <div class="beside">
          <Projected title="PCA" data={byPca} />
          <Projected title="LDA" data={byLda} />
        </div>
        <Facts
          facts={[
            [t("Variance kept by PCA", "PCA 保留的方差"), formatPercent(pca.cumulativeRatio[1], 2)],
            [t("J₂ after PCA", "PCA 之后的 J₂"), formatNumber(ep.score(byPca))],
            [t("J₂ after LDA", "LDA 之后的 J₂"), formatNumber(ep.score(byLda))],
            [t("Eigenvalues of LDA", "LDA 的特征值"), lda.eigenvalues.map((value) => formatNumber(value)).join(" + ")],
          ]}
        />
      </Lab>
      <P
        en="PCA depends on the units, and can keep nearly all the variance while losing most of the separation. LDA’s separation does not depend on them. But LDA has seen the labels, so its picture flatters, above all with few samples: check it on samples that it has not seen."
        zh="PCA 的结果依赖于量纲：它可能保留了几乎全部方差，却丢掉了大部分可分性。LDA 的可分性与量纲无关。但 LDA 用到了类别标签，图上的效果会偏乐观，样本少时尤其如此，应当用它没见过的样本来检验。"
      />
    </Part>
  );
}
