import { describe, expect, test } from "vitest";
import { deserialize, load, serialize, toRows } from "../../web/lib/index.ts";
import { sample } from "../support/samples.js";
import { correlatedTable } from "../support/simulated.js";

const ep = await load();
const svm = (options) => ({ name: "svm", ...options });
const train = (data, options, steps = []) => ep.fit(data, { steps, classifier: svm(options) });
const fifths = ({ x }) => x.map((_, i) => i % 5);
const validate = (data, options) =>
  ep.validate(data, { steps: ["standardize"], classifier: svm(options), folds: fifths(data) });
const reasons = ({ warnings }) => warnings.map(({ reason }) => reason);
const sum = (values) => values.reduce((total, value) => total + value, 0);
const dot = (a, b) => sum(a.map((value, j) => value * b[j]));
const standardised = (data) => ({ ...data, x: toRows(ep.transform(ep.fit(data, { steps: ["standardize"] }), data).x) });
const refusal = (reason) => expect.objectContaining({ reason });

/** Each machine's decision at a row, in double precision from the saved numbers. */
function decisions({ center, intercepts, weights, expansion }, row) {
  const centred = row.map((value, j) => value - center[j]);
  if (weights) return toRows(weights).map((w, m) => dot(w, centred) + intercepts[m]);
  const { gamma, vectors, ends, terms, coefficients } = expansion;
  const kernel = toRows(vectors).map((v) => Math.exp(-gamma * sum(v.map((value, j) => (value - centred[j]) ** 2))));
  const products = Array.from(terms, (term, k) => coefficients[k] * kernel[term]);
  return Array.from(ends, (end, m) => sum(products.slice(ends[m - 1] ?? 0, end)) + intercepts[m]);
}

describe("agrees with scikit-learn 1.9.1 on five folds", () => {
  test.each([
    ["breast-cancer", {}, 0.9718804920913884],
    ["breast-cancer", { kernel: "linear", c: 0.5 }, 0.9718804920913884],
    ["sonar", {}, 0.8894230769230769],
    ["sonar", { kernel: "linear", c: 0.5 }, 0.7740384615384616],
    ["wine", {}, 0.9831460674157303],
    ["wine", { kernel: "linear", c: 0.5 }, 0.9719101123595506],
  ])("%s %j", (name, options, accuracy) => {
    expect(validate(sample(name), options).accuracy).toBeCloseTo(accuracy, 2);
  });

  test("diabetes", () => {
    expect(validate(sample("diabetes"), { c: 50, epsilon: 0.1 }).r2).toBeCloseTo(0.4711859267418741, 3);
  });
});

