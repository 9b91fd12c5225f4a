import { r } from "../peers.js";
import { table } from "../tables.js";

const ranger = r(
  "ranger",
  `
library(ranger)
run <- function() {
  ranger(x = X, y = y, num.trees = 100, importance = "impurity", num.threads = 1, seed = 1)$variable.importance
}`,
);

/** Both are random, and ranger's importance is plain impurity, so it is enough that most of our ten are in its twenty. */
function sharesLeaders({ order }, answer) {
  const twentieth = answer.toSorted((a, b) => b - a)[19];
  return order.slice(0, 10).filter((j) => answer[j] >= twentieth).length >= 8;
}

export default [
  ...["satimage", "madelon"].map((name) => ({
    name: `Forest ranking, 100 trees, ${name}`,
    data: () => table(name),
    ours: (ep, data) => ep.rank(data, { method: { name: "forest", trees: 100 } }),
    peer: ranger,
    agree: sharesLeaders,
    target: 2,
  })),
  {
    name: "Forest, 200 trees, fitted to satimage and applied to it",
    data: () => table("satimage"),
    ours: (ep, data) => ep.predict(ep.fit(data, { classifier: "forest" }), data),
  },
];
