import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";
import { inject } from "vitest";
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

function claim(folder) {
  try {
    mkdirSync(folder);
    return true;
  } catch (error) {
    if (error.code === "EEXIST") return false;
    throw error;
  }
}

/** Does some work once in a run, whichever processes ask for it; the others wait. Returns the folder that it was given. */
export async function oncePerRun(name, work) {
  const folder = join(inject("runFolder"), name);
  const [done, failed] = [`${folder}.done`, `${folder}.failed`];
  if (claim(folder)) {
    await work(folder).catch((error) => writeFileSync(failed, error.stack));
    writeFileSync(done, "");
  }
  while (!existsSync(done)) await setTimeout(100);
  if (existsSync(failed)) throw new Error(readFileSync(failed, "utf8"));
  return folder;
}

/** Builds "lib" or "app" and returns its folder. With EIGENPICK_BUILT=1, dist/ is taken as it is. */
export async function built(part) {
  if (!process.env.EIGENPICK_BUILT) await oncePerRun(part, () => output("npm", ["run", `build:${part}`]));
  return join(root, "dist", part);
}
