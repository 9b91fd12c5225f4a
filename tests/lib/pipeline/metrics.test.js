// Repeats, hold-outs, and the measures of held-out predictions.
import { expect, test } from "vitest";
import { toRows } from "../../../web/lib/index.ts";
import { range, sum } from "../../support/algebra.js";
import { sample } from "../../support/samples.js";
import { ep, noise, refusal, rowsOf } from "./support.js";

const inTurn = ({ x }) => x.map((_, i) => i % 5);
const close = (values, digits) => values.map((value) => expect.closeTo(value, digits));
const classifiers = ep.methods.classifiers.filter(({ traits }) => traits.needs !== "target").map(({ name }) => name);

test("the measures are scikit-learn's", () => {
  const sonar = sample("sonar");
  expect(ep.validate(sonar, { folds: inTurn(sonar) })).toMatchObject({
    auc: expect.closeTo(0.82233, 4),
    kappa: expect.closeTo(0.51641, 4),
    precision: close([0.76991, 0.74737], 4),
    f1: close([0.77679, 0.73958], 4),
    specificity: close([0.73196, 0.78378], 4),
  });
  const diabetes = sample("diabetes");
  expect(ep.validate(diabetes, { folds: inTurn(diabetes) }).mae).toBeCloseTo(44.00103, 4);
});

test("the area under a curve is the share of pairs in the right order, with ties as half", () => {
  const wine = sample("wine");
  const { roc, probabilities, classes } = ep.validate(wine, { classifier: { name: "knn", k: 5 } });
  for (const [c, { auc, falsePositiveRates: x, truePositiveRates: y }] of roc.entries()) {
    const of = (inside) =>
      toRows(probabilities).flatMap((row, i) => ((wine.labels[i] === classes[c]) === inside ? [row[c]] : []));
    const pairs = of(true).flatMap((own) => of(false).map((other) => (1 + Math.sign(own - other)) / 2));
    expect(auc).toBeCloseTo(sum(pairs) / pairs.length, 12);
    expect(sum(x.slice(1).map((right, k) => ((right - x[k]) * (y[k] + y[k + 1])) / 2))).toBeCloseTo(auc, 12);
    expect([x[0], y[0], x.at(-1), y.at(-1)]).toEqual([0, 0, 1, 1]);
  }
});

test.each(classifiers)(
  "a constant feature has AUC 0.5 under %s, and a fold of one class breaks nothing",
  (classifier) => {
    const labels = range(21).map((i) => i % 2);
    for (const folds of [4, "leave-one-out"])
      expect(ep.validate({ x: labels.map(() => [3]), labels }, { classifier, folds }).auc).toBe(0.5);
    const lone = { x: [[0], [1], [2], [9]], labels: [0, 0, 0, 1] };
    expect(ep.validate(lone, { classifier, folds: "leave-one-out" }).auc).toBeGreaterThanOrEqual(0);
  },
);

test("repeats draw new folds, and the score is their mean", () => {
  const data = noise(40, 3);
  const [once, repeated] = [1, 8].map((repeats) => ep.validate(data, { repeats, steps: [{ name: "rank", count: 2 }] }));
  expect(repeated.repeatScores[0]).toBe(once.score);
  expect(new Set(repeated.repeatScores).size).toBeGreaterThan(2);
  expect(repeated.score).toBeCloseTo(sum(repeated.repeatScores) / 8, 12);
  expect(repeated.predictions).toEqual(once.predictions);
  expect(repeated.foldScores).toHaveLength(40);
  expect(ep.validate(data, { repeats: 8, folds: "leave-one-out" }).repeatScores).toHaveLength(1);
});

test("a hold-out is stratified, keeps groups whole, and scores as a test set", () => {
  const iris = sample("iris");
  const held = ep.validate(iris, { holdOut: 0.2 });
  expect(toRows(held.confusion).map(sum)).toEqual([10, 10, 10]);
  const apart = ep.validate(
    rowsOf(iris, (i) => held.folds[i] < 0),
    { test: rowsOf(iris, (i) => held.folds[i] === 0) },
  );
  expect(held.predictions.filter((label) => label !== null)).toEqual(apart.predictions);
  const { folds } = ep.validate({ ...iris, groups: range(150).map((i) => Math.floor(i / 5)) }, { holdOut: 0.3 });
  expect(folds).toEqual(folds.map((_, i) => folds[i - (i % 5)]));
  expect(folds.filter((fold) => fold === 0)).toHaveLength(45);
  expect(ep.validate(sample("diabetes"), { holdOut: 0.25, repeats: 3, permutations: 9 }).permutation.pValue).toBe(0.1);
  expect(refusal(() => ep.validate(iris, { holdOut: 0.001 })).reason).toBe("empty-hold-out");
});

