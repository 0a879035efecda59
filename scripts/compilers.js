// The tools that marking a whole class needs, for the tests and the benchmark.
import { installFromDebian, onPath } from "./browser.js";

const PACKAGES = {
  bwrap: "bubblewrap",
  faketime: "faketime",
  javac: "default-jdk-headless",
  "g++": "g++",
  python3: "python3",
};

function missingPackages() {
  return Object.entries(PACKAGES).flatMap(([program, name]) => (onPath([program]) ? [] : name));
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
