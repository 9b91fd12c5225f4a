// Every step of an exercise. The engine takes class moments, so a matrix problem is put to it as one about classes.
import { rowOf, rowsOf } from "../../charts/matrices.ts";
import { sequence } from "../../charts/plot/ranges.ts";
import {
  type CriterionMethod,
  type GeneratingMatrix,
  type Input,
  type MatrixLike,
  type Scatter,
  toRows,
} from "../../lib/index.ts";
import { t } from "../../locale/index.ts";
import { cleaned, column, type Quantity } from "../parts/Equation.tsx";
import { ep } from "../parts/engine.ts";

export interface Step {
  title: string;
  /** The definitions used. */
  note: string;
  /** Each inner list is a line. */
  lines: Quantity[][];
}

/** The rows as typed, or none for given moments. */
type Samples = number[][] | undefined;

const eigenOf = (matrix: MatrixLike) => ep.kl({ covariances: [matrix] }, { components: rowsOf(matrix).length });

export function isCovariance(matrix: number[][]): boolean {
  try {
    return Boolean(ep.scatter({ covariances: [matrix] }));
  } catch {
    return false;
  }
}

function isSingular(matrix: MatrixLike): boolean {
  if (rowsOf(matrix).some((row, i) => row[i] <= 0)) return true;
  return eigenOf(ep.scatter({ covariances: [matrix] }).correlation).eigenvalues.some((value) => value < 1e-9);
}

/** Sw⁻¹B for a symmetric B. Each column is Fisher's direction for two classes whose means differ by B's column. */
function solve(within: MatrixLike, right: number[][]): number[][] {
  const columns = right.map(
    (b) => ep.lda({ means: [b, b.map(() => 0)], covariances: [within, within] }).fisherDirection ?? [],
  );
  return columns.map((_, i) => columns.map((solution) => solution[i]));
}

/** St + mmᵀ, as the total scatter of two classes at m and −m. */
const autocorrelation = ({ mean, total }: Scatter) =>
  ep.scatter({ means: [mean, mean.map((value) => -value)], covariances: [total, total] }).total;

const spectrum = (eigenvalues: number[]): number[] => eigenvalues.map((value) => cleaned(value, eigenvalues[0]));

const numbered = (letter: string, values: Quantity["value"][]): Quantity[] =>
  values.map((value, i) => ({ symbol: `${letter}_{${i + 1}}`, value }));

function classMoments({ priors, means, covariances, mean, total }: Scatter, samples: Samples): Step {
  const centre = (values: ArrayLike<number>) =>
    column(Array.from(values, (value, j) => cleaned(value, Math.sqrt(rowOf(total, j)[j]))));
  return {
    title: t("The classes", "各类的统计量"),
    note: samples
      ? t(
          "Σ_{i} divides by n_{i}. If your book divides by n_{i} − 1, or sums without dividing, its matrices differ from these by those factors.",
          "Σ_{i} 以 n_{i} 为分母。若教材以 n_{i} − 1 为分母，或只求和不取平均，其矩阵与这里相差相应的倍数。",
        )
      : t(
          "Priors, means and covariances, as read. The overall mean is m = ∑ P_{i}m_{i}.",
          "读入的先验概率、均值与协方差矩阵。总体均值 m = ∑ P_{i}m_{i}。",
        ),
    lines: [
      ...priors.map((prior, i) => [
        { symbol: `P_{${i + 1}}`, value: prior },
        { symbol: `m_{${i + 1}}`, value: centre(rowOf(means, i)) },
        { symbol: `Σ_{${i + 1}}`, value: covariances[i] },
      ]),
      ...(priors.length > 1 ? [[{ symbol: "m", value: centre(mean) }]] : []),
    ],
  };
}

