import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

export const root = resolve(fileURLToPath(new URL("../..", import.meta.url)));

/**
 * Runs a program from the project's root, and ends this script if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function run(program, args, env = process.env) {
  const { status, error } = spawnSync(program, args, { cwd: root, env, stdio: "inherit" });
  if (status !== 0) stop(`Failed: ${program} ${args.join(" ")}${error ? `\n${error.message}` : ""}`);
}

/** @param {string[]} args */
export function npm(...args) {
  // npm names its own script, which spares a shell on Windows.
  const script = process.env.npm_execpath;
  run(script ? process.execPath : "npm", script ? [script, ...args] : args);
}

/**
 * The matching files at any depth under a folder, as sorted paths from the project's root.
 * @param {string} folder
 * @param {RegExp} pattern
 */
export function filesIn(folder, pattern) {
  return readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
    .map((file) => `${folder}/${file.replaceAll(sep, "/")}`)
    .filter((file) => pattern.test(file))
    .sort();
}

/**
 * Ends this script with a message.
 * @param {string} message
 * @returns {never}
 */
export function stop(message) {
  console.error(message);
  process.exit(1);
}

/**
 * The path of the first of these programs that is on the PATH.
 * @param {string[]} names
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockFile) {
  const path = join(root, lockFile);
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).packages : {};
}

/** Installs the npm packages, unless those of the lock file are there already. */
export function installPackages() {
  const installed = packagesIn("node_modules/.package-lock.json");
  const needed = Object.entries(packagesIn("package-lock.json")).filter(([path, { optional }]) => path && !optional);
  if (needed.every(([path, { version }]) => installed[path]?.version === version)) return;
  npm("ci", "--include=dev", "--no-audit", "--no-fund");
}
