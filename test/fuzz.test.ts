// Any input gives a value or a reason, never an exception. `npm run fuzz` tries a million of each.
import fc from "fast-check";
import { expect, test } from "vitest";
import { readLink, writeLink } from "../src/formats/links.ts";
import { readSavedAnswers, writeSavedAnswers } from "../src/formats/saved-answers.ts";
import { readTable } from "../src/formats/table/read.ts";
import { writeTable } from "../src/formats/table/write.ts";
import { SPRINT } from "../src/games/race/presets.ts";
import { faultsOf } from "../src/games/rules.ts";
import { main } from "../src/games/snails/dialogue.ts";
import { CLASSIC, TWO_DICE } from "../src/games/snails/presets.ts";
import { withSteps } from "../src/games/snails/rules.ts";
import { replay } from "../src/input/dialogue.ts";
import { formatMoney, parseMoney } from "../src/input/money.ts";

const { FUZZ_CASES = "2000", FUZZ_SEED = "1" } = process.env;
const settings = { numRuns: Number(FUZZ_CASES), seed: Number(FUZZ_SEED) };

const SCRAPS = [
  ..."0123456789.,;|\t\r\n \"'%/-+=&#?$:eE\\*{}[]−½é\0\x1b\ufeff\u0301\ud83d",
  ...[
    "  ",
    "000",
    "1e99",
    "%2",
    "%00",
    "&nbsp;",
    "sep=",
    "back",
    "slip",
    "total",
    "weight",
    "steps",
    "laps",
    "snail",
    "move",
    "---",
  ],
  ...["null", "__proto__", "constructor", "&v=", "&seed=", "&guess", "&laps=", "&money=", "/lab"],
];

/** Good texts with a few bites taken out and scraps put in: these reach far deeper than noise. */
function damaged(...originals) {
  const edit = fc.tuple(fc.nat(), fc.nat(3), fc.constantFrom("", ...SCRAPS));
  const edited = fc
    .tuple(fc.constantFrom(...originals), fc.array(edit, { maxLength: 4 }))
    .map(([text, edits]) => {
      return edits.reduce((now, [where, cut, scrap]) => {
        const at = where % (now.length + 1);
        return now.slice(0, at) + scrap + now.slice(at + cut);
      }, text);
    });
  return fc.oneof(
    { arbitrary: edited, weight: 8 },
    fc.string({ unit: fc.constantFrom(...SCRAPS) }),
    fc.string({ unit: "binary" }),
  );
}

function expectReason(reason) {
  expect(reason).toMatch(/^\P{Cc}{10,}$/u);
}

test("tables", () => {
  const texts = damaged(
    writeTable(SPRINT, true),
    "snail;chance;steps;payout\nRed;1/3;2;1,5\nBlue;0,666666666666667;2",
    "| Animal | Type | % | Result |\n|--|--|--|--|\n| A | Hop | 50 | 3 forward |\n| | Slip | 50 | −1 |\n| B | Go | 100 | 1 |",
    "racer  weight  squares\nA      1       2\n       2       no move\nB      3       1",
    'racer\tchance\tsquares\n"A"\t50%\t2\n50%\t-1\nB\t1\t1',
  );
  fc.assert(
    fc.property(
      fc.oneof(
        { arbitrary: texts, weight: 6 },
        texts.map((text) => Buffer.from(text, "latin1")),
        fc.uint8Array(),
      ),
      (input) => {
        const table = readTable(input);
        if (table.ok) {
          expect(faultsOf(table.rules)).toEqual([]);
          expect(readTable(writeTable(table.rules, true)).rules).toEqual(table.rules);
        } else expectReason(table.problems[0].message);
      },
    ),
    settings,
  );
}, 0);

test("links", () => {
  const edited = { ...SPRINT, name: "custom", racers: SPRINT.racers.toReversed() };
  const texts = damaged(
    writeLink({ stall: "race", rules: edited, seed: "a b" }),
    writeLink({
      stall: "snails",
      lab: true,
      rules: { ...TWO_DICE, payout: 1.5 },
      bet: 50,
      goal: 900,
      trials: 10,
    }),
    "#/dice?v=1&a=3&b=4&ordered=1&speed=0.5",
    "#/race?rules=sprint&length=90&seed=demo",
    "#/ants?verses=12&rhymes",
  );
  fc.assert(
    fc.property(texts, (text) => {
      const link = readLink(text);
      if (!link.ok) return expectReason(link.reason);
      const again = writeLink(link.value);
      expect(writeLink(readLink(again).value)).toBe(again);
    }),
    settings,
  );
}, 0);

test("money", () => {
  fc.assert(
    fc.property(damaged("50", "$1,000.50", "12,50 dollars", ".5", "999999999.99"), (text) => {
      const amount = parseMoney(text);
      if (!amount.ok) return expectReason(amount.reason);
      expect(amount.value >= 1 && amount.value <= 1e11).toBe(true);
      expect(parseMoney(formatMoney(amount.value))).toEqual(amount);
    }),
    settings,
  );
}, 0);

test("stored state", () => {
  fc.assert(
    fc.property(
      fc.oneof(damaged(writeSavedAnswers(["1", "50", "4", "2", "all", "0"])), fc.json()),
      (text) => {
        const answers = readSavedAnswers(text) ?? [];
        const steps = replay(main(withSteps(CLASSIC, 1), "demo", 200_00), answers);
        expect(steps.at(-1).question?.prompt ?? steps.at(-1).text).toMatch(
          /Select a snail|How much|again soon/,
        );
      },
    ),
    settings,
  );
}, 0);
