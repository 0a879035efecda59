// Judges a program for Snail Races by playing it. The exercise fixes the menu's numbers, but names
// and wording are the student's own, so it is the balance that is followed.

import { formatMoney } from "../input/money.ts";
import { counted } from "../input/plain-text.ts";
import { best } from "../lists.ts";
import { snailOdds } from "../odds/snails.ts";
import { doubtIn, gathered, type Part, weighGames } from "./evidence.ts";
import { judgeBets, judgeChoices, judgeEnding } from "./snail-guards.ts";
import { gainOn, type Played, readSessions } from "./snail-reading.ts";
import { ORDINARY, type Purse, ROUNDS, roundsOf, type Session } from "./snail-scripts.ts";
import { detectablePoints, tailBound } from "./tail.ts";
import {
  FALSE_FAILS,
  type Finding,
  finding,
  type Judgement,
  judgement,
  passed,
  type Rate,
  unreadable,
  untested,
} from "./verdict.ts";

const ENOUGH_BETS = 20;

export function checkSnails(sessions: readonly Session[], purse: Purse): Judgement {
  const reading = readSessions(sessions, purse);
  const { start, wrongStart } = reading;
  const ordinary = reading.played.filter(({ name }) => name === ORDINARY);
  const example = ordinary.flatMap(({ changes }) => changes)[0]?.passage;
  if (!example) {
    const snails = purse.rules.racers.length;
    const summary = `No balance that starts at ${formatMoney(purse.money)} and changes could be found. The program should print the player's money after each race, take 1 to ${snails} for a snail, ${snails + 1} to watch and 0 to leave, and ask nothing else.`;
    return unreadable("snails", summary);
  }
  // A program may take the stake before the race, and give it back with the prize.
  const readings = [false, true].map((takesStake) =>
    ordinary.map((each) => followBets(each, start, purse, takesStake)),
  );
  const play = best(readings, (each) => -each.filter(({ fault }) => fault).length) ?? [];
  const bets = play.flatMap((each) => each.bets);
  const right = `In ${counted(bets.length, "bet")} every win and loss changes the money as it should.`;
  const money = weighGames(
    play.flatMap(({ fault }) => fault ?? []),
    play.length,
  );
  const isMoneyRight = bets.length > 0 && !money;
  const opening = `The money starts at ${start}, and should start at ${purse.money / 100}. If your exercise says ${start}, give --money ${start}.`;
  const rates = winRates(bets, purse);
  const fairness = judgeFairness(rates, isMoneyRight);
  const parts = [
    wrongStart ? { fault: finding("money", "money", opening, wrongStart) } : {},
    money ?? (isMoneyRight ? { criterion: passed("money", right) } : {}),
    judgeChoices(reading),
    ...judgeBets(reading, purse),
    judgeEnding(reading, purse),
    fairness,
  ];
  const seen = {
    ...gathered(parts),
    games: ordinary.length,
    rates: isMoneyRight ? rates : [],
    untested: ["The three farewells, whose words are your own: the card has things to type."],
    reading: `Played ${counted(sessions.length, "run")}, and followed the balance through ${counted(bets.length, "bet")}, on lines like line ${example.last}.`,
  };
  return judgement("snails", seen, doubtIn(parts), `${right} ${fairness.criterion?.message}`);
}

interface Bet {
  pick: number;
  won: boolean;
}

/** It goes on past a wrong amount, since a win can still be told from a loss. */
function followBets(
  { changes, output, races }: Played,
  start: number,
  purse: Purse,
  takesStake: boolean,
): { bets: Bet[]; fault?: () => Finding } {
  const bets: Bet[] = [];
  const everFalls = changes.some(
    ({ dollars }, at) => dollars < (changes[at - 1]?.dollars ?? start),
  );
  let fault: (() => Finding) | undefined;
  let before = start;
  let next = 0;
  for (const [round, { pick, bet }] of roundsOf(purse).entries()) {
    // This bet is refused, and the answers after it go to the wrong questions.
    if (bet > before) return { bets, fault };
    const gain = gainOn(bet, purse);
    const byOf = (at: number): number =>
      Math.round(100 * ((changes[at]?.dollars ?? Number.NaN) - before)) / 100;
    if (takesStake && byOf(next) === -bet && byOf(next + 1) === gain) next++;
    const by = byOf(next);
    const change = changes[next++];
    if (!change) {
      // A balance of 0 need not be printed.
      if (bet === before || !output.isWhole) return { bets, fault };
      const passage = changes.at(-1)?.passage;
      const message = `The money changed in only ${round} of ${counted(ROUNDS, "race")} with a bet. The program may have stopped early.`;
      const criterion = (races ?? ROUNDS) < ROUNDS ? "ending" : "money";
      return { bets, fault: fault ?? (() => finding(criterion, "money", message, passage)) };
    }
    if (by !== gain && by !== -bet) {
      const message =
        round === ROUNDS - 1
          ? `The money goes from ${before} to ${change.dollars} after a race that was only watched, which should change nothing. The next bet, of ${bet}, should add ${gain} or take ${bet}.`
          : `With a bet of ${bet}, the money goes from ${before} to ${change.dollars}. A win should add ${gain}, and a loss should take ${bet}.`;
      fault ??= () => finding("money", "money", message, change.passage);
    }
    bets.push({ pick, won: everFalls ? by > 0 : by === gain });
    before = change.dollars;
  }
  return { bets, fault };
}

function winRates(bets: readonly Bet[], purse: Purse): Rate[] {
  return snailOdds(purse.rules, 0).racers.map(({ name, win }, place) => {
    const own = bets.filter(({ pick }) => pick === place);
    const count = own.filter(({ won }) => won).length;
    return { racer: name, move: "win", tries: own.length, count, expected: win };
  });
}

function judgeFairness(rates: readonly Rate[], isMoneyRight: boolean): Part {
  const level = FALSE_FAILS / rates.length / 2;
  const unfair = rates.filter(
    ({ count, tries, expected }) => tailBound(count, tries, expected) < level,
  );
  const worst = best(unfair, ({ count }) => -count);
  // Wins are counted by the money, so a fault there may be the whole cause.
  if (worst && !isMoneyRight)
    return {
      criterion: untested("fairness", "How often each snail wins, until the money is right."),
    };
  if (worst) {
    const { racer, count, tries, expected } = worst;
    const message = `Snail ${rates.indexOf(worst) + 1} won ${count} of the ${counted(tries, "race")} in which it was backed, and should win about ${Math.round(tries * expected)}. The random number may run from 0, while the snails are numbered from 1.`;
    return { fault: finding("fairness", "rate", message, undefined, { racer: racer ?? "" }) };
  }
  const fewest = Math.min(...rates.map(({ tries }) => tries));
  if (fewest < ENOUGH_BETS) {
    const doubt = `Nothing is wrong so far, but each snail was backed only ${counted(fewest, "time")}. Give it more runs.`;
    return {
      criterion: untested("fairness", "How often each snail wins: that takes more runs."),
      doubt,
    };
  }
  const points = Math.max(
    ...rates.map(({ tries, expected }) => detectablePoints(tries, expected, level)),
  );
  return {
    criterion: passed(
      "fairness",
      `A snail's chance that is ${counted(points, "point")} off would have shown.`,
    ),
  };
}
