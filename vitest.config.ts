import { randomUUID } from "node:crypto";
import { defineConfig } from "vitest/config";
import { sourcePlugins } from "./scripts/support/vite.js";

// These share dist/, which the first of them to need it builds.
const onBuiltOutput = ["tests/{browser,package}/**/*.test.js"];

// `npm test` names an engine here when a build from source differs from the committed one.
const engine = process.env.EIGENPICK_ENGINE;

export default defineConfig({
  plugins: sourcePlugins(),
  resolve: { alias: engine ? [{ find: /^.*\/engine\/eigenpick\.js$/, replacement: engine }] : [] },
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
