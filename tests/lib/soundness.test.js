// Properties that must hold on untidy tables, tried on seeded ones.
import { describe, expect, test, vi } from "vitest";
import { deserialize, presets, serialize, toRows } from "../../web/lib/index.ts";
import { range, sum } from "../support/algebra.js";
import { uniforms } from "../support/random.js";
import { sample } from "../support/samples.js";
import { correlatedTable } from "../support/simulated.js";
import { ep, noise, reasons, refusal, rowsOf } from "./pipeline/support.js";

function random(seed) {
  const uniform = uniforms(7919 * (seed + 1));
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  return { uniform, normal, below: (count) => Math.floor(uniform() * count) };
}

const reversed = (data) => ({ ...data, x: data.x.map((row) => [...row].reverse()), schema: undefined });
const near = (value, share) => expect.closeTo(value, -Math.log10(2 * share * Math.abs(value)));

describe("the permutation test", () => {
  /** Subjects of two classes, each with its class's number of replicates. */
  function subjects(seed, { counts, replicates, shift = 0 }) {
    const { normal } = random(seed);
    const rows = range(sum(counts)).flatMap((subject) => {
      const label = subject < counts[0] ? 0 : 1;
      const centre = range(3).map(() => normal() + shift * label);
      return range(replicates[label]).map(() => ({ x: centre.map((value) => value + 0.2 * normal()), label, subject }));
    });
    return {
      x: rows.map(({ x }) => x),
      labels: rows.map(({ label }) => label),
      groups: rows.map(({ subject }) => subject),
    };
  }
  const designs = [
    ["more replicates in one class", { counts: [20, 20], replicates: [1, 3] }, {}],
    ["classes that are even only in rows", { counts: [30, 10], replicates: [1, 3] }, {}],
    ["unequal groups and k-NN", { counts: [20, 20], replicates: [2, 5] }, { classifier: "knn" }],
    ["given folds", { counts: [12, 12], replicates: [1, 1] }, { folds: (subject) => subject % 4 }],
    ["given folds and unequal groups", { counts: [28, 14], replicates: [1, 3] }, { folds: (subject) => subject % 3 }],
  ];
  const significant = (design, { folds, ...options }, tables) =>
    range(tables).filter((seed) => {
      const data = subjects(seed, design);
      const given = { ...options, folds: folds && data.groups.map(folds), permutations: 19 };
      return ep.validate(data, given).permutation.pValue <= 0.05;
    }).length;

  // Of 200 tables 10 are expected, and more than 19 have a chance under 0.3%.
  test.each(designs)("holds its level with %s", (_, design, options) => {
    expect(significant(design, options, 200)).toBeLessThan(20);
  });

  test.each(designs)("keeps its power with %s", (_, design, options) => {
    expect(significant({ ...design, shift: 1.8 }, options, 20)).toBeGreaterThan(17);
  });

  test("says what it compared", () => {
    const validation = ep.validate(subjects(1, { counts: [20, 20], replicates: [1, 3] }), { permutations: 30 });
    const { scores, observed, pValue } = validation.permutation;
    expect(validation.warnings).toMatchObject([{ reason: "groups-trimmed", values: { rows: 40 } }]);
    expect(pValue).toBe((1 + scores.filter((score) => score >= observed).length) / 31);
  });
});

