// Compiles cpp/ to engine/eigenpick.js. With --quick the link skips Binaryen's slow optimiser.
import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./support/run.js";
import { toolchain } from "./support/toolchain.js";

const { prefix, env } = toolchain();
const link = process.argv.includes("--quick") ? "-O1 --profiling-funcs" : "-O3";
const options = [
  "-DCMAKE_BUILD_TYPE=Release",
  `-DEigen3_DIR=${join(prefix, "share/eigen3/cmake")}`,
  `-DCMAKE_EXE_LINKER_FLAGS_RELEASE=${link}`,
];
run("emcmake", ["cmake", "-B", "build/wasm", "-G", "Ninja", "--log-level=WARNING", ...options], env);
run("cmake", ["--build", "build/wasm", "-j", "2"], { ...env, EM_COMPILER_WRAPPER: "ccache" });
mkdirSync(join(root, "engine"), { recursive: true });
copyFileSync(join(root, "build/wasm/cpp/bindings/engine.js"), join(root, "engine/eigenpick.js"));
