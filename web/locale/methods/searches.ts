import type { SearchMethod } from "../../lib/index.ts";
import { tex } from "../tex.ts";
import type { MethodTexts, OptionText } from "./types.ts";

const stop: OptionText = {
  label: ["Stop", "停止条件"],
  choices: {
    count: ["At the number of features", "达到特征个数"],
    "first-decline": ["When the score first falls", "判据首次下降"],
  },
};
const start: OptionText = {
  label: ["Start from", "初始子集"],
  choices: { forward: ["Forward search's subset", "顺序前进法的结果"], random: ["A random subset", "随机子集"] },
};
const iterations: OptionText = { label: ["Iterations", "迭代次数"] };

export const searches: MethodTexts<SearchMethod> = {
  "floating-forward": {
    name: ["Floating forward (SFFS)", "顺序浮动前进法（SFFS）"],
    use: [
      "A good default: after each addition it takes features out again while that beats the best smaller subset.",
      "稳妥的默认选择：每加入一个特征，只要剔除某个特征能胜过已知的同规模子集，就继续剔除。",
    ],
    formula: tex`X \leftarrow X + x^+, \quad \allowbreak {J(X - x^-) > J^*_{|X| - 1}} \Rightarrow {X \leftarrow X - x^-}`,
  },
  "floating-backward": {
    name: ["Floating backward (SBFS)", "顺序浮动后退法（SBFS）"],
    use: [
      "For keeping most features: after each removal it puts features back while that beats the best larger subset.",
      "适合保留大部分特征：每剔除一个特征，只要加回某个特征能胜过已知的同规模子集，就继续加回。",
    ],
    formula: tex`X \leftarrow X - x^-, \quad \allowbreak {J(X + x^+) > J^*_{|X| + 1}} \Rightarrow {X \leftarrow X + x^+}`,
  },
  individual: {
    name: ["Individually best", "单独最优特征组合"],
    use: [
      "The fastest, and optimal when the criterion is a sum over features; it is blind to redundancy.",
      "速度最快；判据可写成各特征之和时即为最优，但看不到特征之间的冗余。",
    ],
    formula: tex`J(x_1) \ge J(x_2) \ge \dots \ge J(x_D), \quad \allowbreak {X = \{x_1, \dots, x_d\}}`,
  },
  forward: {
    name: ["Forward (SFS)", "顺序前进法（SFS）"],
    use: [
      "Quick for choosing a few of many features. A feature once added is never taken out.",
      "从大量特征中挑选少数几个时很快；特征一旦入选就不再剔除。",
    ],
    formula: tex`x^+ = \operatorname*{arg\,max}_{x \notin X} J(X + x)`,
    options: { stop },
  },
  backward: {
    name: ["Backward (SBS)", "顺序后退法（SBS）"],
    use: [
      "Keeps features that work only together, but needs enough samples to score all features at once.",
      "能保留只有组合起来才有用的特征，但需要足够的样本来评价全部特征。",
    ],
    formula: tex`x^- = \operatorname*{arg\,max}_{x \in X} J(X - x)`,
    options: { stop },
  },
  "plus-l-minus-r": {
    name: ["Plus l, minus r", "增 l 减 r 法"],
    use: [
      "Adds l features and removes r in each round, so that an early choice can be undone.",
      "每轮加入 l 个特征、剔除 r 个特征，使早先的选择有机会被纠正。",
    ],
    formula: tex`X \leftarrow X + \{x^+_1, \dots, x^+_l\} - \{x^-_1, \dots, x^-_r\}`,
    options: { l: { label: ["Additions l", "每轮加入数 l"] }, r: { label: ["Removals r", "每轮剔除数 r"] } },
  },
  exhaustive: {
    name: ["Exhaustive", "穷举法"],
    use: [
      "Proves the best subset under any criterion, as long as the subsets are few enough to count through.",
      "对任何判据都能得到最优子集，但只适用于组合数不大的情形。",
    ],
    formula: tex`C_D^d = \frac{D!}{d! \, (D - d)!}`,
  },
  "branch-and-bound": {
    name: ["Branch and bound", "分支定界法"],
    use: [
      "Proves the best subset without scoring most of them. It needs a monotone criterion.",
      "无需评价大部分子集即可得到最优解；要求判据具有单调性。",
    ],
    formula: tex`{Y \subseteq X,} \; {J(X) \le B} \Rightarrow {J(Y) \le B}`,
    options: {
      tree: {
        label: ["Tree", "搜索树"],
        choices: { fast: ["Fast", "快速"], textbook: ["As in textbooks", "教材画法"] },
      },
    },
  },
  annealing: {
    name: ["Simulated annealing", "模拟退火算法"],
    use: [
      "For large problems with local optima: it accepts some worse swaps, fewer as the temperature T falls.",
      "适合局部最优较多的大规模问题：以一定概率接受变差的交换，概率随温度 T 下降而减小。",
    ],
    formula: tex`P = \min(1, e^{\Delta J / T})`,
    options: { iterations, start },
  },
  tabu: {
    name: ["Tabu search", "禁忌搜索算法"],
    use: [
      "Climbs out of local optima: it always makes the best swap, but may not undo the recent ones, T.",
      "用于跳出局部最优：每步都做最好的交换，但禁忌表 T 中的近期操作不得撤销。",
    ],
    formula: tex`X \leftarrow \operatorname*{arg\,max}_{Y \in N(X) \setminus T} J(Y)`,
    options: { iterations, tenure: { label: ["Tabu tenure", "禁忌长度"] }, start },
  },
  genetic: {
    name: ["Genetic algorithm", "遗传算法"],
    use: [
      "Explores widely, by crossing and mutating a population of subsets; for criteria with many peaks.",
      "通过子集种群的选择、交叉和变异进行大范围搜索，适合多峰的判据。",
    ],
    formula: tex`X' \subseteq X_a \cup X_b, \quad \allowbreak {|X'| = d}`,
    options: {
      population: { label: ["Population", "种群规模"] },
      generations: { label: ["Generations", "进化代数"] },
      mutation: { label: ["Chance of mutation", "变异概率"] },
      start,
    },
  },
};
