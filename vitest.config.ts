import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["packages/**/*.test.ts", "test/**/*.test.ts"],
    globalSetup: "test/support/setup.ts",
    // Tests run real compilers and builds.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    // Removing all scratch folders takes a while.
    teardownTimeout: 120_000,
    maxWorkers: "100%",
  },
});
