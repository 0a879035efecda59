// Whether a program for Snail Races refuses what it should, and stops when it should.

import { dollars } from "../../input/money.ts";
import { reason } from "../../input/parsed.ts";
import { type Message, msg } from "../../language/messages.ts";
import { itemAt } from "../../lists.ts";
import { passed, untested } from "../assessment.ts";
import type { Part } from "../evidence.ts";
import { finding, type Passage } from "../verdict.ts";
import { amountText, gainOn, type Played, type SnailReading } from "./reading.ts";
import type { Purse } from "./scripts.ts";

function named({ played }: SnailReading, name: string): Played[] {
  return played.filter((session) => session.name === name);
}

/** The first change to the money, or else the last lines. */
function passageIn({ output, changes }: Played): Passage {
  const last = output.text.trimEnd().split("\n").length;
  return changes[0]?.passage ?? { output, first: Math.max(1, last - 10), last };
}

function refusing(criterion: string, message: Message, session: Played): Part {
  return { fault: finding(criterion, "input", message, passageIn(session)) };
}

export function judgeChoices(reading: SnailReading): Part {
  const [session] = named(reading, "choice");
  const choice = session?.answers[0] ?? "";
  // If watching changes the money, that is the money's fault.
  const changesInWatching = named(reading, "watch")[0]?.changes.length ?? 0;
  if (session && ((session.races ?? 0) > 1 || session.changes.length > changesInWatching))
    return refusing(
      "choices",
      msg("A choice of {choice} is accepted, and should be asked for again.", { choice }),
      session,
    );
  if (session?.races === 0 && session.menus === 1 && session.output.isWhole)
    return refusing(
      "choices",
      msg("A choice of {choice} ends the game, and should be asked for again.", { choice }),
      session,
    );
  return {
    criterion:
      session && (session.races ?? session.menus) !== undefined
        ? passed("choices", msg("A choice of {choice} is refused.", { choice }))
        : untested(
            "choices",
            reason("bad-choice", "Whether a choice that is not on the menu is refused."),
          ),
  };
}

/**
 * After a bad bet comes the number for watching. A program that asks again takes that as a small bet,
 * and one that goes back to its menu shows a race. One that took the bad bet runs two races, or moves
 * the money far, or leaves the player with nothing and so never shows the menu again.
 */
function outcomeOf(
  session: Played,
  start: number,
  purse: Purse,
): "accepted" | "refused" | undefined {
  const { changes, races, menus, answers, output } = session;
  const bad = Math.abs(Number(answers[1]));
  const small = purse.rules.racers.length + 1;
  const by = (changes.at(-1)?.dollars ?? start) - start;
  if ((races ?? 0) > 1) return "accepted";
  if (by === -small || by === gainOn(small, purse)) return "refused";
  if (bad > 0 && Math.abs(by) >= Math.min(bad, start) / 2) return "accepted";
  if (by !== 0) return "refused";
  // With very little money, the small bet may itself be refused, or be all of it.
  const hasRaced = start > small ? races !== 0 : start < small && races === 1;
  if (bad > 0 && menus === 1 && hasRaced && output.isWhole) return "accepted";
  return races !== undefined && menus !== 1 ? "refused" : undefined;
}

export function judgeBets(reading: SnailReading, purse: Purse): Part[] {
  const { start } = reading;
  const money = dollars(Math.round(100 * start));
  const outcome = (session: Played): ReturnType<typeof outcomeOf> =>
    outcomeOf(session, start, purse);
  const bad = named(reading, "bet").filter(
    ({ answers: [, bet] }) => Number(bet) <= 0 || Number(bet) > start,
  );
  const accepted = bad.filter((session) => outcome(session) === "accepted");
  if (accepted.length > 0)
    return accepted.map((session) =>
      refusing(
        "bets",
        msg(
          "A bet of {bet} is accepted from a player with {money}, and should be asked for again.",
          { bet: itemAt(session.answers, 1), money },
        ),
        session,
      ),
    );
  const second = named(reading, "two bets").find((session) => outcome(session) === "accepted");
  if (second)
    return [
      refusing(
        "bets",
        msg(
          'A second bad bet in a row is accepted. The test may be an "if" where it should be a "while".',
        ),
        second,
      ),
    ];
  const all = refusalOfAll(reading, purse);
  if (all)
    return [
      refusing(
        "bets",
        msg(
          'A bet of all {money} is refused, and should be accepted. The test may be ">=" where it should be ">".',
          { money },
        ),
        all,
      ),
    ];
  const overdrawn = named(reading, "more than is left").find(
    ({ answers, changes: [first, ...later] }) => {
      const bet = Number(answers[3]);
      const left = first?.dollars ?? start;
      const isTaken = (dollars: number): boolean =>
        dollars === left - bet || dollars === left + gainOn(bet, purse);
      return (
        left === start - Number(answers[1]) &&
        left < bet &&
        bet > 4 * Number(answers[4]) &&
        later.some(({ dollars }) => isTaken(dollars))
      );
    },
  );
  if (overdrawn)
    return [
      refusing(
        "bets",
        msg(
          "A bet of {bet} is accepted from a player who has only {left} left. The test may use the starting money, and not the balance.",
          {
            bet: itemAt(overdrawn.answers, 3),
            left: amountText(itemAt(overdrawn.changes, 0).dollars),
          },
        ),
        overdrawn,
      ),
    ];
  const criterion =
    bad.length === 3 && bad.every((session) => outcome(session) === "refused")
      ? passed("bets", msg("Bets of 0, below 0 and above the balance are refused."))
      : untested(
          "bets",
          reason("bad-bets", "Whether every bad bet is refused: the card has things to type."),
        );
  return [{ criterion }];
}

function betsOfAll(reading: SnailReading): Played[] {
  return reading.wrongStart ? [] : named(reading, "all");
}

/** A run that refused a bet of all the money, as shown by how it took the next two answers. */
function refusalOfAll(reading: SnailReading, purse: Purse): Played | undefined {
  const small = purse.rules.racers.length + 1;
  const { start } = reading;
  return betsOfAll(reading).find(({ changes: [change], races }) =>
    change ? start > small && change.dollars === start - small : reading.lossesShow && races === 2,
  );
}

export function judgeEnding(reading: SnailReading, purse: Purse): Part {
  // A program need not print a balance of 0. But if no loss ever shows, that proves nothing.
  const broke = betsOfAll(reading).filter(({ changes }) =>
    changes.length > 0 ? changes.every(({ dollars }) => dollars === 0) : reading.lossesShow,
  );
  const racesIn = ({ races, menus }: Played): number | undefined => races ?? (menus && menus - 1);
  if (broke.every((session) => racesIn(session) === undefined) || refusalOfAll(reading, purse))
    return {
      criterion: untested(
        "ending",
        reason(
          "never-broke",
          "Whether play stops with the money: no player was seen to lose it all.",
        ),
      ),
    };
  const goesOn = broke.find((session) => (racesIn(session) ?? 0) > 1);
  const message = msg(
    "Play goes on after all the money is lost. The game loop should also end when the money reaches 0.",
  );
  return goesOn
    ? { fault: finding("ending", "ending", message, passageIn({ ...goesOn, changes: [] })) }
    : { criterion: passed("ending", msg("Play stops when all the money is lost.")) };
}
