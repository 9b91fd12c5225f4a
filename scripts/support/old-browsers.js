import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { toRoot } from "./pages.js";
import { root } from "./run.js";

/**
 * A Vite plugin that rewrites scripts and styles for the oldest supported browsers, which docs/workbench.md states.
 * @returns {import("vite").Plugin}
 */
export const oldestBrowsers = () => ({
  name: "oldest-browsers",
  config: () => ({ build: { target: ["chrome109", "edge109", "firefox115", "safari16.4"] } }),
});

/**
 * A Vite plugin that gives still older browsers a message. The check is a classic script, which all of them run. On a
 * site it is a file, since a host's policy may forbid inline scripts.
 * @param {{ inline: boolean }} options
 * @returns {import("vite").Plugin}
 */
export function browserCheck({ inline }) {
  const source = readFileSync(join(root, "web/app/browser-check.js"), "utf8");
  const fileName = `assets/browser-check-${createHash("sha256").update(source).digest("hex").slice(0, 8)}.js`;
  return {
    name: "browser-check",
    apply: "build",
    buildStart() {
      if (!inline) this.emitFile({ type: "asset", fileName, source });
    },
    transformIndexHtml: (_, { path }) => [
      {
        tag: "script",
        injectTo: "body",
        ...(inline ? { children: source } : { attrs: { src: toRoot(path) + fileName } }),
      },
    ],
  };
}
