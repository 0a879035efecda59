// `npm run test:release`: the checks that need Firefox, git and the npm registry.
import { ensureBuilt, ensureInstalled, runTool } from "./tools.js";

ensureInstalled();
ensureBuilt();
runTool("vitest", "vitest", ["run", "--config", "test/release/vitest.config.js"]);
