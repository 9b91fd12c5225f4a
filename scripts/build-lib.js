// Bundles the package's entries, with all that they import, into dist/lib.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { root, run } from "./support/run.js";
import { sourcePlugins } from "./support/vite.js";

/**
 * @param {Record<string, string>} entries The source of each output file.
 * @param {{ emptyOutDir: boolean, codeSplitting?: false }} options
 */
async function bundle(entries, { emptyOutDir, codeSplitting }) {
  const entry = Object.fromEntries(Object.entries(entries).filter(([, file]) => existsSync(join(root, file))));
  if (Object.keys(entry).length === 0) return;
  await build({
    root,
    configFile: false,
    logLevel: "warn",
    plugins: sourcePlugins(),
    // Pages load these files as they are, with no bundler to fill this in.
    define: { "process.env.NODE_ENV": '"production"' },
    build: {
      outDir: "dist/lib",
      emptyOutDir,
      reportCompressedSize: false,
      lib: { entry, formats: ["es"] },
      rolldownOptions: {
        external: /^node:/,
        output: { entryFileNames: "[name].js", chunkFileNames: "chunks/[name]-[hash].js", minify: true, codeSplitting },
      },
    },
  });
}

// One build, so that the entries share one engine and one error class.
await bundle(
  {
    eigenpick: "web/lib/index.ts",
    data: "web/data/index.ts",
    worker: "web/worker/index.ts",
    "worker.node": "web/worker/node.ts",
    elements: "web/learn/elements/index.ts",
  },
  { emptyOutDir: true },
);
// Users copy this file on its own, so it imports nothing.
await bundle({ "eigenpick.worker": "web/worker/thread.ts" }, { emptyOutDir: false, codeSplitting: false });
run(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.lib.json"]);
