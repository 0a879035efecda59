// `check amusements` and `mark amusements`, on programs in JavaScript.
import { expect, test } from "vitest";
import { AMUSEMENTS } from "../src/check/amusements/exercise.ts";
import { absent, passed } from "../src/check/assessment.ts";
import { check } from "../src/index.ts";
import { verbatim } from "../src/language/messages.ts";
import { isSameTask } from "../src/marking/decision.ts";
import { markOf } from "../src/marking/mark.ts";
import { proposalOf } from "../src/marking/proposal.ts";
import { json, refusal, scratchFile, snailfair } from "./command.ts";
import { folderOf, read, rowsIn } from "./js-class.ts";
import { jsMenu } from "./menu-programs.ts";

const SLOW = 120_000;
const HIDDEN_SENTINEL = { prompt: "Word: " };
const NO_EXTRAS = { isBad: "false", closing: '"Matched!"' };

function checked(changes, ...flags) {
  const file = scratchFile("lab.cjs", jsMenu(changes));
  const { out, code } = snailfair([
    "check",
    "amusements",
    "--run",
    `node ${file}`,
    "--json",
    ...flags,
  ]);
  const [program] = JSON.parse(out).programs;
  const verdicts = Object.fromEntries(program.criteria.map(({ name, verdict }) => [name, verdict]));
  return { ...program, code, verdicts };
}

test("a right program with letters, pauses and one-line answers passes, without extra credit", {
  timeout: SLOW,
}, () => {
  const program = checked({
    ...NO_EXTRAS,
    menu: "(D)ice (A)nts (W)ords (Q)uit\n> ",
    keys: ["A", "W", "D", "Q"],
    after: 'ask("Press Enter");',
    versesPrompt: "Verses of The Ants Go Marching [1-256]: ",
    prompt: "Words on one line, and then END: ",
    words: 'words = ask(PROMPT).split(" ").filter((word) => word !== "END");',
    targets: 'ask("Two targets: ").split(" ").map(Number)',
    goesOn: "y !== undefined && (a !== x || b !== y)",
    roll: 'y === undefined ? "Give both." : a + " and " + b',
  });
  expect(program).toMatchObject({ verdict: "pass", code: 0, findings: [], untested: [] });
  expect(program.verdicts).toMatchObject({ dice: "pass", targets: "untested", count: "untested" });
  expect(program.reading).toBe(
    'Read the menu as "A" for the ants, "W" for the words, "D" for the dice and "Q" to quit. The sentinel is "END".',
  );
});

test("each fault fails its own criterion", { timeout: SLOW }, () => {
  const { verdicts, findings, code } = checked({
    verses: "n <= Math.min(verses, 255)",
    average: "Math.floor(total / words.length)",
    closing: '"That took " + (rolls + 2) + " rolls."',
  });
  expect(code).toBe(1);
  expect(verdicts).toEqual({
    menu: "pass",
    ants: "fail",
    words: "fail",
    dice: "pass",
    targets: "pass",
    count: "fail",
  });
  expect(findings[0].message).toContain("has 255 verses, and should have 256");
  // 9 + 3 + 14 + 10 + 8 letters in 5 words.
  expect(findings[1].message).toMatch(/average length is 8\.8,.*drops the decimals/);
});

test("a sentinel that is never mentioned is a doubt, until a person gives it", {
  timeout: SLOW,
}, () => {
  const lost = checked(HIDDEN_SENTINEL);
  expect(lost).toMatchObject({ verdict: "unsure", findings: [] });
  expect(lost.summary).toMatch(/It was given 2, butterfly.*last printed "Word:"/);
  // The second list is 13, 12, 11 and 7 letters long.
  const given = checked(
    { ...HIDDEN_SENTINEL, fresh: "" },
    "--sentinel",
    "stop",
    "--keys",
    "1,2,3,4",
  );
  expect(given.findings.map(({ message }) => message).join()).toMatch(
    /There are 4 of them.*carried over/,
  );
  expect(refusal(["check", "amusements", "--run", "x", "--keys", "1,2,3"])).toContain(
    "four different keys",
  );
});

test("extra credit is marked, settled and exported", { timeout: SLOW }, () => {
  const files = {
    "ann_11_501_lab.js": jsMenu(HIDDEN_SENTINEL),
    "ann_11_502_readme.txt": "My sentinal is stop.",
    "bob_12_503_lab.js": jsMenu(NO_EXTRAS),
    "cat_13_504_lab.js": 'console.log("To do");',
  };
  json(
    `mark amusements ${folderOf("toys", files)} --out marks --unconfined --points classes=0,comments=0,readme=0`,
  );
  expect(rowsIn("marks")).toMatchObject([
    { status: "marked", score: "80", most: "70", targets: "5", count: "5", settled: "true" },
    { status: "marked", score: "70", most: "70", targets: "0", count: "0", settled: "true" },
    { status: "look", score: "", note: expect.stringContaining('printed "To do"') },
  ]);
  const tests = (folder) => JSON.parse(read("marks", folder, "results.json")).tests;
  expect(tests("ann-11")[4]).toMatchObject({
    name: "targets",
    score: 5,
    max_score: 0,
    status: "passed",
  });
  expect(tests("bob-12").map(({ name }) => name)).not.toContain("targets");
  expect(read("marks", "bob-12", "feedback.html")).toContain("Extra credit, 0 of 5");
  scratchFile(
    "grades.csv",
    "Student,ID,SIS Login ID,Section,Lab 5 (99)\n    Points Possible,,,,70\nAnn,11,ann,A,\n",
  );
  snailfair("export marks --gradebook grades.csv --out filled.csv");
  expect(read("filled.csv")).toContain("Ann,11,ann,A,80");
});

test("extra credit does not settle a mark that has lost a point", () => {
  const why = verbatim("");
  const criteria = ["menu", "ants", "dice", "targets"].map((name) => passed(name, why));
  const findings = [{ criterion: "words", kind: "average", message: why }];
  const proposal = proposalOf(
    { criteria: [...criteria, absent("count", why)], findings },
    AMUSEMENTS,
  );
  const points = { menu: 1, ants: 1, words: 1, dice: 1, targets: 5, count: 5 };
  expect(markOf(proposal, points)).toMatchObject({ score: 8, most: 4, settled: false });
});

test("keys and a sentinel do not make another task", () => {
  const task = { game: "amusements", rules: {} };
  expect(isSameTask(task, { ...task, way: { sentinel: "stop" } })).toBe(true);
});

test("check dice takes no number of a menu or of another toy for a target", () => {
  const menu = "Song: 1\nStatistics: 2\nDice: 3\nQuit: 4\n";
  const game =
    "Targets? Rolled 1 and 6\nRolled 2 and 2\nRolled 5 and 3\nRolled 6 and 5\nThat took 4 rolls.\n";
  const text = `${menu}Shortest: 2\nLongest: 5\n${menu}${game}${menu}`;
  expect(JSON.stringify(check({ game: "dice" }, text))).toContain('"verdict":"unsure"');
});
