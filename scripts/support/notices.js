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
