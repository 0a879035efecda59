// Commander's errors, in the language spoken. It has no setting for their words, but it has a method
// for each kind of mistake, which is given the values. Those methods are private, so a test tries each.

import { Command, type Option } from "commander";
import { type Message, t, worded } from "../../language/messages.ts";
import { Refusal } from "../exit.ts";
import { shownUsage } from "./help.ts";

declare module "commander" {
  interface Command {
    advice?: Message;
    unknownOption(flag: string): void;
    unknownCommand(): void;
  }
}

export class TranslatedCommand extends Command {
  override createCommand(name?: string): Command {
    return new TranslatedCommand(name);
  }

  /** Any error that is not worded below stays English. */
  override error(message: string): never {
    throw new Refusal(message);
  }

  missingArgument(name: string): never {
    throw misuse(t("missing required argument ''{name}''", { name: shownUsage(name) }));
  }

  optionMissingArgument({ flags }: Option): never {
    throw misuse(t("option ''{flag}'' argument missing", { flag: shownUsage(flags) }));
  }

  _conflictingOption(one: Option, other: Option): never {
    throw misuse(
      t("option ''{one}'' cannot be used with option ''{other}''", {
        one: shownUsage(one.flags),
        other: shownUsage(other.flags),
      }),
    );
  }

  _excessArguments({ length: given }: string[]): void {
    // The program itself takes any word, so that it can say which commands there are.
    if (!this.parent) return;
    if (this.advice) throw misuse(worded(this.advice));
    throw misuse(
      t(
        "too many arguments for ''{command}''. Expected {expected, plural, one {# argument} other {# arguments}} but got {given}.",
        { command: this.name(), expected: this.registeredArguments.length, given },
      ),
    );
  }

  override unknownOption(flag: string): never {
    const help = this.createHelp();
    const options = [...help.visibleOptions(this), ...help.visibleGlobalOptions(this)];
    const names = options.flatMap(({ long }) => long ?? []);
    throw misuse(
      t("unknown option ''{flag}''", { flag }),
      ...suggestion(names, () => super.unknownOption(flag)),
      // In `check --run "java Race"` the flag is right, and the exercise is missing.
      ...(this.commands.length > 0 ? adviceOf(this) : []),
    );
  }

  override unknownCommand(): never {
    const commands = this.createHelp().visibleCommands(this);
    const names = commands.map((command) => command.name());
    throw misuse(
      t("unknown command ''{command}''", { command: this.args[0] ?? "" }),
      ...suggestion(names, () => super.unknownCommand()),
      ...adviceOf(this),
    );
  }
}

function adviceOf({ advice }: Command): string[] {
  return advice ? [worded(advice)] : [];
}

function misuse(...lines: string[]): Refusal {
  // Translators: flags are typed as they are.
  return new Refusal([...lines, t("Add --help to see what can be given.")].join("\n"));
}

/** Commander gives the names that it finds similar only in its error, after the quoted mistake. */
function suggestion(names: string[], fail: () => void): string[] {
  let similar: string[] = [];
  try {
    fail();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const words = error.message.slice(error.message.lastIndexOf("'")).split(/[\s,?]/);
    similar = words.filter((word) => names.includes(word));
  }
  if (similar.length === 0) return [];
  return [
    t("{count, plural, one {(Did you mean {names}?)} other {(Did you mean one of {names}?)}}", {
      count: similar.length,
      names: similar.join(", "),
    }),
  ];
}
