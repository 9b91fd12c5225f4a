// The steps that work along each row.
import { expect, test } from "vitest";
import { toRows } from "../../../web/lib/index.ts";
import { ep } from "./support.js";

const { NaN: gap } = Number;
const applied = (step, training, rows) =>
  toRows(ep.transform(ep.fit(training, { steps: [step, "impute"] }).steps[0], rows));
const close = (rows) => rows.map((row) => row.map((value) => (Number.isNaN(value) ? gap : expect.closeTo(value, 12))));

test("msc undoes a row's offset and slope against the training mean", () => {
  const training = [
    [0, 2, 3, 9],
    [2, 2, 5, 7],
  ];
  const rows = [
    [5, 8, 14, 26],
    [5, gap, 14, 26],
    [6, 6, 6, 6],
  ];
  expect(applied("msc", training, rows)).toEqual(
    close([
      [1, 2, 4, 8],
      [1, gap, 4, 8],
      [3.75, 3.75, 3.75, 3.75],
    ]),
  );
});

test("normalize divides by the sum of sizes", () => {
  expect(
    applied(
      "normalize",
      [[1, 1, 1]],
      [
        [1, -3, gap],
        [0, 0, 0],
      ],
    ),
  ).toEqual(
    close([
      [0.25, -0.75, gap],
      [0, 0, 0],
    ]),
  );
});

test("PQN divides by the median quotient to the training median, and skips a reference of 0", () => {
  const training = [
    [1, 2, 0, 4],
    [1, 2, 0, 4],
    [9, 9, 9, 9],
  ];
  expect(applied({ name: "normalize", method: "pqn" }, training, [[2, 6, 30, 40]])).toEqual(
    close([[2 / 3, 2, 10, 40 / 3]]),
  );
});
