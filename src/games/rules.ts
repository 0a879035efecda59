// The three games of chance, seen together.
import { counted } from "../input/plain-text.ts";
import { type DiceRules, TARGET } from "./dice/dice.ts";
import { rangeFaults } from "./limits.ts";
import { MOUNTAINS, SPRINT } from "./race/presets.ts";
import { type RaceRules, raceFaults } from "./race/rules.ts";
import { CLASSIC, TWO_DICE } from "./snails/presets.ts";
import { type SnailRules, snailFaults } from "./snails/rules.ts";

/** The rules that a table can hold. */
export type TableRules = RaceRules | SnailRules;
export type Rules = TableRules | DiceRules;
export type RulesOf<Game extends Rules["game"]> = Extract<Rules, { game: Game }>;

/** Each game's first preset is its default. */
export const PRESETS: TableRules[] = [CLASSIC, TWO_DICE, MOUNTAINS, SPRINT];

export function presetsOf<Game extends TableRules["game"]>(game: Game): RulesOf<Game>[] {
  return PRESETS.filter((preset): preset is TableRules & RulesOf<Game> => preset.game === game);
}

export function findPreset(name: string): TableRules | undefined {
  return PRESETS.find((preset) => preset.name === name.trim().toLowerCase());
}

export function faultsOf(rules: Rules): string[] {
  if (rules.game === "race") return raceFaults(rules);
  if (rules.game === "snails") return snailFaults(rules);
  return [0, 1].flatMap((die) => rangeFaults(rules.targets[die] as number, TARGET));
}

/** The racers' names in the table's order. Dice have none. */
export function namesOf(rules: Rules): string[] {
  return rules.game === "dice" ? [] : rules.racers.map((racer) => racer.name);
}

/** Says which rules a result is for: "sprint (70 squares, 1 lap)". */
export function describe(rules: Rules): string {
  if (rules.game === "dice") {
    return `${rules.targets.join(" and ")}, in ${rules.ordered ? "that" : "either"} order`;
  }
  if (rules.game === "race") {
    return `${rules.name} (${counted(rules.length, "square")}, ${counted(rules.laps, "lap")})`;
  }
  const steps = rules.racers.map((snail) => snail.steps);
  const [least, most] = [Math.min(...steps), Math.max(...steps)];
  const track = `${least === most ? "" : `${least} to `}${counted(most, "step")}`;
  return `${rules.name} (${counted(steps.length, "snail")}, ${track})`;
}
