// Options that several methods have.
import type { OptionText } from "./types.ts";

export const shrinkage: OptionText = { label: ["Shrinkage λ", "收缩系数 λ"] };
export const seed: OptionText = { label: ["Random seed", "随机种子"] };
export const standardize: OptionText = { label: ["Standardise first", "先做标准化"] };
export const neighbours: OptionText = { label: ["Neighbours k", "近邻数 k"] };
export const trees: OptionText = { label: ["Trees", "决策树棵数"] };
export const components: OptionText = { label: ["Components", "成分个数"] };
export const count: OptionText = { label: ["Number of features", "特征个数"] };
export const classWeight: OptionText = {
  label: ["Class weights", "类别权重"],
  choices: { none: ["Every row alike", "每个样本等权"], balanced: ["Every class alike", "每个类别等权"] },
};
