// Compiles cpp/ to engine/eigenpick.js. --quick links in a fraction of the time, for trying a change.
import { writeFileSync } from "node:fs";
import { buildEngine, engineFile } from "./support/engine.js";

writeFileSync(engineFile, buildEngine(process.argv.includes("--quick")));
