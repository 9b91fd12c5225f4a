/** Chinese for the errors and warnings of feature extraction from curves, by reason. */
export const signal: Record<string, string> = {
  "bad-feature-list": "至少要选一种特征，且每种只能选一次。",
  "even-smoothing": "平滑的点数必须是奇数才有中心，不能是 {value}。",
  "missing-point":
    "记录“{recording}”中，“{sensor}”缺少第 {point} 个点（从 0 计）。请选择填补缺口，或不使用完全没有数值的传感器。",
  "no-curves": "没有曲线，或没有传感器。",
  "point-too-large": "记录“{recording}”中，“{sensor}”的第 {point} 个点（从 0 计）不在 ±1e100 之内。",
  "recordings-mismatch": "“{part}”有 {length} 项，而按曲线的大小应有 {expected} 项。",
  "time-not-rising": "记录“{recording}”中，第 {point} 个点（从 0 计）的时间缺失，或不晚于前一个点。",
  "too-few-points": "记录“{recording}”的时间从 0 到 {duration}，在“{option}”内不足 {least} 个点。",
  "two-resamplings": "等间隔抽取与固定长度只能选其一。",
  "unequal-durations":
    "各记录的时长从 {shortest} 到 {longest} 不等，而面积等特征与时长有关。请设置时间窗口，使它们可比。",
  "unequal-lengths": "记录“{recording}”有 {points} 个点，而第一条有 {expected} 个。以各点为特征时，请指定固定长度。",
  "zero-baseline":
    "记录“{recording}”中，“{sensor}”的基线为 0，不能作除数。请改用差分校正或其他基线，或不使用这个传感器。",
};
