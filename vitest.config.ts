import { availableParallelism } from "node:os";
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
    expect: { poll: { timeout: 30_000 } },
    // The default leaves a core idle, which of two is half.
    maxWorkers: Math.min(availableParallelism(), 8),
    projects: [
      { extends: true, test: { name: "source", include: ["tests/**/*.test.{js,ts}"], exclude: onBuiltOutput } },
      {
        extends: true,
        test: {
          name: "built",
          include: onBuiltOutput,
          isolate: false,
          globalSetup: "tests/support/run-folder.js",
          setupFiles: "tests/support/setup.js",
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
