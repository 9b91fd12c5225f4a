import type { Notice } from "../errors.ts";
import type { Feature, Input, Label, Matrix, ModelBase } from "./data.ts";

/** How many components to keep. Give one of the two; by default all that can carry variance are kept. */
export interface ComponentOptions {
  /** A count. */
  components?: number;
  /** The fewest components whose shares add up to this, above 0 and at most 1. */
  variance?: number;
}

export interface PcaOptions extends ComponentOptions {
  /** Divides each column by its deviation (with n − 1). A constant column stays at 0. Default: false. */
  standardize?: boolean;
  /** Gives every score unit variance, and skips components that have none. Default: false. */
  whiten?: boolean;
}

/** E[xxᵀ], St, Sw or Sb. */
export type GeneratingMatrix = "autocorrelation" | "covariance" | "within" | "between";

export interface KlOptions extends ComponentOptions {
  /** Default: `"covariance"`, or `"within"` under `order: "separability"`. */
  matrix?: GeneratingMatrix;
  /** `"separability"` sorts the axes u of Sw by uᵀSb u / λ. Default: `"eigenvalue"`. */
  order?: "eigenvalue" | "separability";
  /** Whether scores are Uᵀ(x − m) or Uᵀx. Default: true, except for `"autocorrelation"`. */
  center?: boolean;
}

export interface LdaOptions extends ComponentOptions {
  /** λ in (1 − λ)Sw + λ diag(Sw). Default: 0, or an estimate where Sw is singular. */
  shrinkage?: number;
}

/** A linear map: score k is Σ_j axes[k][j] (x_j − center_j) / scale_j, divided by scoreScale_k. */
export interface Projection {
  /** A row per component. An axis's entry of largest size is positive. */
  axes: Matrix;
  /** The mean, or zeros under `center: false`. */
  center: number[];
  /** The columns' deviations under `standardize`, else ones. */
  scale: number[];
  /** The components' deviations under `whiten`, else ones. */
  scoreScale: number[];
  /** Of the kept components. */
  eigenvalues: number[];
  /** Each kept eigenvalue's share of the sum of all: its contribution rate. */
  explainedRatio: number[];
  /** The running sum of `explainedRatio`. */
  cumulativeRatio: number[];
  /** All the eigenvalues, the kept ones first, for a scree plot. */
  spectrum: number[];
  /** The share of each entry of `spectrum`. */
  spectrumRatio: number[];
  /** The running sum of `spectrumRatio`. */
  spectrumCumulative: number[];
  /** The correlation of each component's scores (rows) with each feature (columns); 0 where either is constant. */
  loadings: Matrix;
}

export interface PcaModel extends ModelBase<"pca", PcaOptions>, Projection {}

export interface KlModel extends ModelBase<"kl", KlOptions>, Projection {
  /** The mean squared distance between a row and its reconstruction from the kept components. */
  truncationError: number;
  /** For `matrix: "within"`: uᵀSb u / λ of each kept axis. Infinity where the classes differ and have no spread. */
  separability?: number[];
}

export interface LdaModel extends ModelBase<"lda", LdaOptions>, Projection {
  classes: Label[];
  /** The class means as scores, a row per class. */
  classScores: Matrix;
  /** For two classes: Sw⁻¹(m₁ − m₂), the unscaled direction that books print. */
  fisherDirection?: number[];
  /** The λ used. */
  shrinkage: number;
}

/** Class moments and scatter matrices. It serves as `ClassMoments`. Data without labels is one unnamed class. */
export interface Scatter {
  schema: Feature[];
  /** Empty when the classes have no names. */
  classes: Label[];
  /** The rows in each class; empty for given moments. */
  sizes: number[];
  priors: number[];
  /** The overall mean m. */
  mean: number[];
  /** A row per class. */
  means: Matrix;
  /** C_i, dividing by n_i. */
  covariances: Matrix[];
  /** Sw = Σ P_i C_i */
  within: Matrix;
  /** Sb = Σ P_i (m_i − m)(m_i − m)ᵀ */
  between: Matrix;
  /** St = Sw + Sb */
  total: Matrix;
  /** St scaled to a unit diagonal. A constant column has 0 with every other. */
  correlation: Matrix;
  warnings: Notice[];
}

export interface TransformCalls {
  /** Class means and covariances, the scatter matrices and the correlations. */
  scatter(data: Input): Scatter;
  /** Principal components: the eigenvectors of the covariance, which divides by n − 1. */
  pca(data: Input, options?: PcaOptions): PcaModel;
  /** The Karhunen–Loève transform: the eigenvectors of a generating matrix. */
  kl(data: Input, options?: KlOptions): KlModel;
  /** Fisher's discriminant axes: the eigenvectors of Sw⁻¹Sb, scaled so that the projected Sw is the identity. */
  lda(data: Input, options?: LdaOptions): LdaModel;
}
