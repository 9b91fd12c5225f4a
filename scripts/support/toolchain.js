import { createHash } from "node:crypto";
import { existsSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { findProgram, root, run, stop } from "./run.js";

/** Tools, peers and compiler caches stay outside the checkout, where every clone shares them. */
export const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "eigenpick");

export const pinned = {
  toolchain: [
    ...["emscripten=4.0.9", "eigen=5.0.1", "gtest", "cmake", "ninja", "ccache"],
    ...["clang-tools=21", "clang-format=21", "compiler-rt"],
  ],
  // The Binaryen that comes with this Emscripten is too old for its optimised links.
  binaryen: ["binaryen=121"],
  deflate: ["libdeflate=1"],
};

const micromamba = process.env.MAMBA_EXE ?? findProgram("micromamba");

const needsMicromamba = `micromamba is not on the PATH. It installs the pinned tools, outside this folder.
Install it (https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html) and try again.
An active Emscripten SDK can stand in for the C++ toolchain: see docs/developing.md.
"npm start" and "npm run build" need neither.`;

/**
 * The folder of a conda-forge environment with these packages, created on first use.
 * @param {string} name
 * @param {string[]} packages
 */
export function environment(name, packages) {
  const prefix = join(cache, `${name}-${createHash("sha256").update(packages.join()).digest("hex").slice(0, 8)}`);
  const marker = join(prefix, ".complete");
  if (!existsSync(marker)) {
    if (!micromamba) stop(needsMicromamba);
    const args = ["create", "-y", "-q", "-p", prefix, "--override-channels", "-c", "conda-forge", ...packages];
    console.error(`Installing ${packages.join(" ")} in ${prefix}`);
    run(micromamba, args);
    writeFileSync(marker, "");
  }
  return prefix;
}

const usingOwnTools = !micromamba && Boolean(process.env.EMSDK);

/**
 * The path of a program from conda-forge, or from the PATH where the machine's own tools serve.
 * @param {string} name
 * @param {string[]} packages
 */
export const program = (name, packages) =>
  usingOwnTools
    ? (findProgram(name) ?? stop(`${name} is not on the PATH.`))
    : join(environment(name, packages), "bin", name);

/**
 * The variables that put the pinned compilers and linters in use. Without micromamba, an active Emscripten SDK and the
 * machine's own tools serve.
 * @returns {NodeJS.ProcessEnv}
 */
export function toolchain() {
  if (usingOwnTools) return process.env;
  const prefix = environment("toolchain", pinned.toolchain);
  const { EM_CONFIG, EM_CACHE, ...inherited } = process.env;
  return {
    ...inherited,
    PATH: `${join(prefix, "bin")}${delimiter}${process.env.PATH}`,
    CMAKE_PREFIX_PATH: prefix,
    EM_BINARYEN_ROOT: environment("binaryen", pinned.binaryen),
    EM_COMPILER_WRAPPER: "ccache",
    CCACHE_DIR: join(cache, "ccache"),
    CCACHE_BASEDIR: root,
    CCACHE_NOHASHDIR: "1",
    CCACHE_SLOPPINESS: "pch_defines,time_macros,include_file_mtime,include_file_ctime",
  };
}
