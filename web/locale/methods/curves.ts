import type { Correction, CurveFeature } from "../../lib/index.ts";
import type { Phrase } from "../language.ts";

export const correctionNames: Record<Correction, Phrase> = {
  none: ["None", "不校正"],
  difference: ["Difference, x − x₀", "差分 x − x₀"],
  ratio: ["Ratio, x / x₀", "比值 x / x₀"],
  relative: ["Relative, (x − x₀) / x₀", "分数比 (x − x₀) / x₀"],
  "min-max": ["Range scaled to 0…1", "归一化到 0…1"],
  standardize: ["Standardised", "标准化"],
};

export const curveFeatureNames: Record<CurveFeature, Phrase> = {
  maximum: ["Maximum", "最大值"],
  minimum: ["Minimum", "最小值"],
  mean: ["Mean", "均值"],
  "steady-state": ["Steady state", "稳态值"],
  area: ["Area", "积分面积"],
  "steepest-rise": ["Steepest rise", "最大上升斜率"],
  "steepest-fall": ["Steepest fall", "最大下降斜率"],
  "time-to-peak": ["Time to peak", "达峰时间"],
  fourier: ["Fourier magnitudes", "傅里叶幅值"],
  points: ["Every point", "全部采样点"],
};
