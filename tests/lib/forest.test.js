import { describe, expect, test } from "vitest";
import { deserialize, serialize, toRows } from "../../web/lib/index.ts";
import { range, sum } from "../support/algebra.js";
import { uniforms } from "../support/random.js";
import { sample } from "../support/samples.js";
import { ep, noise, reasons, refusal, rowsOf } from "./pipeline/support.js";

const grow = (data, options) => ep.fit(data, { classifier: { name: "forest", ...options } });
const rank = (data, options) => ep.rank(data, { method: { name: "forest", ...options } });
const probabilities = (model, x) => toRows(ep.predict(model, x).probabilities);
const iris = sample("iris");
const diabetes = sample("diabetes");

describe("the predictor", () => {
  test("scores as scikit-learn 1.9.1's forests do on the same folds", () => {
    const score = (data) =>
      ep.validate(data, { steps: [], classifier: "forest", folds: data.x.map((_, i) => i % 5) }).score;
    expect(Math.abs(score(sample("breast-cancer")) - 0.9613)).toBeLessThan(0.012);
    expect(Math.abs(score(diabetes) - 0.4725)).toBeLessThan(0.02);
  });

  // Each kind of row comes so often that every sample has about as many of each.
  const repeated = (kinds) => kinds.flatMap((kind) => range(1000).map(() => kind));

  test.each([2, 3, 7, 13])("cuts where Gini impurity falls most, among %i classes", (classes) => {
    const next = uniforms(classes);
    const mixed = range(12).map((i) => (i % 4 ? Math.floor(next() * (classes - 1)) : 0));
    const labels = [...range(classes - 1), ...mixed, ...range(14).map(() => classes - 1), 0];
    const impurity = (part) =>
      part.length - sum(range(classes).map((k) => part.filter((label) => label === k).length ** 2)) / part.length;
    const left = range(labels.length - 1).map((i) => impurity(labels.slice(0, i + 1)) + impurity(labels.slice(i + 1)));
    const data = { x: repeated(labels.map((_, i) => [i])), labels: repeated(labels) };
    const model = grow(data, { trees: 1 });
    expect(model.predictor.model.thresholds[0]).toBe(left.indexOf(Math.min(...left)) + 0.5);
    expect(ep.predict(model, data).labels).toEqual(data.labels);
  });

  test("a leaf that cannot be split holds the shares of its classes", () => {
    const model = grow({ x: repeated([[0], [0], [0], [0], [1]]), labels: repeated([..."aaacb"]) });
    const [mixed, pure] = probabilities(model, [[0], [1]]);
    expect(mixed).toEqual([expect.closeTo(0.75, 2), 0, expect.closeTo(0.25, 2)]);
    expect(pure).toEqual([0, 1, 0]);
  });

  test("a target's leaves hold at least five rows", () => {
    const leaves = (rows) =>
      grow({ x: range(rows).map((i) => [i]), target: range(rows) }).predictor.model.values.length;
    expect(leaves(9)).toBe(200);
    expect(leaves(14)).toBeGreaterThan(350);
    expect(leaves(14)).toBeLessThanOrEqual(400);
  });

  test("constant columns give the classes' shares exactly, and change nothing beside others", () => {
    const flat = { x: range(4).map(() => [2]), labels: [..."abbb"] };
    expect(probabilities(grow(flat), [[2]])).toEqual([[0.25, 0.75]]);
    expect(probabilities(grow(flat, { classWeight: "balanced" }), [[2]])[0][0]).toBeCloseTo(0.5, 6);
    const x = iris.x.map((row) => [...range(20).map(() => 7), ...row]);
    expect(probabilities(grow({ x, labels: iris.labels }), x)).toEqual(probabilities(grow(iris), iris.x));
  });

  test("units change no prediction, even of values that lie on a threshold", () => {
    const [training, fresh] = [0, 1].map((half) => rowsOf(iris, (i) => i % 2 === half));
    const scaled = ep.fit(training, { steps: ["standardize"], classifier: "forest" });
    expect(probabilities(scaled, fresh)).toEqual(probabilities(grow(training), fresh));
    const values = (unit) =>
      ep.predict(grow({ ...diabetes, target: diabetes.target.map((y) => y * unit) }, { trees: 5 }), diabetes).values;
    const usual = values(1);
    for (const [i, value] of values(1e-200).entries()) expect(value * 1e200).toBeCloseTo(usual[i], 8);
  });

  test("takes a column with more than 65,536 values", () => {
    const x = range(70000).map((i) => [(i * 7919) % 70000]);
    const model = grow({ x, labels: x.map(([value]) => Math.floor(value / 23000)) }, { trees: 3 });
    expect(ep.predict(model, [[22990], [23010], [68990], [69010]]).labels).toEqual([0, 1, 2, 3]);
  });

  test("balanced weights find more of a rare class", () => {
    const { x } = noise(1000, 2);
    const labels = x.map((_, i) => (i % 20 ? "common" : "rare"));
    const data = { x: x.map(([a, b], i) => [a + (i % 20 ? 0 : 0.3), b]), labels };
    const recall = (classWeight) => ep.validate(data, { classifier: { name: "forest", classWeight } }).recall[1];
    // Only 30% of the rare rows lie beyond the common ones, and the rest are outnumbered 19 to 1.
    expect(recall("none")).toBeLessThan(0.4);
    expect(recall("balanced")).toBeGreaterThan(recall("none") + 0.15);
  });

  test("the seed settles the trees", () => {
    expect(serialize(grow(iris, { seed: 5 }))).toBe(serialize(grow(iris, { seed: 5 })));
    expect(grow(iris, { seed: 5 }).predictor.model.nodes).not.toEqual(grow(iris).predictor.model.nodes);
  });

  test.each([
    ["classes", iris],
    ["a target", diabetes],
  ])("is saved whole and briefly for %s, and refuses damage", (_, data) => {
    const model = grow(data, { trees: 50 });
    const text = serialize(model);
    expect(ep.predict(deserialize(text), data)).toEqual(ep.predict(model, data));
    expect(text.length / model.predictor.model.nodes.length).toBeLessThan(model.predictor.classes.length ? 12 : 25);
    const { nodes, thresholds, tolerances, labels, values } = model.predictor.model;
    for (const damage of [
      { nodes: [] },
      { nodes: nodes.slice(0, -1) },
      { nodes: nodes.with(0, 99) },
      { nodes: nodes.with(-1, -(2 ** 31) + 1) },
      { thresholds: thresholds.slice(1) },
      { tolerances: tolerances.slice(1) },
      { labels: [...labels.slice(1), 3] },
      { values: [...values, 1] },
    ]) {
      const predictor = { ...model.predictor, model: { ...model.predictor.model, ...damage } };
      expect(() => ep.predict({ ...model, predictor }, data)).toThrow(
        expect.objectContaining({ code: "unsupported-model" }),
      );
    }
  });

  test("serves a wrapper search", () => {
    const criterion = { name: "accuracy", classifier: { name: "forest", trees: 10 }, folds: 3 };
    expect(ep.select(iris, { criterion, search: "forward", count: 1 }).names[0]).toMatch(/^petal/);
  });

  test("refuses no trees, and more than fit in memory", () => {
    for (const call of [grow, rank]) expect(refusal(() => call(iris, { trees: 0 }))).toMatchObject({ option: "trees" });
    expect(refusal(() => grow(iris, { trees: 1e8 })).reason).toBe("needs-memory");
  });
});

