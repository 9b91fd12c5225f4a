import { expect, test } from "vitest";
import { deserialize, presets, serialize, toRows } from "../../../web/lib/index.ts";
import { sample } from "../../support/samples.js";
import { ep, noise, reasons, refusal, rowsOf } from "./support.js";

const wine = sample("wine");
const through = (data, ...steps) => toRows(ep.transform(ep.fit(data, { steps }), data.x ?? data));
const close = (rows) => rows.map((row) => row.map((value) => expect.closeTo(value, 12)));
const colours = {
  x: [
    [1, 0],
    [NaN, 1],
    [2, NaN],
    [9, 1],
  ],
  schema: [{ name: "size" }, { name: "colour", levels: ["red", "green"] }],
  labels: ["a", "b", "a", "b"],
};

test.each([
  ["mean", 4],
  ["median", 2],
  ["most-frequent", 1],
])("impute fills a quantity with its %s, and a category with its commonest level", (method, fill) => {
  const [model] = ep.fit(colours, { steps: [{ name: "impute", method }] }).steps;
  expect(model).toMatchObject({ fills: [fill, 1], missing: [1, 1] });
  expect(toRows(ep.transform(model, [[NaN, NaN]]))).toEqual([[fill, 1]]);
});

// The first column has the mean 5 and the deviation 4; the second is constant.
test.each([
  ["standardize", [-1, 0, 1]],
  ["min-max", [0, 0.5, 1]],
  ["pareto", [-2, 0, 2]],
])("%s scales a column, and leaves a constant one at 0", (step, expected) => {
  const x = [1, 5, 9].map((value) => [value, 0.1]);
  expect(through(x, step)).toEqual(expected.map((value) => [expect.closeTo(value, 12), 0]));
});

test("standardize survives tiny units and huge offsets", () => {
  const x = [1, 5, 9].map((value) => [value * 1e-200, value + 1e12]);
  expect(through(x, "standardize")).toEqual(close([-1, 0, 1].map((value) => [value, value])));
});

test("log and snv", () => {
  expect(through([[0, 99]], { name: "log", offset: 1, base: 10 })).toEqual(close([[0, 2]]));
  expect(through([[0, 1]], { name: "log", columns: ["x2"] })).toEqual([[0, 0]]);
  expect(through([[1, 5, 9]], "snv")).toEqual(close([[-1, 0, 1]]));
  expect(through([[3, 3, 3]], "snv")).toEqual([[0, 0, 0]]);
});

test("a missing cell passes on to a later impute, and is refused without one", () => {
  expect(through([[1], [NaN], [100]], { name: "log", base: 10 }, "impute")).toEqual(close([[0], [1], [2]]));
  expect(refusal(() => through(colours, "standardize"))).toEqual({ reason: "missing-value", row: 1, column: "size" });
});

test("one-hot groups a category's columns, and matches columns and levels by name", () => {
  const model = ep.fit(colours, { steps: ["impute", "one-hot"] });
  const fresh = {
    x: [0, 1, 2].map((level) => [level, 7]),
    schema: [{ name: "colour", levels: ["green", "blue", "red"] }, { name: "size" }],
  };
  const { x, schema } = ep.transform(model, fresh);
  expect(schema).toEqual([
    { name: "size" },
    { name: "colour=red", group: "colour" },
    { name: "colour=green", group: "colour" },
  ]);
  expect([...x.data]).toEqual([7, 0, 1, 7, 0, 0, 7, 1, 0]);
  const lacking = { x: [[1]], schema: [{ name: "size" }] };
  expect(refusal(() => ep.transform(model, lacking))).toMatchObject({ reason: "missing-columns", columns: '"colour"' });
});

test.each([
  [{ name: "log", offset: -1 }, "no-logarithm"],
  [{ name: "log", base: 1 }, "not-a-base"],
  [{ name: "one-hot", columns: ["size"] }, "not-a-category"],
  [{ name: "pareto", columns: ["colour"] }, "category-column"],
  [{ name: "min-max", columns: ["weight"] }, "unknown-column"],
  ["snv", "snv-needs-columns"],
])("%j is refused", (step, reason) => {
  expect(refusal(() => ep.fit(colours, { steps: ["impute", step] }))).toMatchObject({ reason });
});

