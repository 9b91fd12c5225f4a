/** Chinese for the errors of criteria and searches, by reason. */
export const search: Record<string, string> = {
  "all-excluded": "所有列都被排除了，没有可选的特征。",
  "equal-l-and-r": "l 和 r 必须不同，现在都是 {value}。",
  "included-and-excluded": "“{column}”既被设为必选，又被排除。",
  "needs-count": "自动确定特征个数需要带标签的样本来做验证。请指定特征个数。",
  "needs-evaluate": "自定义判据需要一个 evaluate 函数。",
  "needs-samples": "“{method}”需要样本，仅有均值和协方差不够。",
  "not-monotone": "分支定界要求判据具有单调性，而“{criterion}”不具有。请改用穷举或浮动搜索。",
  "singular-between":
    "对这些类别，特征多于 {most} 个时类间离散度矩阵的行列式为 0，J3 没有定义，而此处需要 {size} 个。请减少特征个数，或改用 J5。",
  "no-groups": "没有任何列属于特征组，因此按组选择时仍逐列选择。",
  "count-on-sample": "为了不超过时间限制，特征个数是用其中 {rows} 行确定的。",
};
