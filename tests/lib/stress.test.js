import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { deserialize, EigenpickError, load, serialize } from "../../web/lib/index.ts";
import { sample } from "../support/samples.js";
import { correlatedTable } from "../support/simulated.js";

// The engine's memory is private, so it is caught as the module is instantiated.
const instantiate = vi.spyOn(WebAssembly, "instantiate");
const ep = await load();
const { instance } = await instantiate.mock.results[0].value;
const memory = Object.values(instance.exports).find((value) => value instanceof WebAssembly.Memory);

const iris = sample("iris");
const runs = Number(process.env.EIGENPICK_RUNS ?? 1);
const between = (min, max) => fc.noBias(fc.integer({ min, max }));
const oneOf = (values) => fc.noBias(fc.constantFrom(...values));
const mostly = (usual, rare, weight = 12) =>
  fc.noBias(fc.oneof({ arbitrary: usual, weight }, { arbitrary: rare, weight: 1 }));

const junk = oneOf([
  null,
  "x",
  "",
  -1,
  0,
  0.5,
  1e300,
  Number.NaN,
  Infinity,
  true,
  [],
  [[]],
  ["x"],
  [-1],
  {},
  1n,
  () => {},
]);
const extremes = [Number.NaN, Infinity, -Infinity, 1e300, -1e300, 1e-300, 5e-324, 1e100, 0];
const columnChanges = [0, 1e-300, 1e-160, 1e-30, 1e30, 1e98].map((unit) => (value) => value * unit);
columnChanges.push(
  Math.round,
  Math.sign,
  (value) => value + 1e15,
  (_, row) => row[0],
  (_, __, label) => label,
);

const table = fc
  .record({
    seed: between(0, 1e6),
    rows: oneOf([0, 1, 2, 3, 5, 8, 20, 20, 40]),
    columns: oneOf([1, 2, 4, 4, 9]),
    classes: oneOf([1, 2, 2, 3, 3, 7]),
    changes: fc.array(fc.tuple(between(0, 3), oneOf(columnChanges)), { maxLength: 3 }),
    cell: mostly(fc.constant(undefined), oneOf(extremes), 6),
    kind: oneOf(["labels", "labels", "labels", "labels", "target", "groups", "unlabelled", "bare"]),
    damage: mostly(
      fc.constant({}),
      fc.dictionary(oneOf(["x", "labels", "target", "groups", "schema"]), junk, { maxKeys: 1 }),
    ),
  })
  .map(({ changes, cell, kind, damage, ...shape }) => {
    const { x, labels, target } = correlatedTable(shape);
    for (const [j, change] of changes) {
      for (const [i, row] of x.entries()) if (j < row.length) row[j] = change(row[j], row, labels[i]);
    }
    if (cell !== undefined && x.length > 0) x.at(-1)[0] = cell;
    const rest = {
      labels: { labels },
      target: { target },
      groups: { labels, groups: labels.map((_, i) => i >> 1) },
      unlabelled: { labels: labels.map((label, i) => (i % 3 ? label : null)) },
    };
    return { x, ...rest[kind], ...damage };
  });

const options = (fields) =>
  fc.record(Object.fromEntries(Object.entries(fields).map(([key, usual]) => [key, mostly(usual, junk, 40)])));
const quick = { iterations: 5, population: 4, generations: 2 };
const method = (list) =>
  oneOf(list.filter(({ name }) => name !== "custom")).chain(({ name, ...defaults }) =>
    options(
      Object.fromEntries(Object.entries(defaults).map(([key, value]) => [key, fc.constant(quick[key] ?? value)])),
    ).map((chosen) => ({ name, ...chosen })),
  );
const size = oneOf([undefined, 1, 1, 2, 3]);
const criterion = mostly(
  method(ep.methods.criteria),
  method(ep.methods.classifiers).map((classifier) => ({ name: "accuracy", classifier })),
  4,
);
const search = options({
  criterion,
  search: method(ep.methods.searches),
  count: size,
  keep: oneOf([1, 3]),
  trace: fc.boolean(),
  include: oneOf([[], [], [0]]),
});
const pipeline = {
  steps: fc.array(method(ep.methods.steps), { maxLength: 3 }),
  classifier: method(ep.methods.classifiers),
};

const optionsByCall = {
  score: options({ criterion }),
  select: search,
  estimate: search.filter(({ search }) => search?.name !== "branch-and-bound"),
  rank: options({ method: method(ep.methods.rankings), count: size }),
  pca: options({ components: size, standardize: fc.boolean(), whiten: fc.boolean() }),
  kl: options({ components: size, matrix: oneOf(["autocorrelation", "covariance", "within", "between"]) }),
  lda: options({ components: size }),
  scatter: fc.constant(undefined),
  fit: options(pipeline),
  validate: options({ ...pipeline, folds: oneOf([2, 5, "leave-one-out"]) }),
};

