// Judges a program for Snail Races by playing it. The exercise fixes the menu's numbers, but names
// and wording are the student's own, so it is the balance that is followed.

import { dollars } from "../../input/money.ts";
import { reason } from "../../input/parsed.ts";
import { joined, type Message, msg } from "../../language/messages.ts";
import { best } from "../../lists.ts";
import { snailOdds } from "../../odds/snails.ts";
import {
  type Assessment,
  type Fault,
  nothingRead,
  passed,
  tooFew,
  untested,
} from "../assessment.ts";
import { gathered, type Part, weighGames } from "../evidence.ts";
import { detectablePoints, MEANINGFUL_POINTS, tailBound } from "../tail.ts";
import { FALSE_FAILS, finding, type Rate } from "../verdict.ts";
import { judgeBets, judgeChoices, judgeEnding } from "./guards.ts";
import { amountText, gainOn, type Played, readSessions } from "./reading.ts";
import { ORDINARY, type Purse, ROUNDS, roundsOf, type Session } from "./scripts.ts";

export function assessSnails(sessions: readonly Session[], purse: Purse): Assessment {
  const reading = readSessions(sessions, purse);
  const { start, wrongStart } = reading;
  const ordinary = reading.played.filter(({ name }) => name === ORDINARY);
  const example = ordinary.flatMap(({ changes }) => changes)[0]?.passage;
  if (!example) {
    const snails = purse.rules.racers.length;
    return nothingRead(
      reason(
        "no-balance",
        "No balance that starts at {money} and changes could be found. The program should print the player's money after each race, take 1 to {snails} for a snail, {watch} to watch and 0 to leave, and ask nothing else.",
        { money: dollars(purse.money), snails, watch: snails + 1 },
      ),
    );
  }
  // A program may take the stake before the race, and give it back with the prize.
  const plays = [false, true].map((takesStake) =>
    ordinary.map((each) => followBets(each, start, purse, takesStake)),
  );
  const play = best(plays, (each) => -each.filter(({ fault }) => fault).length) ?? [];
  const bets = play.flatMap((each) => each.bets);
  const right = msg(
    "In {bets, plural, one {# bet} other {# bets}} every win and loss changes the money as it should.",
    { bets: bets.length },
  );
  const money = weighGames(
    play.flatMap(({ fault }) => fault ?? []),
    play.length,
  );
  const isMoneyRight = bets.length > 0 && !money;
  const opening = msg("The money starts at {seen}, and should start at {expected}.", {
    seen: amountText(start),
    expected: amountText(purse.money / 100),
  });
  // Translators: {flag} is what to add to the command.
  const otherStart = reason("other-money", "If your exercise says {seen}, give {flag}.", {
    seen: amountText(start),
    flag: `--money ${start}`,
  });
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
  return {
    ...gathered(parts),
    advice: wrongStart ? [otherStart] : [],
    games: ordinary.length,
    rates: isMoneyRight ? rates : [],
    untested: [
      reason(
        "farewells",
        "The three farewells, whose words are your own: the card has things to type.",
      ),
    ],
    reading: msg(
      "Played {runs, plural, one {# run} other {# runs}}, and followed the balance through {bets, plural, one {# bet} other {# bets}}, on lines like line {line}.",
      { runs: sessions.length, bets: bets.length, line: example.last },
    ),
    praise: fairness.criterion ? joined(right, fairness.criterion.message) : right,
  };
}

interface Bet {
  pick: number;
  won: boolean;
}

/** Matches each bet to a change in the balance. A wrong amount still counts as a win or a loss. */
function followBets(
  { changes, output, races }: Played,
  start: number,
  purse: Purse,
  takesStake: boolean,
): { bets: Bet[]; fault?: () => Fault } {
  const bets: Bet[] = [];
  const everFalls = changes.some(
    ({ dollars }, at) => dollars < (changes[at - 1]?.dollars ?? start),
  );
  let fault: (() => Fault) | undefined;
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
      const message = msg(
        "The money changed in only {seen} of {races, plural, one {# race} other {# races}} with a bet. The program may have stopped early.",
        { seen: round, races: ROUNDS },
      );
      const criterion = (races ?? ROUNDS) < ROUNDS ? "ending" : "money";
      return { bets, fault: fault ?? (() => finding(criterion, "money", message, passage)) };
    }
    if (by !== gain && by !== -bet) {
      const [from, to, prize] = [amountText(before), amountText(change.dollars), amountText(gain)];
      const message =
        round === ROUNDS - 1
          ? msg(
              "The money goes from {from} to {to} after a race that was only watched, which should change nothing. The next bet, of {bet}, should add {prize} or take {bet}.",
              { from, to, bet, prize },
            )
          : msg(
              "With a bet of {bet}, the money goes from {from} to {to}. A win should add {prize}, and a loss should take {bet}.",
              { from, to, bet, prize },
            );
      fault ??= () => finding("money", "money", message, change.passage);
    }
    bets.push({ pick, won: everFalls ? by > 0 : by === gain });
    before = change.dollars;
  }
  return { bets, fault };
}

function winRates(bets: readonly Bet[], purse: Purse): Rate<Message>[] {
  return snailOdds(purse.rules, 0).racers.map(({ name, win }, place) => {
    const own = bets.filter(({ pick }) => pick === place);
    const count = own.filter(({ won }) => won).length;
    // Translators: it follows a snail's name, beside a bar that shows how often that snail won.
    const label = msg("rate::win");
    return { racer: name, move: "win", label, tries: own.length, count, expected: win };
  });
}

function judgeFairness(rates: readonly Rate<Message>[], isMoneyRight: boolean): Part {
  const level = FALSE_FAILS / rates.length / 2;
  const unfair = rates.filter(
    ({ count, tries, expected }) => tailBound(count, tries, expected) < level,
  );
  const worst = best(unfair, ({ count }) => -count);
  // Wins are counted by the money, so a fault there may be the whole cause.
  if (worst && !isMoneyRight)
    return {
      criterion: untested(
        "fairness",
        reason("fairness-hidden", "How often each snail wins, until the money is right."),
      ),
    };
  if (worst) {
    const { racer, count, tries, expected } = worst;
    const message = msg(
      "Snail {number} won {count} of the {tries, plural, one {# race} other {# races}} in which it was backed, and should win about {expected}. The random number may run from 0, while the snails are numbered from 1.",
      { number: rates.indexOf(worst) + 1, count, tries, expected: Math.round(tries * expected) },
    );
    return { fault: finding("fairness", "rate", message, undefined, { racer: racer ?? "" }) };
  }
  const fewest = Math.min(...rates.map(({ tries }) => tries));
  const points = Math.max(
    ...rates.map(({ tries, expected }) => detectablePoints(Math.max(1, tries), expected, level)),
  );
  if (points > MEANINGFUL_POINTS) {
    const doubt = reason(
      "few-bets",
      "Nothing is wrong so far, but each snail was backed only {fewest, plural, one {# time} other {# times}}. Give it more runs.",
      { fewest },
    );
    return {
      criterion: tooFew(
        "fairness",
        reason("fairness-few", "How often each snail wins: that takes more runs."),
      ),
      doubt,
    };
  }
  return {
    criterion: passed(
      "fairness",
      msg(
        "A snail's chance that is {points, plural, one {# percentage point} other {# percentage points}} off would have shown.",
        { points },
      ),
    ),
  };
}
