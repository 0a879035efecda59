import { type SnailRules, STARTING_MONEY } from "../../games/snails/rules.ts";
import type { Cents } from "../../input/money.ts";
import type { Output } from "../verdict.ts";

export interface Script {
  name: string;
  answers: string[];
}

export interface Session extends Script {
  output: Output;
}

export interface Purse {
  rules: SnailRules;
  money: Cents;
}

export const ORDINARY = "ordinary play";
export const ROUNDS = 30;
/** A bet of everything is lost in at least one of this many tries, all but surely. */
const TRIES_TO_GO_BROKE = 7;
/** A bet of half is lost in at least one of this many, nearly always. */
const TRIES_TO_LOSE_HALF = 4;

/** Whole dollars, for programs that take no cents, and small beside the usual purse. */
export function roundsOf({ rules, money }: Purse): { pick: number; bet: number }[] {
  const unit = Math.max(1, Math.floor(money / STARTING_MONEY));
  return Array.from({ length: ROUNDS }, (_, round) => ({
    pick: round % rules.racers.length,
    bet: unit * (2 + (round % 4)),
  }));
}

/** A race is watched before the last bet, where a fault in watching cannot spoil the other rounds. */
export function ordinaryScript(purse: Purse): Script {
  const watch = `${purse.rules.racers.length + 1}`;
  const answers = roundsOf(purse).flatMap(({ pick, bet }, round) => [
    ...(round === ROUNDS - 1 ? [watch] : []),
    `${pick + 1}`,
    `${bet}`,
  ]);
  return { name: ORDINARY, answers: [...answers, "0"] };
}

/** Well past the end of the menu. */
export function badChoice({ racers }: SnailRules): string {
  return `${Math.max(9, racers.length + 6)}`;
}

/** Edge cases. A bad answer is followed by "watch", so the races show whether it was refused. */
export function specialScripts({ rules, money }: Purse): Script[] {
  const watch = `${rules.racers.length + 1}`;
  const dollars = money / 100;
  const pick = `${rules.racers.findIndex(({ weight }) => weight > 0) + 1}`;
  return [
    { name: "leave", answers: ["0"] },
    { name: "watch", answers: [watch, "0"] },
    { name: "choice", answers: [badChoice(rules), watch, "0", "0"] },
    ...["0", "-500", `${Math.ceil(2.5 * dollars)}`].map((bet) => ({
      name: "bet",
      answers: ["1", bet, watch, "0", "0"],
    })),
    { name: "two bets", answers: ["1", "-500", "-500", watch, "0", "0"] },
    ...Array.from({ length: TRIES_TO_GO_BROKE }, () => ({
      name: "all",
      answers: [pick, `${dollars}`, watch, watch, "0"],
    })),
    ...Array.from({ length: TRIES_TO_LOSE_HALF }, () => ({
      name: "more than is left",
      answers: [pick, `${Math.ceil(dollars / 2)}`, pick, `${dollars}`, watch, "0", "0"],
    })),
  ];
}
