import { expect, test } from "vitest";
import { load } from "../../../web/lib/index.ts";
import { range, refusal, transpose } from "../../support/algebra.js";
import { sample } from "../../support/samples.js";
import { expectNear } from "./definitions.js";

const ep = await load();
const expectRelative = (actual, expected, digits = 8) =>
  expectNear(
    expected.map((value, j) => actual[j] / value),
    expected.map(() => 1),
    digits,
  );
const column = (values) => values.map((value) => [value]);

test("anova matches scikit-learn on iris", () => {
  const { scores, pValues } = ep.rank(sample("iris"), { method: "anova" });
  expectRelative(scores, [119.26450218449871, 49.16004008961098, 1180.1611822529776, 960.0071468018025]);
  expectRelative(pValues, [1.6696691907731882e-31, 4.492017133312052e-17, 2.85677661096213e-91, 4.169445839445089e-85]);
});

test("correlations and the regression F match SciPy and scikit-learn on diabetes", () => {
  const data = sample("diabetes");
  const pearson = ep.rank(data, { method: "pearson", threshold: 0.39 });
  expectNear([pearson.scores[2], pearson.scores[6]], [0.586450134474687, -0.3947892506709185]);
  expect(pearson.order.slice(0, 6)).toEqual([2, 8, 3, 7, 6, 9]);
  expect(pearson.features).toEqual([2, 3, 6, 7, 8]);
  const spearman = ep.rank(data, { method: "spearman" });
  expectRelative(spearman.scores, [0.19782187832853038, 0.03740081502886254, 0.5613820101065616]);
  expectRelative(spearman.pValues, [2.8061321217515732e-5, 0.4328318674689041, 4.5670239277250324e-38]);
  expectRelative(ep.rank(data, { method: "anova" }).scores, [16.10137401074551, 0.817423490252975, 230.6537644941365]);
});

test.each([
  [1000, 0.83, 6.441097816030067e-190],
  [6, 1e6, 1.041666666666377e-26],
])("far tails of F and t match SciPy: %i rows", (rows, shift, p) => {
  const labels = range(rows).map((i) => i % 2);
  const x = labels.map((label, i) => [shift * label + ((i >> 1) % 5) / 4]);
  for (const method of ["anova", "pearson"]) expectRelative(ep.rank({ x, labels }, { method }).pValues, [p], 7);
});

test.each([
  [1300, 2, 1.1303728441493301e-284],
  [600, 3, 1.5928883283555285e-258],
])("far tails of χ² match SciPy: %i rows", (rows, classes, p) => {
  const labels = range(rows).map((i) => i % classes);
  const result = ep.rank({ x: column(labels), labels }, { method: "chi2" });
  expectRelative(result.scores, [rows * (classes - 1)]);
  expectRelative(result.pValues, [p]);
});

test("χ² counts only the levels that occur, and cuts quantities into equal counts", () => {
  const schema = [{ name: "colour", levels: ["red", "green", "grey", "blue"] }];
  const levels = ep.rank({ x: column([0, 3, 1, 1]), schema, labels: [..."aabb"] }, { method: "chi2" });
  expectNear([...levels.scores, ...levels.pValues], [4, Math.exp(-2)]);
  // The halves hold 3 a, 1 b and 1 a, 3 b, so each of four cells adds 1² / 2.
  const data = { x: column([1, 2, 3, 4, 5, 6, 7, 1000]), labels: [..."aabababb"] };
  expectNear(ep.rank(data, { method: { name: "chi2", bins: 2 } }).scores, [2]);
});

test("false-discovery rates follow Benjamini and Hochberg, and can select", () => {
  const data = sample("sonar");
  const { pValues, falseDiscoveryRates, features } = ep.rank(data, { method: "anova", falseDiscoveryRate: 0.01 });
  const adjusted = pValues.map((p) => (p * 60) / pValues.filter((other) => other <= p).length);
  const rates = pValues.map((p) => Math.min(...adjusted.filter((_, j) => pValues[j] >= p)));
  expectRelative(falseDiscoveryRates, rates);
  expect(features).toEqual(range(60).filter((j) => rates[j] <= 0.01));
});

test("variance divides by n, whatever the offset", () => {
  const x = [1, 2, 3, 6].map((value) => [value, 1e12 + value, 0.1]);
  expectNear(ep.rank(x, { method: "variance" }).scores, [3.5, 3.5, 0]);
});

test("a variation ratio of 0.05 drops columns in which 95% of rows share a value", () => {
  const x = transpose([0, 1, 2, 10].map((odd) => range(20).map((i) => (i < odd ? -i - 1 : i % 2 ? 0 : -0))));
  const { scores, features } = ep.rank(x, { method: "variation-ratio", threshold: 0.05 });
  expectNear(scores, [0, 0.05, 0.1, 0.5]);
  expect(features).toEqual([2, 3]);
});

test("tests refuse data on which they have no meaning", () => {
  expect(() => ep.rank(sample("iris"), { method: "pearson" })).toThrow(refusal("invalid-data", "needs-two-classes"));
  expect(() => ep.rank({ x: column([1, 2]), labels: [..."ab"] })).toThrow(refusal("invalid-data", "no-replicates"));
  expect(() => ep.rank({ x: column([1, 2]), target: [1, 2] })).toThrow(refusal("invalid-data", "too-few-rows"));
});
