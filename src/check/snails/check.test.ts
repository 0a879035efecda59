import { expect, test } from "vitest";
import { dieOf, snailRaces } from "../../../test/students.js";
import { CLASSIC } from "../../games/snails/presets.ts";
import { judgementOf } from "../assessment.ts";
import { assessSnails } from "./check.ts";
import { SNAILS } from "./exercise.ts";
import { ordinaryScript, specialScripts } from "./scripts.ts";

/** Thirty runs, as the command line makes. */
function played(fault, seed, style = {}, dollars = style.start ?? 200) {
  const purse = { rules: CLASSIC, money: 100 * dollars };
  const special = specialScripts(purse);
  const scripts = [...Array(30 - special.length).fill(ordinaryScript(purse)), ...special];
  const die = dieOf(seed);
  const sessions = scripts.map((script) => {
    const output = { text: "", isWhole: true };
    const write = (text) => {
      output.text += text;
    };
    const game = snailRaces(fault, die, write, style);
    for (const answer of ["", ...script.answers]) game.next(answer);
    return { ...script, output };
  });
  return judgementOf(assessSnails(sessions, purse), SNAILS);
}

const having = ({ criteria }, wanted) =>
  criteria.filter(({ verdict }) => verdict === wanted).map(({ name }) => name);

const STYLES = {
  "a wallet in the menu": {},
  "a refusal that goes back to the menu": {
    backToMenu: true,
    refusal: (bet, cash) => `You are ${bet - cash} short.\n`,
  },
  "the stake taken first": { staked: (cash) => `That leaves ${cash}.\n` },
  "positions and times": {
    race: (name, die) =>
      `${[20, 60, 90].map((at) => `Turbo at ${at + die(9)} cm\n`).join("")}${name} is first, in ${40 + die(60)} s\n`,
  },
  "Spanish, with the balance only in results": {
    menu: () => "1-3 Apostar, 4 Mirar, 0 Salir\nElige: ",
    stake: () => "Apuesta: ",
    race: (name) => `Gana ${name}\n`,
    result: (won, bet, cash) =>
      cash <= 0
        ? ""
        : won
          ? `Ganas ${2 * bet}. Tienes ${cash},00 €\n`
          : `Pierdes ${bet}. Te quedan ${cash},00 €\n`,
    bye: () => "Adiós\n",
  },
  Chinese: {
    menu: (cash) => `余额${cash}元\n请选择：`,
    stake: () => "下注：",
    refusal: () => "无效\n",
    race: (name) => `冠军是${name}\n`,
    bye: () => "再见\n",
  },
};

test.each(Object.entries(STYLES))(
  "a right program passes all five criteria, with %s",
  (_, style) => {
    for (let seed = 0; seed < 3; seed++)
      expect(having(played("none", seed, style), "pass"), `${seed}`).toHaveLength(5);
  },
);

test.each([
  ["win", "money", "A win should add", []],
  ["loss", "money", "a loss should take", ["ending"]],
  ["watch", "money", "only watched", []],
  ["never", "fairness", "Snail 3 won 0", []],
  ["choice", "choices", "A choice of 9 is accepted", []],
  ["zero", "bets", "A bet of 0 is accepted", []],
  ["negative", "bets", "A bet of -500 is accepted", []],
  ["much", "bets", "A bet of 500 is accepted", []],
  ["once", "bets", "A second bad bet", []],
  ["start", "bets", "has only 100 left", []],
  ["all", "bets", "A bet of all 200.00 is refused", ["ending"]],
  ["broke", "ending", "Play goes on", []],
])("the fault %s fails %s alone", (fault, criterion, words, open) => {
  for (let seed = 0; seed < 4; seed++) {
    const judged = played(fault, seed);
    expect(judged.summary, `${seed}`).toContain(words);
    expect([having(judged, "fail"), having(judged, "untested")]).toEqual([[criterion], open]);
  }
});

test.each([10, 30, 1000, 50_000])("a bad bet is told, won or lost, with a purse of %i", (start) => {
  for (let seed = 0; seed < 3; seed++) {
    expect(played("none", seed, { start }).findings).toEqual([]);
    for (const fault of ["much", "negative"])
      expect(having(played(fault, seed, { start }), "fail"), `${fault} ${seed}`).toEqual(["bets"]);
  }
});

test("other starting money fails the money alone", () => {
  const judged = played("none", 1, { start: 100 }, 200);
  expect(judged.summary).toContain("starts at 100");
  expect(having(judged, "pass")).toEqual(["choices", "bets", "fairness"]);
});
