import { expect, test } from "vitest";
import { loadSample, samples } from "../../web/samples/index.ts";

test.each(Object.entries(samples))("%s is the table that its entry describes", async (name, entry) => {
  const [header, ...rows] = (await loadSample(name))
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  expect(header.at(-1)).toBe(entry.label ?? entry.target);
  expect(rows).toHaveLength(entry.rows);
  expect(new Set([header, ...rows].map((row) => row.length))).toEqual(new Set([entry.features + 1]));
});
