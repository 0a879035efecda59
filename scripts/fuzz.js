// `npm run fuzz`: a million cases for each parser. Give a number to repeat an earlier run's seed.
import { ensureInstalled, runTool } from "./tools.js";

const seed = process.argv[2] ?? `${Date.now() % 1e9}`;
console.log(`Seed: ${seed}`);
ensureInstalled();
runTool("vitest", "vitest", ["run", "--reporter=verbose", "test/fuzz"], {
  env: { ...process.env, FUZZ_CASES: "1000000", FUZZ_SEED: seed },
});
