// Prints the benchmarks as Markdown tables. See README.md.
import { cpus } from "node:os";
import { runRows } from "./compare.js";
import { runGrowth } from "./growth/index.js";
import { settings } from "./settings.js";
import { runWorkbench } from "./workbench.js";

console.log(`${cpus()[0].model}, Node ${process.versions.node}${settings.reusePeers ? ", earlier peer times" : ""}`);
await runRows();
await runWorkbench();
await runGrowth();
process.exit();
