// What the builds of the command, the library and the page share.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { root } from "./tools.js";

export const shared = { configFile: false, logLevel: "warn", root };
// A newcomer's first start need not hear which of the build's plugins was slow.
export const checks = { bundlerTimings: false };
// Vite would turn each top-level `const` into `var`, which slows the simulation's inner loop.
export const keepConstants = { topLevelVar: false };

/** Vite lists the licences of what it bundles. The four lists become one. */
const LICENCES = "licences.json";
export const license = { fileName: LICENCES };
export const bundled = [];

export function takeLicences(folder) {
  const libraries = JSON.parse(readFileSync(join(folder, LICENCES), "utf8"));
  rmSync(join(folder, LICENCES));
  bundled.push(...libraries);
  return libraries;
}

export function notices(libraries) {
  const texts = libraries.map(({ name, version, text }) => {
    if (!text) throw new Error(`${name} has no licence file to pass on.`);
    return `==== ${name} ${version} ====\n\n${text}\n`;
  });
  return [readFileSync(join(root, "LICENSE"), "utf8"), ...new Set(texts)].join("\n");
}
