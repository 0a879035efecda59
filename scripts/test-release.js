// `npm run test:release`: the slowest checks, and those that need Firefox, WebKit, git and the npm
// registry. Arguments go to vitest.
import { ensureBuilt, ensureInstalled, runTool } from "./tools.js";

ensureInstalled();
ensureBuilt();
runTool("vitest", "vitest", [
  "run",
  "--config",
  "test/release/vitest.config.js",
  ...process.argv.slice(2),
]);
