// Lessons 5 to 7. The library supplies the seeded folds; the classifiers are written out here.
import { describe, expect, test } from "vitest";
import { load } from "../../../web/lib/index.ts";
import { simulateRecordings } from "../../../web/samples/enose.ts";
import { mean, range, sum, transpose } from "../../support/algebra.js";
import { plainScore, subsetsOf } from "../../support/plain-criteria.js";
import { sample } from "../../support/samples.js";
import { about, fixed, numbersIn, openLesson, part } from "./support.js";

const ep = await load();
const average = (values) => sum(values) / values.length;
const byLeast = (items, cost) =>
  items
    .map((item) => [item, cost(item)])
    .sort((a, b) => a[1] - b[1])
    .map(([item]) => item);
const squaredDistance = (a, b) => sum(a.map((value, j) => (value - b[j]) ** 2));

describe("filters", () => {
  test("on a parabola, as SciPy, scikit-learn and minepy measure it", async () => {
    const lab = part(await openLesson("filters"), "What a correlation cannot see");
    expect(await lab.row("Parabola")).toEqual([-0.076458, -0.070022, 2.069183, 1].map((value) => fixed(value, 2)));
    await lab.slide("Noise", 0);
    expect(await lab.row("Exponential")).toEqual([expect.toSatisfy((r) => r < 0.9), 1, expect.any(Number), 1]);
  });

  test("only ReliefF finds the exclusive or", async () => {
    const lab = part(await openLesson("filters"), "Features that work only together");
    await lab.slide("Noise features", 4);
    const { x, labels } = await lab.data();
    const ranges = transpose(x).map((column) => Math.max(...column) - Math.min(...column));
    const gaps = (i, other) => x[i].map((value, j) => Math.abs(value - x[other][j]) / ranges[j]);
    const nearest = (i, alike) => {
      const others = range(x.length).filter((other) => other !== i && (labels[other] === labels[i]) === alike);
      return mean(
        byLeast(
          others.map((other) => gaps(i, other)),
          sum,
        ).slice(0, 10),
      );
    };
    const [hits, misses] = [true, false].map((alike) => mean(x.map((_, i) => nearest(i, alike))));
    const [first, second, ...noise] = misses.map((miss, j) => miss - hits[j]);
    expect((await lab.row("ReliefF")).slice(0, 3)).toEqual([first, second, Math.max(...noise)].map((w) => fixed(w, 3)));
    expect((await lab.cells("ReliefF"))[3]).toBe("{x₁, x₂}");
    for (const blind of ["Fisher criterion (J2)", "Mutual information"])
      expect((await lab.cells(blind))[3]).not.toBe("{x₁, x₂}");
  });

  test("a ranking keeps copies, and mRMR does not", async () => {
    const lab = part(await openLesson("filters"), "Redundancy");
    const copies = plainScore(await lab.data(), "fisher", [0, 1, 2]);
    expect(await lab.cells("Fisher score")).toEqual(["A1 A2 A3", copies.toFixed(2)]);
    expect((await lab.cells("mRMR"))[0]).toMatch(/^A\d B C$/);
    await lab.slide("Correlation", 0);
    expect((await lab.cells("Best subset by J₂"))[0]).toBe("A1 A2 A3");
  });

  test("ReliefF and PCA are validated with the sliders’ settings", async () => {
    const lab = part(await openLesson("filters"), "ReliefF, then PCA");
    await lab.slide("Features that ReliefF keeps", 12);
    await lab.slide("Variance that PCA keeps", 0.9);
    const steps = [{ name: "rank", method: "relieff", count: 12 }, "standardize", { name: "pca", variance: 0.9 }];
    const sonar = sample("sonar");
    expect(await lab.row("ReliefF → PCA")).toEqual([
      ep.fit(sonar, { steps }).outputNames.length,
      fixed(ep.validate(sonar, { steps }).accuracy, 3),
    ]);
    expect((await lab.row("ReliefF"))[0]).toBe(12);
  });
});

