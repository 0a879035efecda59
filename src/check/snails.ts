// Judges a program for Snail Races by playing it. The exercise fixes the menu's numbers, but names
// and wording are the student's own, so it is the balance that is followed.

import { appendTo } from "../chance/lists.ts";
import { winnings } from "../games/snails/rules.ts";
import { formatMoney } from "../input/money.ts";
import { counted } from "../input/plain-text.ts";
import { snailOdds } from "../odds/snails.ts";
import { numbersIn, printedLines, sampleOf, shapeOf } from "./lines.ts";
import { judgeGuards } from "./snail-guards.ts";
import {
  type Balance,
  ORDINARY,
  type Purse,
  ROUNDS,
  roundsOf,
  type Session,
  WATCH_EVERY,
} from "./snail-scripts.ts";
import { detectablePoints, tailBound } from "./tail.ts";
import {
  FALSE_FAILS,
  type Finding,
  finding,
  type Judgement,
  judgement,
  type Line,
  type Output,
  type Rate,
  unreadable,
} from "./verdict.ts";

export function checkSnails(sessions: readonly Session[], purse: Purse): Judgement {
  const ordinary = sessions.filter(({ name }) => name === ORDINARY);
  const start = purse.money / 100;
  const isBalance = balanceTest(sessions, purse);
  const balancesIn = ({ output }: Session): Balance[] => changesIn(output, isBalance, start);
  if (ordinary.every((session) => balancesIn(session).length === 0)) {
    return unreadable(
      "snails",
      `No balance that starts at ${formatMoney(purse.money)} and changes could be found. The program should print the player's money after each race, take 1 to ${purse.rules.racers.length} for a snail, ${purse.rules.racers.length + 1} to watch and 0 to leave, and ask nothing else.`,
    );
  }
  const [opening = start, ...others] = new Set(
    ordinary.map((each) => balancesIn(each)[0]?.dollars),
  );
  // Every other test counts from the starting money, so they would all fail with it.
  if (others.length === 0 && Math.abs(opening - start) > start / 4) {
    const message = `The money starts at ${opening}, and should start at ${start}. If your exercise says ${opening}, give --money ${opening}.`;
    const place = ordinary.flatMap(balancesIn)[0]?.place;
    const untested = ["Everything else, until the money starts as it should."];
    const findings = [finding("money", "money", message, place)];
    return judgement("snails", { games: ordinary.length, findings, untested }, undefined, "");
  }
  const play = ordinary.map((session) => followBets(session, balancesIn(session), purse));
  const bets = play.flatMap((each) => each.bets);
  const { racers } = snailOdds(purse.rules, 0);
  const rates = racers.map(({ name, win }, place): Rate => {
    const own = bets.filter(({ pick }) => pick === place);
    return {
      racer: name,
      move: "win",
      tries: own.length,
      count: own.filter(({ won }) => won).length,
      expected: win,
    };
  });
  const level = FALSE_FAILS / rates.length / 2;
  const luckless = [...rates.entries()].sort(([, a], [, b]) => a.count - b.count);
  const unfair = luckless.flatMap(([place, { racer, count, tries, expected }]) => {
    const message = `Snail ${place + 1} won ${count} of the ${counted(tries, "race")} in which it was backed, and should win about ${Math.round(tries * expected)}. The random number may run from 0, while the snails are numbered from 1.`;
    return tailBound(count, tries, expected) < level
      ? [finding("fairness", "rate", message, undefined, { racer: racer ?? "" })]
      : [];
  });
  const guards = judgeGuards(sessions, balancesIn, purse);
  const [fault] = play.flatMap((each) => each.fault ?? []);
  // Once the money goes wrong, wins can no longer be counted by it.
  if (fault) {
    const untested = ["How often each snail wins, until the money is right."];
    return judgement(
      "snails",
      { games: ordinary.length, findings: [fault, ...guards.findings], untested },
      undefined,
      "",
    );
  }
  const findings = [...guards.findings, ...unfair];
  const fewest = Math.min(...rates.map(({ tries }) => tries));
  const tooLittle =
    fewest < ENOUGH_BETS
      ? `Nothing is wrong so far, but each snail was backed only ${counted(fewest, "time")}. Give it more runs.`
      : undefined;
  const points = Math.max(
    ...rates.map(({ tries, expected }) => detectablePoints(Math.max(1, tries), expected, level)),
  );
  const passed = `In ${counted(bets.length, "bet")} every win and loss changes the money as it should. A snail's chance that is ${counted(points, "point")} off would have shown.`;
  const untested = [
    ...guards.untested,
    "The three farewells, whose words are your own: the card has things to type.",
  ];
  return judgement(
    "snails",
    { games: ordinary.length, findings, untested, rates },
    tooLittle,
    passed,
  );
}

