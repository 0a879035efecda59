import type { RaceRules, Racer } from "./rules.ts";

const racers: Racer[] = [
  {
    name: "Tortoise",
    moves: [
      { name: "Fast plod", weight: 5, squares: 3 },
      { name: "Slip", weight: 2, squares: -6 },
      { name: "Slow plod", weight: 3, squares: 1 },
    ],
  },
  {
    name: "Hare",
    moves: [
      { name: "Sleep", weight: 2, squares: 0 },
      { name: "Big hop", weight: 2, squares: 9 },
      { name: "Big slip", weight: 1, squares: -12 },
      { name: "Small hop", weight: 3, squares: 1 },
      { name: "Small slip", weight: 2, squares: -2 },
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
