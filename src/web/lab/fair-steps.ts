import type { SnailRules } from "../../games/snails/rules.ts";

/** With the total of two dice, this is the shortest track that brings the gap below 2 points. */
const ROOM_TO_BE_FAIR = 20;

/**
 * The most steps that the page gives a snail to make a race fair, unless told otherwise. Steps are
 * whole numbers, so a short track cannot make up for unequal chances of moving.
 */
export function usualMostSteps({ racers }: SnailRules): number {
  const longest = Math.max(...racers.map(({ steps }) => steps));
  const weights = new Set(racers.map(({ weight }) => weight).filter((weight) => weight > 0));
  return weights.size === 1 ? longest : Math.max(longest, ROOM_TO_BE_FAIR);
}
