import { describe, expect, test } from "vitest";
import { load } from "../../web/lib/index.ts";
import { refusal } from "../support/algebra.js";
import { monotoneCriteria, plainScore } from "../support/plain-criteria.js";
import { sample, textbookMoments } from "../support/samples.js";
import { correlatedTable, withColumns } from "../support/simulated.js";

const ep = await load();
const criteria = [...monotoneCriteria, "trace-ratio", "log-det-ratio"];
const inverting = ["fisher", "det-ratio", "mahalanobis", "bhattacharyya", "divergence"];
const expectNear = (value, expected, tolerance = 1e-8) =>
  expect(Math.abs(value - expected)).toBeLessThanOrEqual(tolerance * Math.max(1, Math.abs(expected)));

describe.each(criteria.map((criterion) => [criterion]))("%j", (criterion) => {
  const data = correlatedTable({ seed: 1, columns: 6, classes: criterion === "log-det-ratio" ? 7 : 3 });

  test("equals its definition", () => {
    for (const features of [[2], [0, 5], [1, 2, 3, 4]]) {
      expectNear(ep.score(data, { criterion, features }), plainScore(data, criterion, features));
    }
  });

  test("scores every candidate by updates as it would directly", () => {
    for (const search of [
      { name: "plus-l-minus-r", l: 3, r: 2 },
      { name: "plus-l-minus-r", l: 1, r: 2 },
    ]) {
      const { steps } = ep.select(data, { criterion, search, count: 3, trace: true }).trace;
      expect(new Set(steps.map(({ action }) => action)).size).toBe(2);
      for (const { action, features, candidates, scores } of steps) {
        for (const [i, j] of candidates.entries()) {
          const subset = action === "add" ? [...features, j] : features.filter((other) => other !== j);
          expectNear(scores[i], plainScore(data, criterion, subset));
        }
      }
    }
  });

  test("does not depend on the order of the rows, nor on offsets", () => {
    const moved = {
      x: data.x.map((row) => row.map((value) => value + 1e6)).reverse(),
      labels: data.labels.toReversed(),
      target: data.target.toReversed(),
    };
    const [before, after] = [data, moved].map((table) => ep.select(table, { criterion, count: 3 }));
    expect(after.features).toEqual(before.features);
    expectNear(after.score, before.score, 1e-7);
  });
});

test("scores from given moments match the textbook's J2", () => {
  // Sw = [[3, 1, 0], [1, 3, 0], [0, 0, 1]] and Sb = d dᵀ for d = (1, 2, −1), so J2 = 11/8 + 1.
  expectNear(ep.score(textbookMoments), 2.375);
  expect(ep.select(textbookMoments, { search: "branch-and-bound", count: 2 }).features).toEqual([1, 2]);
});

describe.each([...inverting, "r2"])("%s on degenerate columns", (criterion) => {
  const data = correlatedTable({ seed: 2, columns: 4 });
  const plain = plainScore(data, criterion, [0, 1, 2, 3]);

  test("a constant, a copy and a sum add nothing", () => {
    const padded = withColumns(data, [() => 7, (row) => 5 - 2 * row[1], (row) => row[0] + row[3]]);
    expectNear(ep.score(padded, { criterion }), plain);
    const { path, shrinkage } = ep.select(padded, { criterion, search: "backward", count: 4 });
    expect(shrinkage).toBe(0);
    for (const { score } of path) expectNear(score, plain);
  });

  test("units as small as 1e-200 change nothing", () => {
    const x = data.x.map((row) => row.map((value, j) => value * [1e-200, 1, 1e80, 1e-9][j]));
    expectNear(ep.score({ ...data, x }, { criterion }), plain);
  });
});

