import { python } from "../peers.js";
import { simulated, table } from "../tables.js";

const scikitLearn = (steps, answer) =>
  python(
    "scikit-learn",
    `
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.feature_selection import SelectKBest
from sklearn.model_selection import LeaveOneOut, PredefinedSplit, cross_val_predict
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
def run():
    model = make_pipeline(${steps})
    return ${answer}`,
  );
const validated = (folds) => `np.mean(cross_val_predict(model, X, y, cv=${folds}) == y)`;
const sameAccuracy = ({ accuracy }, answer) => Math.abs(accuracy - answer) < 1e-12;

const tall = () => simulated({ rows: 20000, columns: 100, classes: 3 });
const projected = ["standardize", { name: "pca", components: 10 }];
const projectedInPython = 'StandardScaler(), PCA(10, svd_solver="covariance_eigh")';

// The peer draws no curve, so neither do these. They still score the baseline on all features, which it does not.
export default [
  {
    name: "Fit standardize, PCA and LDA, 20000 × 100 simulated",
    data: tall,
    ours: (ep, data) => ep.fit(data, { steps: projected, classifier: "lda" }),
    peer: scikitLearn(
      `${projectedInPython}, LinearDiscriminantAnalysis()`,
      "model.fit(X, y)[1].explained_variance_ratio_",
    ),
    agree: ({ steps }, answer) => answer.every((share, k) => Math.abs(share - steps[1].explainedRatio[k]) < 1e-9),
  },
  {
    name: "Fit and predict with standardize, PCA and 5-NN, 20000 × 100 simulated",
    data: tall,
    ours: (ep, data) => ep.predict(ep.fit(data, { steps: projected, classifier: { name: "knn", k: 5 } }), data),
    peer: scikitLearn(`${projectedInPython}, KNeighborsClassifier(5)`, "model.fit(X, y).predict(X)"),
    agree: ({ labels }, answer) => answer.every((label, i) => label === labels[i]),
  },
  {
    name: "Validate standardize and 1-NN, sonar, leave-one-out",
    data: () => table("sonar"),
    ours: (ep, data) => ep.validate(data, { steps: ["standardize"], classifier: "knn", folds: "leave-one-out" }),
    peer: scikitLearn("StandardScaler(), KNeighborsClassifier(1)", validated("LeaveOneOut()")),
    agree: sameAccuracy,
  },
  {
    name: "Validate ANOVA, standardize and 1-NN, 40 × 3000 simulated, leave-one-out",
    data: () => simulated({ rows: 40, columns: 3000 }),
    ours: (ep, data) =>
      ep.validate(data, {
        steps: [{ name: "rank", method: "anova", count: 20 }, "standardize"],
        classifier: "knn",
        folds: "leave-one-out",
        counts: [],
      }),
    peer: scikitLearn("SelectKBest(k=20), StandardScaler(), KNeighborsClassifier(1)", validated("LeaveOneOut()")),
    agree: sameAccuracy,
  },
  {
    name: "Validate LDA, satimage, 5 given folds",
    data: () => table("satimage"),
    ours: (ep, data) => ep.validate(data, { folds: data.labels.map((_, i) => i % 5) }),
    peer: scikitLearn("LinearDiscriminantAnalysis()", validated("PredefinedSplit(np.arange(len(y)) % 5)")),
    agree: ({ accuracy }, answer) => Math.abs(accuracy - answer) < 1e-3,
  },
];
