import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../../scripts/support/run.js";
import { output } from "../support/built.js";
import { project } from "./consumer.js";

test("the e-nose example finds informative sensors in the simulated recordings", async () => {
  const cwd = await project("examples/node");
  await output(process.execPath, [join(root, "scripts/simulate-enose.js"), "recordings"], { cwd });
  const report = await output(process.execPath, ["enose.mjs", "recordings"], { cwd });
  expect(report).toContain("32 recordings, 16 features");
  // By construction, S1 and S2 tell the most, S6 and S7 only the dose, and S8 nothing.
  expect(report).toMatch(/sensors: S[12], S[1-5], S[1-7]\./);
  expect(Number(/accuracy: ([\d.]+)%/.exec(report)[1])).toBeGreaterThan(75);
});