function scatterMatrices({ within, between, total }: Scatter): Step {
  const matrices = [
    { symbol: "S_{w}", value: within },
    { symbol: "S_{b}", value: between },
    { symbol: "S_{t}", value: total },
  ];
  const spectra = matrices.map(({ symbol, value }) => ({
    symbol,
    eigenvalues: eigenOf(value).eigenvalues,
    singular: isSingular(value),
  }));
  return {
    title: t("Scatter matrices", "离散度矩阵"),
    note: "S_{w} = ∑ P_{i}Σ_{i},  S_{b} = ∑ P_{i}(m_{i} − m)(m_{i} − m)^{T},  S_{t} = S_{w} + S_{b}",
    lines: [
      matrices,
      spectra.map(({ symbol, eigenvalues }) => ({
        symbol: `tr ${symbol}`,
        value: eigenvalues.reduce((a, b) => a + b),
      })),
      spectra.map(({ symbol, eigenvalues, singular }) => ({
        symbol: `|${symbol}|`,
        value: singular ? 0 : eigenvalues.reduce((a, b) => a * b),
      })),
    ],
  };
}

function karhunenLoeve(scatter: Scatter, samples: Samples, matrix: GeneratingMatrix): Step {
  const size = scatter.mean.length;
  const generator = {
    covariance: { symbol: "S_{t}", value: scatter.total },
    autocorrelation: { symbol: "R", value: autocorrelation(scatter) },
    within: { symbol: "S_{w}", value: scatter.within },
    between: { symbol: "S_{b}", value: scatter.between },
  }[matrix];
  const klWith = (components: number) => ep.kl(scatter, { matrix, components });
  const model = klWith(size);
  const [largest] = model.eigenvalues;
  const errors = sequence(size - 1, 1).map((components) => ({
    symbol: `ε_{${components}}^{2}`,
    value: cleaned(klWith(components).truncationError, largest),
  }));
  const y = matrix === "autocorrelation" ? "U^{T}x" : "U^{T}(x − m)";
  const separability = scatter.priors.length > 1 ? (model.separability ?? []) : [];
  return {
    title: t("K-L transform", "K-L 变换"),
    note: [
      t(
        "The unit eigenvectors u_{j} are the columns of U; either sign is right. Keeping d axes holds the share η_{d} of the eigenvalues, with mean squared error ε_{d}^{2}.",
        "单位特征向量 u_{j} 构成 U 的各列，正负号可以任取。保留前 d 个坐标轴时，累计贡献率为 η_{d}，均方误差为 ε_{d}^{2}。",
      ),
      separability.length > 0 && "J(u_{j}) = u_{j}^{T}S_{b}u_{j} / λ_{j}.",
      samples && t(`Each row of Y is a sample’s ${y}.`, `Y 的每一行是一个样本的 ${y}。`),
    ]
      .filter(Boolean)
      .join(" "),
    lines: [
      [generator],
      numbered("λ", spectrum(model.eigenvalues)),
      numbered("u", rowsOf(model.axes).map(column)),
      [...numbered("η", model.cumulativeRatio), ...errors],
      separability.map((value, j) => ({ symbol: `J(u_{${j + 1}})`, value: cleaned(value, 1) })),
      samples ? [{ symbol: "Y", value: ep.transform(model, samples) }] : [],
    ],
  };
}

function discriminants(scatter: Scatter): Step {
  const { within, withinInverse, between } = scatter;
  const title = t("Extraction by J₂", "基于 J₂ 判据的特征提取");
  if (!withinInverse || isSingular(within)) {
    const note = t(
      "S_{w} is singular, so it has no inverse. Give more samples, or drop a constant or dependent feature.",
      "S_{w} 奇异，逆矩阵不存在。请增加样本，或去掉常数特征、线性相关的特征。",
    );
    return { title, note, lines: [] };
  }
  const { eigenvalues, axes, fisherDirection } = ep.lda(scatter);
  return {
    title,
    note: t(
      "The w_{j} are eigenvectors of S_{w}^{−1}S_{b}, scaled so that w^{T}S_{w}w = 1. Any non-zero multiple is the same direction.",
      "w_{j} 是 S_{w}^{−1}S_{b} 的特征向量，已按 w^{T}S_{w}w = 1 归一化；乘以任意非零常数仍是同一方向。",
    ),
    lines: [
      [
        { symbol: "S_{w}^{−1}", value: withinInverse },
        { symbol: "S_{w}^{−1}S_{b}", value: solve(within, toRows(between)) },
      ],
      numbered("λ", spectrum(eigenvalues)),
      [
        ...numbered("w", rowsOf(axes).map(column)),
        ...(fisherDirection ? [{ symbol: "S_{w}^{−1}(m_{1} − m_{2})", value: column(fisherDirection) }] : []),
      ],
    ],
  };
}

