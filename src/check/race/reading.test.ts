// Ordinary ways of printing and saving a right race, none of which may fail it.
import { expect, test } from "vitest";
import { HARE, LAYOUTS, printRaces, TORTOISE } from "../../../test/students.js";
import { SPRINT } from "../../games/race/presets.ts";
import { judgementOf } from "../assessment.ts";
import { assessRace } from "./check.ts";
import { RACE } from "./exercise.ts";

const checkRace = (...given) => judgementOf(assessRace(...given), RACE);

const judge = (text, labels) =>
  checkRace([{ text }], { rules: SPRINT, courseIsGiven: false, labels });
const numbers = LAYOUTS["labelled numbers"];
const spaced = LAYOUTS["spaces, ending at the leader"];
const eachLine = (change) => (text) => text.split("\n").map(change).join("\n");
const moved = (name, at, by) => `${name} moves from ${Math.max(1, at - by)} to ${at}`;
function halfTicks(hare = 1) {
  return (t, h, tick) => {
    const lines = [...numbers(t, tick === 1 ? 1 : hare), ...numbers(t, h)];
    hare = h;
    return lines;
  };
}
const column = (at, mark) =>
  Array.from({ length: 70 }, (_, row) => (row + 1 === Math.min(at, 70) ? mark : ""));

test.each([
  ["bars", (t, h) => [`Tortoise ${"*".repeat(t)}`, `Hare     ${"*".repeat(h)}`]],
  [
    "a name above each lane",
    (t, h) => ["Tortue", `${"=".repeat(t)}>`, "Lièvre", `${"=".repeat(h)}>`],
  ],
  [
    "a move's name before the track",
    (t, h, _, [by]) => [`${by > 0 ? "Plods on" : "Slips"} |${LAYOUTS.dashes(t, h)}`],
  ],
  ["two lanes side by side", (t, h) => [`${"T".padStart(t).padEnd(80, ".")}|${"H".padStart(h)}`]],
  [
    "a sleeper that goes unmentioned",
    (t, h, _, [, by]) => [`Tortoise at ${t}`, ...(by ? [`Hare at ${h}`] : [])],
  ],
  [
    "a sentence in place of a meeting",
    (t, h) => (t === h ? ["One bites the other!"] : numbers(t, h)),
  ],
  ["a meeting drawn as both marks", (t, h) => [LAYOUTS.dashes(t, h)[0].replace("OUCH!!!", "T&H")]],
  [
    "a remark with a number in it",
    (t, h, tick) => [`Tortoise ${t}`, `Hare ${h}`, ...(tick % 9 ? [] : ["Hare 200 flies swatted"])],
  ],
  ["squares still to go", (t, h) => [`Kame ${70 - t}, Usagi ${70 - h}`]],
  [
    "marks in brackets",
    (t, h) => [
      LAYOUTS.dashes(t, h)[0]
        .replace(/-([TH])/g, "-($1)")
        .replace(/^[TH]|(?<=\))[TH]/, "($&)"),
    ],
  ],
  [
    "a board of rows",
    (t, h) => [
      "Next go",
      ...LAYOUTS["a ruler and a counter"](t, h)[1].replace(/./g, "[$&]").match(/.{30}/g),
    ],
  ],
  [
    "both names before both numbers",
    (t, h, tick) => [`time ${tick} (tortoise, hare) = (${t}, ${h})`],
  ],
  ["Chinese", (t, h, _, [by]) => [`乌龟${by > 0 ? "爬到了" : "滑倒在"}${t}，兔子在${h}`]],
  ["pictures two columns wide", (t, h) => [LAYOUTS.pictures(t, h)[0].replaceAll("_", "  ")]],
  [
    "a track that runs down the screen",
    (t, h) => ["", ...column(t, "T").map((mark, row) => `| ${mark}${column(h, "H")[row]} |`)],
  ],
])("%s is read", (_, layout) => {
  expect(judge(printRaces(15, 2, layout))).toMatchObject({ verdict: "pass", games: 15 });
});

test("of from and to, the square that is reached is taken", () => {
  let last = [1, 1];
  const layout = (t, h, tick) => {
    const [fromT, fromH] = tick === 1 ? [1, 1] : last;
    last = [t, h];
    return [moved("Tortoise", t, t - fromT), moved("Hare", h, h - fromH)];
  };
  const { verdict, markup } = judge(printRaces(15, 2, layout));
  const { text, taken } = markup.lines[2];
  expect([verdict, taken]).toMatchObject(["pass", [{ racer: 0, end: text.length }]]);
});

