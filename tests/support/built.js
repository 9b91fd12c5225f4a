import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { root } from "../../scripts/support/run.js";

/** Runs a program as from a user's shell, free of Vitest's and npm's variables, and returns what it printed. */
export async function output(program, args, { cwd = root, env } = {}) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(VITEST|npm_(?!config_(registry|cache|userconfig))|(NODE_ENV|MODE|DEV|PROD|SSR|TEST)$)/.test(name),
  );
  try {
    return (await promisify(execFile)(program, args, { cwd, env: { ...Object.fromEntries(inherited), ...env } }))
      .stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

/** Does some work at most once in a run of the tests, whichever files ask for it. */
export async function oncePerRun(name, work) {
  const stamp = join(root, "build", `${name}.run`);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === process.env.EIGENPICK_RUN) return;
  await work();
  mkdirSync(join(root, "build"), { recursive: true });
  writeFileSync(stamp, process.env.EIGENPICK_RUN);
}

/** Builds "lib" or "app" and returns its folder. With EIGENPICK_BUILT=1, dist/ is taken as it is. */
export async function built(part) {
  if (!process.env.EIGENPICK_BUILT) await oncePerRun(part, () => output("npm", ["run", `build:${part}`]));
  return join(root, "dist", part);
}
