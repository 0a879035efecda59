// Rule tables and texts, given to the built command as files.

import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { root } from "../scripts/tools.js";
import { json, refusal, scratch, scratchFile, snailfair, start } from "./command.ts";
import { packed, row, sheetXml } from "./workbook.js";

const TWO_SNAILS = "Snail;Chance;Steps\r\nRed;1/3;2\r\nBlue;2/3;2\r\n";

test("a table works for play, odds and simulation, and flags override it", () => {
  const file = scratchFile("two snails.csv", Buffer.from(`\ufeff${TWO_SNAILS}`, "utf16le"));
  expect(json(["odds", "snails", "--rules", file])).toMatchObject({
    rules: { name: file },
    racers: [{ fraction: "7/27" }, {}],
  });
  expect(json("odds snails --rules - --steps 1", TWO_SNAILS).racers[0].fraction).toBe("1/3");
  expect(snailfair(["snails", "--rules", file], "0\n").out).toContain(
    "2) Bet on Blue\n3) Just watch",
  );
  expect(snailfair(["simulate", "snails", "--rules", file]).out).toContain(
    'snailfair snails --rules "two snails.csv" --seed',
  );
});

test.each([
  ["race", "sprint"],
  ["race", "mountains"],
  ["snails", "two-dice"],
  ["snails", "classic"],
])("%s: the printed table of %s is the same game, seed for seed", (game, preset) => {
  const file = scratchFile("printed.csv", snailfair(`rules ${preset}`).out);
  const [fromFile, fromPreset] = [file, preset].map(
    (rules) => snailfair(`${game} --rules ${rules} --seed demo`, "2\n10\n").out,
  );
  expect(fromFile.replace(file, preset)).toBe(fromPreset);
  expect(snailfair("rules").out).toContain(preset);
});

test.each([
  ["race", "sprint", "my.csv", "--length 20"],
  ["race", "sprint", "./mountains", "--laps 2"],
  ["race", "mountains", "./sprint", "--length 70 --laps 1"],
  ["race", "sprint", "-", "--length 20"],
  ["snails", "two-dice", "my.csv", "--steps 3 --payout 5 --money 7"],
  ["snails", "two-dice", "-", "--steps 2 --guess"],
])(
  "the commands offered for %s by %s, saved as %s, with %s, replay their trials",
  (game, preset, file, flags) => {
    const table = snailfair(`rules ${preset}`).out;
    scratchFile(file === "-" ? "my-rules.csv" : file, table);
    const given = `${game} --rules ${file} ${flags}`;
    const { out, err } = snailfair(`simulate ${given} --trials 50 --seed demo`, table);
    expect(err.includes("needs this table saved as my-rules.csv")).toBe(file === "-");
    const offers = [...out.matchAll(/with (\d+) \w+\. Watch it:\n {2}snailfair (.*)/g)];
    expect(offers).toHaveLength(2);
    const { name, ...rules } = json(`odds ${given}`, table).rules;
    for (const [, turns, args] of offers) {
      expect(json(`odds ${args}`).rules).toMatchObject(rules);
      const rolls = () => snailfair(args, "13\n").out.match(/\d\+\d/g).length;
      expect(game === "race" ? json(args).turns : rolls()).toBe(Number(turns));
    }
  },
);

test.each(readdirSync(join(root, "examples")))("the example %s is read without a doubt", (file) => {
  const { err, code } = snailfair(["rules", join(root, "examples", file)]);
  expect([code, err]).toEqual([0, expect.stringMatching(/^Rules for .*\n$/)]);
});

test("a bad file is named, with every mistake", () => {
  const bad = scratchFile("bad.csv", "racer,chance,squares\nA,half,1\nB,1,sideways\n");
  expect(refusal(`race --rules ${bad}`)).toMatch(
    /bad.csv:\n {2}Row 2, "half".*\n {2}Row 3, "sideways"/,
  );
  expect(refusal(`race --rules ${scratchFile("s.csv", TWO_SNAILS)}`)).toContain(
    "snailfair snails --rules s.csv",
  );
  expect(refusal(`race --rules ${scratchFile("book.xlsx", "PK\x03\x04\0\0xl/")}`)).toContain(
    "Save As",
  );
  expect(refusal("rules missing.csv")).toContain("missing.csv: There is no such file");
  expect(refusal("rules .")).toContain("folder");
});

test("races that never end are counted and reported", () => {
  const slow = scratchFile("slow.csv", "racer,weight,squares\nA,1,1\nA,9,-50\nB,1,0\n");
  const { out, err } = snailfair(`simulate race --rules ${slow} --trials 3 --json`);
  expect(JSON.parse(out)).toMatchObject({
    trials: 3,
    unfinished: 3,
    meanTurns: null,
    racers: [{ share: 0 }, { share: 0 }],
  });
  expect(err.match(/called off/g)).toHaveLength(1);
  expect(snailfair(`simulate race --rules ${slow} --trials 1 --csv`).out).toContain(
    ",unfinished,,1000000\n",
  );
  expect(json(`race --rules ${slow}`)).toMatchObject({ winners: [], turns: 1_000_000 });
  expect(json(`odds race --rules ${slow}`)).toMatchObject({ unresolved: 1, meanTurns: null });
});

