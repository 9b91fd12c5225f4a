import { expect, test } from "vitest";
import { load, toRows } from "../../../web/lib/index.ts";
import {
  add,
  correlation,
  expectClose,
  identity,
  mean,
  moment,
  multiply,
  range,
  refusal,
  scaleRows,
  sum,
  transpose,
} from "../../support/algebra.js";
import { sample } from "../../support/samples.js";
import { forTables, simulate } from "../../support/simulated.js";

const ep = await load();
const covariance = (x) => moment(x, mean(x), x.length - 1);
const scores = (model, x) => toRows(ep.transform(model, x));

function expectEigenvectors(model, x) {
  const axes = toRows(model.axes);
  expectClose(multiply(axes, transpose(axes)), identity(axes.length), 1e-11);
  expectClose(multiply(axes, covariance(x)), scaleRows(axes, model.eigenvalues), 1e-11);
}

test("iris agrees with scikit-learn", () => {
  const { x } = sample("iris");
  const plain = ep.pca(x);
  expectClose(plain.eigenvalues, [4.228241706034863, 0.24267074792863305, 0.07820950004291939, 0.023835092973449445]);
  expectClose(
    scores(plain, x)[0],
    [-2.6841256259695347, 0.31939724658510116, -0.027914827589413882, 0.002262437071317014],
  );
  const standardized = ep.pca(x, { standardize: true, variance: 0.95 });
  expectClose(standardized.explainedRatio, [0.7296244541329988, 0.22850761786701743]);
  expectClose(standardized.cumulativeRatio, [0.7296244541329988, 0.9581320720000162]);
  expectClose(scores(standardized, x)[0], [-2.2571411756481186, 0.4784238321248999]);
  expect(standardized).toMatchObject({ kind: "pca", outputNames: ["PC1", "PC2"], spectrum: { length: 4 } });
});

test("the axes are orthonormal eigenvectors with a positive leading entry, however many are asked for", () => {
  forTables(({ x }, { rows, columns }) => {
    for (const components of [1, Math.ceil(Math.min(rows, columns) / 3), Math.min(rows, columns)]) {
      const model = ep.pca(x, { components });
      expectEigenvectors(model, x);
      expectClose(sum(model.spectrum), sum(covariance(x).map((row, j) => row[j])));
      expect(model.spectrum).toEqual(model.spectrum.toSorted((a, b) => b - a));
      for (const axis of toRows(model.axes)) expect(Math.max(...axis)).toBeGreaterThan(-Math.min(...axis) - 1e-9);
    }
  });
});

test("the error of reconstruction is the sum of the dropped eigenvalues", () => {
  forTables(
    ({ x }) => {
      const model = ep.pca(x, { components: 2, whiten: true });
      const errors = add(toRows(ep.inverseTransform(model, ep.transform(model, x))), x, -1).flat();
      expectClose(sum(errors.map((error) => error ** 2)) / (x.length - 1), sum(model.spectrum.slice(2)));
      const full = ep.pca(x, { standardize: true });
      expectClose(ep.inverseTransform(full, ep.transform(full, x)), x);
    },
    { columns: [3, 45] },
  );
});

test("row order changes nothing, also across blocks of rows", () => {
  const { x } = simulate({ rows: 700, columns: 90 });
  const model = ep.pca(x, { components: 5 });
  expectEigenvectors(model, x);
  expectClose(ep.pca(x.toReversed(), { components: 5 }).axes, model.axes);
  expectClose(covariance(scores(model, x)), scaleRows(identity(5), model.eigenvalues));
});

test.each([false, true])("a wide table gives what the tall route gives, with standardize %s", (standardize) => {
  const { x } = simulate({ rows: 12, columns: 30 });
  const wide = ep.pca(x, { components: 6, standardize });
  const tall = ep.pca([...x, ...x, ...x], { components: 6, standardize });
  for (const part of ["axes", "explainedRatio", "loadings"]) expectClose(wide[part], tall[part]);
});

test("equal eigenvalues get an orthonormal basis", () => {
  const mirror = add(identity(20), moment([range(20)], Array(20).fill(0), sum(range(20).map((i) => i * i))), -2);
  const lengths = range(20).map((i) => (i < 4 ? 3 : 1));
  for (const basis of [identity(20), mirror]) {
    const half = scaleRows(basis, lengths);
    const x = [...half, ...scaleRows(half, Array(20).fill(-1))];
    for (const components of [3, 8, 20]) {
      const model = ep.pca(x, { components });
      expectEigenvectors(model, x);
      expectClose(
        model.spectrum,
        lengths.map((length) => (2 * length ** 2) / 39),
      );
    }
  }
});

