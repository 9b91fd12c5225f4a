import { availableParallelism } from "node:os";
import { run } from "./run.js";
import { toolchain } from "./toolchain.js";

const common = ["-G", "Ninja", "--log-level=WARNING", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"];

// Without the times of its files, a precompiled header is the same after a checkout, and the compiler cache holds.
const timeless = "-Xclang -fno-pch-timestamp";

/** @param {string} folder */
export const compile = (folder) => run("cmake", ["--build", folder, "-j", `${availableParallelism()}`], toolchain());

/**
 * Prepares a folder for the engine's build.
 * @param {string[]} more
 */
export function configureWasm(linkFlags = "-O3", folder = "build/wasm", ...more) {
  const options = [
    "-DCMAKE_BUILD_TYPE=Release",
    `-DCMAKE_CXX_FLAGS=${timeless}`,
    // Eigen is headers only, so the host's copy serves.
    "-DCMAKE_FIND_ROOT_PATH_MODE_PACKAGE=BOTH",
    `-DCMAKE_EXE_LINKER_FLAGS_RELEASE=${linkFlags}`,
  ];
  run("emcmake", ["cmake", "-B", folder, ...common, ...options, ...more], toolchain());
}

/**
 * Builds a CMake project for this machine, under ASan and UBSan.
 * @param {string} source
 * @param {string} folder
 * @param {string[]} options
 */
export function buildSanitized(source, folder, ...options) {
  const env = toolchain();
  const compiler = [
    "-DCMAKE_CXX_COMPILER=clang++",
    `-DCMAKE_CXX_COMPILER_LAUNCHER=${env.EM_COMPILER_WRAPPER ?? ""}`,
    `-DCMAKE_CXX_FLAGS=-O0 -gline-tables-only -Werror -fsanitize=address,undefined -fno-sanitize-recover=all ${timeless}`,
    "-DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=lld",
  ];
  run("cmake", ["-S", source, "-B", folder, ...common, ...compiler, ...options], env);
  compile(folder);
}
