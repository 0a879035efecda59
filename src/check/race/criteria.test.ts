// One fault fails its own criterion, for its own racer, and no other.
import { expect, test } from "vitest";
import { HARE, LAYOUTS, printRaces, TORTOISE } from "../../../test/students.js";
import { SPRINT } from "../../games/race/presets.ts";
import { judgementOf } from "../assessment.ts";
import { assessRace } from "./check.ts";
import { RACE } from "./exercise.ts";

const checkRace = (...given) => judgementOf(assessRace(...given), RACE);

const judge = (text) => checkRace([{ text }], { rules: SPRINT, courseIsGiven: true });
const withVerdict = ({ criteria }, wanted) =>
  criteria.filter(({ verdict }) => verdict === wanted).map(({ name }) => name);
const says = (tortoise, hare) => ({ ending: (t) => (t >= 70 ? tortoise : hare) });

test("a right program that draws its race passes every criterion", () => {
  expect(withVerdict(judge(printRaces(30, 1, LAYOUTS.dashes)), "pass")).toEqual([
    "moves",
    "chances",
    "start",
    "independence",
    "finish",
    "result",
    "drawing",
  ]);
});

test.each([
  ["moves", "Hare's big slip is -10, and should be -12", { hare: HARE.with(4, -10) }],
  ["moves", "wrong sign", { hare: HARE.map((move) => (move === -2 ? 2 : move)) }],
  ["moves", "Tortoise stands still on", { tortoise: TORTOISE.with(0, 0) }],
  ["chances", "Tortoise's slip happens", { tortoise: TORTOISE.with(5, 3) }],
  ["start", "near the start", { land: (from, squares) => from + squares }],
  [
    "start",
    "one square behind",
    { start: 0, land: (from, squares) => Math.max(1, from + squares) },
  ],
  ["independence", "One random number", { oneDraw: true }],
  ["finish", "before anyone has finished", { finish: 50 }],
  ["result", "wrong result", says(["Tortoise wins. You lose."], ["Tortoise wins. You lose."])],
  ["result", "wrong result", says(["Kazanan belli oldu"], ["Kazanan belli oldu"])],
  ["result", "wrong result", says(["¡Gana la liebre!"], ["¡Gana la tortuga!"])],
  ["result", "wrong result", says(["Tortoise wins!", "It's a tie."], ["Hare wins."])],
  [
    "result",
    "wrong result",
    says(["The winner is... the HARE!"], ["The winner is... the TORTOISE!"]),
  ],
  ["result", "No winner is announced", says([], [])],
])("a fault of %s: %s", (criterion, words, fault) => {
  const judged = judge(printRaces(40, 1, LAYOUTS["a lane each"], fault));
  expect([withVerdict(judged, "fail"), judged.summary]).toEqual([
    [criterion],
    expect.stringContaining(words),
  ]);
});

test.each([
  ["the loser", says(["The hare is beaten!"], ["The tortoise did not win, but the hare did."])],
  ["a number", says(["Runner 1"], ["Runner 2"])],
  ["an order", says(["Podium:", "Tortoise", "Hare"], ["Podium:", "Hare", "Tortoise"])],
  ["a picture", says(["🐢🏆"], ["🐇🏆"])],
])("a result may be told by %s", (_, habit) => {
  expect(withVerdict(judge(printRaces(30, 1, LAYOUTS["a lane each"], habit)), "pass")).toContain(
    "result",
  );
});

test("a closing line that names only the loser is not taken for a swap, nor for a pass", () => {
  const judged = judge(
    printRaces(
      30,
      1,
      LAYOUTS["a lane each"],
      says(["The hare is beaten!"], ["The tortoise did not win."]),
    ),
  );
  expect([judged.verdict, withVerdict(judged, "untested")]).toEqual(["pass", ["result"]]);
});

test("a leader that is drawn one square on is a fault of the drawing alone", () => {
  const layout = (t, h) => LAYOUTS.dashes(t > h ? t + 1 : t, h);
  const judged = judge(printRaces(40, 1, layout));
  expect(withVerdict(judged, "fail")).toEqual(["drawing"]);
  expect(withVerdict(judged, "pass")).toEqual(expect.arrayContaining(["moves", "chances"]));
});

test("the marked lines are the wrong racer's own, and its real table is given", () => {
  const { findings, rates } = judge(
    printRaces(20, 1, LAYOUTS["a lane each"], {
      tortoise: TORTOISE.map((move) => (move === -6 ? -5 : move)),
    }),
  );
  expect(
    findings[0].excerpt.filter(({ marked }) => marked).map(({ text }) => text.split(":")[0]),
  ).toEqual(["Tortoise", "Tortoise"]);
  const { count, tries } = rates.find(({ move }) => move === "move of -5");
  expect(count / tries).toBeCloseTo(0.2, 1);
});

test("more output never turns a rare wrong step in plain numbers into doubt", () => {
  const land = (from, squares, race, tick) =>
    race === 0 && tick === 9 ? from + 11 : Math.max(1, from + squares);
  for (const races of [1, 10, 200])
    expect(judge(printRaces(races, 1, LAYOUTS["labelled numbers"], { land })).verdict).toBe("fail");
});

