// Two builds: the site with its lessons in dist/app, and with `--mode single` the workbench as dist/eigenpick.html.

import { resolve } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { notices, noticesInPage } from "../../scripts/support/notices.js";
import { offline } from "../../scripts/support/offline.js";
import { browserCheck } from "../../scripts/support/old-browsers.js";
import { contentSecurityPolicy } from "../../scripts/support/policy.js";
import { sourcePlugins } from "../../scripts/support/vite.js";

const web = resolve(import.meta.dirname, "..");

const renamePage = (fileName: string): Plugin => ({
  name: "rename-page",
  enforce: "post",
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      const page = bundle["index.html"];
      if (page.type === "asset") this.emitFile({ type: "asset", fileName, source: page.source });
      delete bundle["index.html"];
    },
  },
});

export default defineConfig(({ mode }) => {
  const single = mode === "single";
  const pages = ["index.html", "learn/index.html"].map((page) => resolve(web, page));
  return {
    root: web,
    base: "./",
    publicDir: single ? false : "app/public",
    plugins: [
      sourcePlugins(),
      browserCheck({ inline: single }),
      notices(),
      single
        ? [viteSingleFile(), noticesInPage(), contentSecurityPolicy(), renamePage("eigenpick.html")]
        : [contentSecurityPolicy(), offline()],
    ],
    // Only the file worker imports these. Found late, they would reload the page under its first file.
    optimizeDeps: { include: ["@zip.js/zip.js/lib/zip-core-custom.js", "fflate", "saxen"] },
    build: {
      outDir: single ? "../dist" : "../dist/app",
      emptyOutDir: !single,
      chunkSizeWarningLimit: 4000,
      reportCompressedSize: false,
      rolldownOptions: { input: single ? pages[0] : pages },
    },
  };
});
