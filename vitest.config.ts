import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["tests/**/*.test.{js,ts}"], testTimeout: 120_000, hookTimeout: 600_000 },
});
