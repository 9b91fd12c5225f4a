import { expect, test } from "vitest";
import { presets, toRows } from "../../../web/lib/index.ts";
import { sample } from "../../support/samples.js";
import { ep, noise, reasons, refusal, rowsOf } from "./support.js";

const wine = sample("wine");
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

// scikit-learn's.
test.each([
  [["standardize"], "knn", 0.9550561797752809],
  [["standardize", { name: "pca", components: 3 }], "knn", 0.9382022471910112],
  [["standardize"], "nearest-mean", 0.9719101123595506],
  [[], "lda", 0.9887640449438202],
  [[], "naive-bayes", 0.9775280898876404],
])("leave-one-out on wine with %j and %s", (steps, classifier, accuracy) => {
  expect(ep.validate(wine, { steps, classifier, folds: "leave-one-out" }).accuracy).toBeCloseTo(accuracy, 12);
});

test("selection on noise validates at chance, where selecting first does not", () => {
  const step = { name: "rank", count: 20 };
  const runs = [1, 2, 3, 4, 5, 6].map((seed) => noise(50, 2000, seed));
  const score = (data, steps) => ep.validate(data, { steps, classifier: "nearest-mean", counts: [] }).accuracy;
  expect(Math.abs(mean(runs.map((data) => score(data, [step]))) - 0.5)).toBeLessThan(0.1);
  expect(mean(runs.map((data) => score(ep.transform(ep.rank(data, { count: 20 }), data), [])))).toBeGreaterThan(0.85);
});

const once = noise(60, 8);
const twice = { x: [...once.x, ...once.x], labels: [...once.labels, ...once.labels] };
const groups = twice.x.map((_, i) => i % 60);

test.each([5, "leave-one-out"])("duplicated rows with groups do not score 100%%, with folds %s", (folds) => {
  expect(ep.validate(twice, { classifier: "knn", folds }).accuracy).toBeGreaterThan(0.85);
  const result = ep.validate({ ...twice, groups }, { classifier: "knn", folds });
  expect(result.accuracy).toBeLessThan(0.7);
  expect(result.folds.slice(60)).toEqual(result.folds.slice(0, 60));
});

test("groups stay whole in a step's inner folds", () => {
  const steps = ["standardize", { name: "select", criterion: "accuracy", search: "forward", count: 2 }];
  expect(ep.fit(twice, { steps }).steps[1].score).toBe(1);
  expect(ep.fit({ ...twice, groups }, { steps }).steps[1].score).toBeLessThan(0.85);
});

test("the report is what fitting each fold apart gives", () => {
  const options = { steps: [{ name: "select", search: "forward", count: 3 }, "standardize"], classifier: "knn" };
  const result = ep.validate(wine, { ...options, folds: 4 });
  const chosen = wine.schema.map(() => 0);
  for (const [fold, score] of result.foldScores.entries()) {
    const isHeld = (i) => result.folds[i] === fold;
    const held = rowsOf(wine, isHeld);
    const model = ep.fit(
      rowsOf(wine, (i) => !isHeld(i)),
      options,
    );
    const { labels } = ep.predict(model, held);
    expect(result.predictions.filter((_, i) => isHeld(i))).toEqual(labels);
    expect(score).toBeCloseTo(mean(labels.map((label, i) => label === held.labels[i])), 12);
    for (const j of model.steps[0].features) chosen[j] += 1 / 4;
  }
  const count = (truth, said) =>
    wine.labels.filter((label, i) => label === truth && result.predictions[i] === said).length;
  const recall = result.classes.map((label, c) => count(label, label) / [59, 71, 48][c]);
  const variance = (mean(result.foldScores.map((score) => (score - mean(result.foldScores)) ** 2)) * 4) / 3;
  expect(toRows(result.confusion)).toEqual(
    result.classes.map((truth) => result.classes.map((said) => count(truth, said))),
  );
  expect(result).toMatchObject({
    recall,
    selectionFrequency: chosen,
    balancedAccuracy: expect.closeTo(mean(recall), 12),
    standardError: expect.closeTo(Math.sqrt(variance / 4), 12),
    baselines: {
      majority: 71 / 178,
      allFeatures: ep.validate(wine, { steps: ["standardize"], classifier: "knn", folds: 4 }).score,
    },
  });
});

test.each([
  [{ name: "rank" }, "count", undefined, [1, 2, 3, 4, 5, 7, 10, 13]],
  [{ name: "rank", method: "mrmr" }, "count", undefined, [1, 2, 3, 4]],
  [{ name: "select", search: "forward" }, "count", undefined, [1, 2, 3, 4]],
  [{ name: "select", search: "backward" }, "count", undefined, [4, 5, 7, 10, 13]],
  [{ name: "select", search: "branch-and-bound" }, "count", [6, 2, 2, 99], [2, 6]],
  [{ name: "pca" }, "components", [2, 6], [2, 6]],
])("the curve of %j is what validating each count gives", (step, option, counts, expected) => {
  const run = (count, counts) => ep.validate(wine, { steps: ["standardize", { ...step, [option]: count }], counts });
  const { curve, curveStep } = run(4, counts);
  expect(curveStep).toBe(1);
  expect(curve.map(({ count }) => count)).toEqual(expected);
  for (const { count, ...point } of curve) expect(run(count, [])).toMatchObject({ ...point, curve: [] });
});

test("a target is scored by R² and the root mean squared error", () => {
  const diabetes = sample("diabetes");
  const { r2, rmse, predictions, accuracy } = ep.validate(diabetes, { folds: "leave-one-out" });
  const squared = mean(predictions.map((value, i) => (value - diabetes.target[i]) ** 2));
  // scikit-learn's.
  expect(r2).toBeCloseTo(0.49379239240150874, 9);
  expect(rmse).toBeCloseTo(Math.sqrt(squared), 9);
  expect(accuracy).toBeUndefined();
  expect(refusal(() => ep.validate({ x: diabetes.x, labels: diabetes.target })).reason).toBe("labels-are-quantities");
});

