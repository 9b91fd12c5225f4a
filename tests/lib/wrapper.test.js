import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { load } from "../../web/lib/index.ts";
import { sample } from "../support/samples.js";
import { correlatedTable, withColumns } from "../support/simulated.js";

const ep = await load();
const between = (min, max) => fc.noBias(fc.integer({ min, max }));
const accuracy = (options) => ({ name: "accuracy", ...options });

/** k-NN from its definition: rows at the k-th distance share the last places, and a tied vote goes to the first class. */
function plainNeighbours({ x, labels }, features, k, folds) {
  const right = x.filter((query, i) => {
    const others = x
      .map((row, l) => ({ l, distance: Math.hypot(...features.map((j) => row[j] - query[j])) }))
      .filter(({ l }) => folds[l] !== folds[i])
      .sort((a, b) => a.distance - b.distance);
    const last = others[k - 1].distance;
    const inside = others.filter(({ distance }) => distance < last * (1 - 1e-9));
    const tied = others.filter(({ distance }) => distance <= last * (1 + 1e-9)).slice(inside.length);
    const votes = [0, 0, 0, 0];
    for (const { l } of inside) votes[labels[l]] += 1;
    for (const { l } of tied) votes[labels[l]] += (k - inside.length) / tied.length;
    return votes.findIndex((vote) => vote >= Math.max(...votes) - 1e-9) === labels[i];
  });
  return right.length / x.length;
}

const table = fc
  .record({ seed: between(0, 1e9), rows: between(20, 70), classes: between(2, 4), whole: fc.boolean() })
  .map(({ whole, ...shape }) => {
    const data = correlatedTable({ ...shape, columns: 11 });
    return whole ? { ...data, x: data.x.map((row) => row.map((value) => Math.round(value / 2) / 10)) } : data;
  });

test("every k-NN candidate scores as in the definition, also on whole numbers full of ties", () => {
  const property = fc.property(table, between(1, 5), fc.constantFrom(3, 1000), (data, k, foldCount) => {
    const folds = data.labels.map((_, i) => i % foldCount);
    const criterion = accuracy({ classifier: { name: "knn", k }, folds, standardize: false });
    for (const [search, count] of [
      ["forward", 3],
      ["backward", 1],
    ]) {
      const { steps } = ep.select(data, { criterion, search, count, trace: true }).trace;
      for (const { action, features, candidates, scores } of steps.filter(
        (_, i) => i % 3 === 0 || i === 1 || i === 8,
      )) {
        const subsets = candidates.map((j) => (action === "add" ? [...features, j] : features.filter((f) => f !== j)));
        expect(scores).toEqual(subsets.map((subset) => plainNeighbours(data, subset, k, folds)));
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 16, endOnFailure: true });
});

test.each([5, 600])("a large table of few values scores as in the definition, with %i folds", (foldCount) => {
  const data = correlatedTable({ seed: 2, rows: 600, columns: 3 });
  data.x = data.x.map((row, i) => [Number(i % 9 === 0), Math.round(row[1]), Math.round(row[2])]);
  const folds = data.labels.map((_, i) => i % foldCount);
  const options = { criterion: accuracy({ folds, standardize: false }), search: "forward", count: 2, include: [0] };
  const [{ scores }] = ep.select(data, { ...options, trace: true }).trace.steps;
  expect(scores).toEqual([1, 2].map((j) => plainNeighbours(data, [0, j], 1, folds)));
});

describe.each(["knn", "nearest-mean", "lda", "qda", "naive-bayes"])("%s", (classifier) => {
  test("leave-one-out equals a fit for each row", () => {
    const property = fc.property(table, between(1, 3), fc.boolean(), (base, size, padded) => {
      const data = padded ? withColumns(base, [() => 1, (row) => 2 * row[0]]) : base;
      const features = [...Array(size + 2 * padded).keys()];
      const criterion = accuracy({ classifier, standardize: false });
      const { shrinkage } = ep.select(data, { criterion: "bhattacharyya", count: features.length, include: features });
      fc.pre(classifier !== "qda" || shrinkage === 0);
      const x = data.x.map((row) => features.map((j) => row[j]));
      const right = x.filter((row, i) => {
        const rest = { x: x.toSpliced(i, 1), labels: data.labels.toSpliced(i, 1) };
        return ep.score(rest, { criterion: { ...criterion, tuning: { x: [row], labels: [data.labels[i]] } } }) === 1;
      });
      expect(ep.score(data, { criterion, features })).toBe(right.length / x.length);
    });
    fc.assert(property, { seed: 3, numRuns: 30, endOnFailure: true });
  });

  test("replicates in one group never score each other", () => {
    const { x } = correlatedTable({ seed: 4, rows: 60, signal: 0 });
    const labels = x.map((_, i) => (i * i + (i >> 2)) % 2);
    const groups = [...x.keys(), ...x.keys()];
    for (const folds of [5, "leave-one-out"]) {
      const criterion = accuracy({ classifier, folds });
      expect(ep.score({ x: [...x, ...x], labels: [...labels, ...labels], groups }, { criterion })).toBeLessThan(0.7);
    }
  });
});

// scikit-learn 1.9.1, leave-one-out.
test.each([
  ["wine", "lda", 176 / 178],
  ["wine", "naive-bayes", 174 / 178],
  ["iris", "qda", 146 / 150],
])("%s with %s", (name, classifier, expected) => {
  expect(ep.score(sample(name), { criterion: accuracy({ classifier }) })).toBe(expected);
});

test("forward and backward 1-NN on wine give the subsets worked out in NumPy", () => {
  const choose = (search) => ep.select(sample("wine"), { criterion: "accuracy", search, count: 5 });
  expect(choose("forward")).toMatchObject({ features: [0, 6, 9, 10, 12], score: 173 / 178 });
  expect(choose("backward")).toMatchObject({ features: [1, 8, 9, 11, 12], score: 170 / 178 });
});

test("the classic backward search ends just before the recognition rate falls", () => {
  const search = { name: "backward", stop: "first-decline" };
  const { features, score, path, stopReason } = ep.select(sample("wine"), { criterion: "accuracy", search });
  const rates = path.map((step) => step.score);
  expect([stopReason, rates]).toEqual(["first-decline", rates.toSorted()]);
  for (const j of features) {
    const rest = features.filter((other) => other !== j);
    expect(ep.score(sample("wine"), { criterion: "accuracy", features: rest })).toBeLessThan(score);
  }
});

test("many small classes with numbers for names are not taken for a quantity inside a fold", () => {
  const labels = Array.from({ length: 60 }, (_, i) => i >> 1);
  const data = { x: labels.map((label, i) => [label + (i % 2) / 10, Math.sin(i)]), labels };
  const steps = [{ name: "rank", method: "anova", count: 1 }];
  expect(ep.validate(data, { steps, classifier: "knn", folds: 5 }).accuracy).toBe(1);
});

test("folds that split a group are refused", () => {
  const data = { x: [[1], [2], [3], [4]], labels: [0, 0, 1, 1], groups: ["a", "a", "b", "c"] };
  expect(() => ep.score(data, { criterion: accuracy({ folds: [0, 1, 0, 1] }) })).toThrow(/rows 0 and 1/);
});
