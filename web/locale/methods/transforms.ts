import type { KlModel, LdaModel, PcaModel, PlsModel } from "../../lib/index.ts";
import type { Phrase } from "../language.ts";
import { tex } from "../tex.ts";
import { components, shrinkage, standardize } from "./options.ts";
import type { MethodTexts, OptionTexts } from "./types.ts";

export const matrixNames = {
  within: ["Within-class scatter Sw", "类内离散度矩阵 Sw"],
  between: ["Between-class scatter Sb", "类间离散度矩阵 Sb"],
  total: ["Total scatter St", "总体离散度矩阵 St"],
  correlation: ["Correlation matrix", "相关系数矩阵"],
} as const satisfies Record<string, Phrase>;

const size: OptionTexts = { components, variance: { label: ["Cumulative share to reach", "累计贡献率阈值"] } };

export const transforms: MethodTexts<{ name: (PcaModel | KlModel | LdaModel | PlsModel)["kind"] }> = {
  pca: {
    name: ["Principal components (PCA)", "主成分分析（PCA）"],
    use: [
      "For a first picture, or to compress correlated features. It keeps the most variance and ignores the labels.",
      "用于初步观察数据或压缩相关的特征：保留最大的方差，不使用类别标签。",
    ],
    formula: tex`\Sigma u_k = \lambda_k u_k, \quad \allowbreak {y_k = u_k^\mathrm{T} (x - m)}`,
    options: { ...size, standardize, whiten: { label: ["Whiten", "白化"] } },
  },
  kl: {
    name: ["Karhunen–Loève transform", "K-L 变换"],
    use: [
      "Like PCA, on a generating matrix Ψ of your choice; the scatter matrices bring the classes in.",
      "与主成分分析同理，但产生矩阵 Ψ 可以选择；选用离散度矩阵即可利用类别信息。",
    ],
    formula: tex`\Psi u_k = \lambda_k u_k, \quad \allowbreak {y_k = u_k^\mathrm{T} (x - m)}`,
    options: {
      ...size,
      matrix: {
        label: ["Generating matrix", "产生矩阵"],
        choices: {
          covariance: ["Covariance St", "协方差矩阵 St"],
          autocorrelation: ["Autocorrelation E[xxᵀ]", "自相关矩阵 E[xxᵀ]"],
          within: matrixNames.within,
          between: matrixNames.between,
        },
      },
      order: {
        label: ["Order of the axes", "坐标轴排序"],
        choices: { eigenvalue: ["By eigenvalue", "按特征值"], separability: ["By class separability", "按类别可分性"] },
      },
      center: { label: ["Subtract the mean", "减去均值"] },
    },
  },
  lda: {
    name: ["Linear discriminants (LDA)", "线性判别分析（LDA）"],
    use: [
      "Finds the axes that best separate the classes, one fewer than there are classes. Validate what it shows.",
      "寻找最能区分类别的投影方向，最多为类别数减一个。图上的分离程度需经交叉验证确认。",
    ],
    formula: tex`S_w^{-1} S_b w_k = \lambda_k w_k, \quad \allowbreak {y_k = w_k^\mathrm{T} (x - m)}`,
    options: { ...size, shrinkage },
  },
  pls: {
    name: ["Partial least squares (PLS)", "偏最小二乘（PLS）"],
    use: [
      "For spectra and other wide tables: finds the axes that covary most with the response. Validate what it shows.",
      "适合光谱等高维数据：寻找与响应协方差最大的方向。图上的分离程度需经交叉验证确认。",
    ],
    formula: tex`w_k = \operatorname*{arg\,max}_{\|w\| = 1} \|Y^\mathrm{T} X_k w\|, \quad \allowbreak {t_k = X_k w_k}`,
    options: { components, orthogonal: { label: ["Orthogonal (OPLS)", "正交化（OPLS）"] } },
  },
};
