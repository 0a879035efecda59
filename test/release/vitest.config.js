import usual from "../../vitest.config.js";

export default {
  ...usual,
  test: {
    ...usual.test,
    include: ["test/release/*.test.ts"],
    testTimeout: 600_000,
    // Each browser's test may have to install it, and apt takes one caller at a time.
    fileParallelism: false,
  },
};
