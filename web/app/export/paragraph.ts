// The methods section of a report.

import { version } from "../../../package.json";
import type { Recipe, TimeWindow, Validation } from "../../lib/index.ts";
import { formatCount, formatNumber, formatPercent, t } from "../../locale/index.ts";
import { correctionNames, curveFeatureNames } from "../../locale/methods/curves.ts";
import { verdictOf } from "../../locale/verdicts.ts";
import type { Analysis, Rule } from "../analysis/analysis.ts";
import type { Chain, StepResult } from "../compute/chain.ts";
import { predictorsInForce } from "../compute/comparison.ts";
import { drawsRows } from "../compute/scheme.ts";
import { source } from "../compute/source.ts";
import { isProjection } from "../compute/traits.ts";
import { predictorFor } from "../compute/validation.ts";
import { describeData, listed } from "../data/summary.ts";
import { describeFolds, describeInterval, formatArea, scoreFormat, scoreName } from "../results/scores.ts";
import { describeMethod, stepOutcome } from "../steps/wording.ts";
import { asUsed, didNothing } from "./used.ts";

type Parts = (string | false | undefined)[];

const clauses = (parts: Parts): string => parts.filter(Boolean).join(t("; ", "；"));
const sentence = (lead: string, parts: Parts): string => (clauses(parts) ? lead + clauses(parts) + t(". ", "。") : "");
const named = (en: string, zh: string, value: string | number): string => t(`${en} ${value}`, `${zh} ${value}`);
const span = ({ from, to }: TimeWindow): string => `${from ?? t("start", "开头")}–${to ?? t("end", "结尾")}`;

function describeRule({ column, min, max, without = [] }: Rule): Parts {
  return [
    min !== undefined && `${column} < ${min}`,
    max !== undefined && `${column} > ${max}`,
    without.length > 0 && `${column} = ${listed(without, Infinity)}`,
  ];
}

function describeRecipe(recipe: Recipe): Parts {
  const { features, baseline, window } = recipe;
  return [
    named("sensors", "传感器", listed(recipe.sensors, Infinity)),
    recipe.fillGaps && t("missing points bridged", "缺失点已插值"),
    recipe.smooth > 1 && named("points in the moving average", "滑动平均点数", recipe.smooth),
    named("correction:", "基线校正：", t(correctionNames[recipe.correction])),
    /difference|ratio|relative/.test(recipe.correction) &&
      (baseline === "minimum"
        ? t("x₀ the curve's minimum", "x₀ 取曲线最小值")
        : named("x₀ the mean over", "x₀ 取均值，时段", span(baseline))),
    named("window", "时间窗", span(window)),
    recipe.every > 1 && named("one point kept in", "采样间隔", recipe.every),
    recipe.length !== undefined && named("resampled to length", "重采样长度", recipe.length),
    named(
      "features:",
      "特征：",
      listed(
        features.map((name) => t(curveFeatureNames[name])),
        Infinity,
      ),
    ),
    features.includes("steady-state") &&
      named("steady state over the last", "稳态段为末尾", formatPercent(recipe.steadyShare, 0)),
    features.includes("fourier") && named("harmonics", "谐波个数", recipe.harmonics),
  ];
}

function describeStep(result: StepResult, at: number): string {
  const { model } = result;
  const outcome: Parts = [stepOutcome(result)];
  if (model?.kind === "impute" && model.columns.some((j, k) => model.schema[j].levels && model.missing[k] > 0))
    outcome.push(t("a category took its most frequent level", "类别型特征用众数填补"));
  if (model?.kind === "pls")
    outcome.push(
      `R²X ${formatArea(model.cumulativeRatio.at(-1) ?? 0)}`,
      `R²Y ${formatArea(model.cumulativeR2y.at(-1) ?? 0)}`,
    );
  else if (isProjection(model))
    outcome.push(named("cumulative share", "累计贡献率", formatPercent(model.cumulativeRatio.at(-1) ?? 0)));
  if (model?.kind === "rank" && model.path)
    outcome.push(`λ = ${formatNumber(model.path.penalties[model.path.chosen])}`);
  if (model?.kind === "rank")
    outcome.push(
      listed(
        model.order.slice(0, model.names.length).map((j) => model.schema[j].name),
        30,
      ),
    );
  if (model?.kind === "select") {
    outcome.push(
      listed(model.groups ?? model.names, 30),
      named("score", "判据值", formatNumber(model.score, 5)),
      t(verdictOf(model)).toLowerCase(),
    );
  }
  return sentence(`(${at + 1}) ${describeMethod("steps", asUsed(result))}${t(": ", "：")}`, outcome);
}

