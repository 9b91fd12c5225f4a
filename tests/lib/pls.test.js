import { describe, expect, test } from "vitest";
import { deserialize, load, serialize, toRows } from "../../web/lib/index.ts";
import { correlation, dot, expectClose, mean, range, refusal, sum, transpose } from "../support/algebra.js";
import { sample } from "../support/samples.js";
import { correlatedTable } from "../support/simulated.js";

const ep = await load();
const wine = sample("wine");
const diabetes = sample("diabetes");
const reasons = ({ warnings }) => warnings.map(({ reason }) => reason);
const scoresOf = (model, data) => transpose(toRows(ep.transform(model, data).x));
const unit = (v) => v.map((value) => value / Math.hypot(...v));
const times = (x, v) => x.map((row) => dot(row, v));
const sizes = (v) => Array.from(v, Math.abs);

function centred(x) {
  const centre = mean(x);
  return x.map((row) => row.map((value, j) => value - centre[j]));
}

/** Takes the component with these weights out of x. */
function deflate(x, w) {
  const t = times(x, w);
  const p = times(transpose(x), t).map((value) => value / dot(t, t));
  return { t, p, rest: x.map((row, i) => row.map((value, j) => value - t[i] * p[j])) };
}

describe("the transform", () => {
  test("equals scikit-learn's PLSRegression on wine", () => {
    const model = ep.pls(wine, { components: 3 });
    expectClose(
      toRows(ep.transform(model, wine).x)[0],
      [318.5901055007382, 8.764356937695345, -6.190603853214224],
      1e-6,
    );
    const vip = [0.177664, 0.404883, 0.0354822, 0.41794, 2.01206, 0.205835, 0.435022, 0.030781, 0.168403, 1.08734];
    expectClose([...model.vip], [...vip, 0.108807, 0.337589, 2.64786], 1e-5);
  });

  test("reports what NIPALS finds for a target", () => {
    const model = ep.pls(diabetes, { components: 5 });
    const y = centred(diabetes.target.map((value) => [value])).flat();
    let x = centred(diabetes.x);
    const total = dot(x.flat(), x.flat());
    const fitted = diabetes.target.map((value, i) => value - y[i]);
    for (const [a, scores] of scoresOf(model, diabetes).entries()) {
      const w = unit(times(transpose(x), y));
      const { t, p, rest } = deflate(x, w);
      const q = dot(t, y) / dot(t, t);
      const sign = Math.sign(dot(t, scores));
      const signed = (v) => v.map((value) => sign * value);
      expectClose(scores, signed(t));
      expectClose(toRows(model.weights)[a], signed(w));
      expectClose(toRows(model.xLoadings)[a], signed(p));
      expectClose(toRows(model.yLoadings)[a], signed([q]));
      expectClose(toRows(model.loadings)[a][2], correlation(scores, transpose(diabetes.x)[2]));
      expectClose(model.eigenvalues[a], dot(t, t) / 441);
      expectClose(model.r2x[a], (dot(t, t) * dot(p, p)) / total);
      expectClose(model.r2y[a], correlation(t, y) ** 2);
      for (const i of t.keys()) fitted[i] += q * t[i];
      x = rest;
    }
    const regressed = times(diabetes.x, toRows(model.coefficients)[0]).map((value) => value + model.intercepts[0]);
    expectClose(regressed, fitted);
    expectClose(model.cumulativeR2y[4], correlation(fitted, y) ** 2);
  });

  test("OPLS follows Trygg and Wold, and keeps the coefficients of PLS", () => {
    const model = ep.pls(diabetes, { components: 4, orthogonal: true });
    const [predictive, ...orthogonal] = scoresOf(model, diabetes);
    let x = centred(diabetes.x);
    const w = unit(times(transpose(x), diabetes.target));
    for (const scores of orthogonal) {
      const { p } = deflate(x, w);
      const { t, rest } = deflate(x, unit(p.map((value, j) => value - dot(w, p) * w[j])));
      expectClose(sizes(scores), sizes(t), 1e-8);
      x = rest;
    }
    expectClose(sizes(predictive), sizes(times(x, w)), 1e-8);
    const plain = ep.pls(diabetes, { components: 4 });
    expectClose(model.coefficients, toRows(plain.coefficients));
    expectClose([...model.r2y], [plain.cumulativeR2y[3], 0, 0, 0]);
    expect(ep.pls(sample("sonar"), { orthogonal: true }).r2y[1]).toBe(0);
    expect(() => ep.pls(wine, { orthogonal: true })).toThrow(refusal("invalid-option", "orthogonal-needs-two"));
  });

  test("VIP has an entry for each column, with mean square 1", () => {
    const data = { ...wine, schema: undefined, x: wine.x.map((row) => [7, ...row]) };
    for (const components of [undefined, 1, 6, 50]) {
      const { scores } = ep.rank(data, { method: { name: "vip", components } });
      expect(scores).toEqual(ep.pls(data, { components }).vip);
      expect([scores.length, scores[0]]).toEqual([14, 0]);
      expectClose(dot([...scores], [...scores]), 14);
    }
  });

  test("stops at the rank, under large offsets too, and uses columns in far smaller units", () => {
    const sums = diabetes.x.map(([a, , b, c]) => [a, b, c, a + b, b - 3 * c, 5].map((value) => value + 1e6));
    const model = ep.pls({ x: sums, target: diabetes.target }, { components: 6 });
    expect(model.outputNames).toEqual(["LV1", "LV2", "LV3"]);
    expect(reasons(model)).toEqual(["fewer-components"]);

    const uneven = { x: diabetes.x.map(([a, , b, c]) => [a * 1e5, b * 1e-4, c]), target: diabetes.target };
    const predicted = (classifier) => [...ep.predict(ep.fit(uneven, { classifier }), uneven).values];
    expectClose(predicted({ name: "pls", components: 3 }), predicted("least-squares"), 1e-7);
  });

  test("a saved model transforms and inverts", () => {
    const model = deserialize(serialize(ep.pls(wine, { components: 13 })));
    expectClose(ep.inverseTransform(model, ep.transform(model, wine)).x, wine.x);
  });

  test("says so when nothing covaries", () => {
    const model = ep.pls({ x: [[1], [1], [1], [1]], labels: [0, 1, 0, 1] });
    expect([reasons(model), [...model.vip], [...model.r2y]]).toEqual([["no-covariance"], [0], [0]]);
  });
});

