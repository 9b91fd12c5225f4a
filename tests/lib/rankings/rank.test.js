import { describe, expect, test } from "vitest";
import { deserialize, load, serialize, toRows } from "../../../web/lib/index.ts";
import { range, refusal } from "../../support/algebra.js";
import { sample } from "../../support/samples.js";
import { simulate } from "../../support/simulated.js";
import { expectNear } from "./definitions.js";

const ep = await load();
const iris = sample("iris");
const withClasses = ep.methods.rankings.map(({ name }) => name).filter((name) => name !== "custom" && name !== "r2");
const withLevels = ["variation-ratio", "chi2", "mutual-information", "mic", "relieff", "fcbf", "mrmr", "forest"];
const unsupervised = (method) => /^(varia|pca-)/.test(method);

// Tenths, so that values tie, with a constant column first.
const simulated = simulate({ rows: 60, columns: 4, classes: 2 });
const table = { ...simulated, x: simulated.x.map((row) => [0.1, ...row.map((value) => Math.round(10 * value) / 10)]) };

describe.each(withClasses)("%s", (method) => {
  const rank = (data, options) => ep.rank(data, { method, ...options });

  test("scores a constant 0, orders every column and keeps the head of the order", () => {
    const { scores, order, features } = rank(table, { count: 1 });
    expect(scores[0]).toBe(0);
    expect(scores.some(Number.isNaN)).toBe(false);
    expect([...order].sort()).toEqual(range(5));
    expect(features).toEqual([order[0]]);
    expect(features).not.toEqual([0]);
  });

  const { isRandom } = ep.methods.rankings.find(({ name }) => name === method).traits;
  test.skipIf(isRandom)("does not depend on the order of rows", () => {
    const rows = range(60).map((i) => (i * 37) % 60);
    // Without a count, the lasso draws folds.
    const options = method === "lasso" ? { count: 4 } : {};
    const shuffled = rank({ x: rows.map((i) => table.x[i]), labels: rows.map((i) => table.labels[i]) }, options);
    expectNear(shuffled.scores, rank(table, options).scores, 9);
    expect(shuffled.order).toEqual(rank(table, options).order);
  });

  test("refuses missing values", () => {
    const x = table.x.map((row, i) => (i === 3 ? row.map(() => Number.NaN) : row));
    expect(() => rank({ ...table, x })).toThrow(refusal("missing-value", "missing-value"));
  });

  test("takes levels as levels or refuses them", () => {
    const coded = (codes) => ({
      x: table.x.map((row) => [codes[Math.abs(Math.round(row[1])) % 3], row[2]]),
      schema: [{ name: "kind", levels: [..."abc"] }, { name: "size" }],
      labels: table.labels,
    });
    if (withLevels.includes(method)) expectNear(rank(coded([1, 0, 2])).scores, rank(coded([0, 1, 2])).scores);
    else expect(() => rank(coded([0, 1, 2]))).toThrow(refusal("invalid-data", "category-column"));
  });
});

describe.each(["anova", "pearson", "spearman", ...withLevels, "pca-key", "pca-discard", "pca-cluster"])(
  "%s",
  (method) => {
    const scores = (data) => ep.rank(data, { method }).scores;

    test("does not depend on units", () => {
      for (const unit of [1e-120, 1e90]) {
        expectNear(scores({ ...table, x: table.x.map((row) => row.map((value) => value * unit)) }), scores(table), 8);
      }
    });

    test("scores a table of constants 0", () => {
      expect(scores({ ...table, x: table.x.map(() => [3, 0]) })).toEqual([0, 0]);
    });

    if (unsupervised(method)) return;

    test("warns of a copy of the label or the target, and ranks it first", () => {
      const target = table.labels.map((label, i) => label + (i % 7));
      for (const [outcome, reason] of [
        [{ labels: table.labels }, "leak"],
        [{ target }, "copies-target"],
      ]) {
        const x = table.x.map((row, i) => [...row, 3 - 2 * (outcome.labels ?? target)[i]]);
        const { warnings, order } = ep.rank({ x, ...outcome }, { method });
        expect(warnings).toMatchObject([{ reason, values: { column: "x6" } }]);
        expect(order[0]).toBe(5);
      }
    });

    test("leaves out unlabelled rows, with a warning", () => {
      const result = ep.rank({ x: [[9, 9, 9, 9, 9], ...table.x], labels: [null, ...table.labels] }, { method });
      expectNear(result.scores, scores(table));
      expect(result.warnings).toMatchObject([{ reason: "unlabelled-rows" }]);
    });
  },
);

test.each(withLevels)("%s does not depend on how classes are named", (method) => {
  const data = simulate({ rows: 200, columns: 3, classes: 4 });
  const labels = data.labels.map((label) => "cadb"[label]);
  expectNear(ep.rank({ ...data, labels }, { method }).scores, ep.rank(data, { method }).scores);
});

