import type { Phrase } from "../../locale/index.ts";
import type { Given, TypedClass } from "./read.ts";

export interface Exercise {
  given: Given;
  classes: TypedClass[];
}

export const emptyClass: TypedClass = { mean: "", covariance: "", prior: "", samples: "" };

const exercise = (given: Given, ...classes: Partial<TypedClass>[]): Exercise => ({
  given,
  classes: classes.map((typed) => ({ ...emptyClass, ...typed })),
});

export const examples: { name: Phrase; exercise: Exercise }[] = [
  {
    name: ["K-L from a covariance", "由协方差矩阵求 K-L 变换"],
    exercise: exercise("moments", { covariance: "19.5  9.5\n9.5   7.5" }),
  },
  {
    name: ["Two classes, by J₂", "两类问题的 J₂ 特征提取"],
    exercise: exercise(
      "moments",
      { mean: "1 3 -1", covariance: "4 1 0\n1 4 0\n0 0 1", prior: "1/2" },
      { mean: "-1 -1 1", covariance: "2 1 0\n1 2 0\n0 0 1", prior: "1/2" },
    ),
  },
  {
    name: ["A few samples", "由样本计算"],
    exercise: exercise("samples", { samples: "1 2\n2 3\n3 3\n4 6" }, { samples: "3 0\n4 2\n6 2\n7 4" }),
  },
];
