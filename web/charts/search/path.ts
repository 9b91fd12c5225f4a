import type { PathStep } from "../../lib/types/generated.ts";
import type { Translate } from "../../locale/language.ts";
import { formatNumber } from "../../locale/numbers.ts";
import type { Tip } from "../plot/spec.ts";
import { listNames } from "../plot/text.ts";

export const criterionName = (t: Translate): string => t("Criterion J", "判据 J");

/** The columns chosen after a step, ascending. */
export function subsetAt(path: readonly PathStep[], step: number): number[] {
  const subset = new Set<number>();
  for (const { added, removed } of path.slice(0, step + 1)) {
    for (const column of removed) subset.delete(column);
    for (const column of added) subset.add(column);
  }
  return [...subset].sort((a, b) => a - b);
}

export function stepTip(
  path: readonly PathStep[],
  step: number,
  names: readonly string[],
  scoreName: string,
  t: Translate,
): Tip {
  const { score, size, added, removed } = path[step];
  const listed = (heading: string, columns: number[]): Tip["rows"] =>
    columns.length ? [[heading, listNames(columns.map((column) => names[column]))]] : [];
  return {
    title: t(`Step ${step + 1}`, `第 ${step + 1} 步`),
    rows: [
      [scoreName, formatNumber(score)],
      ...listed(t("Added", "加入"), step ? added : []),
      ...listed(t("Removed", "剔除"), removed),
      ...listed(t(`Subset of ${size}`, `子集（${size} 个）`), subsetAt(path, step)),
    ],
  };
}
