import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { load } from "../../web/lib/index.ts";
import { monotoneCriteria, plainScore, subsetsOf } from "../support/plain-criteria.js";
import { sample } from "../support/samples.js";
import { correlatedTable, withColumns } from "../support/simulated.js";

const ep = await load();
const textbook = { name: "branch-and-bound", tree: "textbook" };
const runs = Number(process.env.EIGENPICK_RUNS ?? 1);
const between = (min, max) => fc.noBias(fc.integer({ min, max }));

function expectExhaustiveAnswer(data, options, searches = ["branch-and-bound", textbook]) {
  const expected = ep.select(data, { ...options, search: "exhaustive" });
  for (const search of searches) {
    const result = ep.select(data, { ...options, search });
    expect(result.subsets).toHaveLength(expected.subsets.length);
    for (const [i, { features, score }] of expected.subsets.entries()) {
      // Scores that differ by about a tie can chain, and then have no one order.
      const gap = Math.abs(result.subsets[i].score / score - 1);
      if (!(gap > 1e-13 && gap < 3e-10)) expect(result.subsets[i].features).toEqual(features);
    }
    expect(result).toMatchObject({ optimal: true, upperBound: result.score, shrinkage: expected.shrinkage });
  }
}

const awkward = {
  plain: (data) => data,
  copies: (data) => withColumns(data, [(row) => row[3], () => 1, (row) => -3 * row[0], (row) => row[3]], 2),
  sums: (data) => withColumns(data, [(row) => row[0] + row[1], (row) => row[2] - row[4] + row[5]], 1),
  "rounded sums": (data) => withColumns(data, [(row) => Number((row[0] + row[1]).toFixed(5))], 3),
  "near copies": (data) => withColumns(data, [(row) => row[0] + 1e-4 * row[1] * row[2]]),
  "whole numbers": (data) => ({ ...data, x: data.x.map((row) => row.map((value) => Math.round(value / 2))) }),
  "one class set apart": (data) => withColumns(data, [(_, label) => Number(label === 0)], 4),
};

describe.each(monotoneCriteria.map((criterion) => [criterion]))("branch and bound under %j", (criterion) => {
  test("exhaustive search agrees with plain enumeration", () => {
    const data = correlatedTable({ seed: 7, columns: 7 });
    const ranked = subsetsOf([0, 1, 2, 3, 4, 5, 6], 3)
      .map((features) => ({ features, score: plainScore(data, criterion, features) }))
      .sort((a, b) => b.score - a.score);
    const result = ep.select(data, { criterion, search: "exhaustive", count: 3, keep: 4 });
    expect(result.subsets.map(({ features }) => features)).toEqual(ranked.slice(0, 4).map(({ features }) => features));
    expect(result.evaluations).toBe(35);
  });

  test("equals exhaustive search on awkward tables, with constraints, groups and keep", () => {
    const setting = fc.record({
      seed: between(0, 1e9),
      rows: fc.constantFrom(14, 40, 90),
      columns: between(8, 10),
      classes: between(2, 4),
      noise: fc.constantFrom(1, 0.1, 1e-3, 1e-4),
      kind: fc.constantFrom(...Object.keys(awkward)),
      count: between(1, 5),
      keep: fc.constantFrom(1, 1, 5),
      constraint: fc.constantFrom({}, {}, { include: [2] }, { include: [0], exclude: [5] }, { byGroup: true }),
    });
    const property = fc.property(setting, ({ kind, count, keep, constraint, ...shape }) => {
      const data = awkward[kind](correlatedTable(shape));
      const schema = data.x[0].map((_, j) => ({ name: `f${j}`, group: `g${j % 6}` }));
      expectExhaustiveAnswer({ ...data, schema }, { criterion, count, keep, ...constraint });
    });
    fc.assert(property, { seed: 1, numRuns: 60 * runs, endOnFailure: true });
  });
});

