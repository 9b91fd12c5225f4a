import { expect, test } from "vitest";
import { load, toRows } from "../../web/lib/index.ts";

const ep = await load();
const schema = [{ name: "长度" }, { name: "colour", levels: ["red", "green"] }, { name: "c" }];
const model = { kind: "select", schema, features: [0, 1], outputNames: ["长度", "colour"] };

test("a model matches columns and levels by name, and keeps what describes the rows", () => {
  const result = ep.transform(model, {
    x: [
      [9, 0, 1.5],
      [8, 1, 2.5],
    ],
    labels: ["a", null],
    schema: [{ name: "c" }, { name: "colour", levels: ["blue", "red"] }, { name: "长度" }],
  });
  expect(toRows(result.x)).toEqual([
    [1.5, 2],
    [2.5, 0],
  ]);
  expect(result.schema).toEqual([{ name: "长度" }, { name: "colour", levels: ["red", "green", "blue"] }]);
  expect(result.labels).toEqual(["a", null]);
});

test.each([
  ["ragged-rows", "invalid-data", model, [[1, 0, 3], [1]]],
  ["not-a-number", "invalid-data", model, [[1, "0", 3]]],
  ["value-too-large", "invalid-data", model, [[Infinity, 0, 3]]],
  ["missing-columns", "invalid-data", model, { x: [[1]], schema: [{ name: "c" }] }],
  ["damaged-model", "unsupported-model", { ...model, features: [7] }, [[1, 0, 3]]],
  ["unknown-choice", "unsupported-model", { kind: "tree" }, [[1]]],
])("%s is refused as %s", (reason, code, fitted, input) => {
  expect(() => ep.transform(fitted, input)).toThrow(expect.objectContaining({ code, reason }));
});
