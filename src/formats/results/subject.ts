import type { Rules } from "../../games/rules.ts";
import { sum } from "../../lists.ts";
import { says } from "../sheets/words.ts";
import { countIn } from "./cells.ts";
import { racerFinder } from "./names.ts";
import { type Counted, outcomesOf } from "./tally.ts";

/** What a sheet is expected to hold. */
export interface Subject {
  rules: Rules;
  counted: Counted;
  /** Empty for Target Dice, whose outcomes are numbers of rolls. */
  outcomes: string[];
  /** The outcome that a cell names, or -1. */
  find(cell: string): number;
  /** By outcome, where they follow from the weights alone. Otherwise NaN, or 0 if it cannot happen. */
  chances: number[];
}

export function subjectOf(rules: Rules, counted: Counted): Subject {
  const known = new Map<string, number>();
  const outcomeOf = rules.racers ? racerFinder(rules, counted) : lengthIn;
  function find(cell: string): number {
    if (!known.has(cell)) known.set(cell, cell === "" ? -1 : outcomeOf(cell));
    return known.get(cell) ?? -1;
  }
  const snails = rules.game === "snails" ? rules.racers : [];
  const isEven = new Set(snails.map(({ weight, steps }) => `${weight} ${steps}`)).size === 1;
  const total =
    counted === "rolls" || isEven ? sum(snails.map(({ weight }) => weight)) : Number.NaN;
  const chances = snails.map(({ weight }) => weight && weight / total);
  return { rules, counted, outcomes: outcomesOf(rules), find, chances };
}

/** "12", or "12 rolls". */
function lengthIn(cell: string): number {
  const [, digits = cell, unit] = /^(\d+) (\D+)$/.exec(cell) ?? [];
  return (/\d/.test(digits) && (!unit || says(unit, "turns", "result")) && countIn(digits)) || -1;
}

/** The outcome that a cell names, or else each of those that it lists. */
export function gamesIn(cell: string, { find, outcomes }: Subject): number[] {
  if (find(cell) >= 0 || outcomes.length === 0) return [find(cell)];
  return cell.split(/[,;]/.test(cell) ? / ?[,;] ?/ : " ").map(find);
}