describe("the predictor", () => {
  const pls = (components) => ({ name: "pls", components });

  test("scores as scikit-learn's does on wine", () => {
    const folds = wine.labels.map((_, i) => i % 5);
    expect(ep.validate(wine, { classifier: pls(3), folds }).accuracy).toBeCloseTo(0.9044943820224719, 12);
  });

  test("chooses the count with the least held-out error", () => {
    const errors = range(10).map((a) => -ep.validate(diabetes, { classifier: pls(a + 1), folds: 5 }).r2);
    const model = ep.fit(diabetes, { classifier: "pls" });
    expect(model.predictor.method.components).toBe(errors.indexOf(Math.min(...errors)) + 1);
    expect(ep.predict(deserialize(serialize(model)), diabetes).values).toEqual(ep.predict(model, diabetes).values);
  });

  test.each([
    ["tall", 40, 6, 3],
    ["wide", 16, 40, 4],
    ["wide, past a fold's rank", 8, 40, 30],
    ["wide, tuned", 16, 40, undefined],
  ])("leaves one out as refits do: %s", (_, rows, columns, components) => {
    const { x, labels } = correlatedTable({ seed: 5, rows, columns });
    const target = x.map((row, i) => sum(row.slice(0, 3)) + labels[i] ** 2);
    // The last column varies in one row alone.
    for (const [i, row] of x.entries()) row.push(i === 2 ? 1 : 0);
    const classifier = pls(components);
    const refits = x.map((row, i) => {
      const others = { x: x.toSpliced(i, 1), target: target.toSpliced(i, 1) };
      return ep.predict(ep.fit(others, { classifier }), [row]).values[0];
    });
    expectClose([...ep.validate({ x, target }, { classifier, folds: "leave-one-out" }).predictions], refits, 1e-7);
  });

  test("refuses a count below 1", () => {
    expect(() => ep.fit(wine, { classifier: pls(0) })).toThrow(expect.objectContaining({ code: "invalid-option" }));
  });
});
