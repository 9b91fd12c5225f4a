// Bundles the package's entries, with all that they import, into dist/lib.
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "vite";
import { notices } from "./support/notices.js";
import { filesIn, root, run } from "./support/run.js";
import { sourcePlugins } from "./support/vite.js";

// Node prints the line that an uncaught error was thrown on, so the code keeps its line breaks.
const minify = { compress: true, mangle: true, codegen: { removeWhitespace: false } };

/**
 * @param {string} outDir
 * @param {import("vite").LibraryOptions} lib
 * @param {import("vite").Rolldown.OutputOptions} output
 */
function bundle(outDir, lib, output, emptyOutDir = true) {
  return build({
    root,
    configFile: false,
    logLevel: "warn",
    plugins: [sourcePlugins(), emptyOutDir && notices()],
    // Pages load these files as they are, with no bundler to fill this in.
    define: { "process.env.NODE_ENV": '"production"' },
    build: {
      outDir,
      emptyOutDir,
      reportCompressedSize: false,
      lib: { formats: ["es"], ...lib },
      rolldownOptions: { external: /^node:/, output: { entryFileNames: "[name].js", minify, ...output } },
    },
  });
}

// One build, so that the entries share one engine and one error class.
const entries = {
  eigenpick: "web/lib/index.ts",
  data: "web/data/index.ts",
  worker: "web/worker/index.ts",
  "worker.node": "web/worker/node.ts",
  elements: "web/learn/elements/index.ts",
};
await bundle("dist/lib", { entry: entries }, { chunkFileNames: "chunks/[name]-[hash].js" });

// Users copy this file on its own, so it imports nothing.
await bundle(
  "dist/lib",
  { entry: { "eigenpick.worker": "web/worker/thread.ts" } },
  { codeSplitting: false, minify: true },
  false,
);

// The elements as one classic script, with a script for each sample beside it.
// A classic script is read in its page's encoding, unless it starts with a byte order mark.
const utf8Mark = "\ufeff";
const embed = { eigenpick: "web/learn/elements/embed.ts" };
await bundle(
  "dist/lib/embed",
  { entry: embed, formats: ["iife"], name: "eigenpick" },
  { postBanner: utf8Mark, minify: true },
);
for (const file of filesIn("web/samples", /\.csv$/)) {
  const script = `${utf8Mark}document.currentScript.csv=${JSON.stringify(readFileSync(join(root, file), "utf8"))}\n`;
  writeFileSync(join(root, "dist/lib/embed", `${basename(file, ".csv")}.js`), script);
}

run(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.lib.json"]);
