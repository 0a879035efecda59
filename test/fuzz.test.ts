// Any input gives a value or a reason, never an exception. `npm run fuzz` tries a million of each.

import fc from "fast-check";
import { expect, test } from "vitest";
import { readLink, writeLink } from "../src/formats/links/links.ts";
import { readTable } from "../src/formats/rule-tables/read.ts";
import { writeTable } from "../src/formats/rule-tables/write.ts";
import { faultsOf } from "../src/formats/rules/rules.ts";
import { readSavedAnswers, writeSavedAnswers } from "../src/formats/storage/saved-answers.ts";
import { SPRINT } from "../src/games/race/presets.ts";
import { main } from "../src/games/snails/dialogue.ts";
import { CLASSIC, TWO_DICE } from "../src/games/snails/presets.ts";
import { withSteps } from "../src/games/snails/rules.ts";
import { replay } from "../src/input/dialogue.ts";
import { formatMoney, parseMoney } from "../src/input/money.ts";
import { damaged, expectReason, fuzz } from "./fuzzing.ts";

test("tables", () => {
  const originals = [
    writeTable(SPRINT, true),
    "snail;chance;steps;payout\nRed;1/3;2;1,5\nBlue;0,666666666666667;2",
    "| Animal | Type | % | Result |\n|--|--|--|--|\n| A | Hop | 50 | 3 forward |\n| | Slip | 50 | −1 |\n| B | Go | 100 | 1 |",
    "racer  weight  squares\nA      1       2\n       2       no move\nB      3       1",
    'racer\tchance\tsquares\n"A"\t50%\t2\n50%\t-1\nB\t1\t1',
    "Corredor;Probabilidad;Casillas\nA;50 %;3 casillas hacia adelante\n;50 %;1 atrás\nB;100 %;1 a 2",
    "Escargot,Probabilité,Pas\nRouge,1 sur 3,2\nBleu,2 sur 3,2",
    "Schnecke;Würfe;Schritte;Würfel\nRot;0 1;2;Differenz\nBlau;2 bis 5;3",
  ];
  for (const text of originals) expect(readTable(text).problems).toBeUndefined();
  const texts = damaged(...originals);
  const inputs = fc.oneof(
    { arbitrary: texts, weight: 6 },
    texts.map((text) => Buffer.from(text, "latin1")),
    fc.uint8Array(),
  );
  fuzz(inputs, (input) => {
    const table = readTable(input);
    if (table.ok) {
      expect(faultsOf(table.rules)).toEqual([]);
      expect(readTable(writeTable(table.rules, true)).rules).toEqual(table.rules);
    } else expectReason(table.problems[0].message);
    return table.ok;
  });
}, 0);

test("links", () => {
  const edited = { ...SPRINT, name: "custom", racers: SPRINT.racers.toReversed() };
  const originals = [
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
    "#/ants?verses=12&rhymes&lang=fr",
    writeLink({ stall: "race", checking: true, rules: SPRINT, exact: true, lang: "es" }),
  ];
  for (const text of originals) expect(readLink(text).reason).toBeUndefined();
  fuzz(damaged(...originals), (text) => {
    const link = readLink(text);
    if (!link.ok) return expectReason(link.reason);
    const again = writeLink(link.value);
    expect(writeLink(readLink(again).value)).toBe(again);
    return true;
  });
}, 0);

test("money", () => {
  fuzz(damaged("50", "$1,000.50", "12,50 dollars", ".5", "999999999.99"), (text) => {
    const amount = parseMoney(text);
    // Plain amounts are judged afresh here, so that refusing or misreading one fails.
    if (/^[1-9]\d{0,7}(\.\d\d?)?$/.test(text)) expect(amount.value).toBe(Math.round(text * 100));
    if (!amount.ok) return expectReason(amount.reason);
    expect(amount.value >= 1 && amount.value <= 1e11).toBe(true);
    expect(parseMoney(formatMoney(amount.value))).toEqual(amount);
    return true;
  });
}, 0);

test("stored answers", () => {
  const game = (answers) => replay(main(withSteps(CLASSIC, 1), "demo", 200_00), answers);
  fuzz(damaged(writeSavedAnswers(["1", "50", "4", "2", "12,50", "3", "all", "0"])), (text) => {
    const answers = readSavedAnswers(text);
    if (/^\{"v":1,"answers":\["[\w ,.]*"(,"[\w ,.]*")*\]\}$/.test(text))
      expect(answers).toBeDefined();
    if (!answers) return false;
    expect({ v: 1, answers }).toEqual(JSON.parse(text));
    const steps = game(answers);
    const asked = steps.filter(({ type }) => type === "ask").length;
    // Every answer is used and the next is awaited, unless the game ends first.
    if (steps.at(-1).type === "ask") expect(asked).toBe(answers.length + 1);
    else expect(steps.at(-1).text).toMatch(/again soon/);
    return true;
  });
}, 0);
