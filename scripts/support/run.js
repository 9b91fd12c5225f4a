import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/**
 * Runs a program from the project's root, and ends this script if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function run(program, args, env = process.env) {
  const { status, error } = spawnSync(program, args, { cwd: root, env, stdio: "inherit" });
  if (status === 0) return;
  console.error(`Failed: ${program} ${args.join(" ")}${error ? `\n${error.message}` : ""}`);
  process.exit(status ?? 1);
}
