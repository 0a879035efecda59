import usual from "../../vitest.config.js";

export default {
  ...usual,
  test: { ...usual.test, include: ["test/release/*.test.ts"], testTimeout: 600_000 },
};
