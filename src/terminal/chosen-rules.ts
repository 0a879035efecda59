// The rules that the flags ask for.

import { ruleArguments } from "../formats/commands.ts";
import { assumedText, findPreset, PRESETS } from "../formats/rules/rules.ts";
import { DICE_SCHEMA } from "../formats/rules/schemas/dice.ts";
import { RACE_SCHEMA } from "../formats/rules/schemas/race.ts";
import type { Schema, TableSchema } from "../formats/rules/schemas/schema.ts";
import { SNAIL_SCHEMA } from "../formats/rules/schemas/snails.ts";
import { applySettings } from "../formats/rules/settings.ts";
import type { SourcedRules } from "../formats/rules/source.ts";
import { askTargets, parseTargets } from "../games/dice/dialogue.ts";
import type { DiceRules } from "../games/dice/dice.ts";
import type { GameName, Rules, TableRules } from "../games/rules.ts";
import { formatMoney } from "../input/money.ts";
import { quote } from "../input/plain-text.ts";
import { t, worded } from "../language/messages.ts";
import { listed } from "../language/numbers.ts";
import { Refusal, required } from "./exit.ts";
import { bettingFrom, type Flags, namesFile } from "./flags.ts";
import { colours, note, onScreen, print, shellCommand } from "./output.ts";
import { converse, GOODBYE } from "./playing/converse.ts";

/** A preset or a table, with the flags that override it. */
export async function rulesFrom<R extends TableRules>(
  schema: TableSchema<R>,
  flags: Flags,
  playsIt = true,
): Promise<R> {
  const [usual] = schema.presets;
  const rules = flags.rules === undefined ? usual : await loadRules(flags.rules, schema.presets);
  if (!isLike(usual, rules)) {
    const mend = shellCommand(rules.game, ...ruleArguments(rules, true));
    throw new Refusal(
      t(
        "{game, select, race {{name} has rules for the tortoise and hare's race, not the snail races.} other {{name} has rules for the snail races, not the tortoise and hare's race.}} Try: {command}",
        { game: rules.game, name: rules.name, command: mend },
      ),
    );
  }
  const chosen = withFlags(rules, schema, flags);
  if (playsIt) noteAssumptions(chosen, flags);
  return chosen;
}

/** The course decides who the favourite is, so any part of it that nobody chose is pointed out. */
export function noteAssumptions(rules: SourcedRules, flags: Flags): void {
  const unstated = rules.file?.unstated.filter((name) => flags[name] === undefined) ?? [];
  const mend = listed(unstated.map((name) => `--${name}`));
  for (const text of assumedText(rules, unstated))
    note(
      `${worded(text)} ${t("To change it, give {flags}, or add that to the table.", { flags: mend })}`,
    );
  const lapsAreLeft = !rules.file && flags.length !== undefined && flags.laps === undefined;
  if (lapsAreLeft && rules.game === "race" && rules.laps > 1) {
    note(
      t(
        "This is {laps, plural, one {# lap} other {# laps}} of {length, plural, one {# square} other {# squares}}. For a single lap, add --laps 1.",
        { laps: rules.laps, length: rules.length },
      ),
    );
  }
}

function isLike<R extends Rules>(usual: R, rules: Rules): rules is R {
  return rules.game === usual.game;
}

function withFlags<R extends Rules>(rules: R, { settings }: Schema<R>, flags: Flags): R {
  return required(applySettings(rules, settings, ({ name }) => flags[name]?.toString()));
}

export async function loadRules(
  nameOrFile: string,
  offered: TableRules[] = PRESETS,
): Promise<TableRules> {
  if (namesFile(nameOrFile)) {
    return (await import("./files/table-file.ts")).readTableFile(nameOrFile);
  }
  const preset = findPreset(nameOrFile);
  if (preset) return preset;
  const names = listed(
    offered.map(({ name }) => name),
    "or",
  );
  throw new Refusal(
    t(
      "There is no preset called {given}. Choose {names}. A file's name needs a dot or a slash in it, as in ./mine.",
      { given: quote(nameOrFile), names },
    ),
  );
}

/** Asks for any target that is missing. Gives undefined, having said goodbye, if the input ends. */
export async function diceRulesFrom(flags: Flags, given: string[]): Promise<DiceRules | undefined> {
  const known = required(parseTargets(given));
  if (known.length < 2 && (flags.json || flags.csv)) {
    throw new Refusal(
      t("{flag} never asks, so give both targets, as in: {example}", {
        flag: flags.json ? "--json" : "--csv",
        example: "dice 3 4",
      }),
    );
  }
  const targets = await converse(askTargets(known));
  if (!targets) await print(GOODBYE);
  return targets && withFlags({ ...DICE_SCHEMA.presets[0], targets }, DICE_SCHEMA, flags);
}

export const CHOOSE_RULES: Record<
  GameName,
  (flags: Flags, words: string[]) => Promise<Rules | undefined>
> = {
  snails: (flags) => rulesFrom(SNAIL_SCHEMA, flags),
  race: (flags) => rulesFrom(RACE_SCHEMA, flags),
  dice: diceRulesFrom,
};

/** A command that uses the same rules: `before` the game's name, and `after` its rules. */
export function commandFor(
  rules: Rules,
  flags: Flags,
  before: string[],
  after: string[] = [],
): string {
  const money = flags.money === undefined ? [] : ["--money", formatMoney(flags.money)];
  return shellCommand(
    ...before,
    rules.game,
    ...ruleArguments(rules, bettingFrom(flags)),
    ...money,
    ...after,
  );
}

/** In a terminal, each game of chance ends by pointing to its odds. */
export async function suggestOdds(rules: Rules, flags: Flags): Promise<void> {
  if (onScreen)
    await print(
      colours.dim(
        t("See the true odds: {command}", { command: commandFor(rules, flags, ["odds"]) }),
      ),
    );
}
