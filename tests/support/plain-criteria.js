// The criteria straight from their definitions, with no updates and no care for speed.
import { mean as meanRow, moment, range, sum } from "./algebra.js";

const mix = (a, s, b, t) => a.map((row, i) => row.map((value, j) => s * value + t * b[i][j]));
const outer = (v) => v.map((a) => v.map((b) => a * b));
const trace = (a) => sum(a.map((row, i) => row[i]));
const traceOfProduct = (a, b) => sum(a.flatMap((row, i) => row.map((value, j) => value * b[j][i])));
const minus = (a, b) => a.map((value, j) => value - b[j]);

/** Gauss-Jordan elimination of a positive definite matrix. */
function invert(matrix) {
  const size = matrix.length;
  const rows = matrix.map((row, i) => [...row, ...range(size).map((j) => Number(i === j))]);
  let logDeterminant = 0;
  for (const k of range(size)) {
    const pivot = rows[k][k];
    logDeterminant += Math.log(pivot);
    rows[k] = rows[k].map((value) => value / pivot);
    for (const i of range(size)) if (i !== k) rows[i] = rows[i].map((value, j) => value - rows[i][k] * rows[k][j]);
  }
  return { inverse: rows.map((row) => row.slice(size)), logDeterminant };
}

const covariance = (rows, divisor) => moment(rows, meanRow(rows), divisor);

function chernoff(a, b, s) {
  const { inverse, logDeterminant } = invert(mix(a.sigma, 1 - s, b.sigma, s));
  const own = (1 - s) * invert(a.sigma).logDeterminant + s * invert(b.sigma).logDeterminant;
  return (s * (1 - s) * traceOfProduct(inverse, outer(minus(a.mean, b.mean))) + logDeterminant - own) / 2;
}

function rSquared(x, target) {
  const all = covariance(
    x.map((row, i) => [...row, target[i]]),
    1,
  );
  return 1 - 1 / (invert(all).inverse.at(-1).at(-1) * all.at(-1).at(-1));
}

export function plainScore(data, criterion, features, shrinkage = 0) {
  const { name, combine = "mean", s = 0.5 } = typeof criterion === "string" ? { name: criterion } : criterion;
  const x = data.x.map((row) => features.map((j) => row[j]));
  if (name === "r2") return rSquared(x, data.target);
  const classes = [...new Set(data.labels)].sort().map((label) => {
    const rows = x.filter((_, i) => data.labels[i] === label);
    return { rows, prior: rows.length / x.length, mean: meanRow(rows) };
  });
  const pooled = classes.map(({ rows }) => covariance(rows, x.length)).reduce((a, b) => mix(a, 1, b, 1));
  const between = mix(covariance(x, x.length), 1, pooled, -1);
  const target = pooled.map((row, i) => row.map((value, j) => (i === j ? value : 0)));
  const shrunk = (matrix) => mix(matrix, 1 - shrinkage, target, shrinkage);
  const within = shrunk(pooled);
  for (const each of classes)
    each.sigma = shrunk(each.rows.length > 1 ? covariance(each.rows, each.rows.length - 1) : pooled);

  const overPairs = (distance) => {
    const pairs = classes.flatMap((a, i) => classes.slice(i + 1).map((b) => [distance(a, b), a.prior * b.prior]));
    if (combine === "min") return Math.min(...pairs.map(([value]) => value));
    if (combine === "sum") return sum(pairs.map(([value]) => value));
    return sum(pairs.map(([value, weight]) => value * weight)) / sum(pairs.map(([, weight]) => weight));
  };
  const spread = (a, b) => outer(minus(a.mean, b.mean));
  const oneWay = (a, b) => traceOfProduct(invert(a.sigma).inverse, mix(b.sigma, 1, spread(a, b), 1)) - features.length;
  return {
    "total-scatter": () => trace(pooled) + trace(between),
    fisher: () => traceOfProduct(invert(within).inverse, between),
    "log-det-ratio": () => invert(between).logDeterminant - invert(within).logDeterminant,
    "trace-ratio": () => trace(between) / trace(pooled),
    "det-ratio": () => Math.exp(invert(mix(within, 1, between, 1)).logDeterminant - invert(within).logDeterminant),
    euclidean: () => overPairs((a, b) => trace(spread(a, b))),
    mahalanobis: () => overPairs((a, b) => traceOfProduct(invert(within).inverse, spread(a, b))),
    bhattacharyya: () => overPairs((a, b) => chernoff(a, b, 0.5)),
    chernoff: () => overPairs((a, b) => chernoff(a, b, s)),
    "jeffries-matusita": () => overPairs((a, b) => Math.sqrt(2 * (1 - Math.exp(-chernoff(a, b, 0.5))))),
    divergence: () => overPairs((a, b) => (oneWay(a, b) + oneWay(b, a)) / 2),
  }[name]();
}

export const monotoneCriteria = [
  "fisher",
  "total-scatter",
  "det-ratio",
  "r2",
  "bhattacharyya",
  { name: "chernoff", s: 0.3, combine: "sum" },
  ...["euclidean", "mahalanobis", "jeffries-matusita", "divergence"].flatMap((name) => [
    name,
    { name, combine: "min" },
  ]),
  { name: "mahalanobis", combine: "sum" },
];

export function subsetsOf(items, count) {
  if (count === 0) return [[]];
  return items.flatMap((item, i) => subsetsOf(items.slice(i + 1), count - 1).map((rest) => [item, ...rest]));
}
