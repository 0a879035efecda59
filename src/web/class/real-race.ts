// The rolls of a class's race with real dice. Its winner joins the class's results.

import { ownerOf } from "../../games/snails/dice.ts";
import { type SnailRace, stepsTaken } from "../../games/snails/race.ts";
import type { SnailRules } from "../../games/snails/rules.ts";
import { newTag } from "../tags.ts";
import { visit } from "../visit/visit.ts";
import { REAL_DICE } from "./labels.ts";
import type { ClassResults } from "./results.ts";

export function raceOf(rules: SnailRules, rolls: number[][]): SnailRace {
  const moves = rolls
    .map(([result = 0, ...faces]) => ({
      snail: ownerOf(rules, result),
      roll: faces.length > 0 ? faces : undefined,
    }))
    .filter(({ snail }) => snail >= 0);
  const race = { moves, turns: moves.length, winners: [] };
  const taken = stepsTaken(rules, race, race.turns);
  return {
    ...race,
    winners: rules.racers.flatMap(({ steps }, place) => (taken[place] === steps ? [place] : [])),
  };
}

/** Another tab may have rolled a moment ago. */
function latestRace(results: ClassResults): ClassResults["race"] {
  visit.classes.catchUp();
  return results.race;
}

export function roll(
  results: ClassResults,
  rules: SnailRules,
  rolled: number[],
  undone: number[][] = [],
): void {
  const before = latestRace(results).rolls;
  if (raceOf(rules, before).winners.length > 0) return;
  const rolls = [...before, rolled];
  const [outcome] = raceOf(rules, rolls).winners;
  const win = outcome === undefined ? undefined : countWin(results, outcome);
  results.setRace({ rolls, undone, win });
}

/** Returns the id of the entry. */
function countWin(results: ClassResults, outcome: number): string {
  const id = newTag();
  const { tag = newTag(), name = REAL_DICE } =
    results.groups.find(({ source }) => source === "dice") ?? {};
  results.enter({ kind: "dice", group: { tag, name }, outcome }, id);
  return id;
}

export function undoRoll(results: ClassResults, rules: SnailRules): void {
  const { rolls, undone, win } = latestRace(results);
  if (win && raceOf(rules, rolls).winners.length > 0) results.withdraw(win);
  results.setRace({ rolls: rolls.slice(0, -1), undone: [...undone, ...rolls.slice(-1)] });
}

export function redoRoll(results: ClassResults, rules: SnailRules): void {
  const { undone } = latestRace(results);
  const next = undone.at(-1);
  if (next) roll(results, rules, next, undone.slice(0, -1));
}

/** Takes back every roll, so that Redo can still bring them back one by one. */
export function restartRace(results: ClassResults): void {
  const { rolls, undone } = latestRace(results);
  results.setRace({ rolls: [], undone: [...undone, ...[...rolls].reverse()] });
}
