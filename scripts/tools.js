// What the scripts share. They use nothing but Node itself, since they run before any install.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Runs a program in the project's folder, and stops the script if it fails. */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: "inherit", ...options });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** The script behind an installed command. Running it with Node works without a Unix shell. */
export function toolPath(name, command = name) {
  const folder = join(root, "node_modules", name);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return join(folder, bin[command] ?? bin);
}

export function runTool(name, command, args, options) {
  run(process.execPath, [toolPath(name, command), ...args], options);
}

/** The program and first arguments that run npm. On Windows "npm" alone is no program. */
export function npmCommand() {
  const script = process.env.npm_execpath;
  return script?.endsWith("npm-cli.js") ? [process.execPath, script] : ["npm"];
}

// Progress goes to stderr and nothing is read, so the game's own input and output are untouched.
const QUIETLY = { stdio: ["ignore", 2, 2] };

/** The build's tools need this. On an earlier 22, npm leaves out their native parts without a word. */
export function isSupported(version) {
  const [major, minor] = version.split(".").map(Number);
  return (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;
}

export function ensureInstalled() {
  if (!isSupported(process.versions.node)) {
    console.error(
      `Snail Fair needs Node 20.19 or a later 20, or 22.12 or later. This is ${process.versions.node}.`,
    );
    process.exit(2);
  }
  whenChanged(["package-lock.json"], "node_modules/.snailfair-installed", () => {
    console.error("Installing what Snail Fair is built with...");
    const [npm, ...args] = npmCommand();
    const flags = [
      "--include=dev",
      "--ignore-scripts",
      "--no-audit",
      "--global=false",
      "--location=project",
      "--dry-run=false",
    ];
    run(npm, [...args, "ci", ...flags], QUIETLY);
  });
}

export function ensureBuilt() {
  const sources = ["src", "locales", "scripts", "package.json", "package-lock.json"];
  whenChanged(sources, "dist/.built", () => {
    console.error("Building Snail Fair...");
    run(process.execPath, ["scripts/build.js"], QUIETLY);
  });
}

/** Does the work unless the stamp file shows that it was done for these files, by this Node. */
function whenChanged(paths, stampFile, work) {
  const hash = createHash("sha256").update(
    `${process.version} ${process.platform} ${process.arch}`,
  );
  for (const file of paths.flatMap((path) => filesUnder(join(root, path)))) {
    hash.update(readFileSync(file));
  }
  const stamp = hash.digest("hex");
  const path = join(root, stampFile);
  if (existsSync(path) && readFileSync(path, "utf8") === stamp) return;
  work();
  writeFileSync(path, stamp);
}

export function filesUnder(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}
