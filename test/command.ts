// Runs the built command as a user's shell would.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished } from "vitest";
import { root } from "../scripts/tools.js";

const MAIN = join(root, "dist/terminal/main.cjs");

/** The folder that commands run in. */
export const scratch = mkdtempSync(join(tmpdir(), "snailfair-"));
afterAll(() => rmSync(scratch, { recursive: true }));

export function scratchFile(name, content) {
  writeFileSync(join(scratch, name), content);
  return name;
}

/** Makes the command believe that its output is a screen, and perhaps that its input is a keyboard. */
function screenArguments([columns, rows], keyboard) {
  const keys = keyboard
    ? "Object.assign(process.stdin, { isTTY: true, setRawMode: () => process.stdin });"
    : "";
  const pretend = `${keys}Object.assign(process.stdout, { isTTY: true, columns: ${columns}, rows: ${rows} })`;
  return ["--import", `data:text/javascript,${pretend}`];
}

/** Keeps every other thread busy for ever, like a long calculation, however fast the machine is. */
const ENDLESS_THREADS = ["--require", join(root, "test/programs/endless-threads.cjs")];

function launch(args, { screen, keyboard, endlessThreads, env }) {
  const words = typeof args === "string" ? args.split(" ").filter(Boolean) : args;
  const options = {
    cwd: scratch,
    env: { ...process.env, TERM: "xterm", NO_COLOR: "", ...env },
  };
  const preloads = [
    ...(screen ? screenArguments(screen, keyboard) : []),
    ...(endlessThreads ? ENDLESS_THREADS : []),
  ];
  return [process.execPath, [...preloads, MAIN, ...words], options];
}

export function snailfair(args, input = "", settings = {}) {
  const [node, words, options] = launch(args, settings);
  const done = spawnSync(node, words, { ...options, input, encoding: "utf8", maxBuffer: 2 ** 28 });
  return { out: done.stdout, err: done.stderr, code: done.status };
}

export function json(args, input) {
  const { out, err, code } = snailfair(
    typeof args === "string" ? `${args} --json` : [...args, "--json"],
    input,
  );
  expect(code, err).toBe(0);
  return JSON.parse(out);
}

/** The message with which the command refuses, having checked that it refused cleanly. */
export function refusal(args, input) {
  const { out, err, code } = snailfair(args, input);
  expect({ out, code }, err).toEqual({ out: "", code: 2 });
  expect(err).not.toMatch(/^\s+at /m);
  return err;
}

/** Starts the command and leaves it running. */
export function start(args, settings = {}) {
  const child = spawn(...launch(args, settings));
  const running = { child, out: "", err: "", ended: once(child, "close").then(([code]) => code) };
  child.stdout.on("data", (data) => {
    running.out += data;
  });
  child.stderr.on("data", (data) => {
    running.err += data;
  });
  (settings.context?.onTestFinished ?? onTestFinished)(() => child.kill());
  return running;
}
