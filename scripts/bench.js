// Builds the library, then runs tests/bench under the toolchain's Node, whose V8 is current.
import { join } from "node:path";
import { installPackages, run } from "./support/run.js";
import { toolchain } from "./support/toolchain.js";

installPackages();
run(process.execPath, ["scripts/build-lib.js"]);
run(join(toolchain().prefix, "bin/node"), ["--expose-gc", "tests/bench/run.js", ...process.argv.slice(2)]);