function criteria({ means, covariances, priors, within, between }: Scatter): Step {
  const [invertible, normal] = [!isSingular(within), !covariances.some(isSingular)];
  const table: [string, CriterionMethod["name"], boolean][][] = [
    [
      ["J_{1}", "total-scatter", true],
      ["J_{2}", "fisher", invertible],
      ["J_{3}", "log-det-ratio", invertible && !isSingular(between)],
      ["J_{4}", "trace-ratio", within.data.some(Boolean)],
      ["J_{5}", "det-ratio", invertible],
    ],
    [
      ["d_{E}^{2}", "euclidean", true],
      ["d_{M}^{2}", "mahalanobis", invertible],
      ["J_{B}", "bhattacharyya", normal],
      ["J_{M}", "jeffries-matusita", normal],
      ["J_{D}", "divergence", normal],
    ],
  ];
  const missing = table.flat().flatMap(([symbol, , defined]) => (defined ? [] : symbol));
  return {
    title: t("Criteria", "可分性判据"),
    note:
      t(
        "J_{1} = tr S_{t}, J_{2} = tr(S_{w}^{−1}S_{b}), J_{3} = ln(|S_{b}| / |S_{w}|), J_{4} = tr S_{b} / tr S_{w} and J_{5} = |S_{t}| / |S_{w}|. Then the squared Euclidean and Mahalanobis distances between means, and for normal classes with the Σ_{i} above, Bhattacharyya’s and Jeffries–Matusita’s distances and the divergence. Pairs of classes are averaged with weights P_{i}P_{j}.",
        "J_{1} = tr S_{t}，J_{2} = tr(S_{w}^{−1}S_{b})，J_{3} = ln(|S_{b}| / |S_{w}|)，J_{4} = tr S_{b} / tr S_{w}，J_{5} = |S_{t}| / |S_{w}|。第二行依次是均值间欧氏距离和马氏距离的平方，以及按上面的 Σ_{i} 和正态假设算出的 Bhattacharyya 距离、J-M 距离和散度。多类时按权重 P_{i}P_{j} 对各对类别取平均。",
      ) +
      (missing.length > 0
        ? t(
            ` **Undefined here, as a matrix is singular: ${missing.join(", ")}.**`,
            `**因矩阵奇异而没有定义：${missing.join("、")}。**`,
          )
        : ""),
    lines: table.map((line) =>
      line.flatMap(([symbol, criterion, defined]) =>
        defined ? { symbol, value: ep.score({ means, covariances, priors }, { criterion }) } : [],
      ),
    ),
  };
}

/** The K-L transform comes last. Given priors replace the classes' shares of the samples. */
export function workOut(
  input: Input,
  priors: number[] | undefined,
  samples: Samples,
  matrix: GeneratingMatrix,
): Step[] {
  const own = ep.scatter(input);
  const scatter = ep.scatter(
    { means: own.means, covariances: own.covariances, priors: priors ?? own.priors },
    { inverse: true },
  );
  const [classes, kl] = [classMoments(scatter, samples), karhunenLoeve(scatter, samples, matrix)];
  if (scatter.priors.length === 1) return [classes, kl];
  return [classes, scatterMatrices(scatter), discriminants(scatter), criteria(scatter), kl];
}
