import { WeightedTable } from "../chance/weights.ts";
import type { SnailRules } from "../games/snails/rules.ts";
import { itemAt } from "../lists.ts";

/** All that the odds need to know of a snail. The weight is in lowest terms. */
export interface Rival {
  weight: number;
  steps: number;
}

/** Works something out for each snail against the others that can move. Equal snails share the work. */
export function forEachSnail<T>(
  rules: SnailRules,
  workOut: (snail: Rival, rivals: Rival[]) => T,
): T[] {
  const { weights } = new WeightedTable(rules.racers);
  const snails = rules.racers.map(({ steps }, place) => ({
    weight: itemAt(weights, place),
    steps,
  }));
  const known = new Map<string, T>();
  return snails.map((snail) => {
    const kind = `${snail.weight} ${snail.steps}`;
    const rivals = snails.filter((other) => other !== snail && other.weight > 0);
    const answer = known.get(kind) ?? workOut(snail, rivals);
    known.set(kind, answer);
    return answer;
  });
}
