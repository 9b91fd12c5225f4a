// Expected values are NumPy's and SciPy's, or can be checked by eye.
import { expect, test } from "vitest";
import { load, toRows } from "../../web/lib/index.ts";

const ep = await load();
const values = [2, 2.2, 3.5, 6, 7.5, 7, 5, 4.4];
const one = (curve, times) => ({ sensors: ["S"], curves: [curve.map((value) => [value])], times: times && [times] });
const recording = one(values, [100, 101, 102, 104, 105, 107, 108, 110]);
const near = (numbers) => numbers.map((number) => expect.closeTo(number, 12));
const corrected = (options, input = recording) => [...ep.correct(input, options).curves[0].data];
const measured = (options, input = recording) => [...ep.extract(input, { correction: "none", ...options }).x.data];

test.each([
  [{}, values.map((x) => x - 2)],
  [{ correction: "ratio" }, values.map((x) => x / 2)],
  [{ correction: "relative", baseline: { to: 1 } }, values.map((x) => (x - 2.1) / 2.1)],
  [{ baseline: { from: 8 }, window: { from: 2, to: 5 } }, [-1.2, 1.3, 2.8]],
  [{ correction: "min-max" }, values.map((x) => (x - 2) / 5.5)],
  [
    { correction: "standardize" },
    [
      -1.304658865950918, -1.208017468473072, -0.5798483848670745, 0.6281690836059981, 1.3529795646898415,
      1.1113760709952272, 0.14496209621676906, -0.1449620962167682,
    ],
  ],
  [{ correction: "none", smooth: 5 }, [2.566666666666667, 3.425, 4.24, 5.24, 5.8, 5.98, 5.975, 5.466666666666666]],
  [{ correction: "none", every: 3 }, [2, 6, 5]],
  [{ correction: "none", length: 4 }, [2, 5.166666666666667, 7.083333333333333, 4.4]],
])("a curve is corrected by %j", (options, expected) => {
  expect(corrected(options)).toEqual(near(expected));
});

test("features of a curve with uneven times", () => {
  expect(measured({ steadyShare: 0.25 })).toEqual(near([7.5, 4.7, 4.7, 51.1, 1.5, -2, 5]));
  expect(measured({ features: ["minimum", "steady-state", "fourier"] })).toEqual(
    near([2, 4.4, 1.3385424821361422, 0.19525624189766647, 0.1546900886185524, 0.2]),
  );
  expect(measured({ features: ["time-to-peak"] }, one([9, 9.1, 4, 3, 6]))).toEqual([3]);
});

test("a window keeps an end that rounding has moved", () => {
  const stamped = one(
    [1, 2, 3, 4, 5],
    [0, 1, 2, 3, 4].map((tenths) => 1_700_000_000 + tenths / 10),
  );
  expect(corrected({ correction: "none", window: { from: 0.1, to: 0.2 } }, stamped)).toEqual([2, 3]);
  expect(ep.correct(one([1, 2, 3, 4], [0.7, 0.8, 0.9, 1]), { window: { from: 0.1, to: 0.3 } }).times).toEqual([
    near([0.1, 0.2, 0.3]),
  ]);
});

test("gaps are bridged on request, and flat curves stay finite", () => {
  const gappy = one([Number.NaN, 1, Number.NaN, 7, Number.NaN], [0, 1, 2, 4, 5]);
  expect(corrected({ correction: "none", fillGaps: true }, gappy)).toEqual([1, 1, 3, 7, 7]);
  for (const correction of ["min-max", "standardize"]) {
    expect(corrected({ correction, smooth: 3 }, one([0.1, 0.1, 0.1]))).toEqual([0, 0, 0]);
  }
});

const pair = {
  sensors: ["A", "B"],
  curves: [
    [
      [1, 10],
      [3, 50],
    ],
    [
      [2, 20],
      [4, 30],
      [9, 25],
    ],
  ],
  rowNames: ["r", "s"],
  labels: ["x", "y"],
};

test("the result is a dataset grouped by sensor, whose recipe matches sensors by name", () => {
  const data = ep.extract(pair, { features: ["maximum", "points"], length: 2 });
  expect(data.schema.slice(2, 4)).toEqual([
    { name: "A point 2", group: "A" },
    { name: "B maximum", group: "B" },
  ]);
  expect(toRows(data.x)).toEqual([
    [2, 0, 2, 40, 0, 40],
    [7, 0, 7, 5, 0, 5],
  ]);
  expect(data).toMatchObject({
    rowNames: pair.rowNames,
    labels: pair.labels,
    warnings: [{ reason: "unequal-durations" }],
  });
  const fresh = ep.extract(
    {
      sensors: ["C", "B", "A"],
      curves: [
        [
          [0, 10, 1],
          [0, 50, 3],
        ],
      ],
    },
    data.recipe,
  );
  expect([toRows(fresh.x), fresh.schema, fresh.rowNames]).toEqual([[toRows(data.x)[0]], data.schema, undefined]);
});

test.each([
  [one([0, 1, 2]), { correction: "ratio" }, "zero-baseline"],
  [one([0.1, 0.2, -0.3, 5]), { correction: "relative", baseline: { to: 2 } }, "zero-baseline"],
  [one([1, Number.NaN, 2]), {}, "missing-point"],
  [one([Number.NaN, Number.NaN]), { fillGaps: true }, "missing-point"],
  [one([1, Infinity]), {}, "point-too-large"],
  [one([1, 2], [3, 3]), {}, "time-not-rising"],
  [one([1, 2], [3]), {}, "recordings-mismatch"],
  [one([1]), {}, "too-few-points"],
  [recording, { window: { from: 9, to: 3 } }, "too-few-points"],
  [recording, { smooth: 4 }, "even-smoothing"],
  [recording, { every: 8 }, "option-out-of-range"],
  [recording, { every: 2, length: 3 }, "two-resamplings"],
  [recording, { length: 2e9 }, "needs-memory"],
  [recording, { features: ["fourier"], harmonics: 5 }, "option-out-of-range"],
  [recording, { features: [] }, "bad-feature-list"],
  [recording, { sensors: ["T"] }, "unknown-column"],
  [pair, { features: ["points"] }, "unequal-lengths"],
  [{ x: [[1]] }, {}, "no-curves"],
])("bad input is refused (%#)", (input, options, reason) => {
  expect(() => ep.extract(input, options)).toThrow(expect.objectContaining({ reason }));
});
