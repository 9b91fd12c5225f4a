import { expect, test } from "vitest";
import { load } from "../../../web/lib/index.ts";
import { range, sum, transpose } from "../../support/algebra.js";
import { sample } from "../../support/samples.js";
import { entropy, expectNear, forMixedTables, information, uniforms } from "./definitions.js";

const ep = await load();
const levelTables = { levelsOnly: true, columns: 10, rows: 40 };
const firstBest = (items, value) => items.find((j) => items.every((other) => value(j) >= value(other) - 1e-11));

test("FCBF's cuts and symmetric uncertainty equal Weka's, after its Discretize filter", () => {
  expectNear(
    ep.rank(sample("iris"), { method: "fcbf" }).scores,
    [0.4155562981168782, 0.24527427067064844, 0.8571871881141634, 0.8705214181790611],
  );
  expectNear(
    ep.rank(sample("wine"), { method: "fcbf" }).scores.slice(0, 5),
    [0.40955454504724004, 0.28321123345797566, 0.1589907313129836, 0.2267108713092445, 0.21789120980194945],
  );
});

test("FCBF keeps the predominant features", () => {
  const uncertainty = (a, b) => (2 * information(a, b)) / (entropy(a) + entropy(b) || 1);
  forMixedTables((data) => {
    const columns = transpose(data.x);
    const relevance = columns.map((column) => uncertainty(column, data.labels));
    const kept = [];
    for (let left = range(columns.length); left.length > 0; ) {
      const leader = firstBest(left, (j) => relevance[j]);
      kept.push(leader);
      left = left.filter((j) => j !== leader && uncertainty(columns[leader], columns[j]) < relevance[j] - 1e-11);
    }
    const result = ep.rank(data, { method: "fcbf" });
    expectNear(result.scores, relevance);
    expect(result.order.slice(0, result.features.length)).toEqual(kept);
  }, levelTables);
});

test.each(["difference", "quotient"])("mRMR picks greedily by the %s", (scheme) => {
  forMixedTables((data) => {
    const columns = transpose(data.x);
    const shared = columns.map((a) => columns.map((b) => information(a, b)));
    const relevance = columns.map((column) => information(column, data.labels));
    const [picked, redundancies] = [[], []];
    const redundancy = (j) => sum(picked.map((pick) => shared[pick][j])) / (picked.length || 1);
    const merit = (j) =>
      scheme === "difference" || picked.length === 0
        ? relevance[j] - redundancy(j)
        : relevance[j] / Math.max(redundancy(j), 1e-12);
    for (let left = range(columns.length).filter((j) => entropy(columns[j]) > 0); left.length > 0; ) {
      const best = firstBest(left, merit);
      redundancies.push(redundancy(best));
      picked.push(best);
      left = left.filter((j) => j !== best);
    }
    const result = ep.rank(data, { method: { name: "mrmr", scheme } });
    expect(result.order.slice(0, result.features.length)).toEqual(picked);
    expectNear(result.redundancy, redundancies);
  }, levelTables);
});

test("both pass over a copy for a feature that adds something, among 20,000 columns", () => {
  const uniform = uniforms(3);
  const labels = range(120).map((i) => i % 4);
  const x = labels.map((label) => {
    const [high, low] = [(label >> 1) + uniform() / 2, (label & 1) + uniform() / 2];
    return [high, -high, low, ...range(19_997).map(uniform)];
  });
  const fcbf = ep.rank({ x, labels }, { method: "fcbf", threshold: 0.3 });
  expect(fcbf.features).toEqual([0, 2]);
  expect(fcbf.representatives.slice(0, 3)).toEqual([0, 0, 2]);
  expect(ep.rank({ x, labels }, { method: "mrmr", count: 2 }).features).toEqual([0, 2]);
});
