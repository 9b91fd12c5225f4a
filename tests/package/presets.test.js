import { expect, test } from "vitest";
import { output } from "../support/built.js";
import { samplePath } from "../support/samples.js";
import { project } from "./consumer.js";

const cwd = await project("examples/node");

// Wine's 13 features all pass the ranking, so its components are those of the correlation matrix.
test.each([
  ["relieff-pca", "PC1\t4.706\t36.2%\t36.2%"],
  ["fisher-fcbf", "flavanoids, in 100.0% of the folds"],
])("the %s example runs on wine", async (name, line) => {
  const report = await output(process.execPath, [`${name}.mjs`, samplePath("wine")], { cwd });
  expect(report).toContain(line);
  expect(Number(/accuracy: ([\d.]+)%/.exec(report)[1])).toBeGreaterThan(90);
});
