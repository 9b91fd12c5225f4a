// A validation in words and numbers.
import type { Validation } from "../../lib/index.ts";
import { formatFixed, formatPercent, t } from "../../locale/index.ts";
import type { Checking } from "../analysis/analysis.ts";
import type { Data } from "../files/samples.ts";

export const scoreFormat = ({ labels }: Data): ((score: number) => string) =>
  labels ? (score) => formatPercent(score) : (score) => formatFixed(score, 3);

export function scoreName({ labels }: Data, { test, holdOut }: Checking): string {
  if (test) return labels ? t("Test accuracy", "测试集准确率") : t("Test R²", "测试集 R²");
  if (holdOut !== undefined) return labels ? t("Held-out accuracy", "留出集准确率") : t("Held-out R²", "留出集 R²");
  return labels ? t("Cross-validated accuracy", "交叉验证准确率") : t("Cross-validated R²", "交叉验证 R²");
}

export const predictorLabel = ({ labels }: Data): string =>
  labels ? t("Classifier", "分类器") : t("Regression", "回归方法");

export const formatArea = (value: number): string => formatFixed(value, 3);

export function describeBounds(data: Data, { interval: { low, high } }: Validation): string {
  const format = scoreFormat(data);
  return t(`${format(low)} to ${format(high)}`, `${format(low)}～${format(high)}`);
}

export const describeInterval = (data: Data, validation: Validation): string =>
  t("95% interval ", "95% 置信区间 ") + describeBounds(data, validation);

function describeDraw({ folds, holdOut }: Checking, { groups }: Data, validation?: Validation): string {
  if (holdOut !== undefined) {
    const share = formatPercent(holdOut, 0);
    return groups
      ? t(`${share} held out, in whole groups`, `按组留出 ${share}`)
      : t(`${share} held out`, `留出 ${share}`);
  }
  if (folds === "leave-one-out") return groups ? t("leave one group out", "留一组法") : t("leave one out", "留一法");
  const count = validation ? validation.foldScores.length / validation.repeatScores.length : folds;
  return groups ? t(`${count} folds of whole groups`, `按组划分的 ${count} 折`) : t(`${count} folds`, `${count} 折`);
}

/** The folds and repeats as they came out, which can be fewer than those asked for. */
export function describeFolds(checking: Checking, data: Data, validation?: Validation): string {
  if (checking.test) return t("a separate test file", "独立的测试集文件");
  const repeats = validation?.repeatScores.length ?? Number(checking.repeats);
  const mean = repeats > 1 ? t(`, mean of ${repeats} repeats`, `，重复 ${repeats} 次取平均`) : "";
  return describeDraw(checking, data, validation) + mean;
}
