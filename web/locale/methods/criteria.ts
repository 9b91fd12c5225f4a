import type { CriterionMethod } from "../../lib/index.ts";
import { tex } from "../tex.ts";
import { seed, standardize } from "./options.ts";
import type { MethodTexts, OptionTexts } from "./types.ts";

const pairs: OptionTexts = {
  combine: {
    label: ["Pairs of classes", "多类的合并方式"],
    choices: { mean: ["Weighted mean", "加权平均"], min: ["Worst pair", "取最难分的一对"], sum: ["Sum", "求和"] },
  },
};

export const criteria: MethodTexts<CriterionMethod> = {
  fisher: {
    name: ["Fisher criterion (J2)", "Fisher 判据（J2）"],
    use: [
      "The usual first choice: it sets the spread between classes against that within them, whatever the units.",
      "通常的首选：比较类间离散度与类内离散度，不受量纲影响。",
    ],
    formula: tex`J_2 = \operatorname{tr}(S_w^{-1} S_b)`,
  },
  "total-scatter": {
    name: ["Total scatter (J1)", "总体离散度（J1）"],
    use: [
      "Measures spread alone, and favours large units; mostly of use for comparison.",
      "只衡量样本的分散程度，偏向量纲大的特征，多用于对照。",
    ],
    formula: tex`J_1 = \operatorname{tr}(S_w + S_b)`,
  },
  "log-det-ratio": {
    name: ["Log determinant ratio (J3)", "对数行列式比（J3）"],
    use: [
      "Compares volumes of scatter; it is defined only for fewer features than classes.",
      "比较类间与类内离散度矩阵的体积；仅当特征个数少于类别数时才有定义。",
    ],
    formula: tex`J_3 = \ln \frac{|S_b|}{|S_w|}`,
  },
  "trace-ratio": {
    name: ["Trace ratio (J4)", "迹比（J4）"],
    use: [
      "Inverts no matrix, so it suits few samples; it ignores correlation and needs features on one scale.",
      "无需矩阵求逆，适合小样本；但不考虑相关性，且要求各特征量纲一致。",
    ],
    formula: tex`J_4 = \frac{\operatorname{tr} S_b}{\operatorname{tr} S_w}`,
  },
  "det-ratio": {
    name: ["Determinant ratio (J5)", "行列式比（J5）"],
    use: [
      "The inverse of Wilks' Λ. With many classes it favours subsets that separate in several directions.",
      "Wilks Λ 的倒数。类别较多时，偏向在多个方向上都可分的子集。",
    ],
    formula: tex`J_5 = \frac{|S_w + S_b|}{|S_w|}`,
  },
  euclidean: {
    name: ["Euclidean distance", "欧氏距离"],
    use: [
      "The squared distance between class means, for features on one scale and classes of like spread.",
      "类均值之间距离的平方，适合量纲一致、各类分散程度相近的数据。",
    ],
    formula: tex`J_{ij} = (m_i - m_j)^\mathrm{T} (m_i - m_j)`,
    options: pairs,
  },
  mahalanobis: {
    name: ["Mahalanobis distance", "马氏距离"],
    use: [
      "For classes of one shape: the squared distance between means, in units of the scatter within classes.",
      "适合各类协方差相近的数据：以类内离散度矩阵为尺度，度量类均值之间的距离。",
    ],
    formula: tex`J_{ij} = (m_i - m_j)^\mathrm{T} S_w^{-1} (m_i - m_j)`,
    options: pairs,
  },
  bhattacharyya: {
    name: ["Bhattacharyya distance", "Bhattacharyya 距离"],
    use: [
      "For roughly normal classes that differ in shape as well as mean. It bounds the error rate of two classes.",
      "适合近似正态、均值和协方差都可能不同的类别，可给出两类错误率的上界。",
    ],
    formula: tex`B = \frac18 \delta^\mathrm{T} \Sigma^{-1} \delta + \frac12 \ln \frac{|\Sigma|}{\sqrt{|\Sigma_i| |\Sigma_j|}}, \quad \allowbreak {\Sigma = \frac{\Sigma_i + \Sigma_j}{2},} \quad \allowbreak {\delta = m_i - m_j}`,
    options: pairs,
  },
  chernoff: {
    name: ["Chernoff distance", "Chernoff 距离"],
    use: [
      "Bhattacharyya's distance with a weight s, which can tighten the bound when the classes differ much in spread.",
      "带权重 s 的 Bhattacharyya 距离；两类分散程度悬殊时可得到更紧的错误率上界。",
    ],
    formula: tex`J_C = -\ln \int p(x|\omega_i)^s \, p(x|\omega_j)^{1-s} \, \mathrm{d}x`,
    options: { ...pairs, s: { label: ["Weight s", "权重 s"] } },
  },
  "jeffries-matusita": {
    name: ["Jeffries–Matusita distance", "J-M 距离"],
    use: [
      "For many classes: it levels off at √2, so one easy pair cannot hide the hard ones. B is Bhattacharyya's distance.",
      "适合多类问题：上限为 √2，易分的一对类别不会掩盖难分的类别。B 为 Bhattacharyya 距离。",
    ],
    formula: tex`J_{M} = \sqrt{2 (1 - e^{-B})}`,
    options: pairs,
  },
  divergence: {
    name: ["Divergence", "散度"],
    use: [
      "For roughly normal classes: the mean information that tells two of them apart, from means and shapes alike.",
      "适合近似正态的类别：区分两类的平均信息量，同时反映均值与协方差的差异。",
    ],
    formula: tex`J_D = \int [p(x|\omega_i) - p(x|\omega_j)] \ln \frac{p(x|\omega_i)}{p(x|\omega_j)} \, \mathrm{d}x`,
    options: pairs,
  },
  r2: {
    name: ["R² of least squares", "决定系数 R²"],
    use: [
      "For a quantity to predict: the share of its variance that a linear fit explains.",
      "用于预测连续量：线性回归所能解释的方差比例。",
    ],
    formula: tex`R^2 = 1 - \frac{\sum_k (y_k - \hat y_k)^2}{\sum_k (y_k - \bar y)^2}`,
  },
  accuracy: {
    name: ["Classifier accuracy (wrapper)", "分类准确率（包裹式）"],
    use: [
      "Suits the subset to one classifier. It is slow and its own score is optimistic, so validate the result.",
      "为特定分类器挑选子集。计算较慢，且自身得分偏乐观，结果需另行验证。",
    ],
    formula: tex`J = \frac1n \sum_{k=1}^n \mathbf{1}[\hat y_k = y_k]`,
    options: {
      standardize,
      seed,
      classifier: { label: ["Classifier", "分类器"] },
      folds: { label: ["Folds", "折数"], choices: { "leave-one-out": ["Leave one out", "留一法"] } },
      tuning: { label: ["Scored on a tuning file", "在调参集文件上评分"] },
    },
  },
};
