// A validation in words and numbers.
import type { Validation } from "../../lib/index.ts";
import { formatFixed, formatPercent, t } from "../../locale/index.ts";
import type { Checking } from "../analysis/analysis.ts";
import type { Data } from "../files/samples.ts";

export const scoreFormat = ({ labels }: Data): ((score: number) => string) =>
  labels ? (score) => formatPercent(score) : (score) => formatFixed(score, 3);

export const scoreName = ({ labels }: Data): string =>
  labels ? t("Cross-validated accuracy", "交叉验证准确率") : t("Cross-validated R²", "交叉验证 R²");

/** The folds as they came out, which can be fewer than those asked for. */
export function describeFolds({ folds }: Checking, { groups }: Data, validation?: Validation): string {
  if (folds === "leave-one-out") return groups ? t("leave one group out", "留一组法") : t("leave one out", "留一法");
  const count = validation?.foldScores.length ?? folds;
  return groups ? t(`${count} folds of whole groups`, `按组划分的 ${count} 折`) : t(`${count} folds`, `${count} 折`);
}
