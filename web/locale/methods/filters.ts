import type { FilterMethod } from "../../lib/index.ts";
import { tex } from "../tex.ts";
import { components, neighbours, seed, standardize, trees } from "./options.ts";
import type { MethodTexts, OptionText } from "./types.ts";

const bins: OptionText = { label: ["Bins", "分箱数"] };

export const filters: MethodTexts<FilterMethod> = {
  anova: {
    name: ["ANOVA F test", "方差分析 F 检验"],
    use: [
      "A quick first screen for features whose class means differ, with p values.",
      "快速筛选各类均值不同的特征，并给出 p 值。",
    ],
    formula: tex`F = \frac{S_b / (c - 1)}{S_w / (n - c)}`,
  },
  variance: {
    name: ["Variance", "方差"],
    use: [
      "Drops features that hardly change. It needs no labels; use it before standardising.",
      "去掉几乎不变的特征。无需标签，应在标准化之前使用。",
    ],
    formula: tex`\sigma^2 = \frac1n \sum_{k=1}^n (x_k - \bar x)^2`,
  },
  "variation-ratio": {
    name: ["Variation ratio", "异众比率"],
    use: [
      "Drops features that nearly always take one value, categories included. It needs no labels.",
      "去掉几乎总取同一个值的特征，类别型特征也适用。无需标签。",
    ],
    formula: tex`v = 1 - \frac{\max_a n_a}{n}`,
  },
  pearson: {
    name: ["Pearson correlation", "Pearson 相关系数"],
    use: [
      "For straight-line relations with a target or two classes. It misses curved ones.",
      "衡量与目标值或两类标签的线性关系，看不到非线性关系。",
    ],
    formula: tex`r = \frac{\operatorname{cov}(x, y)}{\sigma_x \sigma_y}`,
  },
  spearman: {
    name: ["Spearman correlation", "Spearman 秩相关系数"],
    use: [
      "For any rising or falling relation. It compares ranks R, so outliers matter little.",
      "衡量任意单调关系。只比较秩 R，对离群值不敏感。",
    ],
    formula: tex`\rho = \frac{\operatorname{cov}(R_x, R_y)}{\sigma_{R_x} \sigma_{R_y}}`,
  },
  chi2: {
    name: ["χ² test", "卡方检验"],
    use: [
      "For categories: compares observed counts O in each class with those expected by chance, E.",
      "适合类别型特征：比较各类中的观测频数 O 与独立时的期望频数 E。",
    ],
    formula: tex`\chi^2 = \sum_{a, i} \frac{(O_{ai} - E_{ai})^2}{E_{ai}}`,
    options: { bins },
  },
  "mutual-information": {
    name: ["Mutual information", "互信息"],
    use: [
      "Sees dependence of any shape, in quantities and categories alike, but needs more samples.",
      "能发现任意形式的依赖关系，数值型和类别型特征都适用，但需要较多样本。",
    ],
    formula: tex`I(x; y) = \sum_{x, y} p(x, y) \ln \frac{p(x, y)}{p(x) \, p(y)}`,
    options: { k: neighbours },
  },
  mic: {
    name: ["Maximal information coefficient", "最大信息系数（MIC）"],
    use: [
      "Puts relations of different shapes on one scale from 0 to 1, by trying many grids. It is slower.",
      "尝试多种网格划分，把不同形式的关系统一到 0 至 1 的尺度上；计算较慢。",
    ],
    formula: tex`\mathrm{MIC} = \max_{ab \le n^\alpha} \frac{I_{a \times b}(x; y)}{\ln \min(a, b)}`,
    options: {
      alpha: { label: ["Grid exponent α", "网格指数 α"] },
      c: { label: ["Cuts for each column c", "候选分割倍数 c"] },
    },
  },
  relieff: {
    name: ["ReliefF", "ReliefF"],
    use: [
      "Finds features that matter only together, by comparing each sample with near hits H and near misses M.",
      "比较每个样本的同类近邻 H 与异类近邻 M，能发现只有组合起来才起作用的特征。",
    ],
    formula: tex`W_j = \operatorname*{mean}_x \frac{|x_j - M_j| - |x_j - H_j|}{\max x_j - \min x_j}`,
    options: { k: neighbours, samples: { label: ["Samples drawn", "抽样次数"] }, seed },
  },
  forest: {
    name: ["Random forest importance", "随机森林重要性"],
    use: [
      "Finds curves and interactions. A split counts as far as unseen samples confirm the difference δ between its sides.",
      "能发现非线性关系和交互作用；每次分裂两侧的差异 δ 须经袋外样本验证才计入得分。",
    ],
    formula: tex`W_j \propto \sum_{s \in S_j} \frac{n_1 n_2}{n_1 + n_2} \delta_\mathrm{in}^\mathrm{T} \delta_\mathrm{out}`,
    options: { trees, seed },
  },
  fcbf: {
    name: ["Fast correlation-based filter", "快速相关性过滤（FCBF）"],
    use: [
      "For many overlapping features: it drops each one that a better one covers, and so sets the count itself.",
      "适合大量相互冗余的特征：去掉能被更好特征替代的特征，并自行确定保留个数。",
    ],
    formula: tex`\mathrm{SU}(x, y) = \frac{2 I(x; y)}{H(x) + H(y)}`,
    options: { bins },
  },
  mrmr: {
    name: ["mRMR", "最大相关最小冗余（mRMR）"],
    use: [
      "For a small set without repeats: each pick tells much about the label and little about those before it.",
      "用于得到精简的特征集：每次选出与标签最相关、与已选特征最不冗余的特征。",
    ],
    formula: tex`\max_{x \notin X} \; I(x; y) - \frac{1}{|X|} \sum_{z \in X} I(x; z)`,
    options: {
      bins,
      scheme: {
        label: ["Redundancy", "冗余的计入方式"],
        choices: { difference: ["Subtracted (MID)", "相减（MID）"], quotient: ["Divides (MIQ)", "相除（MIQ）"] },
      },
    },
  },
  rfe: {
    name: ["Recursive elimination (SVM-RFE)", "递归特征消除（SVM-RFE）"],
    use: [
      "For wide tables such as gene expression: it drops the features that a linear SVM weighs least, and refits.",
      "适合基因表达等高维数据：反复训练线性 SVM，每轮去掉权重最小的特征。",
    ],
    formula: tex`c_j = \sum_{a < b} w_{ab,j}^2`,
    options: { step: { label: ["Dropped each round (number or share)", "每轮去掉的个数或比例"] } },
  },
  lasso: {
    name: ["Lasso", "Lasso 回归"],
    use: [
      "Fits all features at once, and keeps the few that a linear model needs. Of similar features it tends to keep one.",
      "同时拟合全部特征，只保留线性模型所需的少数几个；相似的特征通常只保留一个。",
    ],
    formula: tex`\min_\beta L(\beta) + \lambda \sum_j \|\beta_j\|`,
    options: {
      penalty: { label: ["Penalty λ", "惩罚系数 λ"] },
      l1Ratio: { label: ["L1 share (elastic net)", "L1 比例（弹性网）"] },
      seed,
    },
  },
  vip: {
    name: ["PLS importance (VIP)", "PLS 变量投影重要性（VIP）"],
    use: [
      "For spectra and metabolites: a feature's part in a PLS model. Above 1 is above average. It depends on the units.",
      "适合光谱和代谢组学：衡量特征在 PLS 模型中的作用，大于 1 即高于平均水平；结果与量纲有关。",
    ],
    formula: tex`v_j^2 = D \frac{\sum_k s_k w_{jk}^2}{\sum_k s_k}`,
    options: { components },
  },
  "pca-key": {
    name: ["PCA: keep the leaders", "主成分关键特征"],
    use: [
      "Without labels: keeps the original feature that leads each of the top components.",
      "无需标签：依次保留在靠前的各主成分中权重最大的原始特征。",
    ],
    formula: tex`j_k = \operatorname*{arg\,max}_j |u_{kj}|, \quad \allowbreak {k = 1, 2, \dots}`,
    options: { standardize },
  },
  "pca-discard": {
    name: ["PCA: discard the redundant", "主成分剔除冗余特征"],
    use: [
      "Without labels: discards the feature that leads each of the last components, since the others nearly imply it.",
      "无需标签：依次剔除在末尾各主成分中权重最大的特征，它们几乎可由其余特征表示。",
    ],
    formula: tex`j_k = \operatorname*{arg\,max}_j |u_{kj}|, \quad \allowbreak {k = D, D - 1, \dots}`,
    options: { standardize },
  },
  "pca-cluster": {
    name: ["PCA: one from each cluster", "主成分载荷聚类"],
    use: [
      "Without labels: groups features with like loadings, such as similar sensors, and keeps one of each group.",
      "无需标签：把载荷相近的特征（如响应相似的传感器）聚为一组，每组保留一个。",
    ],
    formula: tex`v_j = (u_{1j}, \dots, u_{qj}), \quad \allowbreak {d_{ij} = \|v_i - v_j\|}`,
    options: {
      standardize,
      components,
      similarity: {
        label: ["Similarity", "相似性度量"],
        choices: { euclidean: ["Euclidean distance", "欧氏距离"], cosine: ["Cosine", "夹角余弦"] },
      },
    },
  },
};
