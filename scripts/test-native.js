// Builds and runs the GoogleTest suite under ASan and UBSan. Arguments go to GoogleTest.
import { run } from "./support/run.js";
import { toolchain } from "./support/toolchain.js";

const { prefix, env } = toolchain();
const options = [
  "-DEIGENPICK_TESTS=ON",
  "-DCMAKE_CXX_COMPILER=clang++",
  "-DCMAKE_CXX_COMPILER_LAUNCHER=ccache",
  "-DCMAKE_CXX_FLAGS=-O0 -gline-tables-only -Werror -fsanitize=address,undefined -fno-sanitize-recover=all",
  "-DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=lld",
  `-DCMAKE_PREFIX_PATH=${prefix}`,
];
run("cmake", ["-B", "build/native", "-G", "Ninja", "--log-level=WARNING", ...options], env);
run("cmake", ["--build", "build/native", "-j", "2"], env);
run("build/native/tests/cpp/eigenpick_tests", ["--gtest_brief=1", ...process.argv.slice(2)], env);
