import fc from "fast-check";

// Property tests are seeded, so that a failure can be seen again.
fc.configureGlobal({ seed: 20_261_225, numRuns: 200 });