test("an electronic nose, from its curves to its sensors", async () => {
  const files = simulateRecordings();
  const labels = files.map(({ name }) => name.replace(/\d+\.csv/, ""));
  const raw = files.map(({ source }) =>
    transpose(
      source
        .trim()
        .split("\n")
        .slice(1)
        .map((line) => line.split(",").map(Number)),
    ).slice(1),
  );
  // A point every half second, and clean air for the first ten seconds.
  const relative = raw.map((curves) => curves.map((curve) => curve.map((x) => x / average(curve.slice(0, 21)) - 1)));
  const area = (curve) => (sum(curve) - (curve[0] + curve.at(-1)) / 2) / 2;
  const peakScore = (recordings) =>
    plainScore({ labels, x: recordings.map((curves) => [Math.max(...curves[2])]) }, "fisher", [0]);
  const page = await openLesson("enose");

  const window = part(page, "Then, a few numbers");
  await window.slide("End of the window", 40);
  await window.slide("Recording", 9);
  const early = relative.map(([curve]) => curve.slice(0, 81));
  expect(await window.row("Area")).toEqual([
    about(area(early[9])),
    about(plainScore({ labels, x: early.map((curve) => [area(curve)]) }, "fisher", [0])),
  ]);

  const sensors = part(page, "Last, choose the sensors");
  await sensors.slide("Sensors", 3);
  const table = {
    labels,
    x: relative.map((curves) =>
      curves.map((curve) => curve.slice(60, 121)).flatMap((plateau) => [Math.max(...plateau), area(plateau)]),
    ),
  };
  const score = (subset) =>
    plainScore(
      table,
      "det-ratio",
      subset.flatMap((j) => [2 * j, 2 * j + 1]),
    );
  const [best] = byLeast(subsetsOf(range(8), 3), (subset) => -score(subset));
  const [chosen, shown] = await sensors.root.locator("[data-kept] td").allInnerTexts();
  expect([chosen, numbersIn(shown)]).toEqual([best.map((j) => `S${j + 1}`).join(" "), [about(score(best))]]);

  const drift = part(page, "First, remove the drift");
  await drift.press("S3");
  expect(await drift.fact("J₂ of the curves’ maximum")).toEqual(about(peakScore(relative), 3));
  await drift.press("None");
  expect(await drift.fact("J₂ of the curves’ maximum")).toEqual(about(peakScore(raw), 3));
});

describe("how to fool yourself", () => {
  const take = ({ x, labels }, keep) => ({ x: x.filter(keep), labels: labels.filter(keep) });

  function accuracy(data, train) {
    const { folds } = ep.validate(data, { classifier: "nearest-mean", folds: 5 });
    const models = range(5).map((fold) => train(take(data, (_, i) => folds[i] !== fold)));
    return average(data.x.map((row, i) => Number(models[folds[i]](row) === data.labels[i])));
  }

  test("selecting first finds classes in noise", async () => {
    const lab = part(await openLesson("pitfalls"), "Selecting before validating");
    const data = await lab.data();
    const bestTen = (rows) => byLeast(range(500), (j) => -plainScore(rows, "fisher", [j])).slice(0, 10);
    const nearestMean = (rows, features) => (row) => {
      const kept = (values) => features.map((j) => values[j]);
      const centre = (label) => mean(take(rows, (_, i) => rows.labels[i] === label).x.map(kept));
      return byLeast(["ω₁", "ω₂"], (label) => squaredDistance(centre(label), kept(row)))[0];
    };
    const peeked = bestTen(data);
    const wrong = accuracy(data, (rows) => nearestMean(rows, peeked));
    const right = accuracy(data, (rows) => nearestMean(rows, bestTen(rows)));
    expect(await lab.fact("Wrong: select, then validate")).toEqual(fixed(wrong, 3));
    expect(await lab.fact("Right: select in each fold")).toEqual(fixed(right, 3));
    expect(wrong - right).toBeGreaterThan(0.2);
  });

  test("replicates split across folds are recognised", async () => {
    const lab = part(await openLesson("pitfalls"), "Replicates");
    await lab.slide("Measurements", 3);
    const data = await lab.data();
    const neighbour =
      ({ x, labels }) =>
      (row) =>
        labels[byLeast(range(x.length), (i) => squaredDistance(x[i], row))[0]];
    const [wrong, right] = [{ ...data, groups: data.x.map((_, row) => `s${row + 1}`) }, data].map((rows) =>
      accuracy(rows, neighbour),
    );
    expect(await lab.fact("Wrong: folds of rows")).toEqual(fixed(wrong, 3));
    expect(await lab.fact("Right: folds of specimens")).toEqual(fixed(right, 3));
    expect(wrong - right).toBeGreaterThan(0.3);
  });

  test("an identifier passes cross-validation, and fails the next batch", async () => {
    const lab = part(await openLesson("pitfalls"), "Identifiers");
    expect(await lab.fact("Cross-validated accuracy")).toBeGreaterThan(0.9);
    // Every later number is past the last class's, so half of the batch is right.
    expect(await lab.fact("Accuracy on the next batch")).toBe(0.5);
    await lab.root.getByRole("checkbox").uncheck();
    expect(await lab.fact("Cross-validated accuracy")).toBeLessThan(0.65);
  });
});
