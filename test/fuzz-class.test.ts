// A class's results: in sheets, in links and in storage. Any input gives a value or a reason, never an exception.
import fc from "fast-check";
import { expect, test } from "vitest";
import { addUp } from "../src/formats/classes/entries.ts";
import { areClasses, areKept } from "../src/formats/classes/kept.ts";
import { readLink, writeLink } from "../src/formats/links/links.ts";
import { areKeptResults, parseShared, writeShared } from "../src/formats/links/results.ts";
import { received, toSend } from "../src/formats/links/sent.ts";
import { pooled, sizeOf } from "../src/formats/results/tally.ts";
import { writeTally } from "../src/formats/results/write.ts";
import { readStored, writeStored } from "../src/formats/storage/stored.ts";
import { preset } from "../src/index.ts";
import { damaged, expectReason, fuzz } from "./fuzzing.ts";
import { proposalFor, readTally } from "./read-tally.ts";

const DICE = { game: "dice", targets: [2, 5], ordered: false };
const GROUPS = [{ tag: "a", name: "Red", counts: { 5: 2, 6: 11 } }];

test("tallies", () => {
  const [snails, race] = [preset("two-dice"), preset("sprint")];
  const cases = fc.oneof(
    damaged(
      "Snail,Wins\n6,2\n7,3\nTotal,5",
      "Group;6;7;8\nRed;1;2;3\nBlue;;1;1",
      "Six: 2\nSeven: 3",
      "Schnecke;Strichliste;Siege;Anteil\n6;||;2;40 %\n7;|||;3;60 %\nSumme;;5;100 %",
      'Horodatage,Groupe,Gagnant\n9:01,"Rouge, 2",7\n9:02,Bleu,6\n9:03,Bleu,7',
      "| Caracol | 6 | 7 |\n|--|--|--|\n| Victorias | 2 | 3 |",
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

test("grids with roles given", () => {
  const roles = fc.constantFrom("racer", "count", "result", "group", "skip");
  const choices = fc.oneof(
    { arbitrary: fc.constant(["racer", "count", "skip"]), weight: 3 },
    fc.array(roles, { minLength: 1, maxLength: 4 }),
  );
  const texts = damaged(
    "6,2,1\n7,3,4\n8,1,9",
    'sep=;\nSnail;A;B\n6;"2";1\n7;3;4',
    "Snail  Wins  Guess\n6      2     1\n7      3     4",
    "6\t7\t8\n2\t3\t1\n1\t4\t9",
  );
  fuzz(fc.tuple(texts, choices, fc.boolean()), ([text, roles, across]) => {
    const { problems, reading, questions } = proposalFor(text, preset("two-dice"), "wins", "Us", {
      roles,
      across,
    });
    // Roles leave no doubt, so the reading is the one that was asked for.
    expect(questions).toEqual([]);
    if (problems.length > 0) return expectReason(problems[0].message);
    expect(reading).toMatchObject({ roles, across });
    return true;
  });
}, 0);

test("results sent in a link", () => {
  const results = '["wins",["a","Red",5,1,6,2],["b","Blue",4,3]]';
  const plain = `#/snails/lab?rules=two-dice&lang=de&results=${results}&sent=1700000000000-6-5-6_0`;
  fuzz(damaged(plain, writeLink(readLink(plain).value)), (text) => {
    const link = readLink(text);
    if (!link.ok) return expectReason(link.reason);
    const { results, sent } = link.value;
    if (!results) return false;
    // Taken in and sent on, the results are the same, and so the order agrees with the counts.
    const all = addUp([{ kind: "link", id: "a", at: 1, groups: received(results.groups, sent) }]);
    const next = toSend(all, 1);
    if (next.groups.length === 0) return false;
    const again = { ...link.value, results: { ...results, groups: next.groups }, sent: next.sent };
    const { groups } = readLink(writeLink(again)).value.results;
    const counted = (each) => Object.entries(pooled(each).counts).filter(([, count]) => count > 0);
    expect(counted(groups)).toEqual(counted(results.groups));
    return true;
  });
}, 0);

test("a stored count that is spoilt is refused, even behind its group's removal", () => {
  const kept = (count) => {
    const link = { kind: "link", id: "a", at: 0, groups: [{ ...GROUPS[0], counts: { 5: count } }] };
    return { key: { entries: [link, { kind: "removal", tag: "a", id: "b", at: 1 }], changed: 1 } };
  };
  expect([2, -2].map((count) => areKept(kept(count)))).toEqual([true, false]);
});

test("stored entries", () => {
  const group = { tag: "b", name: "Blue" };
  const sheet = { groups: [group], rows: ["x"], results: [[0, 4, 2]], inOrder: false };
  const changes = [
    [
      { kind: "tap", group, outcome: 3 },
      { kind: "dice", group, outcome: 1 },
    ],
    [
      { kind: "link", groups: [{ ...GROUPS[0], changed: 5 }] },
      { kind: "removal", tag: "a" },
    ],
    [
      { kind: "sheet", sheet, replaces: [] },
      { kind: "name", group },
    ],
    [{ kind: "typing", group, counts: { 2: 7 }, only: 2 }],
  ];
  const stored = changes.map((list) => {
    const entries = list.map((change, at) => ({ ...change, id: `e${at}`, at }));
    const race = { rolls: [[7]], undone: [] };
    const key = { entries, changed: 9, undone: [{ kind: "new class", id: "d" }, entries[0]], race };
    return writeStored({
      open: "c",
      all: [{ id: "c", name: "", number: 1, began: 0, lists: { key } }],
    });
  });
  const classesIn = (text) => readStored(text, { all: [] }, areClasses).all;
  for (const text of stored) expect(classesIn(text)).toHaveLength(1);
  fuzz(damaged(...stored), (text) => {
    const lists = classesIn(text).flatMap((each) => Object.values(each.lists));
    for (const { entries } of lists) {
      // Undo may take any number of them off.
      for (let length = 0; length <= entries.length; length++) {
        const size = sizeOf(pooled([...addUp(entries.slice(0, length)).groups.values()]));
        expect(Number.isInteger(size) && size >= 0).toBe(true);
      }
    }
    return lists.length > 0;
  });
}, 0);

test("results as 1.1.0 sent and stored them", () => {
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
