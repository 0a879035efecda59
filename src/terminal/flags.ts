// From the command line's flags, which are text, to values that cannot be wrong.
import { freshSeed } from "../chance/seeds.ts";
import { parseSeed, parseSpeed } from "../formats/settings.ts";
import { STARTING_MONEY } from "../games/snails/rules.ts";
import { type Cents, parseMoney } from "../input/money.ts";
import { Refusal, required } from "./exit.ts";
import { note } from "./output.ts";

type Valued = "seed" | "speed" | "rules" | "length" | "laps" | "steps" | "payout" | "money";
type MoreValued = "bet" | "goal" | "pick" | "trials" | "threads" | "port" | "out";
type Switch = "betting" | "guess" | "json" | "csv" | "ordered" | "rhymes" | "open";

export type Flags = Partial<Record<Valued | MoreValued, string> & Record<Switch, boolean>>;

export function seedFrom(flags: Flags): string {
  if (flags.seed !== undefined) return required(parseSeed(flags.seed), "--seed");
  // Node seeds Math.random from the system, and loading `crypto` would slow the start.
  return freshSeed(Math.random);
}

/** Every command that draws shows its seed, so that any game can be played again. */
export function announceSeed(flags: Flags): string {
  const seed = seedFrom(flags);
  note(`Seed: ${seed}`);
  return seed;
}

export function speedFrom(flags: Flags): number {
  return required(parseSpeed(flags.speed ?? "1"), "--speed");
}

export function bettingFrom(flags: Flags): boolean {
  if (flags.betting !== false && !flags.guess) return true;
  const stray = (["money", "payout", "bet", "goal", "pick"] as const).find(
    (flag) => flags[flag] !== undefined,
  );
  if (stray) throw new Refusal(`--${stray} has no meaning in the guessing game. Leave it out.`);
  return false;
}

export function moneyFrom(flags: Flags): Cents {
  return flags.money === undefined ? STARTING_MONEY : required(parseMoney(flags.money), "--money");
}
