import { expect, test } from "vitest";
import { load, toRows } from "../../../web/lib/index.ts";
import { dot, expectClose, range, sum, transpose } from "../../support/algebra.js";
import { uniforms } from "../../support/random.js";
import { sample } from "../../support/samples.js";
import { correlatedTable } from "../../support/simulated.js";

const ep = await load();
const diabetes = sample("diabetes");
const lasso = (data, options, count) => ep.rank(data, { method: { name: "lasso", ...options }, count });

function standardised(values) {
  const offsets = values.map((value) => value - sum(values) / values.length);
  const deviation = Math.sqrt(dot(offsets, offsets) / values.length);
  return { z: offsets.map((value) => value / deviation), deviation };
}

/** The signed coefficients at the chosen penalty, by column. */
function coefficientsOf({ path, scores }) {
  const row = toRows(path.coefficients)[path.chosen];
  return Array.from(scores, (_, j) => row[path.features.indexOf(j)] ?? 0);
}

test("equals R's glmnet: least squares, logistic and grouped multinomial", () => {
  const near = (data, penalty, scores) => expectClose([...lasso(data, { penalty }).scores], scores, 3e-3);
  near(diabetes, 2, [0, 7.5682, 24.6228, 13.1778, 2.7169, 0, 10.0536, 0, 23.1479, 1.69037]);
  const kept = { 7: 0.524045, 10: 0.234487, 20: 2.11433, 21: 0.689053, 24: 0.143848, 27: 1.10777, 28: 0.143857 };
  near(
    sample("breast-cancer"),
    0.02,
    range(30).map((j) => kept[j] ?? 0),
  );
  near(
    sample("wine"),
    0.02,
    [1.03302, 0.212358, 0.481599, 0.416659, 0, 0, 1.3152, 0, 0, 0.918324, 0.648128, 0.706058, 1.37575],
  );
});

test.each([
  [80, 12, 1, 1],
  [20, 90, 1, 0.01],
  [20, 90, 0.1, 1],
])("meets the conditions of an optimum on %i × %i, with l1Ratio %f", (rows, columns, l1Ratio, noise) => {
  const { x, labels } = correlatedTable({ seed: 3, rows, columns, noise });
  const target = x.map((row, i) => 10 * (row[0] - row[5] + labels[i] + Math.sin(i)));
  const penalty = 0.05;
  const beta = coefficientsOf(lasso({ x, target }, { penalty, l1Ratio }));
  const z = transpose(x).map((column) => standardised(column).z);
  const y = standardised(target);
  const residuals = transpose(z).map((row, i) => y.z[i] * y.deviation - dot(row, beta));
  for (const [j, b] of beta.entries()) {
    const pull = (dot(z[j], residuals) / rows / penalty - ((1 - l1Ratio) * b) / y.deviation) / l1Ratio;
    if (b === 0) expect(Math.abs(pull)).toBeLessThan(1 + 1e-6);
    else expect(pull).toBeCloseTo(Math.sign(b), 6);
  }
});

test("a count keeps the first to enter, in the order of Efron and others (2004), and stops there", () => {
  const entry = [3, 9, 4, 7, 2, 10, 5, 8, 6, 1].map((j) => j - 1);
  for (const count of [1, 2, 5, 7, 10]) {
    const { order, features, path } = lasso(diabetes, {}, count);
    expect([order.slice(0, count), path.features, features.length]).toEqual([
      entry.slice(0, count),
      entry.slice(0, count),
      count,
    ]);
    expect(path.losses).toBeUndefined();
  }
});

