// Finds a Chrome or Chromium for the tests and the benchmark, installing one if need be.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { run, runTool } from "./tools.js";

// The headless shell opens a page with a third of the work, since it has no toolbar to load.
const SHELL = "chromium-headless-shell";
const NAMES = [SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  ...["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"].map((folder) => {
    return join(process.env[folder] ?? "", "Google", "Chrome", "Application", "chrome.exe");
  }),
];

export function onPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Installs Debian packages if that can be done without asking for a password. */
export function installFromDebian(...names) {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) return;
  const options = { env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } };
  run("apt-get", ["update", "-qq"], options);
  run(
    "apt-get",
    ["install", "-y", "-qq", "--no-install-recommends", ...names, "fonts-dejavu-core"],
    options,
  );
}

function findChromium() {
  return (
    process.env.CHROME_PATH ||
    onPath(NAMES) ||
    [...USUAL_PLACES, chromium.executablePath()].find(existsSync)
  );
}

export function ensureChromium() {
  if (!findChromium()) installFromDebian(SHELL);
  if (!findChromium()) runTool("playwright-core", "playwright-core", ["install", "chromium"]);
  return findChromium();
}

export function launchChromium() {
  const args = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
  ];
  return chromium.launch({ executablePath: ensureChromium(), args });
}