// Large enough for the rank bound, the joint cost of removals and new frames all to take part.
test("the quadratic tree equals exhaustive search for every number of classes", () => {
  const setting = fc.record({
    seed: between(0, 1e9),
    classes: between(2, 8),
    noise: fc.constantFrom(10, 1, 0.05, 1e-3),
    signal: fc.constantFrom(0.1, 0.6),
    kind: fc.constantFrom("plain", "plain", "copies", "sums"),
    size: fc.constantFrom([16, 9], [18, 6], [24, 4], [48, 3], [70, 2]),
    keep: fc.constantFrom(1, 3),
  });
  const property = fc.property(setting, ({ kind, size: [columns, count], keep, ...shape }) => {
    const data = awkward[kind](correlatedTable({ ...shape, columns, rows: 120 }));
    expectExhaustiveAnswer(data, { count, keep }, ["branch-and-bound"]);
  });
  fc.assert(property, { seed: 2, numRuns: 80 * runs, endOnFailure: true });
});

test("finds sonar's best ten, as R's lmSubsets does", () => {
  const { features, score } = ep.select(sample("sonar"), { search: "branch-and-bound", count: 10 });
  expect(features).toEqual([3, 11, 16, 21, 29, 30, 31, 35, 43, 48]);
  expect(score).toBeCloseTo(0.87636, 5);
});

test("equal scores go to the first subset, without visiting them all", () => {
  const x = [0, 1].map((value) => new Array(60).fill(value));
  const result = ep.select(x, { criterion: "total-scatter", search: "branch-and-bound", count: 20 });
  expect(result.features).toEqual([...Array(20).keys()]);
  expect(result.evaluations).toBeLessThan(1e5);
});

test("a stopped search bounds the optimum from both sides", () => {
  const options = { search: "branch-and-bound", count: 10 };
  const optimum = ep.select(sample("sonar"), options).score;
  const early = ep.select(sample("sonar"), { ...options, maxEvaluations: 100_000 });
  expect(early).toMatchObject({ optimal: false, stopReason: "max-evaluations" });
  expect(early.features).toHaveLength(10);
  expect(early.score).toBeLessThanOrEqual(optimum);
  expect(early.upperBound).toBeGreaterThan(optimum);
  expect(early.upperBound).toBeLessThanOrEqual(ep.score(sample("sonar")) * (1 + 1e-9));
});

test("a criterion that is not monotone is refused", () => {
  for (const criterion of ["trace-ratio", "accuracy", (features) => features[0]]) {
    expect(() => ep.select(sample("iris"), { criterion, search: "branch-and-bound", count: 2 })).toThrow(
      expect.objectContaining({ code: "not-monotone" }),
    );
  }
});

describe("the trace of a tree", () => {
  const worth = [6, 5, 4, 3, 2, 1];
  const criterion = { evaluate: (features) => features.reduce((total, j) => total + worth[j], 0), monotone: true };
  const nodesOf = (search) => ep.select([worth], { criterion, search, count: 2, trace: true }).trace.nodes;

  test("the textbook tree for 2 of 6 takes its rightmost path first, and cuts the rest", () => {
    const nodes = nodesOf(textbook);
    expect(nodes.slice(0, 5).map(({ changed, value, outcome }) => [changed, value, outcome])).toEqual([
      [[], 21, "expanded"],
      [[2], 17, "expanded"],
      [[3], 14, "expanded"],
      [[4], 12, "expanded"],
      [[5], 11, "best"],
    ]);
    const topLevel = nodes.filter(({ parent }) => parent === 0);
    expect(topLevel.map(({ position, value, subsets }) => [position, value, subsets])).toEqual([
      [2, 17, 1],
      [1, 16, 4],
      [0, 15, 10],
    ]);
    expect(nodes.filter(({ outcome }) => outcome === "cut").every(({ value, bound }) => value < bound)).toBe(true);
  });

  test.each([["branch-and-bound"], [textbook]])("the leaves and cuts of %j cover every subset once", (search) => {
    const wine = ep.select(sample("wine"), { search, count: 3, trace: true }).trace.nodes;
    const covered = (nodes) =>
      nodes.reduce((total, node) => total + (node.outcome === "expanded" ? 0 : node.subsets), 0);
    expect([covered(nodesOf(search)), covered(wine)]).toEqual([15, 286]);
  });
});
