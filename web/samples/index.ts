// Public tables to try. THIRD-PARTY-NOTICES.md says where each copy comes from.
import type { Phrase } from "../locale/index.ts";

export interface Sample {
  title: Phrase;
  description: Phrase;
  credit: string;
  rows: number;
  features: number;
  /** The last column, where it holds classes. */
  label?: string;
  /** The last column, where it holds a quantity to predict. */
  target?: string;
}

const table = {
  iris: {
    title: ["Iris", "鸢尾花"],
    description: ["Sepal and petal sizes of three species of iris.", "三种鸢尾花的萼片与花瓣尺寸。"],
    credit: "E. Anderson; R. A. Fisher",
    rows: 150,
    features: 4,
    label: "species",
  },
  wine: {
    title: ["Wine", "葡萄酒"],
    description: [
      "Chemical analyses of wines from three cultivars, on very different scales.",
      "三个品种葡萄酒的化学成分，各特征的量纲相差悬殊。",
    ],
    credit: "M. Forina et al.",
    rows: 178,
    features: 13,
    label: "cultivar",
  },
  "breast-cancer": {
    title: ["Breast cancer", "乳腺癌"],
    description: [
      "Strongly correlated measures of cell nuclei from benign and malignant masses.",
      "良性与恶性肿块的细胞核测量值，特征之间高度相关。",
    ],
    credit: "W. H. Wolberg, W. N. Street, O. L. Mangasarian",
    rows: 569,
    features: 30,
    label: "diagnosis",
  },
  sonar: {
    title: ["Sonar", "声呐"],
    description: [
      "Energy in 60 frequency bands of echoes from rocks and metal cylinders.",
      "岩石与金属圆柱的回波在 60 个频带上的能量。",
    ],
    credit: "R. P. Gorman, T. J. Sejnowski",
    rows: 208,
    features: 60,
    label: "object",
  },
  ionosphere: {
    title: ["Ionosphere", "电离层"],
    description: [
      "Radar returns that do or do not show structure. One column is constant.",
      "显示或未显示电离层结构的雷达回波，其中一列是常数。",
    ],
    credit: "V. G. Sigillito, S. P. Wing, L. V. Hutton, K. B. Baker",
    rows: 351,
    features: 34,
    label: "class",
  },
  digits: {
    title: ["Handwritten digits", "手写数字"],
    description: ["The digits 0 to 9 as images of 8 × 8 grey levels.", "数字 0 到 9 的 8 × 8 灰度图像。"],
    credit: "E. Alpaydin, C. Kaynak",
    rows: 1797,
    features: 64,
    label: "digit",
  },
  diabetes: {
    title: ["Diabetes", "糖尿病"],
    description: [
      "Ten measurements of each patient, and a number to predict: the disease's progress a year later.",
      "每位患者的十项指标，以及待预测的数值：一年后的病情进展。",
    ],
    credit: "B. Efron, T. Hastie, I. Johnstone, R. Tibshirani",
    rows: 442,
    features: 10,
    target: "progression",
  },
} satisfies Record<string, Sample>;

export type SampleName = keyof typeof table;

export const samples: Record<SampleName, Sample> = table;

export const sampleNames = Object.keys(samples) as SampleName[];

/** A sample's CSV text. Each is a chunk of its own, fetched on first use. */
export async function loadSample(name: SampleName): Promise<string> {
  return (await import(`./${name}.csv?raw`)).default;
}
