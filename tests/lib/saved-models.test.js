// Files of format version 1, most of them fitted on iris, which every later release must open. Never write them again.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { deserialize, load } from "../../web/lib/index.ts";

const ep = await load();
const open = (name) => deserialize(readFileSync(`${import.meta.dirname}/../fixtures/models/${name}.v1.json`, "utf8"));
const firstIris = [[5.1, 3.5, 1.4, 0.2]];

// The projections are scikit-learn's and SciPy's.
test.each([
  ["pca", [-2.2571411756481186, 0.4784238321248999]],
  ["kl", [-2.6841256259695347, 0.31939724658510116]],
  ["lda", [-8.143647564470612, 0.303470655121727]],
  ["rank", [1.4, 0.2]],
  ["select", [5.1, 1.4]],
  ["pipeline", [2.4505876992724214, -0.18174961070445655]],
])("a saved %s still applies", (name, expected) => {
  expect([...ep.transform(open(name), firstIris).data]).toEqual(expected.map((value) => expect.closeTo(value, 9)));
});

test("a saved pipeline still gives scikit-learn's posteriors", () => {
  const { probabilities } = ep.predict(open("pipeline"), [[5.9, 3.2, 4.8, 1.8]]);
  expect([...probabilities.data]).toEqual(
    [2.1989638611743742e-8, 0.9799393830031508, 0.020060595007210642].map((value) => expect.closeTo(value, 9)),
  );
});

test("a saved k-NN still votes among 0, 1 and 2, and saved least squares still gives 2x + 1", () => {
  expect([...ep.predict(open("knn"), [[1.8]]).probabilities.data]).toEqual([2 / 3, 1 / 3]);
  expect(ep.predict(open("least-squares"), [[10]]).values).toEqual([expect.closeTo(21, 12)]);
});

test("a saved recipe still extracts the maximum and the mean above the baseline", () => {
  const { x } = ep.extract({ sensors: ["S1"], curves: [[[2], [7], [3]]] }, open("recipe"));
  expect([...x.data]).toEqual([5, 2]);
});
