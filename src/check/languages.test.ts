// The language of the feedback changes its sentences, and nothing else.
import { afterEach, expect, test } from "vitest";
import { dieOf, printDice, snailRaces } from "../../test/students.js";
import { Ants } from "../games/ants/ants.ts";
import { SPRINT } from "../games/race/presets.ts";
import { CLASSIC } from "../games/snails/presets.ts";
import { ENGLISH, setLanguage } from "../language/language.ts";
import { antsCard } from "./ants/card.ts";
import { judgementOf } from "./assessment.ts";
import { checkReport } from "./check.ts";
import { exerciseNamed } from "./exercises.ts";
import { faultySample } from "./race/sample.ts";
import { snailCard } from "./snails/card.ts";
import { assessSnails } from "./snails/check.ts";
import { ordinaryScript, specialScripts } from "./snails/scripts.ts";
import { wordsCard } from "./words/card.ts";

afterEach(() => setLanguage(ENGLISH));

/** Every sentence is the same in it, so nothing that tells sentences apart can work. */
const checkOutputs = (outputs, task) =>
  judgementOf(exerciseNamed(task.game).printed.assess(outputs, task), exerciseNamed(task.game));
const MUMBLE = new Proxy({}, { get: () => "Mm." });
const purse = { rules: CLASSIC, money: 200_00 };
const race = { game: "race", rules: SPRINT, courseIsGiven: true };
const song = new Ants(4).sing();

const CHECKS = {
  race: () => checkOutputs([{ text: faultySample() }], race),
  ants: () => checkOutputs([{ text: song, isWhole: true }], { game: "ants", rules: { verses: 5 } }),
  dice: () =>
    checkOutputs([{ text: printDice(30, 1, { count: (rolls) => rolls + 2 }) }], {
      game: "dice",
      rules: { game: "dice", ordered: false },
    }),
  snails: () => {
    const scripts = [...Array(4).fill(ordinaryScript(purse)), ...specialScripts(purse)];
    const die = dieOf(1);
    const sessions = scripts.map((script) => {
      const printed = [];
      const game = snailRaces(undefined, die, (text) => printed.push(text), {});
      for (const answer of ["", ...script.answers]) game.next(answer);
      return { ...script, output: { text: printed.join(""), isWhole: true } };
    });
    return judgementOf(assessSnails(sessions, purse), exerciseNamed("snails"));
  },
};

test.for(Object.keys(CHECKS))(
  "%s is judged alike in another language, and no English is left",
  (game) => {
    const english = CHECKS[game]();
    expect(english.games).toBeGreaterThan(0);
    setLanguage("de", MUMBLE);
    const other = CHECKS[game]();
    const isSentence = (key) => ["message", "summary", "reading", "description"].includes(key);
    const facts = ({ notes, untested, rates, ...rest }) =>
      JSON.stringify(
        {
          ...rest,
          notes: notes.length,
          untested: untested.length,
          unsaid: Object.values(rest.unsaid).map(({ length }) => length),
          rates: rates.map(({ label, ...rate }) => rate),
        },
        (key, value) => (isSentence(key) ? undefined : value),
      );
    expect(facts(other)).toBe(facts(english));
    const { summary, reading, notes, untested, findings, criteria } = other;
    const messages = [...findings, ...criteria].map(({ message }) => message);
    expect([summary, reading, ...notes, ...untested, ...messages].join(" ")).toMatch(/^(Mm\. ?)+$/);
  },
);

test("JSON calls racers and moves by their English names", () => {
  setLanguage("de", MUMBLE);
  const [{ findings, rates }] = checkReport(race, [{ name: "", ...CHECKS.race() }]).programs;
  expect(findings[0]).toMatchObject({ racer: "Hare", move: "Small slip", kind: "rate" });
  expect(rates[0]).toMatchObject({ racer: "Tortoise", move: "fast plod" });
  expect(rates[0]).not.toHaveProperty("label");
});

test("a card is translated, but what it types and quotes is the English brief's", () => {
  setLanguage("de", {
    "The ants go marching {number} by {number}, hurrah, hurrah": "Ameisen zu {number}",
    "You have {amount} dollars.": "Du hast {amount} Dollar.",
    "After a win, {win} After a loss, {loss}": "Gewonnen: {win} Verloren: {loss}",
    "{first}, then {second}": "{first}, dann {second}",
  });
  expect(new Ants(2).sing()).toContain("Ameisen zu 2");
  expect(antsCard().steps[1].expect).toContain('"The ants go marching 2 by 2, hurrah, hurrah"');
  expect(snailCard({ rules: CLASSIC, money: 50_00 }).steps).toContainEqual({
    type: "1, dann 12.50",
    expect: "Gewonnen: “You have 75.00 dollars.” Verloren: “You have 37.50 dollars.”",
  });
  expect(wordsCard().steps[1].expect).toContain("4,75");
  const scripts = specialScripts({ ...purse, money: 200_50 });
  expect(scripts.find(({ name }) => name === "all").answers[1]).toBe("200.5");
});
