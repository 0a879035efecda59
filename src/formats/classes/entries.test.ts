import fc from "fast-check";
import { expect, test } from "vitest";
import { TWO_DICE } from "../../games/snails/presets.ts";
import { worded } from "../../language/messages.ts";
import { readLink, writeLink } from "../links/links.ts";
import { received, toSend } from "../links/sent.ts";
import { MOST_COUNT, pooled } from "../results/tally.ts";
import { readStored, writeStored } from "../storage/stored.ts";
import { afterEntry, afterRedo, afterUndo, NOTHING_KEPT } from "./classes.ts";
import { addUp } from "./entries.ts";
import { areKept } from "./kept.ts";
import { repeatOf, sheetOf } from "./sheets.ts";

// Each pupil's winners, and each form's, as they come in. A link or a sheet holds the first few.
const PUPILS = [
  [6, 5, 6, 7],
  [6, 6, 6, 2],
];
const FORMS = [
  [4, 6, 6, 8],
  [6, 6, 3, 3],
];
let made = 0;
const newTag = () => `${made++}`;
const entry = (change) => ({ ...change, id: newTag(), at: 1 });
const tap = (tag, outcome) => ({ kind: "tap", group: { tag, name: "Owls" }, outcome });

function linkTo(entries, changed) {
  const { groups, sent } = toSend(addUp(entries), changed);
  return writeLink({
    stall: "snails",
    lab: true,
    rules: TWO_DICE,
    results: { counted: "wins", groups },
    sent,
  });
}

function fromLink(address) {
  const { results, sent } = readLink(address).value;
  return { kind: "link", groups: received(results.groups, sent) };
}

function formSheet(form, winners) {
  const rows = winners.map((outcome) => ({
    key: `${form} ${outcome}`,
    results: [{ group: `Form ${form}`, outcome, count: 1 }],
  }));
  return sheetOf({ rows, reading: { roles: ["group", "result"] } }, newTag);
}

const upTo = (max, min = 0) => fc.integer({ min, max });
const step = fc.oneof(
  fc.tuple(fc.constantFrom("tap", "type"), upTo(7, 5), upTo(3)),
  fc.tuple(fc.constantFrom("link", "sheet"), upTo(1), upTo(4, 1)),
  fc.tuple(fc.constantFrom("undo", "undo", "reload", "remove", "redo"), upTo(1)),
);

test("any order of taps, links, sheets, undos, redos and reloads gives a simple model's total", () => {
  const EMPTY = { own: {}, link: [0, 0], sheet: [0, 0] };
  const property = fc.property(fc.array(step, { maxLength: 40, size: "max" }), (steps) => {
    let list = NOTHING_KEPT;
    // The model: the teacher's own counts, and the most that has been seen of each pupil and form.
    const states = [EMPTY];
    let undone = [];
    for (const [kind, which, size] of steps) {
      const model = structuredClone(states.at(-1));
      const enter = (change) => {
        list = afterEntry(list, entry(change));
        undone = [];
        states.push(model);
      };
      if (kind === "tap") {
        model.own[which] = (model.own[which] ?? 0) + 1;
        enter(tap("own", which));
      } else if (kind === "type") {
        model.own[which] = size;
        enter({ ...tap("own"), kind: "typing", counts: { [which]: size }, only: which });
      } else if (kind === "link") {
        model.link[which] = Math.max(model.link[which], size);
        const taps = PUPILS[which].slice(0, size).map((each) => entry(tap(`pupil ${which}`, each)));
        enter(fromLink(linkTo(taps, size)));
      } else if (kind === "sheet") {
        model.sheet[which] = Math.max(model.sheet[which], size);
        const sheet = formSheet(which, FORMS[which].slice(0, size));
        const repeat = repeatOf(sheet, addUp(list.entries));
        if (repeat?.kind === "within") expect(model.sheet).toEqual(states.at(-1).sheet);
        else enter({ kind: "sheet", sheet, replaces: repeat?.ids ?? [] });
      } else if (kind === "remove") {
        model.link[which] = 0;
        enter({ kind: "removal", tag: `pupil ${which}` });
      } else if (kind === "redo" && undone.length > 0) {
        list = afterRedo(list, list.undone.at(-1));
        states.push(undone.pop());
      } else if (kind === "undo" && states.length > 1) {
        list = afterUndo(list, list.entries.at(-1));
        undone.push(states.pop());
      } else if (kind === "reload") {
        list = readStored(writeStored({ key: list }), {}, areKept).key;
      }
      const { own, link, sheet } = states.at(-1);
      const wins = [
        ...Object.entries(own).flatMap(([outcome, count]) => Array(count).fill(Number(outcome))),
        ...PUPILS.flatMap((all, at) => all.slice(0, link[at])),
        ...FORMS.flatMap((all, at) => all.slice(0, sheet[at])),
      ];
      const { counts } = pooled([...addUp(list.entries).groups.values()]);
      const counted = Object.entries(counts).flatMap(([outcome, count]) =>
        Array(count).fill(Number(outcome)),
      );
      expect(counted).toEqual(wins.sort());
    }
  });
  fc.assert(property, { seed: 20, numRuns: 200 });
});

test("the order of taps outlasts a link, and that of a list of games is kept", () => {
  const link = linkTo(
    PUPILS[0].map((each) => entry(tap("a", each))),
    5,
  );
  const sheet = { kind: "sheet", sheet: formSheet(0, FORMS[0]), replaces: [] };
  const { results } = addUp([entry(fromLink(link)), entry(sheet)]);
  expect(results.filter(({ inOrder }) => inOrder).map(({ outcome }) => outcome)).toEqual([
    6, 5, 6, 7, 4, 6, 6, 8,
  ]);
});

test.each(["5-6-5", "5_5", "soon"])("a link whose times and order are %s is refused", (sent) => {
  const link = '#/snails/lab?rules=two-dice&results=["wins",["a","Owls",6,2]]&sent=';
  expect(readLink(`${link}5-6-6`).ok).toBe(true);
  expect(worded(readLink(link + sent).reason)).toMatch(/damaged.*its results/);
});

test("a tap on top of the highest count that can be typed is still kept", () => {
  const typing = { ...tap("a"), kind: "typing", counts: { 1: MOST_COUNT } };
  expect(areKept({ key: { entries: [entry(typing), entry(tap("a", 1))], changed: 1 } })).toBe(true);
});

test.each([{ outcome: -1 }, { outcome: "x" }, { group: null }, { at: "noon" }])(
  "a stored tap with %j is not taken for results",
  (damage) => {
    const entries = [{ ...entry(tap("a", 1)), ...damage }];
    expect(readStored(writeStored({ key: { entries, changed: 1 } }), {}, areKept)).toEqual({});
  },
);
