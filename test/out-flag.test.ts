// What --out writes, and what it refuses to replace.
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { refusal, scratch, scratchFile, snailfair, start } from "./command.ts";

test("--out writes the same CSV with a byte order mark, and replaces only its own kind", () => {
  const saved = (name) => readFileSync(join(scratch, name), "utf8");
  for (const args of ["rules sprint", "simulate dice 1 2 --trials 3 --seed demo --csv"]) {
    const name = `${args.length}.csv`;
    for (let time = 0; time < 2; time++)
      expect(snailfair(`${args} --out ${name}`)).toMatchObject({ code: 0, out: "" });
    expect(saved(name)).toBe(`\ufeff${snailfair(args).out}`);
    expect(refusal(`${args} --out ${scratchFile("marks.csv", "name,mark\n")}`)).toContain(
      "That file exists",
    );
    expect(saved("marks.csv")).toBe("name,mark\n");
  }
});

test.each([
  "rules classic",
  "handicap --rules two-dice",
  "race --rules sprint --trace",
  "simulate dice 1 2 --trials 3",
  "check ants 1 -",
])("%s --out replaces its own file, but not once a column has been added", (args) => {
  const path = join(scratch, `${args.replace(/\W/g, "")}.csv`);
  const save = () => snailfair([...args.split(" "), "--out", path]).err;
  expect([save(), save()]).toEqual(Array(2).fill(expect.stringContaining("Saved as")));
  const edited = readFileSync(path, "utf8").replaceAll("\n", ",my notes\n");
  writeFileSync(path, edited);
  expect(save()).toContain("That file exists");
  expect(readFileSync(path, "utf8")).toBe(edited);
});

const textOf = (name) => readFileSync(join(scratch, name), "utf8");

test("--out never replaces an input, by any name, or a table of another game", () => {
  const table = `\ufeff${snailfair("rules classic").out}`;
  symlinkSync(scratchFile("mine.csv", table), join(scratch, "link.csv"));
  for (const args of [
    "handicap --rules mine.csv --out ./mine.csv",
    "rules link.csv --out mine.csv",
  ])
    expect(refusal(args)).toContain("This command reads that file");
  expect(refusal("rules sprint --out mine.csv")).toContain("That file exists");
  expect(textOf("mine.csv")).toBe(table);
});

test("--out says what it replaces, and keeps every edited table", () => {
  const save = () => snailfair("rules classic --out edited.csv").err;
  expect(save()).not.toContain("replaced");
  expect(save()).toContain("The earlier edited.csv is replaced.");
  const edits = ["Zed,1,3\n", "Yan,2,3\n"].map((line) => textOf("edited.csv") + line);
  for (const [at, edit] of edits.entries()) {
    scratchFile("edited.csv", edit);
    expect(save()).toContain(`kept as edited.csv.${at + 1}.bak`);
  }
  expect([1, 2].map((number) => textOf(`edited.csv.${number}.bak`))).toEqual(edits);
});

test("check refuses a bad --out before it runs anything", () => {
  const run = ["check", "ants", "--run", "echo > ran.txt", "--out"];
  for (const out of ["nowhere/v.csv", "new/", "v.xlsx", "v".repeat(300)])
    expect(refusal([...run, out])).toContain(`${out}: `);
  expect(existsSync(join(scratch, "ran.txt"))).toBe(false);
});

test("check can be rerun with its verdicts among the outputs, and replaces no output", () => {
  mkdirSync(join(scratch, "songs"));
  const empty = scratchFile("songs/al.txt", "");
  const verdicts = (paths) => {
    expect(snailfair(`check ants 1 ${paths} --out songs/v.csv`).err).toContain("Saved as");
    return textOf("songs/v.csv");
  };
  expect(verdicts("songs")).toBe(verdicts("songs"));
  expect(verdicts(`${empty} songs/v.csv`)).not.toContain("v.csv");
  for (const args of [`songs --out ${empty}`, "songs/v.csv --out songs/v.csv"])
    expect(refusal(`check ants 1 ${args}`)).toContain("This command reads that file");
});

test.each(["SIGTERM", "SIGHUP", "SIGINT"])("%s leaves no half-written file", async (signal) => {
  const drafts = () => readdirSync(scratch).filter((name) => name.endsWith(".part"));
  const running = start(`simulate race --trials 100000000 --threads 1 --out ${signal}.csv`);
  await expect.poll(drafts, { timeout: 20_000 }).toHaveLength(1);
  running.child.kill(signal);
  await running.ended;
  expect(drafts()).toEqual([]);
});

test.each(["check ants 1 -", "simulate dice 1 2 --trials 3 --seed demo"])(
  "%s --out keeps what was edited, and what is read-only",
  (args) => {
    const name = `kept-${args.length}.csv`;
    snailfair(`${args} --out ${name}`);
    const edited = `${textOf(name)}by hand\n`;
    scratchFile(name, edited);
    chmodSync(join(scratch, name), 0o444);
    expect(refusal(`${args} --out ${name}`)).toContain("read-only");
    chmodSync(join(scratch, name), 0o644);
    expect(snailfair(`${args} --out ${name}`).err).toContain(`kept as ${name}.1.bak`);
    expect(textOf(`${name}.1.bak`)).toBe(edited);
  },
);
