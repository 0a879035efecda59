// `npm test`: installs what it needs, then runs every check. Arguments go to vitest.
import { ensureBuilt, ensureInstalled, runTool } from "./tools.js";

ensureInstalled();
ensureBuilt();
const { ensureChromium } = await import("./browser.js");
ensureChromium();

runTool("@biomejs/biome", "biome", ["ci", "--error-on-warnings"]);
for (const project of [".", "src/terminal", "src/web"])
  runTool("typescript", "tsc", ["-p", project]);
runTool("knip", "knip", []);
runTool("publint", "publint", ["--strict"]);
runTool("vitest", "vitest", ["run", ...process.argv.slice(2)]);
