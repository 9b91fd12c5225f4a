import { createHash } from "node:crypto";
import { existsSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { findProgram, run, stop } from "./run.js";

/** Tools, peers and compiler caches stay outside the checkout, where every clone shares them. */
export const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "eigenpick");

function micromamba() {
  return (
    process.env.MAMBA_EXE ??
    findProgram("micromamba") ??
    stop(
      "micromamba is not on the PATH. It installs the pinned C++ toolchain, outside this folder.\n" +
        "Install it (https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html) and try again.\n" +
        "`npm start` and `npm run build` work without it.",
    )
  );
}

/**
 * The folder of a conda-forge environment with these packages, created on first use.
 * @param {string} name
 * @param {string[]} packages
 */
export function environment(name, packages) {
  const prefix = join(cache, `${name}-${createHash("sha256").update(packages.join()).digest("hex").slice(0, 8)}`);
  const marker = join(prefix, ".complete");
  if (!existsSync(marker)) {
    run(micromamba(), ["create", "-y", "-q", "-p", prefix, "--override-channels", "-c", "conda-forge", ...packages]);
    writeFileSync(marker, "");
  }
  return prefix;
}

/** The pinned compilers and linters, and the variables that put them in use. */
export function toolchain() {
  const prefix = environment("toolchain", [
    ...["emscripten=4.0.9", "eigen=5.0.1", "gtest", "cmake", "ninja", "ccache"],
    ...["clang-tools=21", "clang-format=21", "compiler-rt"],
  ]);
  const env = {
    ...process.env,
    PATH: `${join(prefix, "bin")}${delimiter}${process.env.PATH}`,
    // The Binaryen that comes with this Emscripten is too old for its optimised links.
    EM_BINARYEN_ROOT: environment("binaryen", ["binaryen=121"]),
    CCACHE_DIR: join(cache, "ccache"),
    CCACHE_BASEDIR: process.cwd(),
    CCACHE_NOHASHDIR: "1",
  };
  return { prefix, env };
}