function describeValidation(
  { samples: { data }, results }: Chain,
  { validation: checking }: Analysis,
  validation: Validation,
): string {
  const { score, standardError, baselines, permutation, balancedAccuracy, auc, kappa, rmse, mae } = validation;
  const format = scoreFormat(data);
  const optional = (en: string, zh: string, value?: number, form = format) =>
    value !== undefined && named(en, zh, form(value));
  const predictor = predictorFor(data, checking);
  const hasDrawnFolds = drawsRows(checking);
  const isOneSplit = checking.test || checking.holdOut !== undefined;
  return (
    sentence(
      isOneSplit
        ? t("Every step was fitted on the training rows alone: ", "所有步骤均只在训练样本上拟合：")
        : results.every(didNothing)
          ? t("Cross-validation: ", "交叉验证：")
          : t(
              "Every step was refitted inside each fold of a cross-validation: ",
              "交叉验证时，所有步骤均在每一折内重新拟合：",
            ),
      [
        describeFolds(checking, data, validation),
        data.labels && hasDrawnFolds && t("stratified", "按类别分层"),
        (hasDrawnFolds || permutation) && named("seed", "随机种子", validation.options.seed ?? 1),
        predictor && describeMethod("classifiers", predictor),
        validation.warnings.some(({ reason }) => reason === "shrunk") &&
          t(
            "where a covariance was singular, it was shrunk towards the diagonal by Schäfer and Strimmer's estimate",
            "协方差矩阵奇异时，按 Schäfer–Strimmer 估计向对角阵收缩",
          ),
      ],
    ) +
    sentence(scoreName(data, checking) + t(": ", "："), [
      format(score) +
        (validation.foldScores.length > 1 ? ` ± ${format(standardError)} ${t("(standard error)", "（标准误）")}` : ""),
      describeInterval(data, validation),
      optional("balanced accuracy", "平衡准确率", balancedAccuracy),
      optional("AUC, each class against the rest,", "AUC（每类对其余）", auc, formatArea),
      optional("Cohen's κ", "Kappa 系数", kappa, formatArea),
      optional("RMSE", "均方根误差", rmse, formatNumber),
      optional("MAE", "平均绝对误差", mae, formatNumber),
      optional("with all features", "使用全部特征时", baselines.allFeatures),
      optional("by naming the largest class", "总猜最大类时", baselines.majority),
      permutation &&
        named(
          `p from ${formatCount(permutation.scores.length)} permutations`,
          `${permutation.scores.length} 次置换检验的 p 值`,
          formatNumber(permutation.pValue, 2),
        ),
    ])
  );
}

function describeComparison({ comparison }: Analysis, { samples }: Chain): string {
  if (!comparison || !(samples.data.labels ?? samples.data.target)) return "";
  const [rows, columns] = [comparison.reductions.length, predictorsInForce(comparison, samples).length];
  return t(
    `${rows} reductions × ${columns} predictors were compared on the same held-out rows. Each was tested against the best by Nadeau and Bengio's corrected t-test, at 5% with Holm's correction, or on a single split by the overlap of the intervals. `,
    `在相同的留出样本上比较了 ${rows} 种降维方法 × ${columns} 种预测方法。各组合与最高者的差异用 Nadeau–Bengio 校正 t 检验判断（显著性水平 5%，Holm 校正）；只划分一次时，看置信区间是否重叠。`,
  );
}

export function methodsParagraph(analysis: Analysis, chain: Chain, validation?: Validation): string {
  const { samples } = chain;
  const results = chain.results.filter((result) => !didNothing(result));
  const { files, filter, relabellings = [], merges = [] } = analysis;
  const { excluded = [] } = source.value ?? {};
  const names = listed(files.map(({ name }) => name));
  return [
    sentence(
      t(
        `The data (${names}) were analysed with Eigenpick ${version}: `,
        `使用 Eigenpick ${version} 分析数据（${names}）：`,
      ),
      [
        describeData(samples),
        relabellings.length > 0 && named("classes set by hand:", "手动指定类别的记录数：", relabellings.length),
      ],
    ),
    sentence(t("Excluded: ", "排除的样本："), [
      filter.classes.length > 0 && named("classes", "类别", listed(filter.classes, Infinity)),
      ...filter.rules.flatMap(describeRule),
      excluded.length > 0 &&
        named(
          "rows",
          "行",
          listed(
            excluded.map((row) => String(row + 1)),
            30,
          ),
        ),
    ]),
    sentence(
      t("Classes were merged: ", "合并的类别："),
      merges.map(({ name, classes }) => `${listed(classes, Infinity)} → ${name}`),
    ),
    samples.recipe
      ? sentence(
          t("Features were taken from the response curves: ", "特征由响应曲线提取："),
          describeRecipe(samples.recipe),
        )
      : "",
    results.length > 0 ? t("The steps were as follows. ", "处理步骤如下。") : "",
    ...results.map(describeStep),
    validation ? describeValidation(chain, analysis, validation) : "",
    describeComparison(analysis, chain),
  ]
    .join("")
    .trim();
}
