import fc from "fast-check";

// Property tests are seeded, so that a failure can be seen again.
fc.configureGlobal({ seed: 20_261_225, numRuns: 200 });

// These tests must go the same way with or without libfaketime. Those in tools/ need it.
process.env.SNAILFAIR_REAL_TIME = "1";
