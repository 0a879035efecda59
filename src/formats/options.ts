// Options change how a game is shown or studied, and not its rules. Each is declared once, for
// flags, links and fields alike.

import { VERSES } from "../games/ants/ants.ts";
import { type Cents, formatMoney, parseMoney } from "../input/money.ts";
import { parseWhole } from "../input/numbers.ts";
import { accept, type Parsed, refuse } from "../input/parsed.ts";
import { quote } from "../input/plain-text.ts";
import { msg } from "../language/messages.ts";
import { parseShared, type SharedResults, writeShared } from "./links/results.ts";
import { parseSent, type Sent, writeSent } from "./links/sent.ts";
import { RACERS, TRIALS } from "./rules/limits.ts";

export interface Options {
  seed?: string;
  guess?: boolean;
  speed?: number;
  money?: Cents;
  verses?: number;
  rhymes?: boolean;
  /** A lab runs this many trials as it opens. */
  trials?: number;
  /** A lab shows this trial in the game's own view. */
  watch?: number;
  bet?: Cents;
  goal?: Cents;
  pick?: number;
  /** The checker holds a race to the rules' own course, and does not tell it from the output. */
  exact?: boolean;
  /** The snails are moved by dice that the class rolls. */
  real?: boolean;
  /** A lab adds these to the class's own. */
  results?: SharedResults;
  /** When each group's results last changed, and their order. */
  sent?: Sent;
}

export type OptionName = keyof Options;

export interface OptionFormat<T> {
  parse(text: string): Parsed<T>;
  /** `String`, unless it is given. */
  write?(value: T): string;
  /** Left out wherever betting is off. */
  money?: boolean;
}

const SWITCH: OptionFormat<boolean> = { parse: parseSwitch, write: () => "1" };
const AMOUNT: OptionFormat<Cents> = { parse: parseMoney, write: formatMoney, money: true };

export const OPTIONS: { [Name in OptionName]-?: OptionFormat<Required<Options>[Name]> } = {
  seed: { parse: parseSeed },
  guess: SWITCH,
  speed: { parse: parseSpeed, write: (speed) => (Number.isFinite(speed) ? `${speed}` : "instant") },
  money: AMOUNT,
  verses: { parse: (text) => parseWhole(text, VERSES) },
  rhymes: SWITCH,
  exact: SWITCH,
  real: SWITCH,
  results: { parse: parseShared, write: writeShared },
  sent: { parse: parseSent, write: writeSent },
  trials: { parse: (text) => parseWhole(text, TRIALS) },
  watch: { parse: (text) => parseWhole(text, { ...TRIALS, what: msg("A trial's number") }) },
  bet: AMOUNT,
  goal: AMOUNT,
  pick: {
    parse: (text) => parseWhole(text, { ...RACERS, what: msg("The snail to pick"), least: 1 }),
  },
};

/** Undefined for an option that need not be written. */
export function optionText(options: Options, name: OptionName): string | undefined {
  const { write = String, money }: OptionFormat<unknown> = OPTIONS[name];
  const value = options[name];
  return value === undefined || value === false || (money && options.guess)
    ? undefined
    : write(value);
}

/** A multiple of the normal pace. "instant" is Infinity. */
function parseSpeed(text: string): Parsed<number> {
  if (text.trim().toLowerCase() === "instant") return accept(Number.POSITIVE_INFINITY);
  const speed = Number(/^(\d+|\d*\.\d+)x?$/i.exec(text.trim())?.[1]);
  if (speed > 0) return accept(speed);
  return refuse(
    "bad-speed",
    'The speed must be a number above 0, such as 4 or 0.5, or "instant", not {typed}.',
    { typed: quote(text) },
  );
}

function parseSeed(text: string): Parsed<string> {
  // A blank seed could not be shown or copied, and is usually a script's unset variable.
  return text.trim() === ""
    ? refuse("blank-seed", "The seed is blank. Any other text will do.")
    : accept(text.trim());
}

/** A switch in a link. Its name alone, with no value, turns it on. */
export function parseSwitch(text: string): Parsed<boolean> {
  if (/^(|1|true|yes)$/i.test(text)) return accept(true);
  return /^(0|false|no)$/i.test(text)
    ? accept(false)
    : refuse("bad-switch", "A switch is 1 or 0, not {typed}.", { typed: quote(text) });
}

/** Where nobody is asked: on the page, and when a program is run to be checked. */
export const USUAL_VERSES = 10;
