import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { built, output } from "./built.js";

/** Runs the exported program beside the files, inside the package so that "eigenpick" resolves. */
export async function runCode(app, files) {
  await built("lib");
  const cwd = join(import.meta.dirname, "../../build/exported-code");
  mkdirSync(cwd, { recursive: true });
  for (const { name, buffer } of files) writeFileSync(join(cwd, name), buffer);
  writeFileSync(join(cwd, "analysis.mjs"), await app.page.locator(".code").inputValue());
  return output(process.execPath, ["analysis.mjs"], { cwd });
}

export const percentOf = (printed) => `${(100 * Number.parseFloat(printed.replace(/\p{Cc}\[\d+m/gu, ""))).toFixed(1)}%`;
