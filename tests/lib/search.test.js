import { describe, expect, test } from "vitest";
import { load } from "../../web/lib/index.ts";
import { sample } from "../support/samples.js";
import { correlatedTable, withColumns } from "../support/simulated.js";

const ep = await load();
const wine = sample("wine");
const sonar = sample("sonar");
const searches = ep.methods.searches.map(({ name }) => name);
const heuristics = ["annealing", "tabu", "genetic"];

// Computed from the definitions in NumPy.
test.each([
  ["individual", [0, 6, 9, 11, 12], 9.6905],
  ["forward", [0, 3, 6, 9, 12], 9.7865],
  ["backward", [3, 6, 9, 11, 12], 9.7967],
  ["plus-l-minus-r", [3, 6, 9, 11, 12], 9.7967],
  ["floating-forward", [3, 6, 9, 11, 12], 9.7967],
  ["exhaustive", [3, 6, 9, 11, 12], 9.7967],
])("%s on wine", (search, features, score) => {
  const result = ep.select(wine, { search, count: 5 });
  expect(result).toMatchObject({ features, optimal: search === "exhaustive", stopReason: "completed" });
  expect(result.score).toBeCloseTo(score, 4);
  expect(result.names).toEqual(features.map((j) => wine.schema[j].name));
});

test.each([1, 5, 13])("evaluations follow the formulas for %i of 13, and are estimated exactly", (d) => {
  const expected = { forward: 13 * d - (d * (d - 1)) / 2, backward: 1 + (13 * 14 - d * (d + 1)) / 2 };
  for (const [search, evaluations] of Object.entries(expected)) {
    let calls = 0;
    ep.select(wine, { criterion: () => ++calls, search, count: d });
    expect([calls, ep.select(wine, { search, count: d }).evaluations]).toEqual([evaluations, evaluations]);
    expect(ep.estimate(wine, { search, count: d })).toMatchObject({ evaluations, certainty: "exact" });
  }
});

test("the estimate of an exact search tells the possible from the hopeless", () => {
  expect(ep.estimate(sonar, { search: "exhaustive", count: 10 })).toMatchObject({ evaluations: 75394027566 });
  const options = { search: "branch-and-bound", count: 6 };
  const ratio = ep.estimate(sonar, options).evaluations / ep.select(sonar, options).evaluations;
  expect(Math.abs(Math.log10(ratio))).toBeLessThan(1);
});

describe.each(searches)("%s", (search) => {
  const small = correlatedTable({ seed: 8, rows: 60, columns: 6, classes: 7 });

  test("works with every criterion, and reports the score of its subset", () => {
    for (const { name } of ep.methods.criteria) {
      const criterion = name === "custom" ? { evaluate: (features) => Math.hypot(...features), monotone: true } : name;
      if (search === "branch-and-bound" && ["log-det-ratio", "trace-ratio", "accuracy"].includes(name)) continue;
      for (const count of [1, 3, 6]) {
        const { features, score, shrinkage } = ep.select(small, { criterion, search, count });
        expect(features).toHaveLength(count);
        expect(score).toBeCloseTo(ep.score(small, { criterion, features, shrinkage }), 9);
      }
    }
  });

  test("obeys include and exclude, by name or index", () => {
    const { features } = ep.select(wine, { search, count: 4, include: [wine.schema[4].name], exclude: [6, 12] });
    expect(features).toHaveLength(4);
    expect(features.filter((j) => [4, 6, 12].includes(j))).toEqual([4]);
    expect(ep.select(wine, { search, count: 2, include: [1, 2] }).features).toEqual([1, 2]);
  });

  test("keeps groups whole", () => {
    const schema = wine.schema.map(({ name }, j) => ({ name, group: `sensor ${j % 5}` }));
    const { features, groups } = ep.select(
      { ...wine, schema },
      { search, count: 2, byGroup: true, include: ["sensor 3"] },
    );
    expect(groups).toHaveLength(2);
    expect(groups).toContain("sensor 3");
    expect(features).toEqual([...schema.keys()].filter((j) => groups.includes(schema[j].group)));
  });

  test("has a path that replays to its subsets", () => {
    const current = new Set();
    for (const { added, removed, size, score } of ep.select(wine, { search, count: 4, include: [2] }).path) {
      for (const j of removed) current.delete(j);
      for (const j of added) current.add(j);
      expect(current.size).toBe(size);
      expect(score).toBeCloseTo(ep.score(wine, { features: [...current] }), 9);
    }
  });

  test("chooses a count by validation", () => {
    const { features, sizeScores } = ep.select(wine, { search });
    const top = sizeScores.reduce((best, each) => (each.score > best.score ? each : best));
    expect(features).toHaveLength(sizeScores.find(({ score }) => score >= top.score - top.standardError).size);
    expect(sizeScores.map(({ size }) => size)).toEqual(Array.from({ length: 13 }, (_, i) => i + 1));
  });
});

