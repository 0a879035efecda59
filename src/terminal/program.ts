// Every command and flag. The heavier commands are loaded only when used, to keep the start quick.

import { Command } from "commander";
import { version } from "../../package.json";
import { listed, quote } from "../input/plain-text.ts";
import * as ants from "./commands/ants.ts";
import * as dice from "./commands/dice.ts";
import { run as openMenu } from "./commands/menu.ts";
import * as race from "./commands/race.ts";
import * as snails from "./commands/snails.ts";
import * as words from "./commands/words.ts";
import { Refusal } from "./exit.ts";
import type { Flags } from "./flags.ts";
import { releaseInput } from "./input.ts";
import { note } from "./output.ts";

interface Runner {
  run(flags: Flags, words: string[], name: string): Promise<void>;
}
type Load = () => Runner | Promise<Runner>;
type Flag = [spelling: string, help: string];

const SPEED: Flag = ["--speed <S>", 'a multiple of the normal pace, or "instant"'];
const JSON_OUTPUT: Flag = ["--json", "print the result as one JSON object"];
const SNAIL_RULES: Flag[] = [
  ["--rules <NAME|FILE>", "classic (the default), two-dice, or a table of your own"],
  ["--steps <N>", "steps to the finish, 1 to 100"],
  ["--money <X>", "dollars to start with (200)"],
  ["--payout <N>", "a win adds N times the bet (the number of snails less one)"],
];
const RACE_RULES: Flag[] = [
  ["--rules <NAME|FILE>", "mountains (the default), sprint, or a table of your own"],
  ["--length <SQUARES>", "squares in the course, 2 to 10,000"],
  ["--laps <N>", "laps, 1 to 20"],
];
const DICE_RULES: Flag[] = [["--ordered", "the first die must show A and the second B"]];
const WEB_FLAGS: Flag[] = [
  ["--port <N>", "the port to serve on; 0 takes any free one"],
  ["--no-open", "print the address without opening a browser"],
  ["--out <FILE>", "write the page as one HTML file, and serve nothing"],
];
const BANKROLL_FLAGS: Flag[] = [
  ["--bet <X>", "with --goal: the stake on every race"],
  ["--goal <Y>", "with --bet: the chance of reaching Y before going broke"],
  ["--pick <SNAIL>", "the snail to back, by name or number (the first)"],
];
const TRIAL_FLAGS: Flag[] = [
  ["--trials <N>", "how many games to play, up to 100,000,000 (10,000)"],
  ["--threads <N>", "how many threads to use (one a core); results are the same"],
  ["--csv", "print a row for each trial"],
  JSON_OUTPUT,
];

export const program: Command = new Command("snailfair")
  .description("Five classic games, and their true odds. With no command, opens the menu.")
  .version(version)
  .option("--seed <TEXT>", "any text; the same seed plays the same game")
  .option("--no-betting", "guess the winning snail, with no word of money")
  .option("--guess", "the same as --no-betting")
  .helpCommand(true)
  .exitOverride()
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ outputError: (text) => note(text.replace(/^error:/, "snailfair:").trimEnd()) })
  .showHelpAfterError("Add --help to see what can be given.");

async function perform(command: Command, load: Load): Promise<void> {
  const { run } = await load();
  try {
    await run(command.optsWithGlobals(), command.args, command.name());
  } finally {
    releaseInput();
  }
}

function add(parent: Command, usage: string, help: string, flags: Flag[], load: Load): void {
  const command = parent.command(usage).description(help);
  for (const flag of flags) command.option(...flag);
  command.action(() => perform(command, load));
}

add(program, "snails", "Snail Races", [...SNAIL_RULES, SPEED], () => snails);
add(program, "race", "Tortoise and Hare", [...RACE_RULES, SPEED, JSON_OUTPUT], () => race);
add(
  program,
  "ants [VERSES]",
  "The Ants Go Marching",
  [["--rhymes", "the ten traditional actions"]],
  () => ants,
);
add(
  program,
  "words [FILE...]",
  "Word Statistics, of what you type or of files",
  [JSON_OUTPUT],
  () => words,
);
add(program, "dice [A] [B]", "Target Dice", [...DICE_RULES, SPEED, JSON_OUTPUT], () => dice);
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

add(
  program,
  "rules [NAME|FILE]",
  "list the presets, or print a table as it was understood",
  [],
  () => import("./commands/rules.ts"),
);

// Set last, so that the commands above do not inherit it and still refuse stray arguments.
program.allowExcessArguments().action(() => {
  const [unknown] = program.args;
  if (unknown === undefined) return perform(program, () => ({ run: openMenu }));
  const names = program.commands.map((command) => command.name());
  throw new Refusal(`There is no command ${quote(unknown)}. Choose ${listed(names, "or")}.`);
});
