import { npm, python } from "../peers.js";
import { simulated } from "../tables.js";

const rowsOf = ({ data, rows, columns }) =>
  Array.from({ length: rows }, (_, i) => Array.from(data.subarray(i * columns, (i + 1) * columns)));

// Each side fits 10 components and projects every row. Peers answer with the scores of the first two rows.
const druid = npm("DruidJS", ["@saehrimnir/druidjs@0.9"], ([{ Matrix, PCA }], { x }) => {
  const matrix = Matrix.from(rowsOf(x));
  return () => {
    const scores = new PCA(matrix, { d: 10 }).transform();
    return [[...scores.row(0)], [...scores.row(1)]];
  };
});

/** Its default, the SVD, suits a wide table, and the covariance matrix a tall one. */
const mlPca = npm("ml-pca", ["ml-pca@4"], ([{ PCA }], { x }) => {
  const rows = rowsOf(x);
  const method = x.rows > x.columns ? "covarianceMatrix" : "SVD";
  return () => {
    const scores = new PCA(rows, { method }).predict(rows, { nComponents: 10 });
    return [scores.getRow(0), scores.getRow(1)];
  };
});

const scikitLearn = python(
  "scikit-learn",
  `
from sklearn.decomposition import PCA
def run(): return PCA(10).fit_transform(X)[:2]`,
);

/** DruidJS does not centre its scores and stops iterating early, so this compares the rows' distance on PC1. */
function agree({ data, columns }, [first, second]) {
  return Math.abs(Math.abs((data[0] - data[columns]) / (first[0] - second[0])) - 1) < 1e-3;
}

function pcaRow(rows, columns, peer, target, suffix = "") {
  return {
    name: `PCA, fit and project 10 components, ${rows} × ${columns}${suffix}`,
    data: () => simulated({ rows, columns }),
    ours: (ep, { x }) => ep.transform(ep.pca(x, { components: 10 }), x),
    peer,
    agree,
    target,
  };
}

function timedAlone(name, rows, columns, ours, memory) {
  return { name: `${name}, ${rows} × ${columns}`, data: () => simulated({ rows, columns, classes: 5 }), ours, memory };
}

export default [
  pcaRow(20000, 200, [druid, mlPca], 4),
  pcaRow(2000, 500, [druid, mlPca], 4),
  pcaRow(62, 2000, [druid, mlPca], 15),
  pcaRow(20000, 200, scikitLearn, 1 / 3, ", against native code"),
  timedAlone("PCA, all components", 2000, 500, (ep, data) => ep.pca(data)),
  timedAlone("Scatter matrices", 20000, 200, (ep, data) => ep.scatter(data)),
  ...[
    [50000, 200],
    [200, 50000],
  ].flatMap(([rows, columns]) => [
    timedAlone("PCA, 10 components", rows, columns, (ep, data) => ep.pca(data, { components: 10 }), 3),
    timedAlone(
      "K-L by separability",
      rows,
      columns,
      (ep, data) => ep.kl(data, { order: "separability", components: 10 }),
      3,
    ),
    timedAlone(
      "K-L on the autocorrelation",
      rows,
      columns,
      (ep, data) => ep.kl(data, { matrix: "autocorrelation", components: 10 }),
      3,
    ),
    timedAlone("LDA", rows, columns, (ep, data) => ep.lda(data), 3),
  ]),
];
