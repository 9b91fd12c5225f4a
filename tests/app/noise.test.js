import { expect, test } from "vitest";
import { beyondNoise, correctedTest, twoSidedTail } from "../../web/app/compute/noise.ts";

// Critical values from printed tables of Student's distribution.
test.each([
  [12.706, 1, 0.05],
  [4.303, 2, 0.05],
  [5.841, 3, 0.01],
  [2.776, 4, 0.05],
  [3.25, 9, 0.01],
  [2.009, 50, 0.05],
])("t = %f with %i degrees of freedom has the tail %f", (t, degrees, tail) => {
  expect(twoSidedTail(t, degrees)).toBeCloseTo(tail, 3);
});

test("the variance is corrected for the rows that folds share", () => {
  // s² = 2.5, and (1/5 + 1/4) × 2.5 = 1.125, so this mean is the critical one. A plain t-test gives 0.014.
  const differences = [-2, -1, 0, 1, 2].map((offset) => offset + 2.776 * Math.sqrt(1.125));
  expect(correctedTest(differences, [0, 0, 0, 0, 0], 0.2)).toBeCloseTo(0.05, 3);
});

const run = (foldScores, interval) => {
  const score = foldScores.reduce((a, b) => a + b) / foldScores.length;
  return { score, foldScores, repeatScores: [score], interval };
};

test("a steady gap is beyond the noise, and an unsteady one of the same size is not", () => {
  const best = run([0.9, 0.8, 0.9, 0.8, 0.9]);
  const [steady, unsteady] = [run([0.8, 0.71, 0.79, 0.7, 0.8]), run([0.5, 0.9, 1, 0.5, 0.9])];
  const found = beyondNoise([steady, best, unsteady, run(best.foldScores)]);
  expect(found.best).toBe(best);
  expect([...found.worse]).toEqual([steady]);
});

test("one split goes by the intervals", () => {
  const all = [
    run([0.9], { low: 0.8, high: 1 }),
    run([0.75], { low: 0.6, high: 0.85 }),
    run([0.6], { low: 0.5, high: 0.7 }),
  ];
  expect([...beyondNoise(all).worse]).toEqual([all[2]]);
});
