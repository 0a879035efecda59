// The names that scripts rely on are listed in the manual: flags, JSON fields, criteria and exports.
// Each list is read from there, so a name cannot be dropped or changed while the manual still gives it.
import { describe, expect, test } from "vitest";
import { exerciseNamed } from "../src/check/exercises.ts";
import * as library from "../src/index.ts";
import { json, snailfair } from "./command.ts";
import { fieldsMissing, read, rowsUnder, spansIn } from "./manual.ts";

const COMMAND_LINE = read("docs/command-line.md");
const flagsIn = (text) => text.match(/--[a-z][\w-]*/g) ?? [];

describe("flags", () => {
  const synopsis = /^```text\n(.*?)^```/ms.exec(COMMAND_LINE)[1].replace(/\n +/g, " ");
  /** Such as RUN, which stands for several flags. */
  const groups = Array.from(synopsis.matchAll(/^([A-Z][A-Z ]*?) +(--.*)/gm), ([, name, flags]) => ({
    name,
    flags: flagsIn(flags),
  }));
  const reading = rowsUnder(COMMAND_LINE.slice(COMMAND_LINE.indexOf("(READING")), "Flag").flatMap(
    ([flags]) => flagsIn(flags),
  );
  groups.push({ name: "READING", flags: reading });

  const commands = new Map();
  for (const [, words, rest] of synopsis.matchAll(/^snailfair((?: +[a-z|]+\b)*)(.*)/gm)) {
    const [verb = "", games = ""] = words.trim().split(/ +/);
    for (const game of games.split("|")) {
      const rules = { snails: "SNAIL RULES", race: "RACE RULES" }[game] ?? "";
      const line = rest.replace(/\[RULES\]|the same rules/, rules);
      const grouped = groups.filter(({ name }) => new RegExp(`\\b${name}\\b`).test(line));
      const command = `${verb} ${game}`.trim();
      const earlier = commands.get(command) ?? ["--lang"];
      commands.set(command, [
        ...earlier,
        ...flagsIn(line),
        ...grouped.flatMap(({ flags }) => flags),
      ]);
    }
  }
  // The synopsis does not place these.
  commands.get("").push("--seed", "--guess", "--version");
  commands.get("simulate dice").push("--ordered");
  commands.get("rules").push("--guess");

  test("the synopsis was read", () => {
    expect(commands.size).toBeGreaterThanOrEqual(25);
    expect(commands.get("mark race")).toEqual(expect.arrayContaining(["--laps", "--unconfined"]));
    expect(commands.get("compare dice")).toContain("--across");
    expect(commands.get("check ants")).toContain("--timeout");
  });

  test.each([...commands])("snailfair %s has its flags, and no others", (command, listed) => {
    const offered = snailfair(`${command} --help`).out.match(/(?<=^ {2}(-\w, )?)--[\w-]+/gm);
    expect(listed.filter((flag) => !offered.includes(flag))).toEqual([]);
    const known = ["--help", "--version", ...flagsIn(COMMAND_LINE)];
    expect(offered.filter((flag) => !known.includes(flag))).toEqual([]);
  });
});

describe("JSON", () => {
  const { preset } = library;
  const dice = { game: "dice", targets: [3, 4], ordered: false };
  /** For each row of the manual's table: a command, the rules that it resolves, and its input. */
  const EXAMPLES = {
    race: ["race --seed demo", preset("mountains")],
    dice: ["dice 3 4", dice],
    words: ["words", undefined, "some words"],
    "odds race": ["odds race --rules sprint", preset("sprint")],
    "odds snails": ["odds snails --bet 50 --goal 400", preset("classic")],
    "odds dice": ["odds dice 3 4", dice],
    simulate: ["simulate snails --rules two-dice --trials 5", preset("two-dice")],
    compare: ["compare race - --rules sprint", preset("sprint"), "Hare,3\nTortoise,2"],
    handicap: ["handicap", preset("classic")],
    check: ["check race -", undefined, "T 1 H 1\nT 4 H 10\nT 5 H 8\nT 8 H 9\nT 9 H 9\nT 14 H 10"],
  };
  const rows = rowsUnder(COMMAND_LINE, "Fields").map(([command, fields]) => [
    spansIn(command)[0],
    fields,
  ]);

  test("the table has a row for each example", () => {
    expect(rows.map(([command]) => command).sort()).toEqual(Object.keys(EXAMPLES).sort());
  });

  test.each(rows)("%s has its fields", (name, fields) => {
    const [command, rules, input] = EXAMPLES[name];
    const result = JSON.parse(snailfair(`${command} --json`, input).out);
    // A remark in brackets may name a field that lies deeper.
    const [usual, ofDice] = fields
      .replace(/ \([^`(][^)]*\)| \(`\w+` [^)]*\)/g, "")
      .split("Dice have");
    expect(fieldsMissing(result, `\`game\` \`rules\` ${usual}`)).toEqual([]);
    if (rules) expect(result.rules).toMatchObject(rules);
    if (name === "compare") {
      expect(result.ties.count).toBe(0);
      const shared = "`game` `rules` `trials` `pValue` `surprising` `chiSquare` `degreesOfFreedom`";
      expect(fieldsMissing(json("compare dice 6 6 -", "10\n50"), shared + ofDice)).toEqual([]);
    }
    if (name === "simulate") {
      expect(result.odds.racers).toHaveLength(12);
      expect(result.racers[0].interval).toHaveLength(2);
      expect(Object.keys(result.longest)).toEqual(Object.keys(result.shortest));
    }
  });

  test("a missing field is noticed", () => {
    const fields = "`a`, `b: [{c, d}]`, `e` (`{c, f}`)";
    expect(fieldsMissing({ a: null, b: [{ c: 1, d: 1 }], e: { c: 1, f: 1 } }, fields)).toEqual([]);
    expect(fieldsMissing({ b: [{ c: 1 }], e: { c: 1, d: 1 } }, fields)).toHaveLength(3);
  });
});

test.each(["Race", "Snails", "Dice", "Ants"])("%s has the criteria that are listed", (exercise) => {
  const row = rowsUnder(read("docs/checking.md"), "Criteria").find(([name]) => name === exercise);
  expect(Object.keys(exerciseNamed(exercise.toLowerCase()).criteria)).toEqual(spansIn(row.at(-1)));
});

test("the library exports the names that are listed, and no others", () => {
  const listed = rowsUnder(read("docs/library.md"), "Name")
    .filter(([, job]) => job !== "Types")
    .flatMap(([names]) => spansIn(names).map((name) => name.replace(/\(.*/, "")));
  expect(Object.keys(library).sort()).toEqual(listed.sort());
});
