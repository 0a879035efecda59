// The rules of the tortoise and the hare: their settings, their limits and their table.

import { MOUNTAINS, SPRINT } from "../../games/race/presets.ts";
import type { Move, RaceRules, Racer } from "../../games/race/rules.ts";
import { counted, quote } from "../../input/plain-text.ts";
import { movesRange, RACERS, rangeFaults, SQUARES, weightFaults } from "../limits.ts";
import { wholeNumber } from "../settings.ts";
import { soundsBackward } from "../table/cells.ts";
import { readRacers } from "../table/racers.ts";
import type { TableSchema } from "./schema.ts";

export const RACE_SCHEMA: TableSchema<RaceRules> = {
  presets: [MOUNTAINS, SPRINT],
  settings: [
    {
      ...wholeNumber<"length", RaceRules>("length", {
        what: "The course's length",
        least: 2,
        most: 10_000,
      }),
      argument: "SQUARES",
      help: "squares in the course, 2 to 10,000",
      label: "Squares in the course",
    },
    {
      ...wholeNumber<"laps", RaceRules>("laps", { what: "The number of laps", least: 1, most: 20 }),
      argument: "N",
      help: "laps, 1 to 20",
      label: "Laps",
    },
  ],
  racerFaults({ racers }) {
    const stuck = racers.length > 0 && !racers.some(canFinish);
    return [
      ...rangeFaults(racers.length, RACERS),
      ...racers.flatMap(moveFaults),
      ...(stuck ? ["No racer can ever finish. Give at least one a move forward."] : []),
    ];
  },
  describe: ({ name, length, laps }) =>
    `${name} (${counted(length, "square")}, ${counted(laps, "lap")})`,
  columns: ["racer", "move", "weight", "squares"],
  rowGroups: ({ racers }) =>
    racers.map(({ name, moves }) =>
      moves.map((move) => [name, move.name, move.weight, squaresText(move)]),
    ),
  withRacers: (reading) => ({ ...MOUNTAINS, racers: readRacers(reading) }),
};

function canFinish(racer: Racer): boolean {
  return racer.moves.some((move) => move.weight > 0 && move.squares > 0);
}

function moveFaults({ name, moves }: Racer): string[] {
  return [
    ...rangeFaults(moves.length, movesRange(quote(name))),
    ...moves.flatMap((move) => rangeFaults(move.squares, SQUARES)),
    ...weightFaults(quote(name), moves),
  ];
}

/** A "slip" that goes forward says so in a word, since a spreadsheet would drop a plus sign. */
function squaresText({ name, squares }: Move): string {
  return squares > 0 && soundsBackward(name) ? `${squares} forward` : String(squares);
}
