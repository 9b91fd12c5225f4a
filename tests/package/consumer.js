// A user's project outside the checkout, with the packed library installed.
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { root } from "../../scripts/support/run.js";
import { built, output } from "../support/built.js";

const folders = [];
afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

export function temporaryFolder() {
  folders.push(mkdtempSync(join(tmpdir(), "eigenpick-")));
  return folders.at(-1);
}

let packed;

/** The package, with a fresh library and whatever else dist/ holds. */
export function tarball() {
  packed ??= built("lib").then(async () => {
    const folder = temporaryFolder();
    await output("npm", ["pack", "--ignore-scripts", "--pack-destination", folder]);
    return join(folder, readdirSync(folder)[0]);
  });
  return packed;
}

/** A new project that holds a copy of a folder of the checkout, with the package installed from `source`. */
export async function project(folder, { source, env } = {}) {
  const cwd = temporaryFolder();
  cpSync(join(root, folder), cwd, { recursive: true });
  writeFileSync(join(cwd, "package.json"), "{}");
  const args = ["install", "--prefer-offline", "--no-audit", "--no-fund", source ?? (await tarball())];
  await output("npm", args, { cwd, env });
  return cwd;
}

/** What the examples print for wine. NumPy gives the same. */
export const bestFive =
  "Best five: alcalinity_of_ash, flavanoids, color_intensity, od280/od315_of_diluted_wines, proline (J2 = 9.7967)";
export const wineReport = `${bestFive}\nTheir first component holds 47.7% of the variance.`;
