import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.js";

const fileName = "licenses.md";

/**
 * A Vite plugin that writes, beside a build, the project's notices and the licences of the packages that it bundles.
 * @returns {import("vite").Plugin}
 */
export function notices() {
  return {
    name: "notices",
    config: () => ({ build: { license: { fileName } } }),
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const file = bundle[fileName];
        const ours = ["LICENSE", "THIRD-PARTY-NOTICES.md"].map((name) => readFileSync(join(root, name), "utf8"));
        if (file?.type === "asset") file.source = [...ours, file.source].join("\n");
      },
    },
  };
}

/**
 * A Vite plugin that puts those notices at the foot of a page that is passed on alone. List it after `notices`.
 * @returns {import("vite").Plugin}
 */
export function noticesInPage() {
  return {
    name: "notices-in-page",
    enforce: "post",
    generateBundle: {
      order: "post",
      handler(_, { [fileName]: file, "index.html": page }) {
        if (file.type !== "asset" || page.type !== "asset") return this.error("The page or its notices are missing.");
        const text = String(file.source).replaceAll("&", "&amp;").replaceAll("<", "&lt;");
        const summary = '<summary>Licences · <span lang="zh-CN">许可声明</span></summary>';
        const footer = `<footer class="notices"><details>${summary}<pre lang="en">${text}</pre></details></footer>`;
        page.source = String(page.source).replace(/<\/body>\s*<\/html>\s*$/, (end) => footer + end);
      },
    },
  };
}
