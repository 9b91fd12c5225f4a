// Bundles the package's entries, with all that they import, into dist/lib.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { buildEmbed } from "./build-embed.js";
import { notices } from "./support/notices.js";
import { root, run } from "./support/run.js";
import { sourcePlugins } from "./support/vite.js";

/**
 * @param {Record<string, string>} entries The source of each output file.
 * @param {boolean} [alone] Adds one self-contained file to the folder.
 */
async function bundle(entries, alone = false) {
  const entry = Object.fromEntries(Object.entries(entries).filter(([, file]) => existsSync(join(root, file))));
  if (Object.keys(entry).length === 0) return;
  await build({
    root,
    configFile: false,
    logLevel: "warn",
    plugins: [sourcePlugins(), alone ? [] : notices()],
    // Pages load these files as they are, with no bundler to fill this in.
    define: { "process.env.NODE_ENV": '"production"' },
    build: {
      outDir: "dist/lib",
      emptyOutDir: !alone,
      reportCompressedSize: false,
      lib: { entry, formats: ["es"] },
      rolldownOptions: {
        external: /^node:/,
        output: {
          entryFileNames: "[name].js",
          chunkFileNames: "chunks/[name]-[hash].js",
          minify: true,
          codeSplitting: !alone,
        },
      },
    },
  });
}

// One build, so that the entries share one engine and one error class.
await bundle({
  eigenpick: "web/lib/index.ts",
  data: "web/data/index.ts",
  worker: "web/worker/index.ts",
  "worker.node": "web/worker/node.ts",
  elements: "web/learn/elements/index.ts",
});
// Users copy this file on its own, so it imports nothing.
await bundle({ "eigenpick.worker": "web/worker/thread.ts" }, true);
await buildEmbed("dist/lib/embed");
run(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.lib.json"]);
