import type { StepMethod } from "../../lib/index.ts";
import { tex } from "../tex.ts";
import { count, seed, shrinkage } from "./options.ts";
import { transforms } from "./transforms.ts";
import type { MethodTexts, OptionText } from "./types.ts";

const columns: OptionText = { label: ["Only these columns", "仅限这些列"] };

export const steps: MethodTexts<StepMethod> = {
  impute: {
    name: ["Fill missing values", "缺失值填补"],
    use: [
      "Fills each empty cell with a typical value of its column, since the methods take no gaps.",
      "用所在列的典型值填补空缺，因为后续方法不接受缺失值。",
    ],
    formula: tex`x_{kj} \leftarrow \bar x_j`,
    options: {
      columns,
      method: {
        label: ["Fill with", "填补值"],
        choices: { mean: ["Mean", "均值"], median: ["Median", "中位数"], "most-frequent": ["Most frequent", "众数"] },
      },
    },
  },
  "one-hot": {
    name: ["One-hot encode", "独热编码"],
    use: [
      "Turns each category into columns of 0 and 1, for methods that need quantities.",
      "把类别型特征变成若干 0/1 列，供需要数值的方法使用。",
    ],
    formula: tex`z_a = \mathbf{1}[x = a]`,
    options: { columns },
  },
  standardize: {
    name: ["Standardise", "标准化"],
    use: [
      "Gives features in different units equal weight, as PCA and nearest neighbours need.",
      "使量纲不同的特征具有相同的权重，主成分分析和近邻法通常需要这一步。",
    ],
    formula: tex`z = \frac{x - \bar x}{s}`,
    options: { columns },
  },
  "min-max": {
    name: ["Scale to 0…1", "最小-最大归一化"],
    use: [
      "For features with natural limits. One outlier squeezes all the other values.",
      "适合取值有自然边界的特征；一个离群值就会压缩其余所有值。",
    ],
    formula: tex`z = \frac{x - x_{\min}}{x_{\max} - x_{\min}}`,
    options: { columns },
  },
  pareto: {
    name: ["Pareto scale", "Pareto 缩放"],
    use: [
      "For spectra and metabolites: it tames large peaks without blowing up the noise.",
      "适合光谱和代谢组数据：削弱大峰的影响，又不过分放大噪声。",
    ],
    formula: tex`z = \frac{x - \bar x}{\sqrt{s}}`,
    options: { columns },
  },
  log: {
    name: ["Logarithm", "对数变换"],
    use: [
      "For skewed amounts that span orders of magnitude, such as concentrations and counts.",
      "适合跨越多个数量级的偏态数据，如浓度和计数。",
    ],
    formula: tex`z = \log(x + c)`,
    options: { columns, offset: { label: ["Offset c", "偏移量 c"] }, base: { label: ["Base", "底数"] } },
  },
  snv: {
    name: ["Standard normal variate (SNV)", "标准正态变量变换（SNV）"],
    use: [
      "For spectra: standardises each sample k, which removes its offset and overall intensity.",
      "适合光谱：对每个样本 k 单独标准化，消除基线偏移和整体强度的差异。",
    ],
    formula: tex`z_{kj} = \frac{x_{kj} - \bar x_k}{s_k}`,
    options: { columns },
  },
  msc: {
    name: ["Multiplicative scatter correction (MSC)", "多元散射校正（MSC）"],
    use: [
      "For spectra: fits each sample k to the mean spectrum by a line, and removes that offset and slope.",
      "适合光谱：把每个样本 k 对平均光谱做线性回归，再消除其截距和斜率。",
    ],
    formula: tex`x_{kj} \approx a_k + b_k \bar x_j, \quad z_{kj} = \frac{x_{kj} - a_k}{b_k}`,
    options: { columns },
  },
  normalize: {
    name: ["Normalise each sample", "样本归一化"],
    use: [
      "For samples of unequal dilution or intensity: divides each sample k by its overall size.",
      "适合稀释程度或整体强度不一的样本：把每个样本 k 除以其总体大小。",
    ],
    formula: tex`z_{kj} = \frac{x_{kj}}{c_k}`,
    options: {
      columns,
      method: {
        label: ["Divide by", "除以"],
        choices: { sum: ["The sum", "总和"], pqn: ["The median quotient (PQN)", "商的中位数（PQN）"] },
      },
    },
  },
  rank: {
    name: ["Rank features", "特征排序（过滤式）"],
    use: [
      "Scores every feature and keeps the best. Fast enough to thin out thousands before a search.",
      "给每个特征打分并保留最好的。速度快，可在搜索之前从成千上万个特征中初筛。",
    ],
    formula: tex`J(x_1) \ge J(x_2) \ge \dots \ge J(x_d)`,
    options: {
      method: { label: ["Method", "方法"] },
      count,
      threshold: { label: ["Keep scores above", "得分阈值"] },
      falseDiscoveryRate: { label: ["False discovery rate", "错误发现率"] },
    },
  },
  select: {
    name: ["Search for a subset", "特征子集搜索"],
    use: [
      "Finds the features that work best together. They keep their names and meaning.",
      "寻找组合起来最好的一组特征，并保留它们原有的名称和含义。",
    ],
    formula: tex`X^* = \operatorname*{arg\,max}_{|X| = d} J(X)`,
    options: {
      criterion: { label: ["Criterion", "可分性判据"] },
      search: { label: ["Search", "搜索算法"] },
      count: { ...count, choices: { auto: ["Automatic", "自动"] } },
      include: { label: ["Always include", "必须包含"] },
      exclude: { label: ["Never include", "不得包含"] },
      byGroup: { label: ["Choose whole sensors or groups", "按传感器或特征组选择"] },
      keep: { label: ["Best subsets to list", "列出的最优子集数"] },
      timeLimit: { label: ["Time limit (ms)", "时间上限（毫秒）"] },
      maxEvaluations: { label: ["Most subsets to score", "最多评估的子集数"] },
      trace: { label: ["Record every step", "记录每一步"] },
      shrinkage,
      seed,
    },
  },
  ...transforms,
};
