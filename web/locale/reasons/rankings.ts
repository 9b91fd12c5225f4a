/** Chinese for the errors and warnings of the rankings, by reason. */
export const rankings: Record<string, string> = {
  "copies-target": "“{column}”能精确预测目标值，可能是目标的副本。",
  "lasso-unsettled": "Lasso 没有收敛，得分只是近似值。请尝试更大的“penalty”。",
  "needs-two-classes": "相关系数需要数值目标或两个类别，而标签中有 {classes} 个类别。请改用方差分析（anova）排序。",
  "no-replicates": "F 检验要求至少有一个类别包含两行或更多，而现在每类只有一行。",
  "not-a-step": "每轮去掉的特征必须是整数个，或是 0 到 1 之间的比例，而不是 {value}。",
  "rfe-stopped": "部分 SVM 在收敛之前已停止，权重相近的特征被去掉的先后可能不准确。",
  "no-split-judged":
    "随机森林无法用袋外样本检验任何一次分裂，因此所有特征的得分都是 0。需要更多样本或更多重复测量的分组。",
  "not-a-test": "“{method}”不给出 p 值，无法按错误发现率筛选。请改用保留个数或阈值。",
  "nothing-kept": "没有特征满足条件，因此未保留任何特征。",
  "ranking-is-empty": "排序没有保留任何特征，后续步骤没有可用的数据。请放宽条件，或改为指定保留个数。",
  "ranking-needs-rows": "“{method}”需要样本数据。只有类别均值和协方差时，请用 fisher 等可分性判据排序。",
};
