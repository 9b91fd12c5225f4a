// Builds the library, then runs tests/bench under the toolchain's Node, whose V8 is current.
import { installPackages, run } from "./support/run.js";
import { toolchain } from "./support/toolchain.js";

installPackages();
run(process.execPath, ["scripts/build-lib.js"]);
run("node", ["--expose-gc", "tests/bench/run.js", ...process.argv.slice(2)], toolchain());
