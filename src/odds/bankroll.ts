// Backing one snail race after race: does the money reach a goal before it runs out?

import { winnings } from "../games/snails/rules.ts";
import type { Cents } from "../input/money.ts";
import { formatMoney } from "../input/money.ts";
import { accept, type Parsed, refuse } from "../input/parsed.ts";
import { BROKE, follow, GOAL, type Ladder, type Prospects, solve } from "./markov-chain.ts";

export interface Plan {
  money: Cents;
  /** Staked on each race, or all that is left if that is less. */
  bet: Cents;
  goal: Cents;
}

const MOST_RUNGS = 250_000;
const TOO_HEAVY =
  "That would take too long to calculate. Try a larger bet or a nearer goal, or simulate the races alone.";

export function bankroll(
  plan: Plan,
  win: number,
  payout: number,
  budget: number,
): Parsed<Prospects> {
  const { money, bet, goal } = plan;
  if (goal <= money)
    return refuse(`The goal must be more than the ${formatMoney(money)} that you start with.`);
  if (winnings(Math.min(bet, money), payout) === 0)
    return refuse("That bet wins less than a cent. Raise it.");
  const ladder = ladderOf(plan, win, payout);
  if (!ladder) return refuse(TOO_HEAVY);
  const solved = solve(ladder, budget / 4);
  if (solved) return accept(solved);
  const plainlyTooLong = roughRaces(plan, win, payout) * ladder.up.length > budget;
  return plainlyTooLong ? refuse(TOO_HEAVY) : accept(follow(ladder, (budget * 3) / 4));
}

/** Every amount that the player could come to hold, as the rungs of a ladder. */
function ladderOf({ money, bet, goal }: Plan, win: number, payout: number): Ladder | undefined {
  const afterWin = (amount: Cents): Cents => amount + winnings(Math.min(bet, amount), payout);
  const afterLoss = (amount: Cents): Cents => amount - Math.min(bet, amount);
  const amounts = new Set([money]);
  // A Set's loop also visits what is added while it runs.
  for (const amount of amounts) {
    if (amounts.size > MOST_RUNGS) return undefined;
    if (afterWin(amount) < goal) amounts.add(afterWin(amount));
    if (afterLoss(amount) > 0) amounts.add(afterLoss(amount));
  }
  const sorted = [...amounts].sort((a, b) => a - b);
  const rungs = new Map(sorted.map((amount, rung) => [amount, rung]));
  return {
    win,
    start: rungs.get(money) as number,
    up: sorted.map((amount) => rungs.get(afterWin(amount)) ?? GOAL),
    down: sorted.map((amount) => rungs.get(afterLoss(amount)) ?? BROKE),
  };
}

/** About how many races it takes: by drifting to one end, or by wandering, whichever is sooner. */
function roughRaces({ money, bet, goal }: Plan, win: number, payout: number): number {
  const drift = bet * (win * payout - (1 - win));
  const variance = win * (1 - win) * (bet * (payout + 1)) ** 2;
  return Math.min(
    (drift > 0 ? goal - money : money) / Math.abs(drift),
    (money * (goal - money)) / variance,
  );
}