describe.each(inverting)("%s with singular scatter", (criterion) => {
  test("a separating column is taken first, with a warning, and the rest go by merit", () => {
    const data = correlatedTable({ seed: 3, columns: 6 });
    const leaky = withColumns(data, [(_, label) => 0.1 * label], 6);
    for (const search of ["individual", "forward", "backward", "branch-and-bound"]) {
      const result = ep.select(leaky, { criterion, search, count: 3 });
      expect(result.features).toEqual([...ep.select(data, { criterion, search, count: 2 }).features, 6]);
      expect(result.score).toBe(Infinity);
      expect(result.warnings).toMatchObject([{ reason: "leak", values: { column: "x7" } }]);
    }
  });

  test("more columns than rows are shrunk only by searches that start from all", () => {
    const data = correlatedTable({ seed: 4, rows: 24, columns: 30, classes: 2 });
    expect(ep.select(data, { criterion, search: "forward", count: 3 }).shrinkage).toBe(0);
    const { features, score, shrinkage } = ep.select(data, { criterion, search: "backward", count: 3 });
    expect(shrinkage).toBeGreaterThanOrEqual(0.01);
    expectNear(score, plainScore(data, criterion, features, shrinkage));
    expectNear(ep.score(data, { criterion, features, shrinkage }), score);
    expect(() => ep.score(data, { criterion, shrinkage: 0 })).toThrow(refusal("invalid-option", "singular-scatter"));
  });

  test("a separating pair in a wide table is found, not passed over", () => {
    const wide = correlatedTable({ seed: 5, rows: 24, columns: 30, classes: 2, signal: 0.1 });
    const data = withColumns(wide, [(row, label) => row[0] + 20 * label]);
    const { features, score, shrinkage } = ep.select(data, { criterion, search: "branch-and-bound", count: 2 });
    expect(shrinkage).toBeGreaterThan(0);
    expectNear(score, plainScore(data, criterion, features, shrinkage));
  });
});

describe.each([...inverting, { name: "mahalanobis", combine: "min" }, { name: "chernoff", s: 0.3 }])(
  "%j on subsets with more columns than rows",
  (criterion) => {
    const data = correlatedTable({ seed: 7, rows: 12, columns: 20 });

    test("scores additions and removals as the definition does", () => {
      const search = { name: "plus-l-minus-r", l: 1, r: 3 };
      const { trace, shrinkage } = ep.select(data, { criterion, search, count: 4, trace: true });
      for (const { action, features, candidates, scores } of trace.steps) {
        for (const i of [0, candidates.length - 1]) {
          const subset = action === "add" ? [...features, candidates[i]] : features.toSpliced(i, 1);
          expectNear(scores[i], plainScore(data, criterion, subset, shrinkage));
        }
      }
    });

    test("a constant and a copy add nothing, and are the first to go", () => {
      const padded = withColumns(data, [() => 7, (row) => 5 - 2 * row[1]]);
      const plain = plainScore(data, criterion, [...data.x[0].keys()], 0.2);
      const { path } = ep.select(padded, { criterion, search: "backward", count: 19, shrinkage: 0.2 });
      expect(path.slice(1, 3).map(({ removed }) => removed)).toEqual([[0], [1]]);
      for (const { score } of path.slice(0, 3)) expectNear(score, plain);
      expectNear(path[3].score, ep.select(data, { criterion, search: "backward", count: 19, shrinkage: 0.2 }).score);
    });

    test("a long chain of removals does not drift", () => {
      const wide = correlatedTable({ seed: 8, rows: 12, columns: 600, noise: 0.05 });
      const { path, shrinkage } = ep.select(wide, { criterion, search: "backward", count: 5, shrinkage: 0.01 });
      for (const size of [50, 13]) {
        const features = path.slice(601 - size).flatMap(({ removed }) => removed);
        const gone = new Set(path.flatMap(({ removed }) => removed));
        features.push(...[...wide.x[0].keys()].filter((j) => !gone.has(j)));
        expectNear(path[600 - size].score, plainScore(wide, criterion, features, shrinkage), 1e-9);
      }
    });
  },
);

test("a column that is constant in one class shrinks the Gaussian distances alone", () => {
  const data = sample("ionosphere");
  expect(ep.select(data, { criterion: "fisher", count: 3 }).shrinkage).toBe(0);
  const { features, score, shrinkage } = ep.select(data, { criterion: "bhattacharyya", count: 3 });
  expect(shrinkage).toBeGreaterThan(0);
  expectNear(score, plainScore(data, "bhattacharyya", features, shrinkage));
});

test("Jeffries-Matusita breaks its ties by Bhattacharyya's distance", () => {
  const data = correlatedTable({ seed: 6, classes: 2, signal: 60 });
  const choose = (criterion) => ep.select(data, { criterion, search: "exhaustive", count: 3 });
  expect(choose("jeffries-matusita").score).toBeCloseTo(Math.SQRT2, 12);
  expect(choose("jeffries-matusita").features).toEqual(choose("bhattacharyya").features);
});

test("J3 is refused where det Sb is 0", () => {
  const criterion = "log-det-ratio";
  const expected = refusal("invalid-option", "singular-between");
  expect(() => ep.score(sample("wine"), { criterion, features: [0, 1, 2] })).toThrow(expected);
  expect(() => ep.select(sample("wine"), { criterion, search: "backward", count: 2 })).toThrow(expected);
  expect(ep.select(sample("wine"), { criterion, count: 2 }).features).toHaveLength(2);
});
