// What --help prints. Commands and flags are declared before the language is known, so their help is
// kept as messages, and is worded only when it is shown.

import type { Command, HelpConfiguration, Option } from "commander";
import { type Message, msg, worded } from "../../language/messages.ts";

const HELP = new Map<Command | Option, Message>();

export function withHelp<Item extends Command | Option>(item: Item, help: Message): Item {
  HELP.set(item, help);
  return item;
}

/** Commander adds `help`, --help and --version itself. */
const HELP_OF_HELP = msg("display help for command");
const HELP_OF_VERSION = msg("output the version number");

function helpOf(item: Command | Option): string {
  return worded(HELP.get(item) ?? (item.name() === "version" ? HELP_OF_VERSION : HELP_OF_HELP));
}

/** Commander names a part of the help by its English title. */
const TITLES: Record<string, Message> = {
  "Usage:": msg("Usage:"),
  "Options:": msg("Options:"),
  "Global Options:": msg("Global Options:"),
  "Commands:": msg("Commands:"),
};

/** The words that stand for what the user types, as in --out <FILE>. */
const PLACEHOLDERS: Record<string, Message> = {
  // Translators: in the help, a `usage` word stands for what the user types, as in --out <FILE>.
  options: msg("usage::options"),
  command: msg("usage::command"),
  CODE: msg("usage::CODE"),
  COMMAND: msg("usage::COMMAND"),
  CRITERION: msg("usage::CRITERION"),
  FILE: msg("usage::FILE"),
  FOLDER: msg("usage::FOLDER"),
  NAME: msg("usage::NAME"),
  PATH: msg("usage::PATH"),
  RACER: msg("usage::RACER"),
  ROLES: msg("usage::ROLES"),
  SECONDS: msg("usage::SECONDS"),
  SNAIL: msg("usage::SNAIL"),
  SQUARES: msg("usage::SQUARES"),
  STEPS: msg("usage::STEPS"),
  TEXT: msg("usage::TEXT"),
  VERSES: msg("usage::VERSES"),
  WHAT: msg("usage::WHAT"),
};

/** "--out <FILE>" as "--out <DATEI>". */
export function shownUsage(usage: string): string {
  return usage.replace(/\w+/g, (word) => (PLACEHOLDERS[word] ? worded(PLACEHOLDERS[word]) : word));
}

export const HELP_HOOKS: HelpConfiguration = {
  showGlobalOptions: true,
  commandDescription: helpOf,
  subcommandDescription: helpOf,
  optionDescription: helpOf,
  styleTitle: (title) => (TITLES[title] ? worded(TITLES[title]) : title),
  styleUsage: shownUsage,
  styleOptionTerm: shownUsage,
  styleSubcommandTerm: shownUsage,
};