const ENOUGH_BETS = 20;

/** A balance is a number that is not always the same in its place, and is large enough. */
function balanceTest(sessions: readonly Session[], purse: Purse): (line: Line) => number[] {
  const couldBeBalance = balanceRange(purse);
  const valuesIn = (text: string): number[] =>
    numbersIn(text.replace(/(\d),(\d{3})/g, "$1$2").replace(/(\d),(\d\d)\b/g, "$1.$2")).map(
      ({ value }) => value,
    );
  const seen = new Map<string, number[]>();
  for (const { text } of sampleOf(
    sessions.map(({ output }) => output),
    Number.POSITIVE_INFINITY,
  )) {
    valuesIn(text).forEach((value, index) => {
      appendTo(seen, `${index} ${shapeOf(text)}`, value);
    });
  }
  const varies = new Set(
    [...seen].filter(([, values]) => new Set(values).size > 1).map(([key]) => key),
  );
  return ({ text }) =>
    valuesIn(text).filter(
      (value, index) => varies.has(`${index} ${shapeOf(text)}`) && couldBeBalance(value),
    );
}

/** A small amount could not be told from a bet, a prize or a choice from the menu. */
function balanceRange(purse: Purse): (dollars: number) => boolean {
  const { payout } = purse.rules;
  const bets = roundsOf(purse).map(({ bet }) => bet);
  const prizes = new Set(bets.flatMap((bet) => [bet * payout, bet * (payout + 1)]));
  const least = Math.max(4 * Math.max(...bets), purse.money / 100 / 4);
  return (dollars) => Math.abs(dollars) > least && !prizes.has(dollars);
}

function changesIn(output: Output, balancesOn: (line: Line) => number[], start: number): Balance[] {
  const changes: Balance[] = [];
  let latest = { dollars: start, line: 1 };
  for (const line of printedLines(output.text)) {
    for (const dollars of balancesOn(line)) {
      if (dollars !== latest.dollars)
        changes.push({ dollars, place: { output, first: latest.line, last: line.number } });
      latest = { dollars, line: line.number };
    }
  }
  return changes;
}

function followBets(
  session: Session,
  changes: readonly Balance[],
  purse: Purse,
): { bets: { pick: number; won: boolean }[]; fault?: Finding } {
  const bets: { pick: number; won: boolean }[] = [];
  const couldBeBalance = balanceRange(purse);
  let before = purse.money / 100;
  for (const [round, { pick, bet }] of roundsOf(purse).entries()) {
    const change = changes[round];
    const gain = winnings(100 * bet, purse.rules.payout) / 100;
    if (![before + gain, before - bet].every(couldBeBalance)) break;
    if (!change) {
      const message = `The money changed in only ${round} of ${counted(ROUNDS, "race")} with a bet. The program may have stopped early.`;
      return {
        bets,
        fault: session.output.isWhole
          ? finding("money", "money", message, changes.at(-1)?.place)
          : undefined,
      };
    }
    const by = Math.round(100 * (change.dollars - before)) / 100;
    if (by !== gain && by !== -bet) {
      const watched =
        round % WATCH_EVERY === 1
          ? " A race was only watched just before, which should change nothing."
          : "";
      const message = `With a bet of ${bet}, the money goes from ${before} to ${change.dollars}. A win should add ${gain}, and a loss should take ${bet}.${watched}`;
      return { bets, fault: finding("money", "money", message, change.place) };
    }
    bets.push({ pick, won: by > 0 });
    before = change.dollars;
  }
  return { bets };
}