test("chooses the penalty with the least held-out error, and gives what that penalty gives", () => {
  const groups = diabetes.target.map((_, i) => i % 5);
  const result = lasso({ ...diabetes, groups });
  const { penalties, losses, chosen } = result.path;
  expect(losses[chosen]).toBe(Math.min(...losses));
  expect(result.options.method.penalty).toBe(penalties[chosen]);
  expectClose([...result.scores], [...lasso(diabetes, { penalty: penalties[chosen] }).scores], 1e-6);

  // Five groups are the five folds.
  const squares = range(5).flatMap((fold) => {
    const isTraining = (_, i) => groups[i] !== fold;
    const [x, target] = [diabetes.x.filter(isTraining), diabetes.target.filter(isTraining)];
    const columns = transpose(x);
    const slopes = coefficientsOf(lasso({ x, target }, { penalty: penalties[30] })).map(
      (b, j) => b / standardised(columns[j]).deviation,
    );
    const intercept = sum(x.map((row, i) => target[i] - dot(row, slopes))) / x.length;
    return diabetes.x.flatMap((row, i) =>
      groups[i] === fold ? (diabetes.target[i] - intercept - dot(row, slopes)) ** 2 : [],
    );
  });
  expectClose(losses[30], sum(squares) / 442, 1e-3);
});

test("finds two columns that matter only by their difference, far down the path", () => {
  const uniform = uniforms(4);
  const target = range(200).map(uniform);
  const x = target.map((value) => {
    const shared = 200 * uniform();
    return [shared + value, shared, ...range(10).map(uniform)];
  });
  expect(lasso({ x, target }).order.slice(0, 2).toSorted()).toEqual([0, 1]);
});

test("its folds keep groups whole, so that replicates of noise are not learnt", () => {
  const uniform = uniforms(2);
  const subjects = range(30).map(() => range(80).map(uniform));
  const groups = range(120).map((i) => i % 30);
  const data = {
    x: groups.map((g) => subjects[g].map((value) => value + uniform() / 100)),
    labels: groups.map((g) => g % 2),
  };
  expect(Math.min(...lasso(data).path.losses)).toBeLessThan(0.1);
  expect(Math.min(...lasso({ ...data, groups }).path.losses)).toBeGreaterThan(1);
});

test.each([
  [2, 1],
  [2, 2],
  [4, 1],
  [4, 2],
])("finishes with %i classes, of which one has %i rows", (classes, rare) => {
  const { x, labels } = correlatedTable({ seed: 1, rows: 45, classes: 3, signal: 2 });
  const data = { x, labels: labels.map((label, i) => (i < rare ? 9 : label % (classes - 1))) };
  const { scores, path } = lasso(data);
  expect([...scores, ...path.losses, ...path.coefficients.data].every(Number.isFinite)).toBe(true);
  expect(lasso(data, {}, 2).features).toHaveLength(2);
});

test("gives exactly 0 to a copy, and to a column that is constant in a fold", () => {
  const { x, labels } = sample("iris");
  const data = { x: x.map((row, i) => [0.1, ...row, 3 - 2 * row[2], i === 60 ? 1e6 : 0.1]), labels };
  const { scores, path } = lasso(data);
  expect([scores[0], scores[5], scores[3] > 0]).toEqual([0, 0, true]);
  expect(path.losses.every(Number.isFinite)).toBe(true);
  const fold = { x: data.x.toSpliced(60, 1), labels: labels.toSpliced(60, 1) };
  expect(lasso(fold, {}, 7).features).toEqual([1, 2, 3, 4]);
  expect(lasso({ x: x.map(() => [1, 2]), labels }).features).toEqual([]);
});

test.each([2, 8])("repeating the rows of a wide table in %i classes changes nothing", (classes) => {
  // The tall table is solved through a stored Hessian, and the wide one through its rows.
  const { x, labels } = correlatedTable({ seed: 2, rows: 16, columns: 60, classes });
  const repeated = (list) => range(20).flatMap(() => list);
  const options = { penalty: 0.02, l1Ratio: 0.1 };
  const wide = lasso({ x, labels }, options);
  expect(wide.features.length).toBeGreaterThan(32);
  expectClose([...wide.scores], [...lasso({ x: repeated(x), labels: repeated(labels) }, options).scores], 1e-6);
});

test("runs in folds that leave it one group", () => {
  const groups = diabetes.target.map((_, i) => i % 2);
  expect(ep.validate({ ...diabetes, groups }, { steps: [{ name: "rank", method: "lasso" }] }).r2).toBeGreaterThan(0.4);
});

test("refuses options out of range", () => {
  for (const options of [{ penalty: -1 }, { l1Ratio: 1.5 }])
    expect(() => lasso(diabetes, options)).toThrow(expect.objectContaining({ code: "invalid-option" }));
});
