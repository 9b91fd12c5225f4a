// Builds and runs the GoogleTest suite under ASan and UBSan, a share on each core. Arguments go to GoogleTest.
import { spawn } from "node:child_process";
import { availableParallelism } from "node:os";
import { buildSanitized } from "./support/cmake.js";
import { root } from "./support/run.js";
import { toolchain } from "./support/toolchain.js";

buildSanitized(".", "build/native", "-DEIGENPICK_TESTS=ON");

const shares = availableParallelism();
const args = ["--gtest_brief=1", ...process.argv.slice(2)];
for (let share = 0; share < shares; share++) {
  const env = { ...toolchain(), GTEST_TOTAL_SHARDS: `${shares}`, GTEST_SHARD_INDEX: `${share}` };
  spawn("build/native/tests/cpp/eigenpick_tests", args, { cwd: root, env, stdio: "inherit" }).on("exit", (status) => {
    if (status !== 0) process.exitCode = 1;
  });
}
