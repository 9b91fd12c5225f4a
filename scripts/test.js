// Every check, cheapest first. Arguments name the stages to run.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { generatedFiles } from "./manifest/index.js";
import { buildSanitized } from "./support/cmake.js";
import { buildEngine, engineFile, engineIsFresh } from "./support/engine.js";
import { filesIn, installPackages, npm, root, run, stop } from "./support/run.js";
import { toolchain } from "./support/toolchain.js";

/** @param {string[]} args */
const tool = (...args) => npm("exec", "--no", "--", ...args);

/** @type {Record<string, () => void | Promise<void>>} */
const stages = {
  fresh() {
    if (!engineIsFresh()) stop('engine/eigenpick.js is stale. Run "npm run engine" and commit it.');
    for (const [path, text] of generatedFiles()) {
      if (readFileSync(join(root, path), "utf8") !== text)
        stop(`${path} is stale. Run "npm run engine" and commit it.`);
    }
  },
  lint() {
    tool("biome", "check", "--error-on-warnings");
    const sources = ["cpp", "tests/cpp", "examples/cpp"].flatMap((folder) => filesIn(folder, /\.(cpp|h)$/));
    run("clang-format", ["--dry-run", "--Werror", ...sources], toolchain());
    tool("depcruise", "--config", "scripts/imports.config.js", "web");
    tool("tsc");
  },
  engine() {
    const engine = buildEngine();
    if (engine === readFileSync(engineFile, "utf8")) return console.log("The same as the committed engine.");
    // Another platform or compiler gives other bytes. The later stages test the committed ones.
    const file = join(root, "build/engine.js");
    writeFileSync(file, engine);
    const vitest = ["node_modules/vitest/vitest.mjs", "run", "tests/lib"];
    run(process.execPath, vitest, { ...process.env, EIGENPICK_ENGINE: file });
  },
  native() {
    run(process.execPath, ["scripts/test-native.js"]);
    buildSanitized("examples/cpp", "build/example");
    run("ctest", ["--test-dir", "build/example", "--output-on-failure", "--no-tests=error"], toolchain());
  },
  tidy() {
    run(process.execPath, ["scripts/tidy.js"]);
  },
  async vitest() {
    const { installChromium } = await import("./support/browsers.js");
    installChromium();
    tool("vitest", "run");
  },
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(stages);
const unknown = chosen.find((name) => !Object.hasOwn(stages, name));
if (unknown) stop(`There is no stage "${unknown}". The stages are ${Object.keys(stages).join(", ")}.`);

installPackages();
for (const name of chosen) {
  console.log(`\n== ${name}`);
  await stages[name]();
}
console.log(`\nPassed: ${chosen.join(", ")}.`);
