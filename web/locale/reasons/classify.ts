/** Chinese for the errors of folds and classifiers, by reason. */
export const classify: Record<string, string> = {
  "far-outlier": "第 {row} 行（从 0 计）离训练数据太远，无法计算。请检查它的单位。",
  "folds-and-tuning": "交叉验证的折和调参集只能指定其一。",
  "folds-split-group": "第 {first} 行和第 {row} 行（从 0 计）属于同一组，却被分到不同的折。请把它们放在同一折。",
  "one-fold": "所有行都在同一折或同一组中，没有可留出的行。",
};
