// Installs the package outside the checkout, as its users would.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { po } from "gettext-parser";
import { expect, onTestFinished } from "vitest";
import { npmCommand, root } from "../scripts/tools.js";
import { scratch } from "./command.ts";
import classes from "./mark-samples.json";
import { scratchClass } from "./scratch-class.ts";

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

/** Installs globally, into a folder of its own. */
export function installGlobally(source, ...flags) {
  const prefix = mkdtempSync(join(scratch, "global-"));
  npm(["install", "--global", "--prefix", prefix, "--no-audit", ...flags, source]);
  const command = WINDOWS ? join(prefix, "snailfair.cmd") : join(prefix, "bin", "snailfair");
  return { command, run: (args) => execute(command, args.split(" "), { shell: WINDOWS }) };
}

/** Installs the command, and puts it through its paces. */
export async function expectGlobalInstallWorks(source, ...flags) {
  const { command, run } = installGlobally(source, ...flags);
  const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  expect(run("--version")).toContain(version);
  expect(run("race --seed demo")).toContain("Tortoise wins after 2,127 ticks");
  expect(run("odds race")).toContain("71.2759%");
  expect(JSON.parse(run("simulate race --trials 40000 --threads 3 --json")).trials).toBe(40_000);
  run("race --seed demo --out trace.csv");
  expect(run("check race trace.csv")).toContain("PASS");
  run("simulate snails --trials 30 --seed demo --out races.csv");
  expect(run("compare snails races.csv")).toContain("30 races, against classic");
  run("web --out fair.html");
  expect(readFileSync(join(scratch, "fair.html"), "utf8")).toContain("<title>Snail Fair</title>");
  expectMarks(run);
  expectSpanish(run);
  await expectReview(command);
  return run;
}

function expectMarks(run) {
  const { files } = classes[0];
  const work = scratchClass({
    "al.js": files["right_11_501_race.js"],
    "bo.js": files["hop_12_502_race.js"],
  });
  run(`mark race ${basename(work)} --out marks --rules sprint --runs 2 --unconfined`);
  const marks = readFileSync(join(scratch, "marks/marks.csv"), "utf8");
  expect(marks).toContain("al,,marked,20,20,");
  expect(marks).toContain("bo,,marked,15,20,");
  expect(run("export marks --feedback --out feedback.zip")).toContain("feedback for 1 of 2");
}

async function expectReview(command) {
  const server = spawn(command, ["review", "marks", "--no-open"], { cwd: scratch, shell: WINDOWS });
  onTestFinished(() => server.kill());
  const [address] = /http\S+/.exec(`${await once(server.stdout, "data")}`);
  expect(await (await fetch(address)).text()).toContain("left to settle");
}

/** The words come from the catalogue, so that a translation can be corrected without a change here. */
function expectSpanish(run) {
  const { translations } = po.parse(readFileSync(join(root, "locales/es.po")));
  const [tortoise] = translations.term.Tortoise.msgstr;
  expect(tortoise).not.toBeOneOf(["", "Tortoise"]);
  expect(run("odds race --rules sprint --lang es")).toMatch(new RegExp(`${tortoise} +40,8985\\s%`));
}
