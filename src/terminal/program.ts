// Every command. Each is loaded only when it is used, to keep the start quick.

import { Command, type Option } from "commander";
import { version } from "../../package.json";
import { quote } from "../input/plain-text.ts";
import { listed } from "../language/numbers.ts";
import { Refusal } from "./exit.ts";
import {
  BANKROLL_FLAGS,
  CARD,
  CHECK_FLAGS,
  COUNTED,
  CSV_FILE,
  JSON_OUTPUT,
  MARK_FLAGS,
  MONEY,
  MOST,
  RACER_LABELS,
  READING,
  RHYMES,
  ruleFlags,
  SEED,
  SPEED,
  TRACE,
  TRACE_FILE,
  TRIAL_FLAGS,
  WEB_FLAGS,
} from "./flag-list.ts";
import type { Flags } from "./flags.ts";
import { note } from "./output.ts";

type Load = () => Promise<{
  /** `words` are the command's arguments, and `name` is its own: for `odds race`, the game's. */
  run(flags: Flags, words: string[], name: string): Promise<void>;
}>;

export const program: Command = new Command("snailfair")
  .description("Five classic games, and their true odds. With no command, opens the menu.")
  .version(version)
  .addOption(SEED)
  .option("--no-betting", "guess the winning snail, with no word of money")
  .option("--guess", "the same as --no-betting")
  .helpCommand(true)
  .exitOverride()
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({
    outputError: (text) => note(`snailfair: ${text.slice("error: ".length).trimEnd()}`),
  })
  .showHelpAfterError("Add --help to see what can be given.");

async function perform(command: Command, load: Load): Promise<void> {
  const { run } = await load();
  await run(command.optsWithGlobals(), command.args, command.name());
}

function add(parent: Command, usage: string, help: string, flags: Option[], load: Load): void {
  const command = parent.command(usage).description(help);
  for (const flag of flags) command.addOption(flag);
  command.action(() => perform(command, load));
}

const SNAIL_RULES = [...ruleFlags("snails"), MONEY];
const RACE_RULES = ruleFlags("race");
const DICE_RULES = ruleFlags("dice");

add(
  program,
  "snails",
  "Snail Races",
  [...SNAIL_RULES, SPEED],
  () => import("./commands/snails.ts"),
);
add(
  program,
  "race",
  "Tortoise and Hare",
  [...RACE_RULES, SPEED, JSON_OUTPUT, TRACE, TRACE_FILE],
  () => import("./commands/race.ts"),
);
add(program, "ants [VERSES]", "The Ants Go Marching", [RHYMES], () => import("./commands/ants.ts"));
add(
  program,
  "words [FILE...]",
  "Word Statistics, of what you type or of files",
  [JSON_OUTPUT],
  () => import("./commands/words.ts"),
);
add(
  program,
  "dice [A] [B]",
  "Target Dice",
  [...DICE_RULES, SPEED, JSON_OUTPUT],
  () => import("./commands/dice.ts"),
);
add(program, "web", "open the fair in a browser", WEB_FLAGS, () => import("./commands/web.ts"));

const odds = program.command("odds").description("calculate a game's true odds");
const loadOdds: Load = () => import("./commands/odds.ts");
add(
  odds,
  "snails",
  "each snail's chance, and each bet's worth",
  [...SNAIL_RULES, ...BANKROLL_FLAGS, JSON_OUTPUT],
  loadOdds,
);
add(
  odds,
  "race",
  "each racer's chance, and the race's length",
  [...RACE_RULES, JSON_OUTPUT],
  loadOdds,
);
add(odds, "dice [A] [B]", "how many rolls a match takes", [...DICE_RULES, JSON_OUTPUT], loadOdds);

const simulate = program.command("simulate").description("play a game many times, and sum it up");
const loadSimulate: Load = () => import("./commands/simulate.ts");
add(simulate, "snails", "many snail races", [...SNAIL_RULES, ...TRIAL_FLAGS], loadSimulate);
add(
  simulate,
  "race",
  "many races of the tortoise and the hare",
  [...RACE_RULES, ...TRIAL_FLAGS],
  loadSimulate,
);
add(simulate, "dice [A] [B]", "many games of dice", [...DICE_RULES, ...TRIAL_FLAGS], loadSimulate);

const check = program
  .command("check")
  .description("check a program of your own, from what it prints");
const loadCheck: Load = () => import("./commands/check.ts");
add(
  check,
  "race [PATH...]",
  "from files or folders of output, or with --run",
  [...RACE_RULES, RACER_LABELS, ...CHECK_FLAGS],
  loadCheck,
);
add(
  check,
  "dice [A] [B] [PATH...]",
  "from its rolls; the targets A and B may be left out",
  [...DICE_RULES, ...CHECK_FLAGS],
  loadCheck,
);
add(
  check,
  "ants [VERSES] [PATH...]",
  "from its song; the number of verses may be left out",
  CHECK_FLAGS,
  loadCheck,
);
add(check, "snails", "by playing it, with --run", [...SNAIL_RULES, ...CHECK_FLAGS], loadCheck);
add(check, "words", "by hand, with --card", [CARD], loadCheck);

const mark = program
  .command("mark")
  .description("build, run and mark a class's programs, from a zip or a folder");
const loadMark: Load = () => import("./commands/mark.ts");
add(mark, "race <PATH...>", "the tortoise and the hare", [...RACE_RULES, ...MARK_FLAGS], loadMark);
add(
  mark,
  "snails <PATH...>",
  "snail races, by playing them",
  [...SNAIL_RULES, ...MARK_FLAGS],
  loadMark,
);

const compare = program
  .command("compare")
  .description("hold your class's own results against the true odds");
const loadCompare: Load = () => import("./commands/compare.ts");
add(
  compare,
  "snails <FILE...>",
  "winners, or rolls",
  [...SNAIL_RULES, COUNTED, ...READING, JSON_OUTPUT],
  loadCompare,
);
add(compare, "race <FILE...>", "winners", [...RACE_RULES, ...READING, JSON_OUTPUT], loadCompare);
add(
  compare,
  "dice <A> <B> <FILE...>",
  "the rolls that each game took",
  [...DICE_RULES, ...READING, JSON_OUTPUT],
  loadCompare,
);

add(
  program,
  "handicap",
  "find the steps that make a snail race most even",
  [...SNAIL_RULES, MOST, JSON_OUTPUT, CSV_FILE],
  () => import("./commands/handicap.ts"),
);

add(
  program,
  "rules [NAME|FILE]",
  "list the presets, or print a table as it was understood",
  [CSV_FILE],
  () => import("./commands/rules.ts"),
);

// Set last, so that the commands above do not inherit it and still refuse stray arguments.
program.allowExcessArguments().action(() => {
  const [unknown] = program.args;
  if (unknown === undefined) return perform(program, () => import("./commands/menu.ts"));
  const names = program.commands.map((command) => command.name());
  throw new Refusal(`There is no command ${quote(unknown)}. Choose ${listed(names, "or")}.`);
});
