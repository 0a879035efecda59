export default {
  test: {
    include: ["test/tools/*.test.ts"],
    // Marking uses every core by itself.
    fileParallelism: false,
    // These only end a hang.
    testTimeout: 900_000,
    hookTimeout: 900_000,
  },
};
