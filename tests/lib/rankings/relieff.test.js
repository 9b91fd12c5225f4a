import { expect, test } from "vitest";
import { load } from "../../../web/lib/index.ts";
import { range } from "../../support/algebra.js";
import { sample } from "../../support/samples.js";
import { expectNear, forMixedTables, relief, uniforms } from "./definitions.js";

const ep = await load();
const scores = (data, options) => ep.rank(data, { method: { name: "relieff", ...options } }).scores;

/** The class is the exclusive or of the first two columns' halves; the rest is noise. */
function parity(rows, columns) {
  const uniform = uniforms(7);
  const x = range(rows).map(() => range(columns).map(uniform));
  return { x, labels: x.map(([a, b]) => +(a > 0.5) ^ +(b > 0.5)) };
}

test("shares the last places among tied rows on iris, as computed in NumPy", () => {
  expectNear(
    scores(sample("iris")),
    [0.13989351851851817, 0.12257407407407361, 0.3589887005649713, 0.3754398148148147],
  );
});

test("RReliefF equals Weka's on diabetes", () => {
  expectNear(
    scores(sample("diabetes")).slice(0, 3),
    [-0.0027324950879681897, -1.9935834565944785e-4, 0.009086495714559037],
  );
});

test.each([
  { rows: 160, columns: 4, numRuns: 30 },
  { rows: 90, columns: 130, numRuns: 10 },
])("equals the definition with levels, outliers, repeated rows and tiny classes: up to $columns columns", (size) => {
  forMixedTables((classified, measured, k) => {
    for (const data of [classified, measured]) expectNear(scores(data, { k }), relief(data, k));
  }, size);
});

test("finds neighbours that differ by less than the screen's step", () => {
  const { x, labels } = parity(120, 3);
  const data = { x: [...x, [1e7, -1e7, 1e7]], labels: [...labels, 0] };
  expectNear(scores(data), relief(data, 10), 14);
});

test("finds features that matter only together, also from a sample", () => {
  const data = parity(1500, 12);
  for (const samples of [undefined, 100]) {
    expect(ep.rank(data, { method: { name: "relieff", samples }, count: 2 }).features).toEqual([0, 1]);
  }
  expect(scores(data, { samples: 100 })).toEqual(scores(data, { samples: 100, seed: 1 }));
  expect(scores(data, { samples: 100 })).not.toEqual(scores(data, { samples: 100, seed: 2 }));
  expect(scores(data, { samples: 1e6 })).toEqual(scores(data));
});

test("takes 200,000 rows, whose distances could never be stored", () => {
  const data = parity(200_000, 4);
  expect(ep.rank(data, { method: { name: "relieff", samples: 300 }, count: 2 }).features).toEqual([0, 1]);
  const [first, second, ...noise] = scores({ ...data, x: data.x.map((row) => row.map(Math.round)) });
  expectNear([first + second, ...noise], [1, 0, 0]);
});