describe("the ranking", () => {
  test.each(range(10))("a 0/1 column that is right for 70% of 200 rows beats uniform noise, on table %i", (seed) => {
    const { x, labels } = noise(200, 10, seed + 1);
    const flag = (i) => (i % 20 < 14 ? i % 2 : 1 - (i % 2));
    expect(rank({ x: x.map((row, i) => [...row, flag(i)]), labels }).order[0]).toBe(10);
  });

  test("noise scores about 0 and ranks alike, with two values or two hundred", () => {
    const tables = range(20).map((seed) => {
      const { x, labels } = noise(200, 10, seed + 1);
      return rank({ x: x.map((row) => row.map((value, j) => (j < 5 ? Math.round(value) : value))), labels });
    });
    const meanOf = (values) => sum(values) / values.length;
    expect(Math.abs(meanOf(tables.flatMap(({ scores }) => scores.slice(5))))).toBeLessThan(0.002);
    expect(Math.abs(meanOf(tables.flatMap(({ order }) => order.slice(0, 5).map((j) => +(j < 5)))) - 0.5)).toBeLessThan(
      0.12,
    );
  });

  test("a score is a share of the impurity", () => {
    const { x, labels } = noise(400, 1);
    const copy = x.map((_, i) => [i % 2]);
    expect(rank({ x: copy, labels }).scores[0]).toBeCloseTo(1, 1);
    // Of the target's variance, 1/4 comes from the first column and 1/12 from the second.
    const { scores } = rank({ x: x.map(([u], i) => [i % 2, u]), target: x.map(([u], i) => (i % 2) + u) });
    expect(scores).toEqual([expect.closeTo(0.75, 1), expect.closeTo(0.25, 1)]);
  });

  test("finds two columns that matter only together, among a hundred", () => {
    const { x } = noise(1000, 100);
    const labels = x.map((row) => +(row[17] > 0.5) ^ +(row[71] > 0.5));
    expect(ep.rank({ x, labels }, { method: "forest", count: 2 }).features).toEqual([17, 71]);
  });

  test("replicates do not vouch for a column that only tells subjects apart", () => {
    const subjects = noise(40, 1);
    const groups = range(400).map((i) => i % 40);
    const next = uniforms(9);
    const x = groups.map((group) => [subjects.x[group][0] + next() / 1e4, (group % 2) * 0.3 + next()]);
    const data = { x, labels: groups.map((group) => subjects.labels[group]) };
    expect(rank(data).order).toEqual([0, 1]);
    const { order, scores } = rank({ ...data, groups });
    expect(order).toEqual([1, 0]);
    expect(scores[0]).toBeLessThan(0.05);
  });

  test("says when no split could be judged", () => {
    expect(reasons(rank({ ...iris, groups: iris.labels }))).toContain("no-split-judged");
    expect(rank({ ...iris, groups: iris.labels.map(() => 0) }).scores).toEqual(rank(iris).scores);
  });

  test("a category counts by what it tells, not by its number of levels", () => {
    const { x } = noise(300, 1);
    const labels = x.map(([u], i) => (i % 6 === 1 || i % 6 === 4) === u < 0.8);
    const schema = [150, 6].map((count) => ({ name: `of ${count}`, levels: range(count).map(String) }));
    const { scores } = rank({ x: x.map((_, i) => [i >> 1, i % 6]), labels: labels.map(Number), schema });
    expect(scores[1]).toBeGreaterThan(0.2);
    expect(scores[0]).toBeLessThan(0.05);
  });
});
