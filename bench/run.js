// `npm run bench`: each target as a ratio or a size, measured in this one run.
// Name parts to run only those: `npm run bench -- start words`.
import { cpus } from "node:os";
import { ensureBuilt, ensureInstalled } from "../scripts/tools.js";

const PARTS = {
  start: "./start.js",
  simulate: "./simulate.js",
  odds: "./odds.js",
  words: "./words.js",
  limits: "./limits.js",
  compare: "./compare.js",
  check: "./check.js",
  mark: "./mark.js",
  review: "./review.js",
  verdicts: "./verdicts.js",
  page: "./page.js",
};

ensureInstalled();
ensureBuilt();
console.log(
  `Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model.trim()}\n`,
);
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
for (const part of wanted) {
  if (!PARTS[part]) throw new Error(`The parts are: ${Object.keys(PARTS).join(", ")}`);
  await import(PARTS[part]);
}