test("a test set may have other classes and unlabelled rows", () => {
  const data = { x: [[0], [1], [10]], labels: ["b", "b", "c"] };
  const test = { x: [[2], [9], [9], [0]], labels: ["b", "a", null, "b"] };
  expect(ep.validate(data, { classifier: "knn", test })).toMatchObject({
    accuracy: 2 / 3,
    classes: ["b", "c", "a"],
    recall: [1, null, 0],
    predictions: ["b", "c", null, "b"],
    folds: [0, 0, -1, 0],
    standardError: 0,
  });
  expect(refusal(() => ep.validate(data, { test: { x: [[1]] } })).reason).toBe("unlabelled-test");
});

test("small classes and unlabelled rows work", () => {
  const result = ep.validate({ ...wine, labels: wine.labels.with(0, "lone").with(1, null) }, { steps: ["lda"] });
  expect(result.recall[result.classes.indexOf("lone")]).toBe(0);
  expect([result.predictions[1], result.folds[1]]).toEqual([null, -1]);
  expect(result.accuracy).toBeGreaterThan(0.95);
  const lone = { ...once, labels: once.labels.map((_, i) => (i ? "many" : "lone")) };
  expect(reasons(ep.validate(lone, { steps: [{ name: "rank", count: 2 }] }))).toContain("fold-guessed");
});

test("a fold that keeps no feature names its largest class", () => {
  const result = ep.validate(wine, { steps: [{ name: "rank", threshold: 1e9 }] });
  expect(result.accuracy).toBe(71 / 178);
  expect(result.baselines.allFeatures).toBeGreaterThan(0.95);
  expect(reasons(result)).toContain("fold-guessed");
});

test("a category counts as chosen when any of its levels is, and a baseline that cannot run is left out", () => {
  const schema = [{ name: "noise" }, { name: "kind", levels: ["p", "q", "r"] }];
  const data = { ...once, schema, x: once.x.map(([value], i) => [value, i % 2]) };
  expect(ep.validate(data, { steps: ["one-hot", { name: "rank", count: 2 }] }).selectionFrequency).toEqual([0, 1]);
  const apart = ep.validate(data, { steps: [{ name: "rank", method: "variation-ratio", count: 1 }] });
  expect(apart.baselines.allFeatures).toBeUndefined();
  expect(reasons(apart)).toEqual(["no-baseline", "no-curve-point"]);
});

test("an error names a row by its place in the data, not in a fold", () => {
  const x = wine.x.with(150, wine.x[150].with(2, NaN));
  expect(refusal(() => ep.validate({ ...wine, x }, { steps: ["pca"] }))).toMatchObject({
    reason: "missing-value",
    row: 150,
  });
});

test("the permutation test tells signal from noise, and shuffles groups whole", () => {
  const { scores, pValue } = ep.validate(wine, { permutations: 19 }).permutation;
  expect(pValue).toBe(1 / 20);
  expect(Math.abs(mean(scores) - 0.35)).toBeLessThan(0.05);
  const grouped = ep.validate({ ...twice, groups }, { classifier: "knn", folds: "leave-one-out", permutations: 19 });
  const single = ep.validate(once, { classifier: "knn", folds: "leave-one-out", permutations: 19 });
  expect(grouped.permutation).toEqual(single.permutation);
  expect(single.permutation.pValue).toBeGreaterThan(0.05);
});

test.each([1, 3, 40])("the parts for %i workers merge into the same result", (workers) => {
  const options = { steps: presets["fisher-fcbf"], permutations: 2 };
  const tasks = ep["validate.plan"](wine, { options, workers });
  expect(tasks).toHaveLength(Math.min(workers, 15));
  const parts = tasks.map((task) => ep["validate.part"](wine, { options, task }));
  const whole = ep.validate(wine, options);
  expect(reasons(whole)).toEqual(["count-lowered"]);
  expect(ep["validate.merge"](wine, { options, parts })).toEqual(whole);
  expect(refusal(() => ep["validate.merge"](wine, { options, parts: parts.slice(1) })).reason).toBe("parts-do-not-fit");
});

test("a row too far out to score is named by its place in the table, not in its fold", () => {
  const x = Array.from({ length: 20 }, (_, i) => [i === 13 ? 1e99 : 1e-99 * Math.sin(i)]);
  const expected = expect.objectContaining({ reason: "far-outlier", values: { row: 13 } });
  expect(() => ep.validate({ x, labels: x.map((_, i) => i % 2) }, { classifier: "qda" })).toThrow(expected);
});

test.each([
  [["0.50", "0.25"], [0.5, 0.25], 1],
  [["1.1", "1.10"], [1.1, "1.10"], 1],
  [["1.1", "1.10"], ["1.10", 1.1], 0],
  [["1.1", "2"], ["1.1", "1.10"], 0.5],
])("the classes %j meet a test set's %j by value, unless their spelling tells them apart", (known, given, accuracy) => {
  const data = { x: [[0], [1], [10], [11]], labels: [0, 0, 1, 1].map((k) => known[k]) };
  const test = { x: [[0], [known[1] === "2" ? 1 : 10]], labels: given };
  expect(ep.validate(data, { test }).accuracy).toBe(accuracy);
});

test("a fault in the test set is said to be there", () => {
  const test = { x: [[0], [Number.NaN]], labels: ["a", "b"] };
  expect(() => ep.validate(noise(10, 1), { test })).toThrow(/^test: Row 1 /);
});
