import { presets } from "../../lib/index.ts";
import { t } from "../../locale/index.ts";
import type { Choice } from "../../ui/fields.tsx";
import { cleaning, defaultSettings, type Method } from "../analysis/analysis.ts";
import type { Data } from "../files/samples.ts";

const scaled = [...cleaning, { name: "standardize" }];

/** A first guess at a subset's size: small enough to read, and to prove best. */
const fewOf = (count: number, most: number): number => Math.max(1, Math.min(most, Math.floor(count / 2)));

/** A step as it is first added. */
export function freshStep(name: string, columns: number): Method {
  if (name === "select") return { name, count: fewOf(columns, 5) };
  if (name === "rank") return { name, count: fewOf(columns, 20) };
  return name === "pca" || name === "kl" ? { name, variance: 0.95 } : { name };
}

/** The ready-made chains that suit this data. A comparison starts with the usual ones. */
export function presetsFor({ schema, labels, target }: Data): (Choice<Method[]> & { isUsual: boolean })[] {
  const isSupervised = Boolean(labels ?? target);
  const sensors = new Set(schema.flatMap(({ group }) => group ?? [])).size;
  const select = freshStep("select", schema.length);
  const exact = { search: "branch-and-bound" };
  const chains: [fits: unknown, label: string, steps: readonly object[], isUsual?: boolean][] = [
    [true, t("PCA", "主成分分析（PCA）"), defaultSettings.steps, true],
    [true, t("K-L transform", "K-L 变换"), [...cleaning, { ...freshStep("kl", 0), matrix: "autocorrelation" }]],
    [labels, t("LDA", "线性判别分析（LDA）"), [...scaled, { name: "lda" }], true],
    [isSupervised, labels ? "PLS-DA" : t("PLS", "偏最小二乘（PLS）"), [...scaled, { name: "pls" }], true],
    [isSupervised, t("Lasso", "Lasso 回归"), [...scaled, { name: "rank", method: { name: "lasso" } }]],
    [isSupervised, t("Rank the features", "特征排序"), [...scaled, freshStep("rank", schema.length)], true],
    [isSupervised, t("A good subset, quickly", "快速搜索特征子集"), [...scaled, select], true],
    [
      isSupervised,
      t("The best subset, by branch and bound", "分支定界求最优子集"),
      [...scaled, { ...select, ...exact }],
    ],
    [
      isSupervised && sensors > 1,
      t("The best sensors", "最优传感器组合"),
      [...scaled, { name: "select", ...exact, byGroup: true, count: fewOf(sensors, 3) }],
    ],
    [labels, t("ReliefF → z-score → PCA", "ReliefF → 标准化 → PCA"), presets["relieff-pca"]],
    [labels, t("Fisher score → FCBF, for wide tables", "Fisher 得分 → FCBF（高维数据）"), presets["fisher-fcbf"]],
    [
      schema.length > 2 && !schema.some(({ levels }) => levels),
      t("Spectra: SNV → PCA", "光谱：SNV → PCA"),
      [{ name: "impute" }, { name: "snv" }, freshStep("pca", 0)],
    ],
  ];
  return chains
    .filter(([fits]) => fits)
    .map(([, label, steps, isUsual = false]) => ({ label, value: steps as Method[], isUsual }));
}