test.each([
  [
    "tabs",
    spaced,
    eachLine((line) => line.replace(/^( {8})+/, (run) => "\t".repeat(run.length / 8))),
  ],
  ["hard spaces", spaced, (text) => text.replaceAll(" ", "\u00a0")],
  ["a reset before each line", spaced, eachLine((line) => `\x1bc\x1b(B${line}`)],
  ["one line drawn over", LAYOUTS.dashes, (text) => text.replaceAll("-\n", "-\x1b[2K\x1b[1G")],
  [
    "backspaces",
    LAYOUTS.dashes,
    (text) => text.replace(/^(.*-)\n/gm, (_, line) => line + "\b".repeat(line.length)),
  ],
  [
    "a log's times",
    numbers,
    eachLine((line, at) => `2026-01-05 09:${10 + Math.floor(at / 60)}:${at % 60} ${line}`),
  ],
  [
    "lines wrapped in a number",
    (t, h, tick) => [
      `${`Second ${tick}: the tortoise is on ${t}, and the hare is on`.padStart(78)} ${h} of 70`,
    ],
    (text) => text.replace(/^.{80}(?=.)/gm, "$&\n"),
  ],
  ["each race's start scrolled away", numbers, (text) => text.replace(/BANG.*\n(.*\n){15}/g, "")],
])("a text saved with %s is read", (_, layout, save) => {
  expect(judge(save(printRaces(15, 2, layout)))).toMatchObject({ verdict: "pass", games: 15 });
});

test.each([
  ["to scale", (t, h) => LAYOUTS["a lane each"](Math.ceil(t * 0.6), Math.ceil(h * 0.6)), "scale"],
  ["after each racer's move", halfTicks(), "once a tick"],
])("a race drawn %s is unsure, and not wrong", (_, layout, words) => {
  expect(judge(printRaces(15, 2, layout))).toMatchObject({
    verdict: "unsure",
    summary: expect.stringContaining(words),
  });
});

test("moves without positions are unreadable", () => {
  const layout = (_t, _h, _tick, [t, h]) => [`Tortoise moves ${t}`, `Hare moves ${h}`];
  expect(judge(printRaces(15, 2, layout)).verdict).toBe("unreadable");
});

test("the moves say who is who where initials cannot, and the user overrules both", () => {
  const text = printRaces(15, 2, (t, h) => [`K ${t} T ${h}`], {
    ending: (t) => [t >= 70 ? "Kazanan K" : "Kazanan T"],
  });
  expect(judge(text)).toMatchObject({ verdict: "pass", markup: { chosen: ["K", "T"] } });
  expect(judge(text).reading).toMatch(
    /^Read Tortoise as the number after "K" and Hare as the number after "T": 15 races/,
  );
  expect(judge(text, ["T", "K"]).summary).toContain("Tortoise moves by Hare's table");
  expect(judge(text, ["#1", "#2"]).verdict).toBe("pass");
  expect(judge(text, ["K", "Q"])).toMatchObject({
    verdict: "unreadable",
    summary: expect.stringContaining('"Q"'),
  });
});

test.each([
  ["Tortoise", "Hare"],
  ["Tortuga", "Liebre"],
  ["Kaplumbağa", "Tavşan"],
])("swapped tables show by the names %s and %s", (first, second) => {
  const text = printRaces(15, 2, (t, h) => [`${first}: ${t}, ${second}: ${h}`], {
    tortoise: HARE,
    hare: TORTOISE,
  });
  expect(judge(text).summary).toContain("Tortoise moves by Hare's table");
});

test("a racer's mark in a Chinese sentence is no position", () => {
  const layout = (t, h) => [
    LAYOUTS.dashes(t, h)[0].replace("OUCH!!!", "哎").replace("T", "龟").replace("H", "兔"),
  ];
  const ending = (t) => [t >= 70 ? "乌龟赢了！" : "兔子赢了！"];
  expect(judge(printRaces(15, 2, layout, { ending })).criteria).toContainEqual(
    expect.objectContaining({ name: "result", verdict: "pass" }),
  );
});
