// The commands that play no game. They are declared apart, so that a game starts without them.

import { msg } from "../../language/messages.ts";
import type { TopCommand } from "./command-list.ts";
import { DICE_RULES, JSON_OUTPUT, RACE_RULES, SNAIL_RULES } from "./flag-list.ts";
import {
  BANKROLL_FLAGS,
  COUNTED,
  CSV_FILE,
  MOST,
  READING,
  TRIAL_FLAGS,
  WEB_FLAGS,
} from "./tool-flags.ts";

export const TOOL_COMMANDS: TopCommand[] = [
  {
    usage: "web",
    help: msg("open the fair in a browser"),
    flags: WEB_FLAGS,
    load: () => import("../commands/web.ts"),
  },
  {
    usage: "odds",
    help: msg("calculate a game's true odds"),
    games: [
      {
        usage: "snails",
        help: msg("each snail's chance, and each bet's worth"),
        flags: [...SNAIL_RULES, ...BANKROLL_FLAGS, JSON_OUTPUT],
      },
      {
        usage: "race",
        help: msg("each racer's chance, and the race's length"),
        flags: [...RACE_RULES, JSON_OUTPUT],
      },
      {
        usage: "dice [A] [B]",
        help: msg("how many rolls a match takes"),
        flags: [...DICE_RULES, JSON_OUTPUT],
      },
    ],
    load: () => import("../commands/odds.ts"),
  },
  {
    usage: "simulate",
    help: msg("play a game many times, and sum it up"),
    games: [
      { usage: "snails", help: msg("many snail races"), flags: [...SNAIL_RULES, ...TRIAL_FLAGS] },
      {
        usage: "race",
        help: msg("many races of the tortoise and the hare"),
        flags: [...RACE_RULES, ...TRIAL_FLAGS],
      },
      {
        usage: "dice [A] [B]",
        help: msg("many games of dice"),
        flags: [...DICE_RULES, ...TRIAL_FLAGS],
      },
    ],
    load: () => import("../commands/simulate.ts"),
  },
  {
    usage: "compare",
    help: msg("hold your class's own results against the true odds"),
    games: [
      {
        usage: "snails <FILE...>",
        help: msg("winners, or rolls"),
        flags: [...SNAIL_RULES, COUNTED, ...READING, JSON_OUTPUT],
      },
      {
        usage: "race <FILE...>",
        help: msg("winners"),
        flags: [...RACE_RULES, ...READING, JSON_OUTPUT],
      },
      {
        usage: "dice <A> <B> <FILE...>",
        help: msg("the rolls that each game took"),
        flags: [...DICE_RULES, ...READING, JSON_OUTPUT],
      },
    ],
    load: () => import("../commands/compare.ts"),
  },
  {
    usage: "handicap",
    help: msg("find the steps that make a snail race most even"),
    flags: [...SNAIL_RULES, MOST, JSON_OUTPUT, CSV_FILE],
    load: () => import("../commands/handicap.ts"),
  },
  {
    usage: "rules [NAME|FILE]",
    help: msg("list the presets, or print a table as it was understood"),
    flags: [CSV_FILE],
    load: () => import("../commands/rules.ts"),
  },
];
