// Backing one snail race after race: does the money reach a goal before it runs out?

import { winnings } from "../games/snails/rules.ts";
import { type Cents, dollars } from "../input/money.ts";
import { accept, type Parsed, refuse } from "../input/parsed.ts";
import { reversed } from "../lists.ts";
import { SMALL_ENOUGH } from "./distribution.ts";
import { BROKE, follow, GOAL, type MarkovChain, type Prospects, solve } from "./markov-chain.ts";

export interface Plan {
  money: Cents;
  /** Staked on each race, or all that is left if that is less. */
  bet: Cents;
  goal: Cents;
}

const MOST_STATES = 250_000;
const TOO_HEAVY = refuse(
  "money-too-heavy",
  "That would take too long to calculate. Try a larger bet or a nearer goal, or simulate the races alone.",
);

export function bankroll(
  plan: Plan,
  win: number,
  payout: number,
  budget: number,
): Parsed<Prospects> {
  const { money, bet, goal } = plan;
  if (goal <= money)
    return refuse(
      "money-goal-reached",
      "The goal must be more than the {money} that you start with.",
      { money: dollars(money) },
    );
  if (winnings(Math.min(bet, money), payout) === 0)
    return refuse("money-wins-nothing", "That bet wins less than a cent. Raise it.");
  const chain = chainOf(plan, win, payout);
  if (!chain) return TOO_HEAVY;
  // `solve` is exact but can be slow, so it gets a hundredth of the budget first, and a quarter
  // last. `follow` gets the rest, if it is estimated to need under a tenth.
  const quick = solve(chain, budget / 100);
  if (quick) return accept(quick);
  const { order, winsASweep } = roundTheCycles(chain.amounts, bet, winnings(bet, payout));
  const isTooLong = (win * roughRaces(plan, win, payout) * order.length) / winsASweep > budget / 10;
  const followed = isTooLong ? undefined : follow(chain, order, (budget * 3) / 4);
  if (followed && followed.unresolved <= SMALL_ENOUGH) return accept(followed);
  const prospects = solve(chain, budget / 4) ?? followed;
  return prospects ? accept(prospects) : TOO_HEAVY;
}

/**
 * A loss keeps an amount's remainder, when it is divided by the bet, and a win leads from each remainder
 * to one next remainder, round a cycle. So this order follows many wins, and any losses, in one sweep.
 */
function roundTheCycles(
  amounts: Cents[],
  bet: Cents,
  gain: Cents,
): { order: number[]; winsASweep: number } {
  const byRemainder = new Map<Cents, number[]>();
  for (const [state, amount] of amounts.entries()) {
    const states = byRemainder.get(amount % bet) ?? [];
    states.push(state);
    byRemainder.set(amount % bet, states);
  }
  const chains: number[][] = [];
  let cycles = 0;
  for (const first of byRemainder.keys()) {
    cycles++;
    for (let remainder = first; byRemainder.has(remainder); remainder = (remainder + gain) % bet) {
      chains.push(reversed(byRemainder.get(remainder) ?? []));
      byRemainder.delete(remainder);
    }
  }
  return { order: chains.flat(), winsASweep: chains.length / cycles };
}

/** Every amount that the player could come to hold, as the states of a chain. */
function chainOf(
  { money, bet, goal }: Plan,
  win: number,
  payout: number,
): (MarkovChain & { amounts: Cents[] }) | undefined {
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
    amounts: sorted,
    start: sorted.indexOf(money),
    up: sorted.map((amount) => states.get(afterWin(amount)) ?? GOAL),
    down: sorted.map((amount) => states.get(afterLoss(amount)) ?? BROKE),
  };
}

/** Estimates the number of races, from the average gain or the random spread if that is faster. */
function roughRaces({ money, bet, goal }: Plan, win: number, payout: number): number {
  const drift = bet * (win * payout - (1 - win));
  const variance = win * (1 - win) * (bet * (payout + 1)) ** 2;
  return Math.min(
    (drift > 0 ? goal - money : money) / Math.abs(drift),
    (money * (goal - money)) / variance,
  );
}
