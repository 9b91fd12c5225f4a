// Every method once on each shape of table, small and then ten times as large, to show what grows faster than its job.
import { load } from "eigenpick";
import { simulated } from "../tables.js";

const { methods } = await load();

function rounded(data) {
  data.x.data = data.x.data.map(Math.round);
  return data;
}

const shapes = {
  tall: (times) => simulated({ rows: 1000 * times, columns: 20, classes: 3 }),
  wide: (times) => simulated({ rows: 60, columns: 200 * times }),
  "many classes": (times) => simulated({ rows: 300 * times, columns: 20, classes: 20 }),
  ties: (times) => rounded(simulated({ rows: 1000 * times, columns: 20, classes: 3 })),
};

const withTarget = (data) => ({ x: data.x, target: data.labels });
const named = (list) => list.map(({ name }) => name).filter((name) => name !== "custom");
const needsTarget = ["r2", "pearson", "spearman"];
const dataFor = (method, data) => (needsTarget.includes(method) ? withTarget(data) : data);

const calls = [
  ...named(methods.criteria).map((criterion) => [
    `criterion ${criterion}`,
    (ep, data) => {
      const count = criterion === "log-det-ratio" ? 1 : 8;
      return ep.select(dataFor(criterion, data), { criterion, search: "forward", count });
    },
  ]),
  ...named(methods.searches).map((search) => [
    `search ${search}`,
    (ep, data) => ep.select(data, { search, count: ["exhaustive", "branch-and-bound"].includes(search) ? 2 : 8 }),
  ]),
  ...named(methods.rankings)
    .filter((method) => !named(methods.criteria).includes(method))
    .map((method) => [`ranking ${method}`, (ep, data) => ep.rank(dataFor(method, data), { method, count: 8 })]),
  ...named(methods.classifiers)
    .filter((classifier) => classifier !== "least-squares")
    .flatMap((classifier) => [
      [`validate ${classifier}`, (ep, data) => ep.validate(data, { classifier })],
      [
        `wrapper ${classifier}`,
        (ep, data) => ep.select(data, { criterion: { name: "accuracy", classifier }, search: "forward", count: 3 }),
      ],
    ]),
  ["select with defaults", (ep, data) => ep.select(data)],
  ["score", (ep, data) => ep.score(data)],
  ["estimate", (ep, data) => ep.estimate(data, { count: 8 })],
  ...["pca", "kl", "lda", "scatter"].map((call) => [call, (ep, data) => ep[call](data)]),
];

export default calls.flatMap(([call, ours]) =>
  Object.entries(shapes).flatMap(([shape, make]) =>
    [1, 10].map((times) => ({
      name: `${call}, ${shape} × ${times}`,
      data: () => make(times),
      ours,
      calls: 4,
      timeout: 60,
    })),
  ),
);
