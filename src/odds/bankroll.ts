// Backing one snail race after race: does the money reach a goal before it runs out?

import { winnings } from "../games/snails/rules.ts";
import { type Cents, formatMoney } from "../input/money.ts";
import { accept, type Parsed, refuse } from "../input/parsed.ts";
import { BROKE, follow, GOAL, type MarkovChain, type Prospects, solve } from "./markov-chain.ts";

export interface Plan {
  money: Cents;
  /** Staked on each race, or all that is left if that is less. */
  bet: Cents;
  goal: Cents;
}

const MOST_STATES = 250_000;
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
  const chain = chainOf(plan, win, payout);
  if (!chain) return refuse(TOO_HEAVY);
  const solved = solve(chain, budget / 4);
  if (solved) return accept(solved);
  const plainlyTooLong = roughRaces(plan, win, payout) * chain.up.length > budget;
  return plainlyTooLong ? refuse(TOO_HEAVY) : accept(follow(chain, (budget * 3) / 4));
}

/** Every amount that the player could come to hold, as the states of a chain. */
function chainOf({ money, bet, goal }: Plan, win: number, payout: number): MarkovChain | undefined {
  const afterWin = (amount: Cents): Cents => amount + winnings(Math.min(bet, amount), payout);
  const afterLoss = (amount: Cents): Cents => amount - Math.min(bet, amount);
  const amounts = new Set([money]);
  // A Set's loop also visits what is added while it runs.
  for (const amount of amounts) {
    if (amounts.size > MOST_STATES) return undefined;
    if (afterWin(amount) < goal) amounts.add(afterWin(amount));
    if (afterLoss(amount) > 0) amounts.add(afterLoss(amount));
  }
  const sorted = [...amounts].sort((a, b) => a - b);
  const states = new Map(sorted.map((amount, state) => [amount, state]));
  return {
    win,
    start: sorted.indexOf(money),
    up: sorted.map((amount) => states.get(afterWin(amount)) ?? GOAL),
    down: sorted.map((amount) => states.get(afterLoss(amount)) ?? BROKE),
  };
}

/** About how many races it takes: by drift or by diffusion, whichever is sooner. */
function roughRaces({ money, bet, goal }: Plan, win: number, payout: number): number {
  const drift = bet * (win * payout - (1 - win));
  const variance = win * (1 - win) * (bet * (payout + 1)) ** 2;
  return Math.min(
    (drift > 0 ? goal - money : money) / Math.abs(drift),
    (money * (goal - money)) / variance,
  );
}
