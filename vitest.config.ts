import { randomUUID } from "node:crypto";
import { defineConfig } from "vitest/config";
import { sourcePlugins } from "./scripts/support/vite.js";

// These share dist/, which the first of them to need it builds.
const onBuiltOutput = ["tests/{browser,package}/**/*.test.js"];

export default defineConfig({
  plugins: sourcePlugins(),
  test: {
    testTimeout: 120_000,
    hookTimeout: 600_000,
    env: { EIGENPICK_RUN: randomUUID() },
    projects: [
      { extends: true, test: { name: "source", include: ["tests/**/*.test.{js,ts}"], exclude: onBuiltOutput } },
      {
        extends: true,
        test: { name: "built", include: onBuiltOutput, fileParallelism: false, sequence: { groupOrder: 1 } },
      },
    ],
  },
});
