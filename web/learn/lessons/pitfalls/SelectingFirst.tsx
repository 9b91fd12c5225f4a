import { sequence } from "../../../charts/plot/ranges.ts";
import { tex } from "../../../locale/tex.ts";
import { simulate } from "../../parts/simulate.ts";
import { Formulas, P, Part } from "../../parts/text.tsx";
import { type Experiment, Illusion } from "./Illusion.tsx";

const perClass = 25;
const filter = { method: "anova", count: 10 } as const;
const steps = [{ name: "rank", ...filter }] as const;
const validation = { classifier: "nearest-mean", folds: 5 } as const;

const experiment: Experiment = {
  name: "selecting first",
  task: [
    `${2 * perClass} samples of pure noise, in two arbitrary classes. We keep the ${filter.count} best features and classify by the nearest mean, in ${validation.folds} folds. Offer the filter more noise to choose from.`,
    `${2 * perClass} 个纯噪声样本，任意分成两类。保留最好的 ${filter.count} 个特征，用最小距离分类器做 ${validation.folds} 折交叉验证。试试让可供挑选的噪声特征更多。`,
  ],
  knob: ["Noise features", "噪声特征个数"],
  settings: [10, 20, 50, 100, 200, 500, 1000],
  initial: 500,
  log: true,
  ways: [
    ["Wrong: select, then validate", "错误：先选择，后验证"],
    ["Right: select in each fold", "正确：在每一折内选择"],
  ],
  simulate: (columns, seed) => simulate({ seed, perClass }, (_, { normal }) => sequence(columns).map(normal)),
  async validate(ep, columns, seed) {
    const data = this.simulate(columns, seed);
    const chosen = await ep.transform(await ep.rank(data, filter), data);
    return Promise.all([ep.validate(chosen, validation), ep.validate(data, { ...validation, steps, counts: [] })]);
  },
  link: { steps, validation },
};

export function SelectingFirst() {
  return (
    <Part en="Selecting before validating" zh="先选特征，后做验证">
      <P
        en="**Cross-validation** splits the n samples into folds, and predicts each fold with a model f fitted on the others. It is honest only if nothing about that fold has shaped the model, and the choice of features is part of the model. In the accuracy below, f_{−k(i)} has not seen the fold of sample i."
        zh="**交叉验证**把 n 个样本分成若干折，每一折都用在其余各折上训练的模型 f 来预测。只有当这一折完全没有影响过模型时，结果才可信，而特征的选择也是模型的一部分。下面的准确率公式中，f_{−k(i)} 表示训练时不含样本 i 所在的那一折。"
      />
      <Formulas of={[tex`\hat A = \frac1n \sum_{i=1}^n \mathbf{1}\left[ f_{-k(i)}(x_i) = y_i \right]`]} />
      <Illusion experiment={experiment} />
      <P
        en="Among many noise features, some match the labels by luck. Chosen on all the samples, they match the held-out ones too. So repeat every step that learns from data inside each fold, as the workbench does. The honest figure wanders about the guessing line, because the samples are few."
        zh="噪声特征一多，总有一些碰巧与标签吻合。若用全部样本来挑选，它们自然也与留出的样本吻合。所以凡是从数据中学习的步骤，都必须在每一折内重做，工作台正是这样做的。由于样本很少，正确的估计会在随机猜测的水平上下波动。"
      />
    </Part>
  );
}
