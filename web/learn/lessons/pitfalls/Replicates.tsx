import { sequence } from "../../../charts/plot/ranges.ts";
import { simulate } from "../../parts/simulate.ts";
import { P, Part } from "../../parts/text.tsx";
import { type Experiment, Illusion } from "./Illusion.tsx";

const subjects = 40;
const features = sequence(8);
const specimenName = (index: number): string => `s${index + 1}`;
const validation = { classifier: "knn", folds: 5 } as const;

const experiment: Experiment = {
  name: "replicates",
  task: [
    `${subjects} specimens in two arbitrary classes, each measured several times, and a nearest-neighbour classifier. Measure each specimen more often.`,
    `${subjects} 份样品任意分成两类，每份重复测量若干次，用最近邻法分类。试试增加重复次数。`,
  ],
  knob: ["Measurements of each specimen", "每份样品的测量次数"],
  settings: [1, 2, 3, 4, 5, 6],
  initial: 3,
  ways: [
    ["Wrong: folds of rows", "错误：按行分折"],
    ["Right: folds of specimens", "正确：按样品分折"],
  ],
  simulate(repeats, seed) {
    const specimens = simulate({ seed, perClass: subjects / 2 }, (_, { normal }) => features.map(normal)).x;
    const specimenOf = (row: number): number => Math.floor(row / repeats);
    const data = simulate({ seed: seed + 1000, perClass: (repeats * subjects) / 2 }, (_, { normal }, row) =>
      specimens[specimenOf(row)].map((value) => value + 0.25 * normal()),
    );
    return { ...data, groups: data.x.map((_, row) => specimenName(specimenOf(row))) };
  },
  validate(ep, repeats, seed) {
    const data = this.simulate(repeats, seed);
    // Each row passes for a specimen, so with one measurement the two ways have the same folds.
    const rows = { ...data, groups: Array.from(data.labels ?? [], (_, row) => specimenName(row)) };
    return Promise.all([ep.validate(rows, validation), ep.validate(data, validation)]);
  },
  link: { steps: [], validation },
};

export function Replicates() {
  return (
    <Part en="Replicates" zh="重复测量">
      <P
        en="Three sniffs of one bottle, or ten spectra of one leaf, are not independent samples. If folds are drawn row by row, a held-out row nearly always has a twin in the training set."
        zh="同一瓶样品测三次，或同一片叶子测十条光谱，得到的并不是独立的样本。如果逐行随机分折，留出的那一行几乎总有一个“孪生兄弟”留在训练集中。"
      />
      <Illusion experiment={experiment} />
      <P
        en="The classifier recognises the specimen, not its class. Keep all the rows of a specimen in one fold: in the workbench, give the column that names it the role of **group**."
        zh="分类器认出的是样品，而不是类别。应把同一样品的所有行放在同一折：在工作台中，把标明样品的那一列设为**分组**。"
      />
    </Part>
  );
}
