// Builds the library and the app, then runs tests/bench under the toolchain's Node, whose V8 is current.
import { installPackages, npm, run } from "./support/run.js";
import { toolchain } from "./support/toolchain.js";

installPackages();
npm("run", "build");
run("node", ["--expose-gc", "tests/bench/run.js", ...process.argv.slice(2)], toolchain());
