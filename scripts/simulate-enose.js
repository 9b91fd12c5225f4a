// Writes the simulated e-nose recordings as CSV files: node scripts/simulate-enose.js folder
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runnerImport } from "vite";
import { root } from "./support/run.js";

const folder = process.argv[2] ?? "recordings";
/** @type {{ module: typeof import("../web/samples/enose.ts") }} */
const { module } = await runnerImport(join(root, "web/samples/enose.ts"));
mkdirSync(folder, { recursive: true });
for (const { name, source } of module.simulateRecordings()) writeFileSync(join(folder, name), source);