test("loadings are the correlations of scores with features", () => {
  const { x } = sample("wine");
  for (const standardize of [false, true]) {
    const model = ep.pca(x, { components: 3, standardize });
    const expected = transpose(scores(model, x)).map((score) =>
      transpose(x).map((column) => correlation(score, column)),
    );
    expectClose(model.loadings, expected);
  }
});

test("a huge offset costs no digits", () => {
  const x = simulate({ rows: 32, columns: 5 }).x.map((row) => row.map((value) => Math.round(16 * value)));
  const shifted = x.map((row) => row.map((value) => value + 1e14));
  const [near, far] = [ep.pca(x), ep.pca(shifted)];
  expectClose(far.eigenvalues, near.eigenvalues, 1e-13);
  expectClose(scores(far, shifted), scores(near, x), 1e-12);
});

test.each([1e-200, 1e90])("units of %d change neither axes nor shares", (unit) => {
  for (const { x } of [simulate({ rows: 20, columns: 5 }), simulate({ rows: 6, columns: 9 })]) {
    const rescaled = x.map((row) => row.map((value) => value * unit));
    for (const options of [{ whiten: true }, { standardize: true }]) {
      const model = ep.pca(rescaled, options);
      expectClose(model.explainedRatio, ep.pca(x, options).explainedRatio);
      expectClose(scores(model, rescaled), scores(ep.pca(x, options), x));
    }
  }
});

test("whitening keeps components in tiny units, and skips constant and duplicated columns", () => {
  const x = simulate({ rows: 50, columns: 4 }).x.map(([a, b, c, d]) => [1e-6 * a, 7, 1e5 * b, c, 1e-3 * d, c]);
  const model = ep.pca(x, { whiten: true, components: 6 });
  expectClose(covariance(scores(model, x)), identity(4), 1e-6);
  expect(model.warnings).toMatchObject([{ reason: "fewer-components", values: { available: 4 } }]);
});

test("given moments are standardised like their samples, whatever their units", () => {
  const { x, labels } = simulate({ rows: 20, columns: 3 });
  const moments = ep.scatter({ x: x.map(([a, b, c]) => [1e-150 * a, 1e8 * b, c]), labels });
  expectClose(ep.pca(moments, { standardize: true }).loadings, ep.pca(x, { standardize: true }).loadings);
});

test("a constant column stays at 0, and a constant table has no share to give", () => {
  const model = ep.pca(
    [
      [0.1, 1],
      [0.1, 2],
      [0.1, 6],
    ],
    { components: 1, standardize: true },
  );
  expectClose(model.axes, [0, 1]);
  expectClose(model.loadings, [0, 1]);
  const flat = [
    [2, 3, 4],
    [2, 3, 4],
  ];
  expect(ep.pca(flat, { variance: 0.9 })).toMatchObject({ eigenvalues: [0], explainedRatio: [0] });
  expect(() => ep.pca(flat, { whiten: true })).toThrow(refusal("invalid-data", "no-variance"));
});

test("a dataset keeps its labels there and back, and its columns are found by name", () => {
  const data = sample("iris");
  const model = ep.pca(data);
  const reversed = { ...data, x: data.x.map((row) => row.toReversed()), schema: data.schema.toReversed() };
  const back = ep.inverseTransform(model, ep.transform(model, reversed));
  expect(back).toMatchObject({ labels: data.labels, schema: data.schema });
  expectClose(back.x, data.x);
});

test("bad input and options are refused", () => {
  const { x } = simulate({ rows: 9, columns: 3 });
  const model = ep.pca(x);
  const category = { x: [[0], [1]], schema: [{ name: "a", levels: ["p", "q"] }] };
  expect(() =>
    ep.pca([
      [1, 2],
      [3, Number.NaN],
    ]),
  ).toThrow(refusal("missing-value", "missing-value"));
  expect(() => ep.pca([[1, 2]])).toThrow(refusal("invalid-data", "too-few-rows"));
  expect(() => ep.pca(category)).toThrow(refusal("invalid-data", "category-column"));
  expect(() => ep.pca(x, { components: 4 })).toThrow(refusal("invalid-option", "option-out-of-range"));
  expect(() => ep.pca(x, { variance: 95 })).toThrow(refusal("invalid-option", "not-a-share"));
  expect(() => ep.pca(x, { components: 1, variance: 0.5 })).toThrow(
    refusal("invalid-option", "components-and-variance"),
  );
  expect(() => ep.transform(model, [[1, Number.NaN, 2]])).toThrow(refusal("missing-value", "missing-value"));
  expect(() => ep.transform({ ...model, center: [1] }, x)).toThrow(refusal("unsupported-model", "damaged-model"));
});
