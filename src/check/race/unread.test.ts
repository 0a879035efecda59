import { expect, test } from "vitest";
import { LAYOUTS, printRaces } from "../../../test/students.js";
import { SPRINT } from "../../games/race/presets.ts";
import { judgementOf } from "../assessment.ts";
import { assessRace } from "./check.ts";
import { RACE } from "./exercise.ts";

const judge = (...outputs) =>
  judgementOf(assessRace(outputs, { rules: SPRINT, courseIsGiven: false }), RACE);
const lineCount = (text) => text.trimEnd().split("\n").length;
const TRACKS = printRaces(10, 1, LAYOUTS.dashes);

test.each([
  ["dashes", "sentences"],
  ["dashes", "pictures"],
  ["dashes", "labelled numbers"],
  ["labelled numbers", "dashes"],
  ["a lane each", "bare columns"],
])("below %s, one race in %s is named as unread, and nothing is blamed", (first, second) => {
  const above = printRaces(10, 1, LAYOUTS[first]);
  const text = above + printRaces(1, 2, LAYOUTS[second]);
  const { verdict, summary } = judge({ text });
  expect(verdict).toBe("unsure");
  const [, from, to] = summary.match(/not read: lines (\d+) to (\d+)\./).map(Number);
  expect(Math.abs(from - lineCount(above))).toBeLessThan(3);
  expect(to).toBe(lineCount(text));
});

test("unread races are found between the others, and in a file of their own", () => {
  const other = printRaces(1, 2, LAYOUTS.sentences);
  const { summary } = judge(
    { name: "a.txt", text: TRACKS + other + printRaces(2, 3, LAYOUTS.dashes) },
    { name: "b.txt", text: other },
  );
  expect(summary).toMatch(/lines \d+ to \d+ \(a.txt\) and lines 1 to \d+ \(b.txt\)/);
});

test.each([
  ["a countdown", (row) => `Starting in ${40 - row}`],
  ["a running score", (row) => `Tortoise ${Math.ceil(row * 0.6)}, hare ${Math.floor(row * 0.4)}`],
  ["a list of winners", (row) => `Race ${row + 1}: ${row % 3 ? "Tortoise" : "Hare"} won`],
  ["final squares", (row) => `Race ${row}: tortoise ${(row * 17) % 60}, hare 70`],
])("%s is no race", (_, line) => {
  const below = Array.from({ length: 40 }, (_, row) => line(row)).join("\n");
  expect(judge({ text: TRACKS + below }).verdict).toBe("pass");
});

test("a long gap in which no race is found is named in a note", () => {
  const { verdict, notes } = judge({ text: TRACKS + "The crowd cheers.\n".repeat(100) });
  expect(verdict).toBe("pass");
  expect(notes[0]).toMatch(/the verdict does not cover them: lines \d+ to 844/);
});
