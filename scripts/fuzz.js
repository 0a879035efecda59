// `npm run fuzz`: a million cases for each reader. `--only` takes part of a test's name, `--cases`
// another number of them, and `--seed` repeats an earlier run.
import { parseArgs } from "node:util";
import { ensureInstalled, runTool } from "./tools.js";

const { seed, cases, only } = parseArgs({
  options: {
    seed: { type: "string", default: `${Date.now() % 1e9}` },
    cases: { type: "string", default: "1000000" },
    only: { type: "string" },
  },
}).values;
console.log(`Seed: ${seed}`);
ensureInstalled();
const chosen = only ? ["--testNamePattern", only] : [];
runTool("vitest", "vitest", ["run", "--reporter=verbose", "test/fuzz", ...chosen], {
  env: { ...process.env, FUZZ_CASES: cases, FUZZ_SEED: seed },
});