test.each(["fisher", "det-ratio", "bhattacharyya", "divergence", "r2"])(
  "proofs by %s agree on columns that are rounded sums of others",
  (criterion) => {
    const wine = sample("wine");
    for (const seed of range(60)) {
      const { uniform, below } = random(seed);
      const sums = range(3).map(() => [below(5), below(5), 3 * uniform(), below(2) * uniform()]);
      const derive = (row) => sums.map(([i, j, a, b]) => Number((a * row[i] + b * row[j]).toPrecision(5 + (seed % 4))));
      const x = wine.x.map((row) => row.slice(seed % 8, 5 + (seed % 8))).map((row) => [...row, ...derive(row)]);
      const data = { x, labels: wine.labels, target: wine.x.map((row) => row[((seed + 6) % 8) + 5] + uniform()) };
      const prove = (search, given = data) => ep.select(given, { criterion, search, count: 6 });
      const all = prove("exhaustive");
      const others = [
        prove("branch-and-bound"),
        prove({ name: "branch-and-bound", tree: "textbook" }),
        prove("branch-and-bound", reversed(data)),
      ];
      for (const other of others) expect(other).toMatchObject({ score: near(all.score, 2e-4), shrinkage: 0 });
      expect(ep.score(data, { criterion, features: all.features })).toEqual(near(all.score, 2e-4));
      expect(ep.score(data, { criterion })).toBeGreaterThan(all.score * (1 - 2e-4));
    }
  },
);

test("under shrinkage, the order of columns changes no discriminant", () => {
  for (const seed of range(40)) {
    const { below, normal } = random(seed);
    const x = range(6).map(() => range(4).map(() => below(20) + normal() / 4));
    const data = { x: x.map(([a, b, c, d]) => [a, b, a + b, c, d]), labels: [0, 0, 1, 1, 2, 2] };
    expect(sum(ep.lda(data).eigenvalues)).toEqual(near(ep.score(data), 1e-8));
    expect(sum(ep.lda(reversed(data)).eigenvalues)).toEqual(near(ep.score(data), 1e-8));
    const fresh = { x: range(5).map(() => range(5).map(() => below(20))) };
    for (const classifier of ["lda", "qda"]) {
      const posteriors = (order) => [
        ...ep.predict(ep.fit(order(data), { classifier }), order(fresh)).probabilities.data,
      ];
      expect(posteriors(reversed)).toEqual(posteriors((same) => same).map((p) => expect.closeTo(p, 7)));
    }
  }
});

describe("a component with no variance", () => {
  test.each(["pca", "kl"])("is not fitted after %s", (name) => {
    const data = {
      x: [
        [1, 2, 4],
        [3, 1, 2],
        [2, 5, 1],
        [6, 3, 3],
      ],
      target: [1, 2, 3, 5],
    };
    const validation = ep.validate(data, { steps: [{ name, components: 3 }], folds: "leave-one-out" });
    // As NumPy's least-norm fit gives.
    expect(validation.r2).toBeCloseTo(0.2607, 4);
    expect(reasons(validation)).toContain("fewer-components");
  });

  test("changes no prediction where rows repeat, or columns are constant or sums", () => {
    for (const seed of range(10)) {
      const { x, labels } = correlatedTable({ seed, rows: 12, columns: seed % 2 ? 30 : 4, classes: 2 });
      const rows = [...x, x[0], x[1]].map((row) => [...row, 7, row[0] + row[1]]);
      const data = { x: rows, labels: [...labels, labels[0], labels[1]] };
      const fitted = (step) => ep.fit(data, { steps: [step], classifier: "lda" });
      const rank = seed % 2 ? 11 : 4;
      expect(fitted("pca").outputNames).toHaveLength(rank);
      const fresh = rows.map((row) => row.map((value, j) => value + Math.sin(j)));
      expect(ep.predict(fitted("pca"), fresh).labels).toEqual(
        ep.predict(fitted({ name: "pca", components: rank }), fresh).labels,
      );
    }
  });
});

/** Runs some work on a clock that gains so many milliseconds at each look. */
function onClock(step, work) {
  let now = performance.now();
  const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += step));
  try {
    return work();
  } finally {
    clock.mockRestore();
  }
}

