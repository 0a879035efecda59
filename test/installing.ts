// Installs the package outside the checkout, as its users would.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { npmCommand } from "../scripts/tools.js";
import { scratch } from "./command.ts";

const WINDOWS = process.platform === "win32";

export function execute(program, args, options = {}) {
  const done = spawnSync(program, args, { cwd: scratch, encoding: "utf8", ...options });
  expect(done.status, `${done.error ?? ""}${done.stdout}${done.stderr}`).toBe(0);
  return done.stdout;
}

export function npm(args, options) {
  const [program, ...first] = npmCommand();
  return execute(program, [...first, ...args], options);
}

/** Installs globally into a folder of its own, and puts the command through its paces. */
export function expectGlobalInstallWorks(source, ...flags) {
  const prefix = join(scratch, "global");
  mkdirSync(prefix);
  npm(["install", "--global", "--prefix", prefix, "--no-audit", ...flags, source]);
  const command = WINDOWS ? join(prefix, "snailfair.cmd") : join(prefix, "bin", "snailfair");
  const run = (args) => execute(command, args.split(" "), { shell: WINDOWS });
  expect(run("race --seed demo")).toContain("Tortoise wins after 2,127 ticks");
  expect(run("odds race")).toContain("71.2759%");
  expect(JSON.parse(run("simulate race --trials 40000 --threads 3 --json")).trials).toBe(40_000);
  run("race --seed demo --out trace.csv");
  expect(run("check race trace.csv")).toContain("PASS");
  run("simulate snails --trials 30 --seed demo --out races.csv");
  expect(run("compare snails races.csv")).toContain("30 races, against classic");
  run("web --out fair.html");
  expect(readFileSync(join(scratch, "fair.html"), "utf8")).toContain("<title>Snail Fair</title>");
}
