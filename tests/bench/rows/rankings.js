import { python, weka } from "../peers.js";
import { simulated, table } from "../tables.js";

const within = (tolerance) => (result, answer) =>
  answer.length === result.scores.length && answer.every((score, j) => Math.abs(score - result.scores[j]) <= tolerance);
const rankBy = (method) => (ep, data) => ep.rank(data, { method });

const wekaRelief = weka(
  "Weka",
  `
var relief = new ReliefFAttributeEval();
relief.buildEvaluator(data);
var scores = new double[data.numAttributes() - 1];
for (int j = 0; j < scores.length; j++) scores[j] = relief.evaluateAttribute(j);
return scores;`,
);
const skrebate = python(
  "skrebate",
  `
from skrebate import ReliefF
def run(): return ReliefF(n_neighbors=10, n_jobs=1).fit(X, y).feature_importances_`,
);
const scikitLearn = (call) =>
  python(
    "scikit-learn",
    `
from sklearn.feature_selection import ${call}
def run(): return ${call}(X, y, random_state=0)`,
  );
const minepy = python(
  "minepy",
  `
from minepy import MINE
def run():
    mine = MINE(alpha=0.6, c=15)
    mine.compute_score(X[:, 0], y)
    return [mine.mic()]`,
);

/** Simulated columns, with a target that is a noisy wave of the first. */
function waves(rows, columns) {
  const { x } = simulated({ rows, columns });
  const noise = simulated({ rows, columns: 1, seed: 2 }).x.data;
  return { x, target: noise.map((value, i) => Math.sin(x.data[i * columns]) + 0.3 * value) };
}

// satimage holds whole numbers, and each peer breaks ties its own way, so its scores agree only roughly. The simulated
// tables have no ties and must agree closely.
export default [
  {
    name: "ReliefF, satimage",
    data: () => table("satimage"),
    ours: rankBy("relieff"),
    peer: wekaRelief,
    agree: within(1e-4),
    target: 20,
  },
  {
    name: "ReliefF, satimage's first 2000 rows",
    data: () => table("satimage", { rows: 2000 }),
    ours: rankBy("relieff"),
    peer: skrebate,
    // skrebate has its own rule for more than two classes, so the scores agree only roughly.
    agree: within(0.03),
    target: 100,
  },
  {
    name: "ReliefF, 2000 × 100 simulated, two classes",
    data: () => simulated({ rows: 2000, columns: 100 }),
    ours: rankBy("relieff"),
    peer: [wekaRelief, skrebate],
    agree: within(1e-9),
    target: 20,
  },
  {
    name: "RReliefF, 4000 × 30 simulated",
    data: () => waves(4000, 30),
    ours: rankBy("relieff"),
    peer: wekaRelief,
    agree: within(1e-9),
    target: 20,
  },
  {
    name: "Mutual information, satimage",
    data: () => table("satimage"),
    ours: rankBy("mutual-information"),
    peer: scikitLearn("mutual_info_classif"),
    agree: within(0.03),
    target: 10,
  },
  {
    name: "Mutual information, 6000 × 36 simulated, six classes",
    data: () => simulated({ rows: 6000, columns: 36, classes: 6 }),
    ours: rankBy("mutual-information"),
    peer: scikitLearn("mutual_info_classif"),
    agree: within(1e-4),
    target: 10,
  },
  {
    name: "Mutual information, 6000 × 36 simulated, a target",
    data: () => waves(6000, 36),
    ours: rankBy("mutual-information"),
    peer: scikitLearn("mutual_info_regression"),
    agree: within(1e-4),
  },
  {
    name: "MIC, one pair of 5000 points",
    data: () => waves(5000, 1),
    ours: rankBy("mic"),
    peer: minepy,
    agree: within(1e-9),
    target: 5,
  },
  { name: "FCBF, 100 × 20000 simulated", data: () => simulated({ rows: 100, columns: 20000 }), ours: rankBy("fcbf") },
  { name: "mRMR, 100 × 20000 simulated", data: () => simulated({ rows: 100, columns: 20000 }), ours: rankBy("mrmr") },
];
