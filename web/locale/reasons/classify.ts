/** Chinese for the errors of folds and classifiers, by reason. */
export const classify: Record<string, string> = {
  "far-outlier": "第 {row} 行（从 0 计）离训练数据太远，无法计算。请检查它的单位。",
  "option-not-positive": "“{option}”必须是大于 0 的有限数，而不是 {value}。",
  "svm-stopped": "SVM 未达到最优解就已停止，预测效果可能偏低。请先对各列做标准化，或减小惩罚系数 C。",
  "svm-unscaled": "“{column}”的标准差是各列中位水平的 {times} 倍，SVM 将由它主导。请先对各列做标准化。",
  "folds-and-tuning": "交叉验证的折和调参集只能指定其一。",
  "folds-split-group": "第 {first} 行和第 {row} 行（从 0 计）属于同一组，却被分到不同的折。请把它们放在同一折。",
  "one-fold": "所有行都在同一折或同一组中，没有可留出的行。",
  "class-not-trained": "留出这些类别时，训练集中没有它们的任何样本，因此它们永远不会被识别：{classes}。",
  "small-classes": "这些类别不足 {least} 行（或组），样本太少，无法判断识别效果：{classes}。",
  "groups-trimmed": "只有大小相同的组才能互换标签，因此置换检验略去了 {rows} 行（真实标签的得分也不含这些行）。",
  "empty-hold-out": "按 {share} 的比例留出后，没有可用于测试或训练的行。请改用交叉验证。",
  "test-and-hold-out": "测试集和留出比例只能指定其一。",
};
