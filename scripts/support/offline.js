import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { transformWithOxc } from "vite";
import { toRoot } from "./pages.js";
import { root } from "./run.js";

/**
 * A Vite plugin that makes a site installable, and writes its service worker. List it after any that changes a page.
 * @returns {import("vite").Plugin}
 */
export function offline() {
  return {
    name: "offline",
    apply: "build",
    enforce: "post",
    transformIndexHtml: (_, { path }) => [
      { tag: "link", attrs: { rel: "manifest", href: `${toRoot(path)}manifest.webmanifest` }, injectTo: "head" },
    ],
    generateBundle: {
      order: "post",
      async handler(_, bundle) {
        const files = Object.keys(bundle).filter((name) => /\.(html|js|css)$/.test(name));
        const hash = createHash("sha256");
        for (const file of files.map((name) => bundle[name]))
          hash.update(file.type === "asset" ? file.source : file.code);
        const release = { id: hash.digest("hex").slice(0, 12), files };
        const path = join(root, "web/app/service-worker.ts");
        const { code } = await transformWithOxc(readFileSync(path, "utf8"), path, { sourcemap: false });
        const source = `const release = ${JSON.stringify(release)};\n${code}`;
        this.emitFile({ type: "asset", fileName: "sw.js", source });
      },
    },
  };
}
