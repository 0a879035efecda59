import type { Roll } from "../chance/two-dice.ts";
import { describe } from "../formats/rules.ts";
import type { DiceRules } from "../games/dice/dice.ts";
import { counted } from "../input/plain-text.ts";
import { itemAt, sum } from "../lists.ts";
import { average } from "./figures.ts";

export function targetsText(rules: DiceRules): string {
  return `Rolling for ${describe(rules)}.`;
}

export function rollText([first, second]: Roll, number: number): string {
  return `Roll ${number}: ${first} and ${second}`;
}

export function matchText(rolls: number): string {
  return `A match! It took ${counted(rolls, "roll")}.`;
}

/** About the try that is on the table, by its place in `counts`. That is -1 until it is finished. */
export function triesText(counts: number[], shown: number): string {
  const mean = average(sum(counts) / counts.length);
  if (shown < 0)
    return `The last try that you finished took ${counted(itemAt(counts, counts.length - 1), "roll")}. Your average is ${mean}.`;
  const count = itemAt(counts, shown);
  const rolls = counted(count, "roll");
  const earlier = counts.slice(0, -1);
  if (shown < earlier.length) return `Try ${shown + 1} took ${rolls}. Your average is ${mean}.`;
  if (shown === 0)
    return `Your first try at these targets took ${rolls}. Will the next be quicker?`;
  const beaten = earlier.filter((other) => other > count).length;
  if (beaten === 0)
    return `That try took ${rolls}. You have been as quick before. Your average is ${mean}.`;
  const others = earlier.length === 1 ? "1 earlier try" : `${earlier.length} earlier tries`;
  return `With ${rolls}, your latest try was quicker than ${beaten} of ${others}. Your average is ${mean}.`;
}
