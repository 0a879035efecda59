// The race's two rules. Play calls them, and odds and simulation read a table compiled from them.
import { itemAt } from "../../lists.ts";
import { finishDistance, lapDistance, type RaceRules } from "./rules.ts";

/**
 * The distance after a move. A move stops at either end of the current lap. The end of one lap is
 * the start of the next, so a racer that has finished a lap cannot slip back into it.
 */
export function step(rules: RaceRules, distance: number, squares: number): number {
  const lapStart = distance - (distance % lapDistance(rules));
  const lapEnd = lapStart + lapDistance(rules);
  return Math.min(Math.max(distance + squares, lapStart), lapEnd);
}

/** Who has won, once everyone has moved: nobody yet, one racer, or several in a tie. */
export function judge(rules: RaceRules, distances: readonly number[]): number[] {
  const places = distances.map((_, place) => place);
  const finished = places.filter((place) => itemAt(distances, place) >= finishDistance(rules));
  const takesTies = finished.filter(
    (place) => rules.ties !== undefined && rules.racers[place]?.name === rules.ties,
  );
  return takesTies.length > 0 ? takesTies : finished;
}
