// One game of chance, played straight to its result: what `--json` prints and the library returns.
import type { Roll } from "../chance/two-dice.ts";
import { Dice, type DiceRules } from "../games/dice/dice.ts";
import { Race } from "../games/race/race.ts";
import { namesOf, type Rules } from "../games/rules.ts";
import { snailRacer } from "../games/snails/race.ts";

/** Every result names its game and the rules as they were resolved. */
export interface Result<R extends Rules = Rules> {
  game: R["game"];
  rules: R;
}

interface Played {
  seed: string;
  turns: number;
}

/** `winners` is one name, several in a tie, or none if the race was called off. */
export type PlayResult<R extends Rules = Rules> = R extends DiceRules
  ? Result<R> & Played & { rolls: Roll[] }
  : Result<R> & Played & { winners: string[] };

/** For snails this is the first race that the seed gives. */
export function playResult(rules: Rules, seed: string): PlayResult {
  const named = (places: number[]): string[] =>
    places.map((place) => namesOf(rules)[place] as string);
  if (rules.game === "dice") {
    const rolls = new Dice(rules, seed).rollUntilMatch();
    return { game: "dice", rules, seed, turns: rolls.length, rolls };
  }
  if (rules.game === "snails") {
    const { winner, turns } = snailRacer(rules)(seed, 1);
    return { game: "snails", rules, seed, winners: named([winner]), turns: turns.length };
  }
  const { winners, turn } = new Race(rules, seed).finish();
  return { game: "race", rules, seed, winners: named(winners), turns: turn };
}
