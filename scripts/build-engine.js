// Generates the TypeScript types from cpp/, and compiles it to engine/eigenpick.js. --quick links in a fraction of the
// time, for trying a change.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { generatedFiles } from "./manifest/index.js";
import { buildEngine, engineFile } from "./support/engine.js";
import { installPackages, root } from "./support/run.js";

installPackages();
for (const [path, text] of generatedFiles()) writeFileSync(join(root, path), text);
writeFileSync(engineFile, buildEngine(process.argv.includes("--quick")));