test("a run's last line is no second result, when its last race is a tie", () => {
  const run = (seed, last) =>
    `${printRaces(8, seed, LAYOUTS["labelled numbers"])}${last}Press any key\n`;
  const tie = [...Array(24).keys()]
    .map((tick) => `H = ${Math.max(1, 9 * tick - 135)} , T = ${1 + 3 * tick}\n`)
    .join("");
  const outputs = [run(1, ""), run(2, `BANG !!!!!\n${tie}Hare wins. Yuch.\n`)].map((text) => ({
    text,
    isWhole: true,
  }));
  expect(
    checkRace(outputs, { rules: SPRINT, courseIsGiven: true }).findings.filter(
      ({ kind }) => kind === "ending",
    ),
  ).toEqual([]);
});

test("racers that are held on the last square for ever are not taken for the mountains", () => {
  const land = (from, squares, _, tick) =>
    tick > 900 ? 71 : Math.min(70, Math.max(1, from + squares));
  const text = printRaces(1, 1, LAYOUTS.dashes, { land, finish: 71, ending: () => [] });
  expect(
    withVerdict(checkRace([{ text }], { rules: SPRINT, courseIsGiven: false }), "fail"),
  ).toEqual(["finish"]);
});

const SPACES = LAYOUTS["spaces, ending at the leader"];
const stripped = (text) => text.replace(/^ +/gm, "");

test.each([
  ["one race", stripped(printRaces(1, 1, SPACES))],
  ["ten races", stripped(printRaces(10, 1, SPACES))],
  ["three races of ten", stripped(printRaces(3, 1, SPACES)) + printRaces(7, 2, SPACES)],
])("a drawing that lost its left margin in %s is not blamed", (_, text) => {
  expect(judge(text)).toMatchObject({
    verdict: "unsure",
    summary: expect.stringContaining("spaces that begin each line"),
    findings: [],
  });
});

test("a racer that really keeps to the first column is still at fault", () => {
  const { findings } = judge(printRaces(10, 1, SPACES, { hare: HARE.with(2, -9).with(3, -9) }));
  expect(findings[0]).toMatchObject({ racer: "Hare" });
});

test("a racer that fell off the start has not tied with the winner", () => {
  const land = (from, squares) => from + squares;
  const { notes, findings } = judge(printRaces(40, 1, LAYOUTS.dashes, { land }));
  expect(findings[0].criterion).toBe("start");
  expect(notes.join()).not.toContain("Ties go to");
});

test("ties that do go to one racer are noted", () => {
  const text = printRaces(400, 1, LAYOUTS.dashes, says(["Tortoise wins."], ["Hare wins."]));
  expect(judge(text).notes.join()).toContain("Ties go to Tortoise");
});

test("a winner that is always wrong is not said to be wrong in only some races", () => {
  const swapped = says(["Hare wins."], ["Tortoise wins."]);
  expect(judge(printRaces(30, 1, LAYOUTS["labelled numbers"], swapped)).summary).toMatch(
    /which is the wrong result\.$/,
  );
});

const NAMES = [
  { 3: "FAST_PLOD", 1: "SLOW_PLOD", [-6]: "SLIP" },
  { 0: "SLEEP", 9: "BIG_HOP", 1: "SMALL_HOP", [-12]: "BIG_SLIP", [-2]: "SMALL_SLIP" },
];
const line = (cell) => Array.from({ length: 70 }, (_, at) => cell(at + 1)).join("");
const FROM_ZERO = { start: 0, clampsFinish: true };

test.each([
  [
    "each move's name above a position",
    (t, h, _, [a, b]) => [NAMES[0][a], `->: ${t}`, NAMES[1][b], `->: ${h}`],
    {},
  ],
  [
    "whole words as marks",
    (t, h) => [line((at) => (at === h ? (at === t ? "Ow" : "Hare") : at === t ? "Tortoise" : " "))],
    { clampsFinish: true },
  ],
  [
    "an empty bar for square 0",
    (t, h) => [`Hare:${"H".repeat(h)}`, `Tortoise:${"t".repeat(t)}`],
    FROM_ZERO,
  ],
  [
    "square 0 under the frame",
    (t, h) => [`|${line((at) => (at === t ? "T" : at === h ? "H" : "-"))}|`],
    FROM_ZERO,
  ],
  [
    "a label at the end of the track",
    (t, h) => [`${line((at) => (at === t ? "T" : at === h ? "*" : "-"))} H`],
    { clampsFinish: true },
  ],
])("a right program with %s is not blamed", (_, layout, options) => {
  for (const seed of [1, 2, 3])
    expect(judge(printRaces(30, seed, layout, options)).findings).toEqual([]);
});

test("a slip to an undrawn square 0 is still a fault, in a race that starts on 1", () => {
  const land = (from, squares) => Math.max(0, from + squares);
  expect(withVerdict(judge(printRaces(30, 1, LAYOUTS["a lane each"], { land })), "fail")).toEqual([
    "start",
  ]);
});

test("a wrong size is first of all a typing mistake", () => {
  const { summary } = judge(
    printRaces(20, 1, LAYOUTS["labelled numbers"], { hare: HARE.with(4, -11) }),
  );
  expect(summary).toMatch(/probably a typing mistake.*"break"/);
});

test("labels may hold an underscore", () => {
  const text = printRaces(10, 1, (t, h) => [`pos_b ${h} pos_a ${t}`]);
  const verdictFor = (...labels) =>
    checkRace([{ text }], { rules: SPRINT, courseIsGiven: true, labels }).verdict;
  expect([verdictFor("pos_a", "pos_b"), verdictFor("pos_b", "pos_a")]).toEqual(["pass", "fail"]);
});
