import { expect, test } from "vitest";
import { load, toRows } from "../../../web/lib/index.ts";
import {
  add,
  correlation,
  dot,
  expectClose,
  identity,
  moment,
  multiply,
  refusal,
  scaleRows,
  scatterMatrices,
  sum,
  transpose,
} from "../../support/algebra.js";
import { sample } from "../../support/samples.js";
import { forTables, simulate } from "../../support/simulated.js";

const ep = await load();
const matrices = ["autocorrelation", "covariance", "within", "between"];

function generating(data, matrix) {
  const { within, between, total } = scatterMatrices(data);
  const autocorrelation = moment(
    data.x,
    data.x[0].map(() => 0),
  );
  return { autocorrelation, covariance: total, within, between }[matrix];
}

test("the textbook covariance", () => {
  const model = ep.kl(
    {
      covariances: [
        [
          [19.5, 9.5],
          [9.5, 7.5],
        ],
      ],
    },
    { components: 1 },
  );
  const root = Math.hypot(6, 9.5);
  expectClose(model.spectrum, [13.5 + root, 13.5 - root]);
  expectClose(model.axes, [0.8757833611653003, 0.48270436532727684]);
  expectClose(model.truncationError, 13.5 - root);
});

test("the textbook case in which the lesser axis of Sw separates better", () => {
  // Sw has the eigenvalues 5 and 2 along (1, ±1), and Sb = (4, 2)(4, 2)ᵀ.
  const covariances = [
    [
      [3, 1],
      [1, 3],
    ],
    [
      [4, 2],
      [2, 4],
    ],
  ];
  const along = (mean) => ep.kl({ covariances, means: [mean, mean.map((v) => -v)] }, { order: "separability" });
  expectClose(along([4, 2]).separability, [3.6, 1]);
  expectClose(along([4, 2]).eigenvalues, [5, 2]);
  expectClose(along([4, -2]).separability, [9, 0.4]);
  expectClose(along([4, -2]).eigenvalues, [2, 5]);
});

test.each(matrices)("%s: orthonormal eigenvectors, and the true error of truncation", (matrix) => {
  forTables(
    (data, { rows, columns }) => {
      const model = ep.kl(data, { matrix, components: Math.min(rows, columns) });
      const axes = toRows(model.axes);
      expectClose(multiply(axes, transpose(axes)), identity(axes.length), 1e-11);
      expectClose(multiply(axes, generating(data, matrix)), scaleRows(axes, model.eigenvalues), 1e-11);
      for (const center of [true, false]) {
        const cut = ep.kl(data, { matrix, center, components: 1 });
        const scores = ep.transform(cut, data.x);
        const errors = add(toRows(ep.inverseTransform(cut, scores)), data.x, -1).flat();
        expectClose(cut.truncationError, dot(errors, errors) / rows);
        expectClose(
          cut.loadings,
          transpose(data.x).map((column) => correlation([...scores.data], column)),
        );
      }
    },
    { columns: [2, 45] },
  );
});

test.each(matrices)("%s: moments give what their samples give", (matrix) => {
  const data = sample("iris");
  const [fromSamples, fromMoments] = [data, ep.scatter(data)].map((input) => ep.kl(input, { matrix, components: 2 }));
  for (const part of ["axes", "spectrum", "center", "truncationError"])
    expectClose(fromMoments[part], fromSamples[part]);
});

test("only the autocorrelation is uncentred by default, and Sb keeps classes − 1 axes", () => {
  const data = sample("iris");
  expect(matrices.map((matrix) => ep.kl(data, { matrix }).options.center)).toEqual([false, true, true, true]);
  const model = ep.kl(data, { matrix: "autocorrelation" });
  expectClose(ep.transform(model, data.x), multiply(data.x, transpose(toRows(model.axes))));
  expectClose(ep.kl(data, { matrix: "between" }).eigenvalues, [3.913334994536439, 0.03381967213022627]);
});

test("separability values are uᵀSb u / λ, and add up to J2", () => {
  const data = sample("iris");
  const { between } = scatterMatrices(data);
  for (const order of ["eigenvalue", "separability"]) {
    const { axes, eigenvalues, separability } = ep.kl(data, { matrix: "within", order });
    expectClose(
      separability,
      toRows(axes).map((u, k) => dot(multiply([u], between)[0], u) / eigenvalues[k]),
    );
    expectClose(sum(separability), 32.191929198278004 + 0.2853910426230728);
  }
  expectClose(
    ep.kl(data, { order: "separability", components: 2 }).eigenvalues,
    [0.054245306895964844, 0.08445964276293233],
  );
});

test("by separability a leak comes first, and constant and duplicated columns last", () => {
  const { x, labels } = simulate({ rows: 30, columns: 2 });
  const model = ep.kl({ x: x.map(([a, b], i) => [5, a, labels[i], b, a]), labels }, { order: "separability" });
  expectClose(toRows(model.axes)[0], [0, 0, 1, 0, 0]);
  expect(model.separability.map((value) => (value === Infinity ? "∞" : Math.sign(value)))).toEqual(["∞", 1, 1, 0, 0]);
  expect(model.warnings).toMatchObject([{ reason: "leak" }]);
});

test("by separability a wide table gives what the tall route gives", () => {
  const { x, labels } = simulate({ rows: 12, columns: 20 });
  const options = { order: "separability", components: 11 };
  const wide = ep.kl({ x, labels }, options);
  expectClose(wide.axes, ep.kl({ x: [...x, ...x], labels: [...labels, ...labels] }, options).axes, 1e-8);
  expect(wide.separability.filter((value) => value === Infinity)).toHaveLength(2);
});

test("on a wide table, unlabelled rows and an offset leave the axes of Sw and their loadings as they are", () => {
  const data = simulate({ rows: 9, columns: 14 });
  const moved = {
    x: [Array(14).fill(0), ...data.x].map((row) => row.map((value) => value + 1e6)),
    labels: [null, ...data.labels],
  };
  const model = ep.kl(moved, { order: "separability", components: 8 });
  const plain = ep.kl(ep.scatter(data), { order: "separability", components: 8 });
  for (const part of ["axes", "eigenvalues", "loadings"]) expectClose(model[part], plain[part], 1e-7);
});

test("what has no meaning is refused", () => {
  const data = sample("iris");
  expect(() => ep.kl(data.x, { matrix: "within" })).toThrow(refusal("invalid-data", "needs-labels"));
  expect(() => ep.kl({ covariances: [[[1]]] }, { matrix: "between" })).toThrow(refusal("invalid-data", "one-class"));
  expect(() =>
    ep.kl({
      covariances: [
        [
          [1, 2],
          [2, 1],
        ],
      ],
    }),
  ).toThrow(refusal("invalid-data", "not-a-covariance"));
  expect(() => ep.kl(data, { matrix: "between", order: "separability" })).toThrow(
    refusal("invalid-option", "separability-needs-within"),
  );
});
