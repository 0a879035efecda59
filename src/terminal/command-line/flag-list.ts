// The spelling, help and parser of each flag that a game takes. Those for rules follow from the settings.

import { LANGUAGES } from "virtual:languages";
import { Option } from "commander";
import { OPTIONS } from "../../formats/options.ts";
import { flagSettings, SCHEMAS } from "../../formats/rules/rules.ts";
import type { GameName } from "../../games/rules.ts";
import { STARTING_MONEY } from "../../games/snails/rules.ts";
import type { Parsed } from "../../input/parsed.ts";
import { ENGLISH } from "../../language/language.ts";
import { type Message, msg } from "../../language/messages.ts";
import { required } from "../exit.ts";
import { withHelp } from "./help.ts";
import { parseLanguage } from "./language.ts";

export function flag(
  spelling: string,
  help: Message,
  parse?: (text: string) => Parsed<unknown>,
): Option {
  const option = withHelp(new Option(spelling), help);
  return parse ? option.argParser((text) => required(parse(text), option.long)) : option;
}

export const GLOBAL_FLAGS = [
  flag("--seed <TEXT>", msg("any text; the same seed plays the same game"), OPTIONS.seed.parse),
  flag("--no-betting", msg("guess the winning snail, with no word of money")),
  // Translators: flags are typed as they are.
  flag("--guess", msg("the same as --no-betting")),
  flag(
    "--lang <CODE>",
    msg("the language: {codes} ({usual})", { codes: LANGUAGES.join(", "), usual: ENGLISH }),
    parseLanguage,
  ),
];
export const SPEED = flag(
  "--speed <S>",
  // Translators: "instant" is typed as it is.
  msg('a multiple of the normal pace, or "instant"'),
  OPTIONS.speed.parse,
);
const MONEY = flag(
  "--money <X>",
  msg("dollars to start with ({usual, number})", { usual: STARTING_MONEY / 100 }),
  OPTIONS.money.parse,
);
export const RHYMES = flag("--rhymes", msg("the ten traditional actions"));
export const JSON_OUTPUT = flag("--json", msg("print the result as one JSON object"));

function ruleFlags(game: GameName): Option[] {
  const [usual, ...others] = SCHEMAS[game].presets.flatMap(({ name }) => name ?? []);
  const settings = flagSettings(game)
    .filter(({ only }) => only !== "argument")
    .map(({ name, argument, help }) =>
      flag(argument ? `--${name} <${argument}>` : `--${name}`, help),
    );
  if (!usual) return settings;
  const help = msg("{usual} (the default), {others}, or a table of your own", {
    usual,
    others: others.join(", "),
  });
  return [flag("--rules <NAME|FILE>", help), ...settings];
}

export const SNAIL_RULES: Option[] = [...ruleFlags("snails"), MONEY];
export const RACE_RULES: Option[] = ruleFlags("race");
export const DICE_RULES: Option[] = ruleFlags("dice");

export const TRACE = flag(
  "--trace",
  msg("print every racer's square on every tick, as CSV"),
).conflicts("json");
export const TRACE_FILE = flag(
  "--out <FILE>",
  msg("write the trace there, so that a spreadsheet opens it"),
)
  .implies({ trace: true })
  .conflicts("json");