function findNaN(value, path = "result") {
  if (Number.isNaN(value)) return path;
  if (typeof value !== "object" || value === null) return undefined;
  return Object.entries(value).reduce((found, [key, part]) => found ?? findNaN(part, `${path}.${key}`), undefined);
}

/** The result of some work, or the coded error that refuses it. */
function attempt(work) {
  try {
    return { result: work() };
  } catch (error) {
    if (!(error instanceof EigenpickError)) throw error;
    return { refusal: error.reason };
  }
}

test.each(Object.keys(optionsByCall))("%s gives a sound result or a coded error, whatever it is given", (call) => {
  let results = 0;
  const property = fc.property(table, optionsByCall[call], (data, chosen) => {
    const { result } = attempt(() => ep[call](data, chosen));
    expect(findNaN(result)).toBeUndefined();
    results += result !== undefined;
    if (!result?.kind) return;
    // A saved model does just what the fitted one does, and neither is taken for damaged.
    const saved = deserialize(serialize(result));
    for (const use of call === "fit" ? ["transform", "predict"] : ["transform"]) {
      const outcome = attempt(() => ep[use](saved, data));
      expect(outcome).toEqual(attempt(() => ep[use](result, data)));
      expect(outcome.refusal ?? "").not.toMatch(/^(damaged|wrong-type|unknown-choice)/);
      if (use === "predict") expect(findNaN(outcome.result)).toBeUndefined();
      else if (!findNaN(data.x)) expect(findNaN(outcome.result?.x)).toBeUndefined();
    }
  });
  fc.assert(property, { seed: 1, numRuns: 600 * runs, endOnFailure: true });
  expect(results).toBeGreaterThan(40);
  expect(ep.score(iris)).toBeCloseTo(32.477, 3);
});

test("10,000 mixed calls, failures and throwing callbacks among them, leave memory flat", () => {
  const data = correlatedTable({ seed: 1, rows: 60, columns: 6 });
  const throwing = () => {
    throw new EigenpickError("invalid-data", { reason: "", message: "", values: {} });
  };
  const calls = [
    () => ep.transform(ep.pca(data), data),
    () => ep.lda(data),
    () => ep.select(data, { search: "branch-and-bound", count: 3, trace: true }),
    () => ep.select(data, { criterion: throwing, count: 2 }),
    () => ep.select(data, { criterion: "accuracy", count: 2, onProgress: throwing }),
    () => ep.rank(data, { method: "relieff" }),
    () => ep.predict(ep.fit(data, { steps: ["standardize"], classifier: "qda" }), data),
    () => ep.validate(data, { folds: 2, onProgress: throwing }),
    () => ep.kl(data, { matrix: "none" }),
    () => ep.score({ ...data, x: [...data.x, ["x"]] }),
  ];
  const before = memory.buffer.byteLength;
  // Leaking this table on each of its calls would take 100 MB, far more than the heap has free.
  const wide = { ...data, x: data.x.map((row) => Array(40).fill(row).flat()) };
  calls.push(() => ep.select(wide, { criterion: throwing, count: 2 }));
  for (let i = 0; i < 10_000; i++) attempt(calls[i % calls.length]);
  expect(memory.buffer.byteLength).toBe(before);
});

test("results survive the growth of memory", () => {
  const model = ep.pca(iris);
  const copy = structuredClone(model);
  const before = memory.buffer.byteLength;
  ep.pca({ data: new Float64Array(before / 4).map((_, i) => i % 7), rows: before / 16, columns: 4 });
  expect(memory.buffer.byteLength).toBeGreaterThan(before);
  expect(model).toEqual(copy);
});

test("work that cannot fit is refused before it starts", () => {
  const wide = {
    x: [0, 1, 2, 3].map((i) => Array.from({ length: 30_000 }, (_, j) => Math.sin(i * j + j))),
    labels: [0, 0, 1, 1],
  };
  const before = memory.buffer.byteLength;
  for (const work of [
    () => ep.scatter(wide),
    () => ep.select(wide, { search: "backward", count: 2, shrinkage: 1e-6 }),
  ]) {
    expect(work).toThrow(expect.objectContaining({ code: "too-large" }));
  }
  expect(memory.buffer.byteLength - before).toBeLessThan(1e8);
});