describe("a time limit", () => {
  test("covers the automatic count, which takes as many rows as it has time for", () => {
    const tall = noise(40_000, 12);
    const limited = onClock(0, () => ep.select(tall, { timeLimit: 50 }));
    expect(limited.warnings).toMatchObject([{ reason: "count-on-sample" }]);
    expect(limited.warnings[0].values.rows).toBeLessThan(8000);
    expect(limited.sizeScores).toHaveLength(12);
    expect(onClock(0, () => ep.select(noise(400, 12), { timeLimit: 50 })).warnings).toEqual([]);
  });

  test("ends a round of slow candidates midway", () => {
    const options = { criterion: { name: "accuracy", classifier: "lda", folds: 5 }, count: 2, timeLimit: 100 };
    const stopped = onClock(1000, () => ep.select(noise(30_000, 30), options));
    expect(stopped).toMatchObject({ stopReason: "time-limit", features: [expect.any(Number)] });
    expect(stopped.evaluations).toBeLessThan(10);
  });
});

describe("an estimate", () => {
  const exact = (count) => ({ search: "branch-and-bound", count });

  test("counts every subset of a wide table, where no bound cuts", () => {
    const cost = ep.estimate(noise(40, 600), exact(6));
    expect(cost).toMatchObject({ evaluations: cost.subsets, certainty: "rough" });
    expect(cost.seconds).toBeGreaterThan(3600);
    const small = noise(12, 40);
    expect(ep.estimate(small, exact(3)).evaluations).toEqual(near(ep.select(small, exact(3)).evaluations, 0.5));
  });

  test("says when it cannot tell", () => {
    const cost = ep.estimate(noise(30, 900), { ...exact(8), shrinkage: 0.5 });
    expect(cost).toMatchObject({ evaluations: cost.subsets, certainty: "unknown" });
  });

  test("covers the searches in fit and validate, and runs no function of the caller's", () => {
    const wine = sample("wine");
    const evaluate = vi.fn();
    const steps = ["standardize", { name: "select", criterion: evaluate, search: "exhaustive", count: 5 }, "pca"];
    expect(ep.estimate(wine, { fit: { steps } }).evaluations).toBe(1287);
    expect(ep.estimate(wine, { validate: { steps, folds: 4, permutations: 2 } }).evaluations).toBe(12 * 1287);
    expect(evaluate).not.toHaveBeenCalled();
    expect(refusal(() => ep.estimate(wine, { fit: {}, validate: {} })).reason).toBe("fit-or-validate");
    expect(refusal(() => ep.estimate(wine, { validate: { classifier: { name: "knn", k: 0 } } })).option).toBe("k");
  });
});

test("the relieff-pca preset never widens a table past its 20 features", () => {
  const { below, normal } = random(1);
  const codes = range(300).map(() => below(40));
  const data = {
    x: codes.map((code) => [code, ...range(25).map(normal)]),
    labels: codes.map((code) => code % 2),
    schema: range(26).map((j) => ({ name: `c${j}`, ...(j === 0 && { levels: range(40).map(String) }) })),
  };
  expect(ep.fit(data, { steps: presets["relieff-pca"] }).steps.at(-1).schema).toHaveLength(20);
});

test("grouped folds keep every class in training where they can, and name those where they cannot", () => {
  const data = { x: [1, 2, 3, 10, 4, 11].map((value) => [value]), labels: [..."aaabab"], groups: [0, 0, 1, 1, 2, 2] };
  for (const seed of range(12)) expect(ep.validate(data, { classifier: "knn", folds: 2, seed }).accuracy).toBe(1);
  expect(ep.validate({ ...data, labels: [..."aaaabb"] }, { classifier: "knn", folds: 2 }).warnings).toMatchObject([
    { reason: "class-not-trained", values: { classes: '"b"' } },
    { reason: "small-classes", values: { classes: '"a"' } },
    { reason: "fold-guessed" },
  ]);
});

