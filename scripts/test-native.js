// Builds and runs the GoogleTest suite under ASan and UBSan. Arguments go to GoogleTest.
import { buildSanitized } from "./support/cmake.js";
import { run } from "./support/run.js";
import { toolchain } from "./support/toolchain.js";

buildSanitized(".", "build/native", "-DEIGENPICK_TESTS=ON");
run("build/native/tests/cpp/eigenpick_tests", ["--gtest_brief=1", ...process.argv.slice(2)], toolchain());
