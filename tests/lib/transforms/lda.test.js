import { expect, test } from "vitest";
import { load, toRows } from "../../../web/lib/index.ts";
import {
  add,
  correlation,
  dot,
  expectClose,
  identity,
  mean,
  multiply,
  range,
  refusal,
  scaleRows,
  scatterMatrices,
  sum,
  transpose,
} from "../../support/algebra.js";
import { sample, textbookMoments } from "../../support/samples.js";
import { forTables, simulate } from "../../support/simulated.js";

const ep = await load();
const withColumns = (data, make) => ({ x: data.x.map((row, i) => make(row, i)), labels: data.labels });

/** WᵀSw W = I and Sb W = Sw W Λ, with the shrunk Sw. */
function expectDiscriminants(model, data) {
  const { within, between } = scatterMatrices(data);
  const shrunk = within.map((row, i) => row.map((value, j) => (i === j ? value : (1 - model.shrinkage) * value)));
  const axes = toRows(model.axes);
  expectClose(multiply(multiply(axes, shrunk), transpose(axes)), identity(axes.length), 1e-8);
  expectClose(multiply(axes, between), scaleRows(multiply(axes, shrunk), model.eigenvalues), 1e-8);
}

test("the textbook two-class problem", () => {
  const model = ep.lda(textbookMoments);
  expectClose(model.eigenvalues, [2.375]);
  expectClose(model.fisherDirection, [0.25, 1.25, -2]);
  expectClose(
    model.axes,
    [-1, -5, 8].map((entry) => entry / Math.sqrt(152)),
  );
});

test("wine agrees with SciPy", () => {
  const data = sample("wine");
  const model = ep.lda(data);
  expectClose(model.eigenvalues, [9.081739435042474, 4.128469045639488]);
  const scores = toRows(ep.transform(model, data.x));
  expectClose(scores[0], [4.740360616560031, 1.9960303035510405]);
  expectClose(
    model.classScores,
    model.classes.map((label) => mean(scores.filter((_, i) => data.labels[i] === label))),
  );
  expectClose(
    model.loadings,
    transpose(scores).map((score) => transpose(data.x).map((column) => correlation(score, column))),
  );
  expect(() => ep.inverseTransform(model, scores)).toThrow(refusal("unsupported-model", "no-inverse"));
});

test("the axes solve the generalised eigenproblem, with shrinkage exactly where Sw is singular", () => {
  forTables((data, { rows, columns, classes }) => {
    const model = ep.lda(data);
    expect(model.shrinkage > 0).toBe(columns > rows - classes);
    expect(model.axes.rows).toBe(Math.min(columns, classes - 1));
    expectDiscriminants(model, data);
    expectDiscriminants(ep.lda(data, { shrinkage: 0.3 }), data);
    expectClose(ep.lda({ x: data.x.toReversed(), labels: data.labels.toReversed() }).axes, model.axes, 1e-7);
  });
});

test("so do those of 60 columns, and of 64 with constant ones among them", () => {
  for (const data of [sample("sonar"), sample("digits")]) {
    const model = ep.lda(data);
    expect(model.shrinkage).toBe(0);
    expectDiscriminants(model, data);
  }
});

test("the default shrinkage is Schäfer and Strimmer's estimate", () => {
  const data = simulate({ rows: 15, columns: 25 });
  const classMeans = data.labels.map((label) => mean(data.x.filter((_, i) => data.labels[i] === label)));
  const z = transpose(add(data.x, classMeans, -1)).map((column) =>
    column.map((v) => v / Math.sqrt(dot(column, column) / 15)),
  );
  const pairs = z.flatMap((a, j) => z.slice(0, j).map((b) => a.map((value, i) => value * b[i])));
  const correlations = pairs.map((products) => sum(products) / 15);
  const variances = pairs.map((products, p) => sum(products.map((w) => (w - correlations[p]) ** 2)) / (15 * 14));
  expectClose(ep.lda(data).shrinkage, sum(variances) / dot(correlations, correlations));
  expect(() => ep.lda(data, { shrinkage: 0 })).toThrow(refusal("invalid-option", "singular-scatter"));
});

test("constant and dependent columns add nothing, and offsets and units change no score", () => {
  const data = sample("iris");
  const plain = ep.lda(data);
  const awkward = withColumns(data, ([a, b, c, d]) => [7, a * 1e-150, b + 1e6, c * 1e80, d, d, a - 2 * d]);
  const model = ep.lda(awkward);
  expect(model.shrinkage).toBe(0);
  expectClose(model.eigenvalues, plain.eigenvalues);
  expectClose(
    [...ep.transform(model, awkward.x).data].map(Math.abs),
    [...ep.transform(plain, data.x).data].map(Math.abs),
    1e-8,
  );
});

test("a leak gives the first axis, and the rest are found without it", () => {
  const data = simulate({ rows: 30, columns: 3 });
  const leaky = withColumns(data, (row, i) => [...row, 10 * data.labels[i]]);
  const model = ep.lda(leaky);
  expect(model).toMatchObject({ explainedRatio: [1, 0], warnings: [{ reason: "leak", values: { column: "x4" } }] });
  expect(model.eigenvalues[0]).toBe(Infinity);
  const [first, second] = toRows(model.axes);
  expectClose(first, [0, 0, 0, Math.sqrt(3 / 200)]);
  expectClose(second, [...toRows(ep.lda(data).axes)[0], 0]);
});

test("a combination of columns that separates the classes calls for shrinkage", () => {
  const data = simulate({ rows: 30, columns: 3 });
  const leaky = withColumns(data, (row, i) => [...row, row[0] + data.labels[i]]);
  const model = ep.lda(leaky);
  expect(model.shrinkage).toBeGreaterThanOrEqual(0.01);
  expectDiscriminants(model, leaky);
});

test.each([0, 1])("means on a line, %d apart, still get two sound axes", (step) => {
  const cloud = simulate({ rows: 8, columns: 3 }).x;
  const x = range(3).flatMap((k) => cloud.map((row) => row.map((value) => value + k * step)));
  const data = { x, labels: range(24).map((i) => Math.floor(i / 8)) };
  const model = ep.lda(data);
  expect(model.eigenvalues.map(Math.sign)).toEqual([step, 0]);
  const { within } = scatterMatrices({ ...data, x: toRows(ep.transform(model, x)) });
  expectClose(within, identity(2));
});

test("unlabelled rows are left out, and more than classes − 1 components are refused", () => {
  const data = sample("iris");
  const model = ep.lda({ x: [...data.x, [9, 9, 9, 9]], labels: [...data.labels, null] });
  expectClose(model.axes, ep.lda(data).axes);
  expect(model.warnings).toMatchObject([{ reason: "unlabelled-rows" }]);
  expect(() => ep.lda(data, { components: 3 })).toThrow(refusal("invalid-option", "option-out-of-range"));
  expect(() => ep.lda({ x: [[1], [1]], labels: [0, 1] })).toThrow(refusal("invalid-data", "no-variance"));
});

test("the moments of a wide table give what its rows give", () => {
  const data = simulate({ rows: 9, columns: 24 });
  const { axes, eigenvalues, shrinkage } = ep.lda(data);
  const model = ep.lda(ep.scatter(data), { shrinkage });
  expectClose(model.eigenvalues, eigenvalues);
  expectClose(model.axes, axes, 1e-8);
});
