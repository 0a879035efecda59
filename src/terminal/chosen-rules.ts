// The rules that the flags ask for.

import { command, ruleArguments } from "../formats/commands.ts";
import { applySettings } from "../formats/settings.ts";
import { askTargets, parseTargets } from "../games/dice/dialogue.ts";
import type { DiceRules } from "../games/dice/dice.ts";
import {
  findPreset,
  presetsOf,
  type Rules,
  type RulesOf,
  type TableRules,
} from "../games/rules.ts";
import { listed, quote } from "../input/plain-text.ts";
import { converse, GOODBYE } from "./converse.ts";
import { Refusal, required } from "./exit.ts";
import { bettingFrom, type Flags } from "./flags.ts";
import { colours, onScreen, print } from "./output.ts";

/** A preset or a table, with the flags that override it. */
export async function rulesFrom<Game extends TableRules["game"]>(
  game: Game,
  flags: Flags,
): Promise<RulesOf<Game>> {
  const rules =
    flags.rules === undefined
      ? (presetsOf(game)[0] as TableRules)
      : await loadRules(flags.rules, game);
  if (rules.game !== game) {
    const mend = command(rules.game, "--rules", flags.rules ?? "");
    throw new Refusal(
      `${rules.name} has rules for ${GAME_NAMES[rules.game]}, not ${GAME_NAMES[game]}. Try: ${mend}`,
    );
  }
  return required(applySettings(rules, flags)) as RulesOf<Game>;
}

const GAME_NAMES = { race: "the tortoise and hare's race", snails: "the snail races" };

export async function loadRules(
  nameOrFile: string,
  game?: TableRules["game"],
): Promise<TableRules> {
  if (nameOrFile === "-" || /[./\\]/.test(nameOrFile)) {
    return (await import("./table-file.ts")).readTableFile(nameOrFile);
  }
  const preset = findPreset(nameOrFile);
  if (preset) return preset;
  const names = (game ? [game] : (["snails", "race"] as const)).flatMap((each) =>
    presetsOf(each).map(({ name }) => name),
  );
  throw new Refusal(
    `There is no preset called ${quote(nameOrFile)}. Choose ${listed(names, "or")}. A file's name needs a dot or a slash in it, as in ./mine.`,
  );
}

/** Asks for any target that is missing. Gives undefined, having said goodbye, if the input ends. */
export async function diceRulesFrom(flags: Flags, given: string[]): Promise<DiceRules | undefined> {
  const known = required(parseTargets(given));
  if (known.length < 2 && (flags.json || flags.csv)) {
    throw new Refusal(
      `--${flags.json ? "json" : "csv"} never asks, so give both targets, as in: dice 3 4`,
    );
  }
  const targets = await converse(askTargets(known));
  if (!targets) await print(GOODBYE);
  return targets && { game: "dice", targets, ordered: flags.ordered ?? false };
}

export function anyRulesFrom(
  game: Rules["game"],
  flags: Flags,
  targets: string[],
): Promise<Rules | undefined> {
  return game === "dice" ? diceRulesFrom(flags, targets) : rulesFrom(game, flags);
}

/** The arguments with which another command would use the same rules. */
export function sameRules(rules: Rules, flags: Flags): string[] {
  return ruleArguments(rules, bettingFrom(flags), flags.rules ?? "");
}

/** In a terminal, each game of chance ends by pointing to its odds. */
export async function suggestOdds(rules: Rules, flags: Flags): Promise<void> {
  if (!onScreen) return;
  await print(
    colours.dim(`See the true odds: ${command("odds", rules.game, ...sameRules(rules, flags))}`),
  );
}