describe("new rows", () => {
  const flags = (levels, cells) => ({ x: cells.map((cell) => [cell]), schema: [{ name: "flag", levels }] });
  const training = { ...flags(["FALSE", "TRUE"], [0, 0, 0, 1, 1]), labels: [..."nnnyy"] };
  const model = ep.fit(training, { steps: ["impute", "one-hot"], classifier: "knn" });

  test("match another spelling of a level, and report what is unknown or filled", () => {
    expect(ep.predict(model, flags(["True", "false ", "maybe"], [0, 1, 2, Number.NaN]))).toMatchObject({
      labels: ["y", "n", "n", "n"],
      unknownLevels: [{ row: 2, column: 0 }],
      filledCells: [{ row: 3, column: 0 }],
      warnings: [{ reason: "unknown-levels", values: { level: "maybe" } }, { reason: "filled-cells" }],
    });
  });

  test("need only the columns that a model keeps, unless an earlier step mixes them", () => {
    const wine = sample("wine");
    const fitted = (first) => ep.fit(wine, { steps: ["impute", first, { name: "rank", count: 3 }], classifier: "lda" });
    const kept = fitted("standardize");
    expect(kept.needed).toEqual(kept.steps[2].features);
    const take = (row) => kept.needed.map((j) => row[j]).reverse();
    const narrow = { x: wine.x.map(take), schema: take(wine.schema) };
    expect(ep.predict(deserialize(serialize(kept)), narrow)).toEqual(ep.predict(kept, wine));
    expect(ep.transform(kept.steps[2], narrow).x.columns).toBe(3);
    expect(refusal(() => ep.predict(fitted("snv"), narrow))).toMatchObject({ reason: "missing-columns", count: 10 });
  });
});

test("one-hot makes no name twice, and a name that stands twice is refused", () => {
  const x = range(12).map((i) => [i % 2, Math.sin(i), (i % 3) + Math.cos(i)]);
  const data = {
    x,
    labels: range(12).map((i) => i % 3),
    schema: [{ name: "c", levels: ["p", "q"] }, { name: "d" }, { name: "c=p" }],
  };
  const encoded = ep.transform(ep.fit(data, { steps: ["one-hot"] }), data);
  const best = ep.select(encoded, { count: 1 });
  expect(ep.score(encoded, { features: best.names })).toBe(best.score);
  const twice = { ...data, schema: [{ name: "a" }, { name: "b" }, { name: "a" }] };
  expect(refusal(() => ep.score(twice, { features: ["a"] })).reason).toBe("ambiguous-column");
});

test("a fold's R² is what it scores as a test set", () => {
  const data = sample("diabetes");
  const { foldScores } = ep.validate(data, { folds: data.x.map((_, i) => i % 3) });
  const asTest = (fold) =>
    ep.validate(
      rowsOf(data, (i) => i % 3 !== fold),
      { test: rowsOf(data, (i) => i % 3 === fold) },
    ).r2;
  expect(foldScores).toEqual(range(3).map((fold) => expect.closeTo(asTest(fold), 12)));
});

test("a chain that only prepares does not need what least squares needs", () => {
  const data = {
    x: [
      [0, 1],
      [1, 5],
    ],
    target: [1, 2],
    schema: [{ name: "c", levels: ["p", "q"] }, { name: "d" }],
  };
  expect(ep.fit(data, { steps: ["standardize"] }).predictor).toBeUndefined();
  expect(refusal(() => ep.fit(data, { classifier: "least-squares" })).reason).toBe("category-column");
  expect(ep.predict(ep.fit(data, { steps: ["one-hot"] }), data).values).toHaveLength(2);
});

test("what would mislead in silence is said", () => {
  expect(reasons(ep.select(sample("iris"), { byGroup: true, count: 2 }))).toEqual(["no-groups"]);
  expect(refusal(() => toRows(sample("iris"))).reason).toBe("wrong-type");
  const faint = {
    x: [
      [1, 2, 0, 4],
      [5, 6, 1e-7, 8],
      [9, 10, 0, 12],
    ],
    labels: [0, 0, 1],
  };
  expect(ep.lda(faint).warnings).toMatchObject([{ reason: "nearly-constant", values: { columns: '"x3"' } }]);
  for (const options of [{}, { steps: ["lda"], classifier: "knn" }]) {
    expect(reasons(ep.validate(noise(20, 40), options))).toEqual(["shrunk"]);
  }
  const doubt = { reason: "which-label", message: "", values: {} };
  expect(ep.pca({ ...sample("iris"), warnings: [doubt] }).warnings).toEqual([doubt]);
});

