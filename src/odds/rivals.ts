import { WeightedTable } from "../chance/weights.ts";
import type { SnailRules } from "../games/snails/rules.ts";

/** All that the odds need to know of a snail. The weight is in lowest terms. */
export interface Rival {
  weight: number;
  steps: number;
}

/** Works something out for each snail against the others that can move. Twins share the work. */
export function forEachSnail<T>(
  rules: SnailRules,
  workOut: (snail: Rival, rivals: Rival[]) => T,
): T[] {
  const { weights } = new WeightedTable(rules.racers);
  const snails = rules.racers.map(({ steps }, place) => ({
    weight: weights[place] as number,
    steps,
  }));
  const known = new Map<string, T>();
  return snails.map((snail) => {
    const kind = `${snail.weight} ${snail.steps}`;
    const rivals = snails.filter((other) => other !== snail && other.weight > 0);
    if (!known.has(kind)) known.set(kind, workOut(snail, rivals));
    return known.get(kind) as T;
  });
}
