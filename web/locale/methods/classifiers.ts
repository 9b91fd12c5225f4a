import type { PredictorMethod } from "../../lib/index.ts";
import { tex } from "../tex.ts";
import { classWeight, components, neighbours, seed, trees } from "./options.ts";
import type { MethodTexts } from "./types.ts";

/** A sample goes to the class whose g is largest. */
export const classifiers: MethodTexts<PredictorMethod> = {
  knn: {
    name: ["k nearest neighbours", "k 近邻法"],
    use: [
      "Follows boundaries of any shape, by the votes kᵢ of the nearest samples. Standardise first.",
      "由最近的 k 个样本投票（kᵢ 为第 i 类的票数），可适应任意形状的边界；应先做标准化。",
    ],
    formula: tex`g_i(x) = k_i`,
    options: { k: neighbours },
  },
  "nearest-mean": {
    name: ["Nearest mean", "最小距离分类器"],
    use: [
      "For very few samples, or compact round classes: the nearest class mean wins.",
      "适合样本很少或各类紧凑的情形：归入均值最近的一类。",
    ],
    formula: tex`g_i(x) = -\|x - m_i\|^2`,
  },
  lda: {
    name: ["Linear discriminant", "线性判别"],
    use: [
      "A steady default, with straight boundaries. It takes the classes to share one covariance.",
      "稳健的默认选择，决策面是线性的；假定各类协方差相同。",
    ],
    formula: tex`g_i(x) = \ln P_i - \frac12 (x - m_i)^\mathrm{T} S_w^{-1} (x - m_i)`,
  },
  qda: {
    name: ["Quadratic discriminant", "二次判别"],
    use: [
      "For classes of different shapes, each with many more samples than there are features.",
      "适合各类协方差不同、且每类样本数远多于特征数的情形。",
    ],
    formula: tex`g_i(x) = \ln P_i - \frac12 \ln |\Sigma_i| - \frac12 (x - m_i)^\mathrm{T} \Sigma_i^{-1} (x - m_i)`,
  },
  "naive-bayes": {
    name: ["Naive Bayes", "朴素贝叶斯"],
    use: [
      "For many features and few samples. It takes the features to be normal and independent in each class.",
      "适合特征多、样本少的情形；假定各类中的特征相互独立且服从正态分布。",
    ],
    formula: tex`g_i(x) = \ln P_i + \sum_j \ln p(x_j|\omega_i)`,
  },
  svm: {
    name: ["Support vector machine", "支持向量机（SVM）"],
    use: [
      "Often the most accurate on small and medium tables: it seeks the widest margin between classes. Standardise first.",
      "寻找间隔最大的分类面，在中小规模数据上往往最准确；应先做标准化。",
    ],
    formula: tex`f(x) = \sum_k \alpha_k y_k K(x_k, x) + b`,
    options: {
      kernel: {
        label: ["Kernel", "核函数"],
        choices: { rbf: ["Gaussian (RBF)", "高斯核（RBF）"], linear: ["Linear", "线性核"] },
      },
      c: { label: ["Cost C", "惩罚系数 C"] },
      gamma: { label: ["Kernel coefficient γ", "核参数 γ"] },
      epsilon: { label: ["Tolerated error ε", "不敏感带宽 ε"] },
      classWeight,
    },
  },
  forest: {
    name: ["Random forest", "随机森林"],
    use: [
      "Averages many decision trees. It follows curves and interactions, and needs no scaling or tuning.",
      "对多棵决策树的结果取平均；能处理非线性关系和交互作用，无需标准化或调参。",
    ],
    formula: tex`g_i(x) = \frac{1}{T} \sum_t P_t(\omega_i|x)`,
    options: { trees, classWeight, seed },
  },
  pls: {
    name: ["Partial least squares (PLS, PLS-DA)", "偏最小二乘（PLS、PLS-DA）"],
    use: [
      "The usual model for spectra and metabolites, with many correlated features. It scales nothing.",
      "光谱和代谢组学的常用模型，适合特征多且彼此相关的情形；本身不做标准化。",
    ],
    formula: tex`g_i(x) = P_i + \sum_k q_{ik} t_k(x)`,
    options: { components },
  },
  "least-squares": {
    name: ["Least squares", "最小二乘回归"],
    use: [
      "For a quantity to predict, in place of classes: a linear fit with an intercept.",
      "用于预测连续量而不是类别：带截距的线性回归。",
    ],
    formula: tex`\min_{w, b} \sum_k (y_k - w^\mathrm{T} x_k - b)^2`,
  },
};
