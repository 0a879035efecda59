import { expect, test } from "vitest";
import { pooled } from "../results/tally.ts";
import { addUp } from "./entries.ts";
import { areClasses } from "./kept.ts";
import { withOldLists } from "./migration.ts";

const NONE = { open: "none", all: [] };
const group = { tag: "owls", name: "Owls" };
const tap = (outcome, at) => ({ kind: "tap", group, outcome, id: `tap${at}`, at });
const mark = (at) => ({ kind: "new class", id: `mark${at}`, at });
const list = (...entries) => ({ entries, changed: entries.at(-1).at });
const countsOf = (entries) => pooled([...addUp(entries).groups.values()]).counts;
const contents = ({ lists }) =>
  Object.fromEntries(Object.entries(lists).map(([key, { entries }]) => [key, countsOf(entries)]));

test("each class that Undo held in 1.2.0 is a class, with all its rules", () => {
  const old = {
    five: list(tap(1, 1), mark(3)),
    ten: list(tap(2, 2), mark(3), tap(3, 4)),
    race: list(tap(0, 5), mark(6), tap(1, 7)),
    dice: list(tap(9, 8)),
  };
  const classes = withOldLists(NONE, old);
  expect(classes.all.map(contents)).toEqual([
    { five: { 1: 1 }, ten: { 2: 1 } },
    { race: { 0: 1 } },
    { five: {}, ten: { 3: 1 }, race: { 1: 1 }, dice: { 9: 1 } },
  ]);
  expect(classes.open).toBe(classes.all[2].id);
  expect(areClasses(classes)).toBe(true);
  expect(withOldLists(classes, old)).toEqual(classes);
});

test("a new class with nothing in it yet stays the open one", () => {
  const { open, all } = withOldLists(NONE, { key: list(tap(1, 1), mark(2)) });
  expect(all.map(contents)).toEqual([{ key: { 1: 1 } }, { key: {} }]);
  expect(all[1]).toMatchObject({ id: open, after: all[0].id, began: 2 });
});

test("a correction that outlasted a link in 1.2.0 is kept, until the next link", () => {
  const link = (count, at) => {
    const groups = [{ ...group, counts: { 6: count }, changed: at }];
    return { kind: "link", groups, id: `link${at}`, at };
  };
  const typing = { kind: "typing", group, counts: { 5: 1 }, only: 5, id: "typing", at: 2 };
  const { all } = withOldLists(NONE, { key: list(link(5, 1), typing, link(6, 3)) });
  const { entries } = all[0].lists.key;
  expect(countsOf(entries)).toEqual({ 5: 1, 6: 6 });
  expect(countsOf([...entries, link(7, 4)])).toEqual({ 6: 7 });
});
