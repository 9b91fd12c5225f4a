// Builds the elements as one classic script, with a script for each sample beside it.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "vite";
import { notices } from "./support/notices.js";
import { root } from "./support/run.js";
import { sourcePlugins } from "./support/vite.js";

// A classic script is read in its page's encoding, unless it starts with a byte order mark.
const utf8Mark = "\ufeff";

/** @param {string} outDir */
export async function buildEmbed(outDir) {
  await build({
    root,
    configFile: false,
    logLevel: "warn",
    plugins: [sourcePlugins(), notices()],
    define: { "process.env.NODE_ENV": '"production"' },
    build: {
      outDir,
      reportCompressedSize: false,
      lib: {
        entry: "web/learn/elements/embed.ts",
        formats: ["iife"],
        name: "eigenpick",
        fileName: () => "eigenpick.js",
      },
      rolldownOptions: { output: { postBanner: utf8Mark } },
    },
  });
  const samples = join(root, "web/samples");
  for (const file of readdirSync(samples).filter((name) => name.endsWith(".csv"))) {
    const text = JSON.stringify(readFileSync(join(samples, file), "utf8"));
    writeFileSync(
      join(root, outDir, `${basename(file, ".csv")}.js`),
      `${utf8Mark}document.currentScript.csv=${text}\n`,
    );
  }
}
