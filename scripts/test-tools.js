// `npm run test:tools`: the tests that need the compilers, bubblewrap, Xvfb and libfaketime. Arguments go to vitest.
import { ensureBuilt, ensureInstalled, runTool } from "./tools.js";

ensureInstalled();
ensureBuilt();
const { ensureCompilers } = await import("./compilers.js");
ensureCompilers();
const { ensureChromium } = await import("./browser.js");
ensureChromium();
runTool("vitest", "vitest", [
  "run",
  "--config",
  "test/tools/vitest.config.js",
  ...process.argv.slice(2),
]);
