import { expect, test } from "vitest";
import { load } from "../../../web/lib/index.ts";
import { range, transpose } from "../../support/algebra.js";
import { sample } from "../../support/samples.js";
import { entropy, expectNear, forMixedTables, information, kraskov, ross } from "./definitions.js";

const ep = await load();
const scores = (data, method) => ep.rank(data, { method }).scores;

test("mutual information equals scikit-learn's without ties", () => {
  const target = range(200).map((i) => Math.sin((i + 1) ** 2));
  const x = target.map((t, i) => [t * t + 0.1 * Math.sin((i + 1) ** 3), t + Math.cos(7 * (i + 1) ** 2)]);
  const labels = target.map((t) => (t >= -0.5) + (t >= 0.5));
  expectNear(scores({ x, target }, "mutual-information"), [1.4460847672352308, 1.0289658418073029]);
  expectNear(scores({ x, labels }, "mutual-information"), [0.5198168762494564, 0.4701623842189746]);
});

test("mutual information counts every row tied at the radius, for every pairing of levels and quantities", () => {
  forMixedTables((classified, measured, k) => {
    const { x, schema, labels } = classified;
    const { target } = measured;
    const expected = (outcome, ofLevels, ofQuantity) =>
      transpose(x)
        .map((column, j) => (schema[j].levels ? ofLevels(column) : ofQuantity(column)))
        .map((value) => Math.min(Math.max(value, 0), entropy(outcome)));
    const method = { name: "mutual-information", k };
    expectNear(
      scores(classified, method),
      expected(
        labels,
        (column) => information(column, labels),
        (column) => ross(column, labels, k),
      ),
    );
    expectNear(
      scores(measured, method),
      expected(
        target,
        (column) => ross(target, column, k),
        (column) => kraskov(column, target, k),
      ),
    );
  });
});

test("on a few repeated values, the estimate is near that of the counts", () => {
  const labels = range(600).map((i) => i % 3);
  const column = labels.map((label, i) => label + (Math.floor(i / 3) % 10));
  const [estimate] = scores({ x: column.map((value) => [value]), labels }, "mutual-information");
  // Miller and Madow's correction: (cells − values − classes + 1) / 2n.
  expect(estimate).toBeCloseTo(information(column, labels) - (30 - 12 - 3 + 1) / 1200, 2);
});

test("a copy of the label carries its entropy", () => {
  const labels = range(100).map((i) => i % 2);
  expectNear(scores({ x: labels.map((label) => [label]), labels }, "mutual-information"), [Math.LN2]);
});

test("MIC equals minepy's, with a target and with two classes", () => {
  expectNear(
    scores(sample("diabetes"), "mic").slice(0, 5),
    [0.14231454417954023, 0.13277009683713023, 0.3615480838092142, 0.21306392436542948, 0.17486237045202924],
  );
  expectNear(
    scores(sample("breast-cancer"), "mic").slice(0, 4),
    [0.6575185863972294, 0.3176664325961723, 0.6863986811974642, 0.6661180412656057],
  );
});

test("MIC is 1 for a noiseless curve", () => {
  const x = range(600).map((i) => [i / 600]);
  expectNear(scores({ x, target: x.map(([value]) => Math.sin(20 * value)) }, "mic"), [1]);
});

test("MIC takes three classes as the rows of its grid", () => {
  // Twelve rows allow two columns. The best cut sets class a apart and leaves b and c mixed.
  const labels = [..."aaaabcbcbcbc"];
  const expected = [(Math.log(3) - (2 / 3) * Math.LN2) / Math.LN2];
  expectNear(scores({ x: range(12).map((i) => [i]), labels }, "mic"), expected);
  const asFeature = { x: labels.map((level) => ["bac".indexOf(level)]), schema: [{ name: "f", levels: [..."bac"] }] };
  expectNear(scores({ ...asFeature, target: range(12) }, "mic"), expected);
});
