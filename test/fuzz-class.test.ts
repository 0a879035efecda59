// Programs' output, tallies and stored results. Any input gives a value or a reason, never an exception.
import fc from "fast-check";
import { expect, test } from "vitest";
import { readStored, writeStored } from "../src/formats/stored.ts";
import { areKeptResults, parseShared, writeShared } from "../src/formats/tally/shared.ts";
import { pooled, sizeOf, writeTally } from "../src/formats/tally/tally.ts";
import { check, preset } from "../src/index.ts";
import { damaged, expectReason, fuzz } from "./fuzzing.ts";
import { readTally } from "./read-tally.ts";

const DICE = { game: "dice", targets: [2, 5], ordered: false };
const GROUPS = [{ tag: "a", name: "Red", counts: { 5: 2, 6: 11 } }];

test("programs' output", () => {
  const cases = fc.oneof(
    damaged(
      "T 1 H 1\nT 4 H 10\nT 5 H 8\nT 8 H 9\nT 2 H 9",
      `Hare [#${".".repeat(20)}]\n\nTortoise [####${".".repeat(17)}]\n`,
      "Go!\n-OUCH!!!-\n-H--T---\n--H----T\n-T-H----\n-H--T---",
    ).map((text) => [{ game: "race" }, text]),
    damaged("Rolled 1 and 4\nRolled 6 and 6\nRolled 5 and 2\nIt took 3 rolls").map((text) => [
      DICE,
      text,
    ]),
    damaged("The ants go marching 1 by 1\nThe ants go marching 2 by 2").map((text) => [
      { game: "ants", verses: 2 },
      text,
    ]),
  );
  fuzz(cases, ([task, text]) => {
    const [{ verdict, summary }] = check(task, text).programs;
    expectReason(summary);
    return verdict !== "unreadable";
  });
}, 0);

test("tallies", () => {
  const [snails, race] = [preset("two-dice"), preset("sprint")];
  const cases = fc.oneof(
    damaged(
      "Snail,Wins\n6,2\n7,3\nTotal,5",
      "Group;6;7;8\nRed;1;2;3\nBlue;;1;1",
      "Six: 2\nSeven: 3",
    ).map((text) => [snails, text]),
    damaged("trial,winner\n1,Hare\n2,Tortoise & Hare").map((text) => [race, text]),
    damaged("Game\tRolls\n1\t12\n2\t40", "5 12 40").map((text) => [DICE, text]),
  );
  fuzz(cases, ([rules, text]) => {
    const tally = readTally(text, rules, "wins", "Us");
    if (!tally.ok) expectReason(tally.problems[0].message);
    else {
      const all = [pooled(tally.groups)].map((group) => ({ ...group, name: "Us" }));
      expect(readTally(writeTally(rules, all), rules, "wins", "").groups).toEqual(all);
    }
    return tally.ok;
  });
}, 0);

test("results in a link, and in storage", () => {
  const stored = writeStored({ key: { groups: GROUPS, earlier: [[]] } });
  fuzz(damaged(writeShared({ counted: "wins", groups: GROUPS }), stored), (text) => {
    const shared = parseShared(text);
    if (!shared.ok) expectReason(shared.reason);
    const kept = Object.values(readStored(text, {}, areKeptResults));
    const found = [...(shared.ok ? [shared.value] : []), ...kept];
    for (const { groups } of found) expect(sizeOf(pooled(groups))).toBeGreaterThanOrEqual(0);
    return found.length > 0;
  });
}, 0);
