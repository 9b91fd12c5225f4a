/** Chinese for the errors and warnings of pipelines and validation, by reason. */
export const pipeline: Record<string, string> = {
  "count-lowered": "“{step}”步骤要求保留 {count} 个，但只有 {available} 个，因此全部保留。",
  "fold-guessed": "有些折没有保留任何特征，或训练样本只有一种结果。这些折一律预测为最大的类别或均值。",
  "no-baseline": "分类器无法直接使用全部特征，因此没有给出这一基线。",
  "no-classifier": "这个模型没有分类器。请在调用 fit 时指定 classifier。",
  "no-curve-point": "后续步骤在某些特征个数下无法运行，曲线中略去了这些点。",
  "no-logarithm":
    "“{column}”的第 {row} 行（从 0 计）是 {value}，加上偏移量 {offset} 后无法取对数。请增大偏移量（offset）。",
  "not-a-base": "对数的底必须是不等于 1 的正数，不能是 {value}。",
  "not-a-category": "“{column}”是数值列，而独热编码只适用于类别列。请把它设为类别，或不要选这一列。",
  "nothing-to-impute-from": "“{column}”在用于拟合的行中没有任何值，因此用常数填充。",
  "parts-do-not-fit": "这些部分结果不属于本次验证。",
  "snv-needs-columns": "“{step}”沿每一行处理，至少需要 2 个数值列，而现在只有 {columns} 个。",
  "unlabelled-test": "测试集没有可供比对的真实值。请为它提供“{part}”。",
  "too-many-levels":
    "“{column}”有 {levels} 个取值，而独热编码默认最多处理 {limit} 个。请不要使用这一列，或在“仅限这些列”中指定它。",
  "unknown-levels": "{count} 个单元格的取值是模型没见过的，例如“{column}”中的“{level}”。",
  "filled-cells": "预测之前填补了 {count} 个缺失的单元格。",
  "fit-or-validate": "“fit”和“validate”只能指定其中一个。",
};
