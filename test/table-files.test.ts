// Rule tables, given to the built command as files.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { root } from "../scripts/tools.js";
import { json, refusal, scratchFile, snailfair, start } from "./command.ts";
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

const TABLES = readdirSync(join(root, "examples")).filter((name) => name !== "gradescope");

test.each(TABLES)("the example %s is read without a doubt", (file) => {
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

test("Ctrl+C ends the reading of a large workbook", async () => {
  const rows = row(Array(10).fill(1)).repeat(150_000);
  const running = start("rules -");
  await new Promise((taken) => running.child.stdin.end(packed({ S: sheetXml(rows) }), taken));
  const pressing = setInterval(() => running.child.kill("SIGINT"), 200);
  await running.ended;
  clearInterval(pressing);
  expect(running.err).toBe("");
});

test("results that are named twice are counted once, and a row can be skipped", () => {
  scratchFile("wins.csv", "Winner\nSpeedy\nZippy\nZippy\n");
  const { out, err } = snailfair("compare snails wins.csv ./wins.csv --skip-rows 2 --json");
  expect([JSON.parse(out).trials, err]).toEqual([2, expect.stringContaining("named twice")]);
});
