// The tools that marking a whole class needs, for the tests and the benchmark.
import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { installFromDebian, onPath } from "./browser.js";

const PACKAGES = {
  bwrap: "bubblewrap",
  faketime: "faketime",
  javac: "default-jdk",
  Xvfb: "xvfb",
  "g++": "g++",
  python3: "python3",
};

/** A JDK that is "headless" has no Swing. */
function hasSwing() {
  const java = onPath(["java"]);
  return java && existsSync(join(dirname(dirname(realpathSync(java))), "lib/libawt_xawt.so"));
}

function missingPackages() {
  const missing = Object.entries(PACKAGES).flatMap(([program, name]) =>
    onPath([program]) ? [] : name,
  );
  return [...new Set([...missing, ...(hasSwing() ? [] : [PACKAGES.javac])])];
}

export function ensureCompilers() {
  if (missingPackages().length > 0) installFromDebian(...missingPackages());
  const missing = missingPackages();
  if (missing.length === 0) return;
  console.error(
    `This needs Linux, and tools that are not here. On Debian or Ubuntu: sudo apt install ${missing.join(" ")}`,
  );
  process.exit(2);
}
