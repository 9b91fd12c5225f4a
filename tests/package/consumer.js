// A user's project outside the checkout, with the packed library installed.
import { cpSync, mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inject } from "vitest";
import { root } from "../../scripts/support/run.js";
import { built, oncePerRun, output } from "../support/built.js";

export const temporaryFolder = () => mkdtempSync(join(inject("runFolder"), "folder-"));

export async function tarball() {
  await Promise.all([built("lib"), built("app")]);
  const folder = await oncePerRun("packed", (folder) =>
    output("npm", ["pack", "--ignore-scripts", "--pack-destination", folder]),
  );
  return join(folder, readdirSync(folder)[0]);
}

async function install(cwd, source, env) {
  writeFileSync(join(cwd, "package.json"), "{}");
  await output("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", source], { cwd, env });
}

/** A new project that holds a copy of a folder of the checkout, with the package installed from `source` or the tarball. */
export async function project(folder, { source, env } = {}) {
  const cwd = temporaryFolder();
  cpSync(join(root, folder), cwd, { recursive: true });
  if (source) await install(cwd, source, env);
  else
    cpSync(await oncePerRun("installed", async (first) => install(first, await tarball())), cwd, { recursive: true });
  return cwd;
}

/** What the examples print for wine. NumPy gives the same. */
export const bestFive =
  "Best five: alcalinity_of_ash, flavanoids, color_intensity, od280/od315_of_diluted_wines, proline (J2 = 9.7967)";
export const wineReport = `${bestFive}\nTheir first component holds 47.7% of the variance.`;