describe("reaches the optimum", () => {
  // The primal and dual objectives meet there alone. The tall table computes its kernel a row at a time.
  test.each([
    [300, { c: 10 }],
    [300, { gamma: 40 }],
    [2100, { c: 0.5, classWeight: "balanced" }],
  ])("with no duality gap on %i rows, %j", (rows, options) => {
    const table = correlatedTable({ seed: 3, rows, columns: 3, signal: 2 });
    const labels = table.labels.map((label) => (label === table.labels[0] ? "a" : "b"));
    const { model } = train({ x: table.x, labels }, options).predictor;
    const share = (label) => labels.filter((other) => other === label).length / rows;
    const costs = Object.fromEntries(
      ["a", "b"].map((label) => [label, (options.c ?? 1) / (options.classWeight ? 2 * share(label) : 1)]),
    );
    const { vectors, terms, coefficients } = model.expansion;
    const supports = toRows(vectors).map((vector) => vector.map((value, j) => value + model.center[j]));
    const betas = [...coefficients];
    const norm = sum(betas.map((beta, k) => beta * (decisions(model, supports[terms[k]])[0] - model.intercepts[0])));
    const hinges = table.x.map(
      (row, i) => costs[labels[i]] * Math.max(0, 1 - (labels[i] === "a" ? 1 : -1) * decisions(model, row)[0]),
    );
    expect(sum(betas)).toBeCloseTo(0, 6);
    expect(betas.every((beta) => beta <= costs.a + 1e-9 && beta >= -costs.b - 1e-9)).toBe(true);
    expect((norm / 2 + sum(hinges)) / (sum(betas.map(Math.abs)) - norm / 2)).toBeCloseTo(1, 2);
  });

  test("of a margin and a tube that can be worked by hand", () => {
    const margin = train({ x: [[-3], [1], [5], [9]], labels: ["a", "a", "b", "b"] }, { kernel: "linear" });
    expect(decisions(margin.predictor.model, [1])[0]).toBeCloseTo(1, 5);
    expect(decisions(margin.predictor.model, [5])[0]).toBeCloseTo(-1, 5);
    // The flattest line within 1 of y = 2x on [0, 4] runs from 1 to 7.
    const line = { x: [[0], [1], [3], [4]], target: [0, 2, 6, 8] };
    const { values } = ep.predict(train(line, { kernel: "linear", c: 100, epsilon: 1 }), [[0], [4]]);
    expect([...values]).toEqual([expect.closeTo(1, 3), expect.closeTo(7, 3)]);
  });

  test.each(["breast-cancer", "diabetes"])("on %s with unscaled columns in the thousands, and warns", (name) => {
    const data = sample(name);
    const x = data.x.map((row) => row.map((value, j) => (j === 3 ? value * 100 : value)));
    const model = train({ ...data, x }, { kernel: "linear", c: 1, epsilon: 5 });
    expect(reasons(model)).toEqual(["svm-unscaled"]);
    const { center, intercepts, weights } = model.predictor.model;
    const centred = x.map((row) => [...row.map((value, j) => value - center[j]), 1]);
    const loss = (f, i) =>
      data.target ? Math.abs(f - data.target[i]) - 5 : 1 - (data.labels[i] === model.predictor.classes[0] ? f : -f);
    const objective = (plane) =>
      sum(plane.slice(0, -1).map((w) => w ** 2)) / 2 +
      sum(centred.map((row, i) => Math.max(0, loss(dot(plane, row), i))));
    const plane = [...weights.data, intercepts[0]];
    for (const j of plane.keys()) {
      for (const factor of [0.999, 1.001])
        expect(objective(plane.with(j, plane[j] * factor))).toBeGreaterThan(objective(plane) * (1 - 1e-7));
    }
  });

  test("or says that it stopped", () => {
    const noise = correlatedTable({ seed: 1, rows: 120, columns: 1, classes: 2, signal: 0 });
    expect(reasons(train(noise, { c: 1e12 }))).toEqual(["svm-stopped"]);
  });
});

describe("probabilities", () => {
  test("are largest for the class with the most votes, also where no class wins all its pairs", () => {
    const table = (seed) => correlatedTable({ seed, rows: 200, columns: 4, classes: 7, signal: 0.3 });
    const model = train(table(1), { c: 5 });
    const { classes } = model.predictor;
    const { x } = table(2);
    const { labels, probabilities } = ep.predict(model, x);
    const mostVotes = toRows(probabilities).map((shares, i) => {
      const votes = classes.map(() => 0);
      const left = decisions(model.predictor.model, x[i]);
      for (const a of classes.keys()) for (let b = a + 1; b < classes.length; b++) votes[left.shift() > 0 ? a : b]++;
      expect(labels[i]).toBe(classes[votes.indexOf(Math.max(...votes))]);
      expect(labels[i]).toBe(classes[shares.indexOf(Math.max(...shares))]);
      expect(sum(shares)).toBeCloseTo(1, 12);
      return Math.max(...votes);
    });
    expect(Math.min(...mostVotes)).toBeLessThan(classes.length - 1);
  });

  test("order rows as the decision does, far from the boundary too", () => {
    const model = train({ x: [[0], [1]], labels: ["a", "b"] }, { kernel: "linear" });
    const rows = [-1e4, -100, -50, 0.4, 0.6, 50, 100, 1e4].map((value) => [value]);
    const shares = toRows(ep.predict(model, rows).probabilities).map(([, second]) => second);
    expect(shares.slice(1).every((share, i) => share > shares[i])).toBe(true);
  });
});

test.each(["rbf", "linear"])("with the %s kernel, order, batches and saving change nothing", (kernel) => {
  const data = sample("wine");
  const model = train(data, { kernel }, ["standardize"]);
  const usual = [...ep.predict(model, data).probabilities.data];
  const reversed = {
    x: data.x.map((row) => row.toReversed()).toReversed(),
    schema: data.schema.toReversed(),
    labels: data.labels.toReversed(),
  };
  const again = ep.predict(train(reversed, { kernel }, ["standardize"]), data);
  expect([...again.probabilities.data]).toEqual(usual.map((share) => expect.closeTo(share, 9)));
  expect([...ep.predict(deserialize(serialize(model)), data).probabilities.data]).toEqual(usual);
  expect([...ep.predict(model, [data.x[1]]).probabilities.data]).toEqual(
    usual.slice(3, 6).map((share) => expect.closeTo(share, 12)),
  );
});

