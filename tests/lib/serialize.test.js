import fc from "fast-check";
import { expect, test } from "vitest";
import { fromJsonValue, toJsonValue } from "../../web/lib/exact-json.ts";
import { deserialize, load, serialize } from "../../web/lib/index.ts";
import { sample } from "../support/samples.js";

const ep = await load();
const iris = sample("iris");
const refusal = (reason) => expect.objectContaining({ code: "unsupported-model", reason });

test.each([
  ["pca", { components: 3, standardize: true, whiten: true }],
  ["kl", { order: "separability" }],
  ["lda", {}],
  ["rank", { method: "anova", count: 2 }],
  ["select", { count: 2, trace: true }],
  ["fit", { steps: ["impute", "log", "standardize", { name: "select", count: 3 }, "pca"], classifier: "knn" }],
])("a saved %s gives identical output and holds no diagnostics", (call, options) => {
  const model = ep[call](iris, options);
  const text = serialize(model);
  const saved = deserialize(text);
  expect(ep.transform(saved, iris)).toEqual(ep.transform(model, iris));
  if (call === "fit") expect(ep.predict(saved, iris)).toEqual(ep.predict(model, iris));
  expect(saved.options).toEqual(model.options);
  expect(text).not.toMatch(/"(warnings|spectrum|loadings|scores|path|nodes)"/);
  expect(serialize(saved)).toBe(text);
});

test("callbacks, tuning sets and each row's fold stay out of the file", () => {
  const criterion = { name: "accuracy", tuning: iris, folds: [0, 1, 0] };
  const options = { criterion, count: 1, timeLimit: Infinity, onProgress() {} };
  const model = { kind: "select", schema: [{ name: "a" }], features: [0], outputNames: ["a"], options };
  expect(deserialize(serialize(model)).options).toEqual({
    criterion: { name: "accuracy" },
    count: 1,
    timeLimit: Infinity,
  });
});

test("every double, typed array and key survives", () => {
  const key = fc.oneof(fc.string(), fc.constantFrom("$number", "$float64", "$$", "__proto__"));
  const value = fc.oneof(fc.double(), fc.float64Array(), fc.constantFrom("NaN", -0, Infinity), fc.array(fc.double()));
  fc.assert(
    fc.property(fc.dictionary(key, value, { noNullPrototype: true }), (data) => {
      expect(fromJsonValue(JSON.parse(JSON.stringify(toJsonValue(data))))).toEqual(data);
    }),
    { seed: 1 },
  );
});

test("foreign, newer and damaged files are refused by name", () => {
  const text = serialize(ep.pca(iris));
  for (const [file, reason] of [
    ["a,b\n1,2", "not-a-model"],
    ['{"kind":"pca"}', "not-a-model"],
    ["null", "not-a-model"],
    [text.replace('"version":2', '"version":3'), "newer-model"],
    [text.replace('"kind":"pca"', '"kind":"constructor"'), "unknown-model-kind"],
    [text.slice(0, -20), "damaged-model-file"],
    [text.replace('"$float64":[', '"$float64":["a",'), "damaged-model-file"],
    [text.replace('"$float64":[', '"$float64":[1,'), "damaged-model-part"],
    [text.replace('"center"', '"centre"'), "damaged-model-part"],
  ]) {
    expect(() => deserialize(file), file.slice(0, 80)).toThrow(refusal(reason));
  }
  expect(() => ep.transform(deserialize(text.replace('"center":[', '"center":[1,')), iris)).toThrow(
    refusal("damaged-model"),
  );
  expect(() => serialize(ep.scatter(iris))).toThrow(refusal("unknown-model-kind"));
  expect(deserialize(`\ufeff${JSON.stringify(JSON.parse(text), null, 2)}\r\n`)).toEqual(deserialize(text));
});