test("the interval is Wilson's, on subjects", () => {
  const training = { x: [[0], [1], [10], [11]], labels: [0, 0, 1, 1] };
  const scored = (copies) => {
    const subjects = range(20).flatMap((subject) => Array(copies).fill(subject));
    const test = {
      x: subjects.map((subject) => [subject < 15 ? 0 : 10]),
      labels: subjects.map(() => 0),
      groups: subjects,
    };
    return ep.validate(training, { test }).interval;
  };
  // 15 of 20, by R's prop.test without a correction.
  for (const copies of [1, 4])
    expect(scored(copies)).toEqual({ low: expect.closeTo(0.5313, 4), high: expect.closeTo(0.8881, 4) });
});

test("the interval of R² covers the true one", () => {
  // The target is the sum of two uniform columns, of which the model sees one.
  const covered = range(100).filter((seed) => {
    const { x } = noise(120, 2, 104729 * (seed + 1));
    const { low, high } = ep.validate({ x: x.map(([seen]) => [seen]), target: x.map(sum) }).interval;
    return low < 0.5 && high > 0.5;
  });
  expect(covered.length).toBeGreaterThan(86);
  expect(covered.length).toBeLessThan(100);
});

test("a list of values is tuned on the training rows alone, with groups kept whole", () => {
  // Copies make k = 1 perfect, unless they stay together. One label in five is flipped, which a wide vote outweighs.
  const { x } = noise(200, 2);
  const labels = x.map(([a], i) => (a > 0.5 !== (i % 5 === 0) ? "a" : "b"));
  const copies = { x: [...x, ...x, ...x], labels: [...labels, ...labels, ...labels] };
  const chosen = (data) => ep.fit(data, { classifier: { name: "knn", k: [1, 31] } }).predictor.method.k;
  const best = (data) => {
    const [one, many] = [1, 31].map((k) => ep.validate(data, { classifier: { name: "knn", k } }).score);
    return many > one ? 31 : 1;
  };
  const grouped = { ...copies, groups: range(600).map((i) => i % 200) };
  expect([chosen(copies), chosen(grouped)]).toEqual([best(copies), best(grouped)]);
  expect([chosen(copies), chosen(grouped)]).toEqual([1, 31]);
});

test("k-NN takes a target, also in a wrapper, and rows at one distance share the last place", () => {
  const model = ep.fit({ x: [[0], [2], [-2], [9]], target: [3, 10, 20, 100] }, { classifier: { name: "knn", k: 2 } });
  expect(ep.predict(model, [[0]]).values).toEqual([(3 + 15) / 2]);
  const { x } = noise(80, 4);
  const data = { x, target: x.map((row) => Math.cos(6 * row[2])) };
  const criterion = { name: "accuracy", classifier: { name: "knn", k: 3 } };
  const best = ep.select(data, { criterion, count: 1 });
  expect(best.features).toEqual([2]);
  expect(best.score).toBeCloseTo(
    ep.validate(ep.transform(best, data), { classifier: criterion.classifier, folds: "leave-one-out" }).r2,
    10,
  );
});

test("a step's list of components is tuned by the same inner folds", () => {
  const wine = sample("wine");
  const steps = (components) => ["standardize", { name: "pca", components }];
  const scores = [1, 2, 6].map((count) => ep.validate(wine, { steps: steps(count) }).score);
  const best = [1, 2, 6][scores.indexOf(Math.max(...scores))];
  expect(best).toBeGreaterThan(1);
  expect(ep.fit(wine, { steps: steps([1, 2, 6]), classifier: "lda" }).outputNames).toHaveLength(best);
  expect(ep.validate(wine, { steps: steps([1, 2, 6]) }).score).toBeGreaterThan(scores[0]);
  expect(refusal(() => ep.pca(wine, { components: [1, 2] })).reason).toBe("list-outside-pipeline");
});
