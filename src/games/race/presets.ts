import { term } from "../../language/terms.ts";
import type { RaceRules, Racer } from "./rules.ts";

const racers: Racer[] = [
  {
    name: term("Tortoise"),
    moves: [
      { name: term("Fast plod"), weight: 5, squares: 3 },
      { name: term("Slip"), weight: 2, squares: -6 },
      { name: term("Slow plod"), weight: 3, squares: 1 },
    ],
  },
  {
    name: term("Hare"),
    moves: [
      { name: term("Sleep"), weight: 2, squares: 0 },
      { name: term("Big hop"), weight: 2, squares: 9 },
      { name: term("Big slip"), weight: 1, squares: -12 },
      { name: term("Small hop"), weight: 3, squares: 1 },
      { name: term("Small slip"), weight: 2, squares: -2 },
    ],
  },
];

export const MOUNTAINS: RaceRules = {
  game: "race",
  name: "mountains",
  length: 640,
  laps: 2,
  racers,
};
export const SPRINT: RaceRules = { game: "race", name: "sprint", length: 70, laps: 1, racers };