describe.each(searches.filter((search) => search !== "individual"))("stopping %s", (search) => {
  test.each([
    [{ maxEvaluations: 300 }, "max-evaluations"],
    [{ timeLimit: 0 }, "time-limit"],
    [{ onProgress: () => false }, "stopped"],
  ])("by %o keeps the best so far", (budget, stopReason) => {
    const result = ep.select(sonar, { search, count: 10, ...budget });
    expect(result).toMatchObject({ stopReason, optimal: false });
    expect(result.evaluations).toBeLessThanOrEqual(300);
    expect(result.score).toBeCloseTo(ep.score(sonar, { features: result.features }), 9);
  });
});

test("keep lists the runners-up of a sequential search", () => {
  const { subsets, features } = ep.select(wine, { search: "forward", count: 3, keep: 4 });
  expect(subsets).toHaveLength(4);
  expect(subsets[0].features).toEqual(features);
  const scores = subsets.map((subset) => ep.score(wine, { features: subset.features }));
  expect(scores).toEqual(scores.toSorted((a, b) => b - a));
  for (const [i, { score }] of subsets.entries()) expect(score).toBeCloseTo(scores[i], 9);
});

test("a search can end at the first decline, and goes on through ties", () => {
  const bySize = (scores) => (features) => scores[features.length - 1];
  const run = (name, scores) =>
    ep.select([[0, 0, 0, 0, 0]], { criterion: bySize(scores), search: { name, stop: "first-decline" } });
  expect(run("backward", [9, 1, 3, 3, 2])).toMatchObject({ features: [2, 3, 4], stopReason: "first-decline" });
  expect(run("forward", [1, 2, 2, 1, 9])).toMatchObject({ features: [0, 1, 2], stopReason: "first-decline" });
  expect(ep.select([[0, 0, 0, 0, 0]], { criterion: bySize([1, 4, 3, 4, 2]), search: "forward" }).features).toEqual([
    0, 1,
  ]);
});

test.each(heuristics)(
  "%s from a random start reaches forward search's score on sonar, the same for one seed",
  (name) => {
    const run = (seed) => ep.select(sonar, { search: { name, start: "random" }, count: 10, seed });
    expect(run(1).score).toBeGreaterThanOrEqual(ep.select(sonar, { search: "forward", count: 10 }).score);
    expect(run(1).path).toEqual(run(1).path);
    expect(run(1).path).not.toEqual(run(2).path);
  },
);

test("an excluded column may be a category or have gaps", () => {
  const data = withColumns(wine, [() => Number.NaN], 13);
  data.schema = [...wine.schema, { name: "note", levels: ["a"] }];
  expect(ep.select(data, { count: 5, exclude: ["note"] }).features).toEqual([3, 6, 9, 11, 12]);
  expect(() => ep.select(data, { count: 5 })).toThrow(/one-hot/);
});

test("what a criterion throws reaches the caller, and it may call the engine", () => {
  const error = new RangeError("mine");
  const throwing = () => {
    throw error;
  };
  expect(() => ep.select(wine, { criterion: throwing, count: 2 })).toThrow(error);
  const criterion = (features) => ep.score(wine, { features });
  expect(ep.select(wine, { criterion, search: "forward", count: 5 }).features).toEqual([0, 3, 6, 9, 12]);
});

test.each([
  [{ count: 14 }, "option-out-of-range"],
  [{ count: 1, include: [0, 1] }, "option-out-of-range"],
  [{ count: 2, include: [0], exclude: [0] }, "included-and-excluded"],
  [{ count: 2, include: ["colour"] }, "unknown-column"],
  [{ search: { name: "plus-l-minus-r", l: 2, r: 2 } }, "equal-l-and-r"],
  [{ search: "greedy" }, "unknown-choice"],
  [{ cuont: 2 }, "unknown-option"],
  [{ count: 2, criterion: () => Number.NaN }, "wrong-type"],
])("%o is refused", (options, reason) => {
  expect(() => ep.select(wine, options)).toThrow(expect.objectContaining({ code: "invalid-option", reason }));
});
