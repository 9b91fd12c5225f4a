/** Chinese for the worksheet's errors, by reason. */
export const worksheet: Record<string, string> = {
  "typed-feature-count": "{field}：请输入 {least} 到 {most} 个特征。",
  "typed-negative-value": "J 不能为负，否则判据不具有单调性，分支定界法不再适用。",
  "typed-not-a-number": "{field}：“{word}”不是数。",
  "typed-not-covariance": "{field}：必须对称，且没有负的特征值。",
  "typed-not-square": "{field}：应为 {size} 行，每行 {size} 个数。",
  "typed-priors": "请给每一类填写一个正的先验概率，总和为 1；或者全部留空。",
  "typed-wrong-count": "{field}：应有 {wanted} 个数，实际有 {found} 个。",
};