test.each([
  [{ name: "rank", count: 99 }, 13],
  [{ name: "select", count: 99, exclude: [0] }, 12],
  [{ name: "pca", components: 99 }, 13],
  [{ name: "kl", components: 99 }, 13],
  [{ name: "lda", components: 99 }, 2],
])("%j keeps all there is", (step, count) => {
  const model = ep.fit(wine, { steps: [step] });
  expect(model.outputNames).toHaveLength(count);
  expect(reasons(model)).toEqual(["count-lowered"]);
});

test("every listed step and classifier runs", () => {
  expect(ep.methods.steps.length).toBeGreaterThan(12);
  for (const step of ep.methods.steps) expect(ep.fit(wine, { steps: [step] }).steps).toHaveLength(1);
  const both = { ...wine, target: wine.x.map(([alcohol]) => alcohol) };
  for (const classifier of ep.methods.classifiers) {
    expect(ep.validate(both, { steps: ["standardize"], classifier }).score).toBeGreaterThan(0.9);
  }
});

test("a tuning set passes through the earlier steps", () => {
  const [train, tuning] = [0, 1].map((half) => rowsOf(wine, (i) => i % 2 === half));
  const search = (tuning) => ({ criterion: { name: "accuracy", tuning }, search: "forward", count: 3 });
  const first = ep.fit(train, { steps: ["standardize", "pca"] });
  const expected = ep.select(ep.transform(first, train), search(ep.transform(first, tuning)));
  const { steps } = ep.fit(train, { steps: ["standardize", "pca", { name: "select", ...search(tuning) }] });
  expect(steps[2]).toMatchObject({ features: expected.features, score: expected.score });
});

test("onProgress hears of each step, and can end a search", () => {
  const heard = [];
  const onProgress = ({ step, search }) => heard.push([step, Boolean(search)]) && !search;
  const model = ep.fit(noise(60, 60), {
    steps: ["pareto", { name: "select", search: "exhaustive", count: 20 }],
    onProgress,
  });
  expect(heard).toEqual([
    [0, false],
    [1, false],
    [1, true],
  ]);
  expect(model.steps[1].stopReason).toBe("stopped");
});

test.each(["knn", "nearest-mean", "lda", "qda", "naive-bayes"])(
  "a reloaded pipeline with %s is identical",
  (classifier) => {
    const steps = ["log", "snv", ...presets["relieff-pca"], { name: "select", count: 3 }];
    const model = ep.fit(wine, { steps, classifier });
    const reloaded = deserialize(serialize(model));
    const reversed = { x: wine.x.map((row) => row.toReversed()), schema: wine.schema.toReversed() };
    expect(ep.predict(reloaded, reversed)).toEqual(ep.predict(model, wine));
    expect(ep.transform(reloaded, wine)).toEqual(ep.transform(model, wine));
  },
);

test("predict needs a classifier, and a model whose parts fit", () => {
  const model = ep.fit(wine, { steps: ["standardize", { name: "pca", components: 2 }] });
  expect(refusal(() => ep.predict(model, wine)).reason).toBe("no-classifier");
  const [scale, pca] = model.steps;
  for (const steps of [
    [pca, scale],
    [{ ...scale, center: [1] }],
    [{ ...scale, columns: scale.columns.with(12, 99) }],
  ]) {
    expect(refusal(() => ep.transform({ ...model, steps }, wine)).reason).toBe("damaged-model");
  }
});

test("a target is predicted by least squares", () => {
  const model = ep.fit({ x: [[0], [1], [3]], target: [1, 3, 7] });
  expect(ep.predict(model, [[10]])).toMatchObject({ labels: [], values: [expect.closeTo(21, 10)] });
});
