// The TypeScript files that are generated from the C++ headers.
import { execFileSync } from "node:child_process";
import { root } from "../support/run.js";
import { Manifest } from "./read.js";
import { writeSavedParts, writeTypes } from "./types.js";

const header = "// @generated from the C++ headers by `npm run engine`. Do not edit.\n";

/** @returns {[path: string, text: string][]} */
export function generatedFiles() {
  const manifest = new Manifest();
  const files = { "web/lib/types/generated.ts": writeTypes, "web/lib/saved-parts.ts": writeSavedParts };
  return Object.entries(files).map(([path, write]) => {
    const format = ["node_modules/@biomejs/biome/bin/biome", "format", `--stdin-file-path=${path}`];
    return [
      path,
      execFileSync(process.execPath, format, { cwd: root, input: header + write(manifest), encoding: "utf8" }),
    ];
  });
}
