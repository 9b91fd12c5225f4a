import type { ComponentType } from "preact";
import type { Phrase } from "../../locale/index.ts";

export interface Page {
  /** The address is learn/#id. */
  id: string;
  mark: string;
  title: Phrase;
  summary: Phrase;
  load: () => Promise<{ default: ComponentType }>;
}

export const pages: readonly Page[] = [
  {
    id: "criteria",
    mark: "1",
    title: ["Separability criteria", "类别可分性判据"],
    summary: [
      "Selecting and extracting, the scatter matrices, and what makes a criterion good.",
      "特征选择与特征提取、离散度矩阵，以及好的判据应有的性质。",
    ],
    load: () => import("../lessons/criteria/index.tsx"),
  },
  {
    id: "kl",
    mark: "2",
    title: ["The K-L transform", "K-L 变换"],
    summary: [
      "The axes that lose least, the choice of generating matrix, and digits rebuilt.",
      "均方误差最小的坐标轴、产生矩阵的选择，以及手写数字的重构。",
    ],
    load: () => import("../lessons/kl/index.tsx"),
  },
  {
    id: "fisher",
    mark: "3",
    title: ["Fisher’s direction", "Fisher 投影方向"],
    summary: [
      "The axis that separates best, and data on which PCA picks the wrong one.",
      "最能区分类别的方向，以及主成分分析选错方向的例子。",
    ],
    load: () => import("../lessons/fisher/index.tsx"),
  },
  {
    id: "searching",
    mark: "4",
    title: ["Searching for a subset", "特征子集的搜索"],
    summary: [
      "Sequential searches, branch and bound, and a race of three heuristics.",
      "顺序搜索、分支定界法，以及三种启发式算法的比赛。",
    ],
    load: () => import("../lessons/searching/index.tsx"),
  },
  {
    id: "filters",
    mark: "5",
    title: ["Filters", "过滤式方法"],
    summary: [
      "What correlation, mutual information and ReliefF each see, and what they miss.",
      "相关系数、互信息和 ReliefF 各自能发现什么，又会漏掉什么。",
    ],
    load: () => import("../lessons/filters/index.tsx"),
  },
  {
    id: "enose",
    mark: "6",
    title: ["From curves to features", "从响应曲线到特征"],
    summary: [
      "An electronic nose: baselines, the features of a curve, and the choice of sensors.",
      "电子鼻：基线校正、曲线特征的提取与传感器阵列优化。",
    ],
    load: () => import("../lessons/enose/index.tsx"),
  },
  {
    id: "pitfalls",
    mark: "7",
    title: ["How to fool yourself", "如何骗过自己"],
    summary: [
      "Three ways to get a fine accuracy from data that holds nothing.",
      "从毫无信息的数据中得到漂亮准确率的三种办法。",
    ],
    load: () => import("../lessons/pitfalls/index.tsx"),
  },
  {
    id: "worksheet",
    mark: "✎",
    title: ["Worksheet", "习题演算"],
    summary: [
      "Type in an exercise and check every step of your working. Results copy as LaTeX.",
      "输入一道习题，逐步核对演算过程；结果可复制为 LaTeX。",
    ],
    load: () => import("../worksheet/index.tsx"),
  },
];
