import { python } from "../peers.js";
import { simulated, table } from "../tables.js";

const scikitLearn = python(
  "scikit-learn",
  `
import numpy as np
from sklearn.feature_selection import SequentialFeatureSelector
from sklearn.model_selection import PredefinedSplit
from sklearn.neighbors import KNeighborsClassifier
Z = (X - X.mean(0)) / X.std(0)
def run():
    folds = PredefinedSplit(np.arange(len(y)) % 5)
    search = SequentialFeatureSelector(KNeighborsClassifier(1), n_features_to_select=10, cv=folds)
    return search.fit(Z, y).get_support(indices=True)`,
);

function forward(name, data, more) {
  return {
    name: `Forward search, 1-NN, 5 given folds, 10 of ${name}`,
    data,
    ours(ep, input) {
      const folds = input.labels.map((_, i) => i % 5);
      return ep.select(input, { criterion: { name: "accuracy", folds }, search: "forward", count: 10 });
    },
    peer: scikitLearn,
    ...more,
  };
}

// scikit-learn breaks ties between neighbours by row order and averages over folds, so only equal folds of tie-free
// data must give the same subset.
const agree = ({ features }, answer) => String(features) === String(answer);

export default [
  forward("sonar", () => table("sonar"), { target: 300 }),
  forward("satimage", () => table("satimage"), { target: 20 }),
  forward("1280 × 40 simulated", () => simulated({ rows: 1280, columns: 40, classes: 4 }), { agree }),
];
