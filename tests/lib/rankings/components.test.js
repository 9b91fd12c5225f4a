import { expect, test } from "vitest";
import { load } from "../../../web/lib/index.ts";
import { range } from "../../support/algebra.js";
import { sample } from "../../support/samples.js";
import { simulate } from "../../support/simulated.js";
import { expectNear, uniforms } from "./definitions.js";

const ep = await load();

// The components of iris's correlation matrix, from NumPy:
//   share   sepal length, width   petal length, width
//   0.7296      0.521  −0.269        0.580   0.565
//   0.2285      0.377   0.923        0.024   0.067
//   0.0367      0.720  −0.244       −0.142  −0.634
//   0.0052     −0.261   0.124        0.801  −0.524
test("pca-key keeps the leader of each component from the first", () => {
  const { order, scores } = ep.rank(sample("iris"), { method: "pca-key" });
  expect(order).toEqual([2, 1, 0, 3]);
  expectNear(scores, [0.0367, 0.2285, 0.7296, 0.0052], 4);
});

test("pca-discard discards the leader of each component from the last", () => {
  const { order, features } = ep.rank(sample("iris"), { method: "pca-discard", count: 2 });
  expect(order).toEqual([3, 1, 0, 2]);
  expect(features).toEqual([1, 3]);
});

test("without standardising, the largest unit leads", () => {
  const method = { name: "pca-key", standardize: false };
  expect(ep.rank(sample("wine"), { method, count: 2 }).names).toEqual(["magnesium", "proline"]);
});

test("pca-discard first discards what the others determine", () => {
  const x = sample("iris").x.map(([a, b, c, d]) => [a, 2 * a, b, -b, 5, c, d]);
  expect(ep.rank(x, { method: "pca-discard", count: 4 }).features).toEqual([1, 3, 5, 6]);
});

test.each(["euclidean", "cosine"])("pca-cluster keeps the middle of each cluster, by %s similarity", (similarity) => {
  // Three hidden factors. Each gives a clean column between two that err in opposite directions, one of them negated.
  const uniform = uniforms(5);
  const x = range(300).map(() =>
    range(3).flatMap(() => {
      const [factor, error] = [uniform(), uniform() / 2];
      return [factor + error, factor, error - factor];
    }),
  );
  const { features, representatives } = ep.rank(x, { method: { name: "pca-cluster", similarity }, count: 3 });
  expect(features).toEqual([1, 4, 7]);
  expect(representatives).toEqual([1, 1, 1, 4, 4, 4, 7, 7, 7]);
});

test.each(["pca-key", "pca-discard", "pca-cluster"])("%s takes a wide table", (method) => {
  const { x } = simulate({ rows: 12, columns: 20_000 });
  const { features } = ep.rank(x, { method, count: 11 });
  const kept = x.map((row) => features.map((j) => row[j]));
  expect(ep.pca(kept, { standardize: true }).eigenvalues[10]).toBeGreaterThan(1e-6);
});
