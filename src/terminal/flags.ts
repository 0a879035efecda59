// What a command is told by its flags, which command-line/parser.ts has already parsed.

import { freshSeed } from "../chance/seeds.ts";
import type { Options } from "../formats/options.ts";
import type { Role } from "../formats/results/reading.ts";
import type { Counted } from "../formats/results/tally.ts";
import type { Cents } from "../input/money.ts";
import { t } from "../language/messages.ts";
import { Refusal } from "./exit.ts";
import { note } from "./output.ts";

export interface Flags
  extends Pick<Options, "seed" | "speed" | "money" | "rhymes" | "trials" | "goal" | "guess"> {
  lang?: string;
  rules?: string;
  betting?: boolean;
  bet?: Cents | "all";
  pick?: string;
  threads?: number;
  port?: number;
  out?: string;
  open?: boolean;
  json?: boolean;
  csv?: boolean;
  points?: string;
  byHand?: string;
  gradebook?: string;
  column?: string;
  feedback?: boolean;
  proposed?: boolean;
  one?: boolean;
  unconfined?: boolean;
  user?: string;
  run?: string;
  runs?: number;
  input?: string;
  timeout?: number;
  of?: Counted;
  columns?: Role[];
  across?: boolean;
  skipRows?: number[];
  skipColumns?: number[];
  sheet?: string[];
  most?: number;
  /** The settings of the rules, still as text: some make sense only beside the rules they change. */
  [setting: string]: unknown;
}

/** Rules are named by a preset or by a file. */
export function namesFile(nameOrFile: string): boolean {
  return nameOrFile === "-" || /[./\\]/.test(nameOrFile);
}

export function seedFrom(flags: Flags): string {
  // Node seeds Math.random from the system, and loading `crypto` would slow the start.
  return flags.seed ?? freshSeed(Math.random);
}

/** Every command that draws shows its seed, so that any game can be played again. */
export function announceSeed(flags: Flags): string {
  const seed = seedFrom(flags);
  note(t("Seed: {seed}", { seed }));
  return seed;
}

/** Commander's `conflicts` cannot check this, since --no-betting belongs to the parent command. */
export function bettingFrom(flags: Flags): boolean {
  if (flags.betting !== false && !flags.guess) return true;
  const stray = ["money", "payout", "bet", "goal", "pick"].find(
    (flag) => flags[flag] !== undefined,
  );
  if (stray)
    throw new Refusal(
      t("{flag} has no meaning in the guessing game. Leave it out.", { flag: `--${stray}` }),
    );
  return false;
}