test("a target's unit does not matter, and one value or one class is predicted as it is", () => {
  const data = standardised(sample("diabetes"));
  const predicted = (target) => [...ep.predict(train({ ...data, target }), data.x.slice(0, 9)).values];
  expect(predicted(data.target.map((y) => y * 1e-9 + 1e-6)).map((y) => (y - 1e-6) * 1e9)).toEqual(
    predicted(data.target).map((y) => expect.closeTo(y, 6)),
  );
  expect(predicted(data.target.map(() => 7))).toEqual(Array(9).fill(7));
  for (const kernel of ["rbf", "linear"]) {
    const saved = serialize(train({ x: [[1], [2]], labels: ["a", "a"] }, { kernel }));
    expect(ep.predict(deserialize(saved), [[5]]).labels).toEqual(["a"]);
  }
});

test("inner folds choose the one workable setting of a grid", () => {
  const data = standardised(sample("sonar"));
  const { c, gamma } = train(data, { c: [0.01, 10], gamma: [5, 0.01, 1e-7] }).predictor.method;
  expect([c, gamma]).toEqual([10, 0.01]);
});

test("a damaged model and bad options are refused", () => {
  const data = sample("iris");
  for (const damage of [
    ({ expansion }) => expansion.terms.fill(1e6),
    ({ expansion }) => expansion.ends.fill(1e6),
    ({ expansion }) => expansion.columns.fill(4),
    ({ labels }) => labels.fill(3),
  ]) {
    const model = train(data);
    damage(model.predictor.model);
    expect(() => ep.predict(model, data)).toThrow(expect.objectContaining({ code: "unsupported-model" }));
  }
  expect(() => train(data, { c: 0 })).toThrow(refusal("option-not-positive"));
  expect(() => train(data, { gamma: [1, -1] })).toThrow(refusal("option-not-positive"));
  expect(() => train(data, { epsilon: -1 })).toThrow(refusal("option-too-small"));
});

describe("rfe", () => {
  const rank = (data, step, count) => ep.rank(data, { method: { name: "rfe", step }, count });

  test.each([
    ["wine", [0, 6, 10, 11, 12]],
    ["breast-cancer", [6, 13, 19, 23, 29]],
  ])("keeps scikit-learn's five of %s", (name, features) => {
    expect([...rank(sample(name), 1, 5).features]).toEqual(features);
  });

  test.each([
    ["wine", 3],
    ["wine", 0.5],
    ["diabetes", 0.3],
  ])("on %s with step %d drops what fresh fits would", (name, step) => {
    const data = standardised(sample(name));
    let left = [...data.schema.keys()];
    const order = [];
    while (left.length > 0) {
      const part = { ...data, schema: undefined, x: data.x.map((row) => left.map((j) => row[j])) };
      const weights = toRows(train(part, { kernel: "linear" }).predictor.model.weights);
      const strength = (j) => sum(weights.map((w) => w[left.indexOf(j)] ** 2));
      left = left.toSorted((a, b) => strength(b) - strength(a));
      order.unshift(...left.splice(-Math.max(1, step < 1 ? Math.floor(step * left.length) : step)));
    }
    expect([...rank(sample(name), step).order]).toEqual(order);
  });

  test("scores a constant column 0, and keeps the first of two copies longer", () => {
    const { x, labels } = sample("iris");
    const { scores } = rank({ x: x.map((row) => [5, ...row, row[2]]), labels }, 1);
    expect([...scores].toSorted()).toEqual([0, 0.2, 0.4, 0.6, 0.8, 1]);
    expect(scores[0]).toBe(0);
    expect(scores[3]).toBeGreaterThan(scores[5]);
  });

  test("finds the columns that matter in a table too tall for one Gram matrix", () => {
    const { x } = correlatedTable({ seed: 2, rows: 4200, columns: 6 });
    expect([...rank({ x, labels: x.map((row) => (row[1] > row[4] ? "a" : "b")) }, 1, 2).features]).toEqual([1, 4]);
  });

  test.each([0, -1, 1.5])("refuses the step %d", (step) => {
    expect(() => rank(sample("iris"), step)).toThrow(refusal("not-a-step"));
  });
});
