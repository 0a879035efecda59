// The commands that play a game. tool-list.ts has the others.
// Each is loaded only when it is used, to keep the start quick.

import type { Option } from "commander";
import { type Message, msg } from "../../language/messages.ts";
import type { Flags } from "../flags.ts";
import {
  DICE_RULES,
  JSON_OUTPUT,
  RACE_RULES,
  RHYMES,
  SNAIL_RULES,
  SPEED,
  TRACE,
  TRACE_FILE,
} from "./flag-list.ts";

export interface Declaration {
  usage: string;
  help: Message;
  flags?: Option[];
  /** What to do instead, for someone who gives it words that it does not take. */
  advice?: Message;
  /** A command such as `odds` has one of its own for each game. */
  games?: Declaration[];
}

export type Load = () => Promise<{
  /** `words` are the command's arguments, and `name` is its own: for `odds race`, the game's. */
  run(flags: Flags, words: string[], name: string): Promise<void>;
}>;

export type TopCommand = Declaration & { load: Load };

export const GAME_COMMANDS: TopCommand[] = [
  {
    usage: "snails",
    help: msg("Snail Races"),
    flags: [...SNAIL_RULES, SPEED],
    load: () => import("../commands/snails.ts"),
  },
  {
    usage: "race",
    help: msg("Tortoise and Hare"),
    flags: [...RACE_RULES, SPEED, JSON_OUTPUT, TRACE, TRACE_FILE],
    load: () => import("../commands/race.ts"),
  },
  {
    usage: "ants [VERSES]",
    help: msg("The Ants Go Marching"),
    flags: [RHYMES],
    load: () => import("../commands/ants.ts"),
  },
  {
    usage: "words [FILE...]",
    help: msg("Word Statistics, of what you type or of files"),
    flags: [JSON_OUTPUT],
    load: () => import("../commands/words.ts"),
  },
  {
    usage: "dice [A] [B]",
    help: msg("Target Dice"),
    flags: [...DICE_RULES, SPEED, JSON_OUTPUT],
    load: () => import("../commands/dice.ts"),
  },
];
