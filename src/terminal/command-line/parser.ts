// Gives the commands and flags to commander, which reads the line.

import type { Command } from "commander";
import { version } from "../../../package.json";
import { quote } from "../../input/plain-text.ts";
import { msg, t } from "../../language/messages.ts";
import { listed } from "../../language/numbers.ts";
import { Refusal } from "../exit.ts";
import { type Declaration, GAME_COMMANDS, type Load, type TopCommand } from "./command-list.ts";
import { GLOBAL_FLAGS } from "./flag-list.ts";
import { HELP_HOOKS, withHelp } from "./help.ts";
import { TranslatedCommand } from "./usage-errors.ts";

const HELP = msg("Five classic games, and their true odds. With no command, opens the menu.");

export async function runCommandLine(args: string[]): Promise<void> {
  const program = withHelp(new TranslatedCommand("snailfair"), HELP)
    .version(version)
    .helpCommand(true)
    .exitOverride()
    .configureHelp(HELP_HOOKS);
  for (const flag of GLOBAL_FLAGS) program.addOption(flag);
  for (const command of await commandsFor(program, args)) add(program, command, command.load);
  await program.action(() => openMenu(program)).parseAsync(args, { from: "user" });
}

/** Declaring commands takes time. The menu needs none, and a line that names one needs no other. */
async function commandsFor(program: Command, args: string[]): Promise<TopCommand[]> {
  const { operands, unknown } = program.parseOptions(args);
  if (operands.length === 0 && unknown.length === 0) return [];
  const isNamed = ({ usage }: Declaration): boolean => usage.split(" ")[0] === operands[0];
  if (GAME_COMMANDS.some(isNamed)) return GAME_COMMANDS.filter(isNamed);
  const { TOOL_COMMANDS } = await import("./tool-list.ts");
  if (TOOL_COMMANDS.some(isNamed)) return TOOL_COMMANDS.filter(isNamed);
  const { EXERCISE_COMMANDS } = await import("./exercise-list.ts");
  if (EXERCISE_COMMANDS.some(isNamed)) return EXERCISE_COMMANDS.filter(isNamed);
  return [...GAME_COMMANDS, ...TOOL_COMMANDS, ...EXERCISE_COMMANDS];
}

function add(parent: Command, declaration: Declaration, load: Load): void {
  const { usage, help, flags = [], games, advice } = declaration;
  const command = withHelp(parent.command(usage), help);
  command.advice = advice;
  for (const flag of flags) command.addOption(flag);
  if (games) for (const game of games) add(command, game, load);
  else command.action(() => perform(command, load));
}

async function perform(command: Command, load: Load): Promise<void> {
  const { run } = await load();
  await run(command.optsWithGlobals(), command.args, command.name());
}

function openMenu(program: Command): Promise<void> {
  const [unknown] = program.args;
  if (unknown === undefined) return perform(program, () => import("../commands/menu.ts"));
  const names = program.commands.map((command) => command.name());
  throw new Refusal(
    t("There is no command {given}. Choose {names}.", {
      given: quote(unknown),
      names: listed(names, "or"),
    }),
  );
}