test("long, wide and dangerous names break nothing", () => {
  const file = scratchFile(
    "names.csv",
    `snail,weight\n${"亀".repeat(300)},1\n=cmd()\x1b[2J,9\nAl,1\n`,
  );
  expect(snailfair(`simulate snails --rules ${file} --trials 1 --seed demo --csv`).out).toContain(
    ",win,'=cmd(),",
  );
  const { out } = snailfair(`snails --rules ${file} --speed instant`, "4\n", { screen: [80, 24] });
  const lanes = stripVTControlCharacters(out)
    .split("\n")
    .filter((line) => line.includes("_@"));
  const finishLines = lanes.map((lane) => lane.replace(/亀/g, "xx").lastIndexOf("|"));
  expect(finishLines).toEqual([finishLines[0], finishLines[0], finishLines[0]]);
  expect(finishLines[0]).toBeLessThan(75);
});

test("files of words are counted together, in any encoding", () => {
  const windows = scratchFile("a.txt", Buffer.from("\x93caf\xe9\x94\x97wow\n.\noh", "latin1"));
  const wide = scratchFile("b.txt", Buffer.from("\ufeffamazing 👨‍👩‍👧", "utf16le"));
  expect(json(`words ${windows} ${wide}`)).toMatchObject({
    count: 5,
    average: 17 / 5,
    shortest: "👨‍👩‍👧",
    longest: "amazing",
  });
  expect(snailfair(`words ${windows}`).out).toMatch(
    /Maximum length: 4 \(café\).*each length:.* 4 {2}1 {2}#+/s,
  );
  expect(json(`words ${scratchFile("long.txt", "é👍🏽".repeat(300_000))}`)).toMatchObject({
    count: 1,
    max: 600_000,
  });
});

test("a course that nobody chose is pointed out", () => {
  const file = scratchFile("no-course.csv", "racer,chance,squares\nA,1,1\nB,1,2\n");
  expect(snailfair(`odds race --rules ${file}`).err).toMatch(
    /640 squares, 2 laps.*--length and --laps/,
  );
  expect(snailfair(`odds race --rules ${file} --length 70`).err).toMatch(
    /not give the laps.*70 squares, 2 laps/,
  );
  expect(snailfair("odds race --length 70").err).toContain("add --laps 1");
  for (const args of [`--rules ${file} --length 70 --laps 1`, "--rules sprint --length 9", ""])
    expect(snailfair(`odds race ${args}`).err).toBe("");
});

test("a name beats a place for --pick, and a snail that cannot move is pointed out", () => {
  const rows = [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1].map((weight, at) => `${at + 2},${weight},5`);
  const file = scratchFile("numbered.csv", ["snail,weight,steps", ...rows].join("\n"));
  const bankroll = (pick) =>
    json(`odds snails --rules ${file} --bet 50 --goal 400 ${pick}`).bankroll;
  expect(bankroll("--pick 7")).toMatchObject({ snail: "7", reachGoal: expect.closeTo(0.7859, 4) });
  expect([bankroll("--pick 1").snail, bankroll("").snail]).toEqual(["2", "2"]);
  expect(snailfair("odds snails --rules two-dice --bet 50 --goal 400").err).toContain(
    "One can never move",
  );
});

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

test("words round a half up, and say when a script has no spaces or a file is not Unicode", () => {
  expect(snailfair("words", `${"four ".repeat(33)}${"fives ".repeat(7)}`).out).toContain(
    "Average length: 4.18",
  );
  expect(snailfair("words", "かたつむりのレース").err).toContain("no spaces between words");
  expect(snailfair("words", Buffer.from("caf\xe9\n", "latin1")).err).toContain("not Unicode");
  expect(snailfair("words", "café 亀\n").err).toBe("");
});

test.each([65_533, 65_534, 65_535, 65_536])(
  "the sentinel is found across a pipe's chunks, after %i",
  (size) => {
    expect(json("words", `${"a".repeat(size)}\r\n . \r\nnot these`)).toMatchObject({
      count: 1,
      max: size,
    });
  },
);

test("words refuses what is not text", () => {
  expect(refusal("words nothing.txt")).toContain("no such file");
  expect(refusal("words .")).toContain("folder");
  expect(refusal(`words ${scratchFile("essay.docx", "PK\x03\x04\0\0word/")}`)).toContain(
    "word processor",
  );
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

test("Ctrl+C ends the reading of a large workbook", async () => {
  const rows = row(Array(10).fill(1)).repeat(150_000);
  const running = start("rules -");
  await new Promise((taken) => running.child.stdin.end(packed({ S: sheetXml(rows) }), taken));
  const pressing = setInterval(() => running.child.kill("SIGINT"), 200);
  await running.ended;
  clearInterval(pressing);
  expect(running.err).toBe("");
});
