// What the forms call the options that belong to no method: those of reading, roles, curves and validation.
import { correctionNames, curveFeatureNames } from "./methods/curves.ts";
import type { OptionText } from "./methods/types.ts";

export const formTexts = {
  sheet: { label: ["Sheet", "工作表"] },
  encoding: { label: ["Encoding", "编码"] },
  delimiter: { label: ["Delimiter", "分隔符"] },
  decimal: { label: ["Decimal mark", "小数点"], choices: { ".": ["1.5", "1.5"], ",": ["1,5", "1,5"] } },
  header: { label: ["First row", "首行"], choices: { true: ["Names", "列名"], false: ["Data", "数据"] } },
  transpose: { label: ["Samples are in", "样本排列"], choices: { false: ["Rows", "按行"], true: ["Columns", "按列"] } },
  totals: {
    label: ["Totals at the end", "末尾的合计"],
    choices: { skip: ["Left out", "不读入"], keep: ["Samples", "作为样本"] },
  },
  strays: {
    label: ["Words among numbers", "数值中的文字"],
    choices: { refuse: ["Refused", "报错"], missing: ["Missing values", "按缺失值处理"] },
  },

  label: { label: ["Class label", "类别标签"] },
  target: { label: ["Number to predict", "待预测的数值"] },
  group: { label: ["Replicates share", "重复测量的分组"] },
  layout: { label: ["Layout", "排列方式"] },
  recording: { label: ["Recording", "记录编号"] },
  time: { label: ["Time", "时间"], choices: { null: ["Count the rows", "按行计数"] } },

  correction: { label: ["Baseline correction", "基线校正"], choices: correctionNames },
  baseline: { label: ["Baseline x₀", "基线 x₀"] },
  window: { label: ["Window", "时间窗"] },
  features: { label: ["Features of each curve", "每条曲线的特征"], choices: curveFeatureNames },
  sensors: { label: ["Sensors", "传感器"] },
  smooth: { label: ["Moving average, in points", "滑动平均点数"] },
  every: { label: ["Keep every k-th point", "每 k 个点取一个"] },
  length: { label: ["Resample to a length", "重采样长度"] },
  steadyShare: { label: ["Steady share, at the end", "末尾稳态段占比"] },
  harmonics: { label: ["Harmonics", "谐波个数"] },
  fillGaps: { label: ["Bridge missing points", "插值填补缺失点"] },

  repeats: { label: ["Repeats", "重复次数"] },
  permutations: { label: ["Permutation test: shuffles of the labels", "置换检验：打乱标签的次数"] },
} as const satisfies Record<string, OptionText>;
