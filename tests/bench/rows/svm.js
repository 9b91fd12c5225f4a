import { toRows } from "eigenpick";
import { python } from "../peers.js";
import { simulated, table } from "../tables.js";

const scikitLearn = (answer) =>
  python(
    "scikit-learn",
    `
from sklearn.feature_selection import RFE
from sklearn.preprocessing import scale
from sklearn.svm import SVC
def run():
    Z = scale(X)
    return ${answer}`,
  );

export default [
  ...["satimage", "madelon"].map((name) => ({
    name: `Standardize, fit an RBF SVM and predict, ${name}`,
    data: () => table(name),
    ours: (ep, data) => {
      const { labels } = ep.predict(ep.fit(data, { steps: ["standardize"], classifier: "svm" }), data);
      return labels.filter((label, i) => label === data.labels[i]).length / labels.length;
    },
    peer: scikitLearn("np.mean(SVC().fit(Z, y).predict(Z) == y)"),
    agree: (accuracy, answer) => Math.abs(accuracy - answer) < 1e-3,
    target: 2,
  })),
  {
    name: "RFE, one column a step, to 10 of colon",
    data: () => table("colon"),
    ours: (ep, data) => ep.rank(data, { method: { name: "rfe", step: 1 }, count: 10 }),
    peer: scikitLearn('RFE(SVC(kernel="linear"), n_features_to_select=10).fit(Z, y).get_support(indices=True)'),
    // Over 2000 rounds close weights change places: with its rows reversed, scikit-learn keeps 5 of its own 10.
    // So the subsets need only be equally accurate.
    agree({ features }, answer, data, ep) {
      const accuracy = (kept) => {
        const x = toRows(data.x).map((row) => kept.map((j) => row[j]));
        const options = { steps: ["standardize"], classifier: { name: "svm", kernel: "linear" }, repeats: 5 };
        return ep.validate({ x, labels: data.labels }, options).accuracy;
      };
      return accuracy([...features]) > accuracy(answer) - 0.03;
    },
    target: 20,
  },
  {
    name: "Tune an SVM's c and gamma, 400 × 10 simulated, 40 classes",
    data: () => simulated({ rows: 400, columns: 10, classes: 40 }),
    ours: (ep, data) => ep.fit(data, { classifier: { name: "svm", c: [1, 10], gamma: [0.03, 0.1] } }),
  },
];
