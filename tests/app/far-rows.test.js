import { expect, test } from "vitest";
import { farRows } from "../../web/app/export/far-rows.ts";
import { load } from "../../web/lib/index.ts";
import { normals } from "../../web/samples/normals.ts";
import { sample } from "../support/samples.js";

const engine = await load();
const ep = new Proxy(
  {},
  {
    get:
      (_, call) =>
      async (...input) =>
        engine[call](...input),
  },
);

const table = (rows, schema = rows[0].map((_, j) => ({ name: `x${j}` }))) => ({
  x: { data: Float64Array.from(rows.flat()), rows: rows.length, columns: schema.length },
  schema,
});

test.each(["wine", "breast-cancer", "diabetes"])(
  "%s: unseen rows are near, and the same rows one column along are far",
  async (name) => {
    const { x, schema } = sample(name);
    const [training, unseen] = [x.filter((_, i) => i % 5), x.filter((_, i) => i % 5 === 0)];
    const far = (rows) => farRows(ep, table(training, schema), table(rows, schema));
    expect((await far(unseen)).length).toBeLessThanOrEqual(0.02 * unseen.length);
    expect(await far(unseen.map((row) => [...row.slice(1), Number.NaN]))).toEqual([...unseen.keys()]);
  },
);

test("a row that breaks a correlation is far, though each value is usual", async () => {
  const training = Array.from({ length: 100 }, (_, i) => [i, i + (i % 3)]);
  expect(
    await farRows(
      ep,
      table(training),
      table([
        [40, 41],
        [20, 80],
      ]),
    ),
  ).toEqual([1]);
});

test("on a wide table, unseen rows are not far for lying outside the span of the few seen", async () => {
  const draw = normals(1);
  const rows = Array.from({ length: 50 }, () => Array.from({ length: 500 }, draw));
  const fresh = [...rows.slice(30), rows[0].map((value) => 3 * value)];
  expect(await farRows(ep, table(rows.slice(0, 30)), table(fresh))).toEqual([20]);
});

test("too few rows, or constant ones, judge nothing", async () => {
  expect(await farRows(ep, table([[1], [2], [3]]), table([[1e6]]))).toEqual([]);
  expect(await farRows(ep, table(Array(20).fill([1])), table([[1e6]]))).toEqual([]);
});
