// The rules of the tortoise and the hare: their settings, their limits and their table.

import { MOUNTAINS, SPRINT } from "../../games/race/presets.ts";
import type { Move, RaceRules, Racer } from "../../games/race/rules.ts";
import { namesOf } from "../../games/rules.ts";
import { accept, refuse } from "../../input/parsed.ts";
import { counted, quote } from "../../input/plain-text.ts";
import { grouped, listed } from "../../language/numbers.ts";
import { nameKey } from "../grid/cells.ts";
import { LAPS, LENGTH, movesRange, RACERS, rangeFaults, SQUARES, weightFaults } from "../limits.ts";
import { wholeNumber } from "../settings.ts";
import { soundsBackward } from "../table/cells.ts";
import { readRacers } from "../table/racers.ts";
import type { TableSchema } from "./schema.ts";

const SHARE = "share";

export const RACE_SCHEMA: TableSchema<RaceRules> = {
  presets: [MOUNTAINS, SPRINT],
  settings: [
    {
      ...wholeNumber<"length", RaceRules>("length", LENGTH),
      argument: "SQUARES",
      help: `squares in the course, ${LENGTH.least} to ${grouped(LENGTH.most)}`,
      label: "Squares in the course",
      notable: true,
    },
    {
      ...wholeNumber<"laps", RaceRules>("laps", LAPS),
      argument: "N",
      help: `laps, ${LAPS.least} to ${LAPS.most}`,
      label: "Laps",
      notable: true,
    },
    {
      name: "ties",
      argument: "share|RACER",
      help: "share a tie (the default), or name the racer who takes any tie it is in",
      label: "Ties go to",
      version: () => 2,
      choices: (rules) => [SHARE, ...namesOf(rules)],
      textOf: ({ ties }) => ties,
      apply({ ties: _, ...rules }, text) {
        const ties = namesOf(rules).find((name) => nameKey(name) === nameKey(text.trim()));
        if (ties !== undefined) return accept({ ...rules, ties });
        return /^shared?$/i.test(text.trim()) ? accept(rules) : refuse(tiesRule(rules, text));
      },
      faults: (rules) =>
        [SHARE, undefined, ...namesOf(rules)].includes(rules.ties)
          ? []
          : [tiesRule(rules, `${rules.ties}`)],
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
  describe({ name, length, laps, ties }) {
    const course = `${counted(length, "square")}, ${counted(laps, "lap")}`;
    return ties === undefined ? `${name} (${course})` : `${name} (${course}, ties to ${ties})`;
  },
  columns: ["racer", "move", "weight", "squares"],
  rowGroups: ({ racers }) =>
    racers.map(({ name, moves }) =>
      moves.map((move) => [name, move.name, move.weight, squaresText(move)]),
    ),
  withRacers: (reading) => ({ ...MOUNTAINS, racers: readRacers(reading) }),
};

function tiesRule(rules: RaceRules, given: string): string {
  return `The setting for ties must be ${listed([SHARE, ...namesOf(rules)].map(quote), "or")}, not ${quote(given)}.`;
}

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