test("a far row is named by its place in the table, also by a wrapper inside a fold", () => {
  const x = range(20).map((i) => [i === 13 ? 1e99 : 1e-99 * Math.sin(i)]);
  const criterion = { name: "accuracy", classifier: "qda", standardize: false, folds: 3 };
  const options = { steps: [{ name: "select", criterion, count: 1 }], folds: range(20).map((i) => (i < 6 ? 0 : 1)) };
  expect(refusal(() => ep.validate({ x, labels: x.map((_, i) => i % 2) }, options))).toEqual({
    reason: "far-outlier",
    row: 13,
  });
});

describe("cost", () => {
  test.each(["bhattacharyya", "jeffries-matusita"])(
    "%s with too many pairs to hold is still the sum of its pairs",
    (name) => {
      const classes = 360;
      const { normal } = random(2);
      const labels = range(5 * classes).map((i) => i % classes);
      const data = { x: labels.map((label) => range(3).map((j) => normal() + Math.sin(label * (j + 1)))), labels };
      const criterion = { name, combine: "sum" };
      // Any pair lies in two of three blocks of classes, which are few enough to hold.
      const inBlocks = (...blocks) =>
        ep.score(
          rowsOf(data, (i) => blocks.includes(labels[i] % 3)),
          { criterion, features: [0, 2] },
        );
      const expected = inBlocks(0, 1) + inBlocks(0, 2) + inBlocks(1, 2) - inBlocks(0) - inBlocks(1) - inBlocks(2);
      expect(ep.score(data, { criterion, features: [0, 2] })).toEqual(near(expected, 1e-9));
      for (const search of ["forward", "backward"]) {
        const { path, features } = ep.select(data, { criterion, search, count: 2 });
        expect(path.at(-1).score).toEqual(near(ep.score(data, { criterion, features }), 1e-9));
      }
    },
  );

  test.each(["lda", "qda", "knn", "nearest-mean", "naive-bayes", "least-squares"])(
    "leave-one-out by %s, with steps that it may fit once, is what a fit for each row gives",
    (classifier) => {
      const data = correlatedTable({ seed: 3, rows: 40, columns: 4 });
      const options = { steps: ["impute", "standardize"], classifier };
      const alone = (i) =>
        ep.predict(
          ep.fit(
            rowsOf(data, (k) => k !== i),
            options,
          ),
          [data.x[i]],
        );
      const expected = range(40)
        .map(alone)
        .map(({ labels, values }) => (values ? expect.closeTo(values[0], 9) : labels[0]));
      expect(ep.validate(data, { ...options, folds: "leave-one-out" }).predictions).toEqual(expected);
    },
  );

  test("one-hot refuses thousands of levels at once, unless their column is named", () => {
    const data = { x: [[0], [1]], schema: [{ name: "id", levels: range(5000).map(String) }] };
    expect(refusal(() => ep.fit(data, { steps: ["one-hot"] }))).toMatchObject({
      reason: "too-many-levels",
      column: "id",
    });
    expect(ep.fit(data, { steps: [{ name: "one-hot", columns: ["id"] }] }).outputNames).toHaveLength(5000);
  });

  test("k-NN reports its progress inside a fold", () => {
    const fractions = [];
    ep.validate(noise(20_000, 2), {
      classifier: "knn",
      folds: 2,
      onProgress: ({ fraction }) => fractions.push(fraction),
    });
    expect(fractions.length).toBeGreaterThan(40);
    expect(fractions).toEqual([...fractions].sort((a, b) => a - b));
  });
});
