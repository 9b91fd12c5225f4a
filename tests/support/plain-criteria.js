// The criteria straight from their definitions, with no updates and no care for speed, and seeded tables to try them on.

const sum = (values) => values.reduce((total, value) => total + value, 0);
const range = (length) => Array.from({ length }, (_, i) => i);
const mix = (a, s, b, t) => a.map((row, i) => row.map((value, j) => s * value + t * b[i][j]));
const outer = (v) => v.map((a) => v.map((b) => a * b));
const trace = (a) => sum(a.map((row, i) => row[i]));
const traceOfProduct = (a, b) => sum(a.flatMap((row, i) => row.map((value, j) => value * b[j][i])));
const meanRow = (rows) => rows[0].map((_, j) => sum(rows.map((row) => row[j])) / rows.length);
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

function covariance(rows, divisor) {
  const mean = meanRow(rows);
  return mean.map((a, i) => mean.map((b, j) => sum(rows.map((row) => (row[i] - a) * (row[j] - b))) / divisor));
}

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

/** Simulated classes that differ in mean and spread, on columns that share three factors; `noise` is what is their own. */
export function correlatedTable({ seed, rows = 90, columns = 8, classes = 3, noise = 1, signal = 0.6 }) {
  let state = seed;
  const uniform = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (state + 0.5) / 2 ** 32;
  };
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  const loadings = range(columns).map(() => range(3).map(normal));
  const means = range(classes).map(() => range(columns).map(() => signal * normal()));
  const labels = range(rows).map((i) => (i < 3 * classes ? i % classes : Math.floor(uniform() * classes)));
  const x = labels.map((label) => {
    const factors = range(3).map(() => normal() + 0.3 * label);
    const own = (j) => noise * (means[label][j] + normal() * (1 + 0.2 * ((label + j) % 3)));
    return loadings.map((weights, j) => sum(weights.map((weight, k) => weight * factors[k])) + own(j));
  });
  const weights = range(columns).map(normal);
  return {
    x,
    labels,
    target: x.map((row) => sum(row.map((value, j) => value * weights[j])) + 3 * Math.max(noise, 0.05) * normal()),
  };
}

/** The table with further columns, each a function of a row and its label. */
export const withColumns = (data, makers, at = 0) => ({
  ...data,
  x: data.x.map((row, i) => row.toSpliced(at, 0, ...makers.map((make) => make(row, data.labels[i])))),
});
