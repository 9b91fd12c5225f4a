// Runs clang-tidy on cpp/ as it is compiled for WebAssembly, bindings included. Arguments pick files by prefix.
// A file that passed is not checked again until it, a header that it includes, its flags or the checks change.
import { execFile, execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join, relative } from "node:path";
import { promisify } from "node:util";
import { configureWasm } from "./support/cmake.js";
import { digest } from "./support/digest.js";
import { root } from "./support/run.js";
import { cache, toolchain } from "./support/toolchain.js";

const env = toolchain();
const ask = (/** @type {string} */ program, /** @type {string[]} */ ...args) =>
  execFileSync(program, args, { env, encoding: "utf8" }).trim();

/**
 * A file and the project's headers that it includes, at any depth, each with its text.
 * @param {string} file
 * @param {Map<string, string>} found
 */
function withHeaders(file, found = new Map()) {
  if (found.has(file)) return found;
  const text = readFileSync(file, "utf8");
  found.set(file, text);
  for (const [, name] of text.matchAll(/^#include "(.+)"/gm)) {
    const header = [dirname(file), join(root, "cpp")].map((folder) => join(folder, name)).find(existsSync);
    if (header) withHeaders(header, found);
  }
  return found;
}

const database = join(root, "build/tidy/compile_commands.json");
configureWasm(undefined, "build/tidy", "-DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON");
/** @type {{ file: string, command: string }[]} */
const commands = JSON.parse(readFileSync(database, "utf8"));
const prefixes = process.argv.length > 2 ? process.argv.slice(2) : [""];
const queue = commands.filter(({ file }) => prefixes.some((prefix) => relative(root, file).startsWith(prefix)));
const count = queue.length;

// What em++ adds when it calls Clang.
const implied = ask("em++", "--cflags", "-msimd128", "-msse4.2", "-fwasm-exceptions").split(" ");
const args = ["--quiet", "-p", dirname(database), ...implied.map((flag) => `--extra-arg=${flag}`)];
const settings = [ask("clang-tidy", "--version"), readFileSync(join(root, ".clang-tidy"), "utf8"), ...implied];
const passes = join(cache, "clang-tidy");
mkdirSync(passes, { recursive: true });

async function work() {
  for (let next = queue.pop(); next; next = queue.pop()) {
    const { file, command } = next;
    const pass = join(passes, digest([...settings, command.replaceAll(root, ""), ...withHeaders(file).values()]));
    if (existsSync(pass)) continue;
    console.log(relative(root, file));
    await promisify(execFile)("clang-tidy", [...args, file], { env, maxBuffer: Infinity }).then(
      () => writeFileSync(pass, ""),
      (error) => {
        console.error(error.stdout || error.message);
        process.exitCode = 1;
      },
    );
  }
}

await Promise.all(Array.from({ length: availableParallelism() }, work));
console.log(`clang-tidy ${process.exitCode ? "found faults in some of" : "passed"} ${count} files.`);