test("a criterion scores each feature alone, from rows, moments or a function", () => {
  const fisher = [1.6226462882245516, 0.6688440828518659, 16.056614724530338, 13.061321725194643];
  expectNear(ep.rank(iris, { method: "fisher" }).scores, fisher);
  expectNear(ep.rank(ep.scatter(iris)).scores, fisher);
  expect(ep.rank(iris, { method: ([j]) => -Math.abs(j - 2) }).order).toEqual([2, 1, 3, 0]);
  expect(() => ep.rank(ep.scatter(iris), { method: "mic" })).toThrow(refusal("invalid-data", "ranking-needs-rows"));
});

test("equal scores rank by index, but Jeffries–Matusita's by the Bhattacharyya distance", () => {
  const copies = { ...iris, schema: undefined, x: iris.x.map((row) => [row[1], 0.3 * row[2], row[2], 7 * row[2]]) };
  expect(ep.rank(copies, { method: "anova" }).order).toEqual([1, 2, 3, 0]);
  const x = table.labels.map((label, i) => [100 * label + table.x[i][1], 1000 * label + table.x[i][1]]);
  const { scores, order } = ep.rank({ ...table, x }, { method: "jeffries-matusita" });
  expectNear(scores, [Math.SQRT2, Math.SQRT2]);
  expect(order).toEqual([1, 0]);
});

test("a perfect separator ranks first and a constant last", () => {
  const x = [
    [0.1, 1, 0],
    [0.1, 2, 0],
    [0.1, 3, 1],
    [0.1, 5, 1],
  ];
  const { scores, order, pValues } = ep.rank({ x, labels: [..."aabb"] }, { method: "anova" });
  expect(scores).toEqual([0, expect.closeTo(5, 10), Number.POSITIVE_INFINITY]);
  expect([order, pValues[0], pValues[2]]).toEqual([[2, 1, 0], 1, 0]);
});

test("the default method suits the data, and is reported", () => {
  const levels = { x: [[0], [1], [0], [0]], schema: [{ name: "f", levels: [..."ab"] }], labels: [..."ppqq"] };
  const names = [iris, sample("diabetes"), levels].map((data) => ep.rank(data).options.method.name);
  expect(names).toEqual(["anova", "pearson", "mutual-information"]);
  expect(ep.rank(iris, { method: "chi2" }).options.method).toEqual({ name: "chi2", bins: 5 });
});

test("a saved ranking keeps its columns of a new table, by name", () => {
  const model = deserialize(serialize(ep.rank(iris, { method: "relieff", count: 2 })));
  const { x, schema } = ep.transform(model, { x: [[4, 3, 2, 1]], schema: [...iris.schema].reverse() });
  expect(toRows(x)).toEqual([[3, 4]]);
  expect(schema.map(({ name }) => name)).toEqual(["petal_length", "petal_width"]);
});

test("limits that nothing meets are reported", () => {
  const model = ep.rank(iris, { threshold: 1e6 });
  expect(model).toMatchObject({ features: [], warnings: [{ reason: "nothing-kept" }] });
  expect(() => ep.transform(model, iris)).toThrow(refusal("invalid-option", "ranking-is-empty"));
});

test.each([
  { count: 0 },
  { count: 5 },
  { threshold: Number.NaN },
  { method: "gini" },
  { method: "relieff", k: 3 },
  { method: "relieff", falseDiscoveryRate: 0.05 },
  { method: { name: "relieff", k: 0 } },
  { method: { name: "relieff", samples: 0 } },
  { method: { name: "mutual-information", k: -1 } },
  { method: { name: "chi2", bins: 1 } },
  { method: { name: "mic", alpha: 2 } },
  { method: { name: "pca-cluster", components: 9 } },
])("refuses %j", (options) => {
  expect(() => ep.rank(iris, options)).toThrow(expect.objectContaining({ code: "invalid-option" }));
});

test.each([["forest"], ["rfe"], ["lasso"], ["lasso", 20]])(
  "%s reports its progress, also as a step",
  (method, count) => {
    const sonar = sample("sonar");
    const [alone, inFit] = [[], []];
    const model = ep.rank(sonar, { method, count, onProgress: ({ fraction }) => alone.push(fraction) });
    expect(alone.length).toBeGreaterThan(5);
    expect(alone).toEqual([...new Set(alone)].sort((a, b) => a - b));
    expect(alone.at(-1)).toBeLessThanOrEqual(1);
    expect(deserialize(serialize(model)).features).toEqual(model.features);
    ep.fit(sonar, { steps: [{ name: "rank", method, count }], onProgress: ({ fraction }) => inFit.push(fraction) });
    expect(inFit).toEqual([0, ...alone]);
  },
);
