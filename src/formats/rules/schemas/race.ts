// The rules of the tortoise and the hare: their settings, their limits and their table.

import { MOUNTAINS, SPRINT } from "../../../games/race/presets.ts";
import type { Move, RaceRules, Racer } from "../../../games/race/rules.ts";
import { namesOf } from "../../../games/rules.ts";
import { accept, type Reason, reason, refuseFor } from "../../../input/parsed.ts";
import { quote } from "../../../input/plain-text.ts";
import { msg, t } from "../../../language/messages.ts";
import { listed } from "../../../language/numbers.ts";
import { shownName } from "../../../language/terms.ts";
import { placeOfName } from "../../sheets/spelling.ts";
import {
  LAPS,
  LENGTH,
  movesRange,
  oneRacer,
  RACERS,
  rangeFaults,
  SQUARES,
  weightFaults,
} from "../limits.ts";
import { wholeNumber } from "../settings.ts";
import type { TableSchema } from "./schema.ts";
import { means } from "./value-words.ts";

const SHARE = "share";

export const RACE_SCHEMA: TableSchema<RaceRules> = {
  presets: [MOUNTAINS, SPRINT],
  settings: [
    {
      ...wholeNumber<"length", RaceRules>("length", LENGTH),
      argument: "SQUARES",
      help: msg("squares in the course, {least} to {most, number}", {
        least: LENGTH.least,
        most: LENGTH.most,
      }),
      label: msg("Squares in the course"),
      notable: true,
    },
    {
      ...wholeNumber<"laps", RaceRules>("laps", LAPS),
      argument: "N",
      help: msg("laps, {least} to {most}", { least: LAPS.least, most: LAPS.most }),
      label: msg("Laps"),
      notable: true,
    },
    {
      name: "ties",
      argument: "share|RACER",
      help: msg("share a tie (the default), or name the racer who takes any tie it is in"),
      label: msg("Ties go to"),
      version: () => 2,
      choices: (rules) => [SHARE, ...namesOf(rules)],
      textOf: ({ ties }) => ties,
      apply({ ties: _, ...rules }, text) {
        const names = namesOf(rules);
        const ties = names[placeOfName(names, text)];
        if (ties !== undefined) return accept({ ...rules, ties });
        return means(text, SHARE) ? accept(rules) : refuseFor(tiesRule(rules, text));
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
      ...(stuck
        ? [reason("no-finisher", "No racer can ever finish. Give at least one a move forward.")]
        : []),
    ];
  },
  describe({ name, length, laps, ties }) {
    const course = t(
      "{length, plural, one {# square} other {# squares}}, {laps, plural, one {# lap} other {# laps}}",
      { length, laps },
    );
    if (ties === undefined) return `${name} (${course})`;
    // Translators: as in "sprint (70 squares, 1 lap, ties to Hare)". That racer wins any tie.
    return t("{name} ({course}, ties to {racer})", { name, course, racer: shownName(ties) });
  },
  columns: ["racer", "move", "weight", "squares"],
  rowGroups: ({ racers }) =>
    racers.map(({ name, moves }) =>
      moves.map((move) => [name, move.name, move.weight, squaresText(move)]),
    ),
};

function tiesRule(rules: RaceRules, given: string): Reason {
  const choices = [SHARE, ...namesOf(rules)].map((choice) => quote(shownName(choice)));
  return reason("bad-ties", "The setting for ties must be {choices}, not {given}.", {
    choices: listed(choices, "or"),
    given: quote(given),
  });
}

function canFinish(racer: Racer): boolean {
  return racer.moves.some((move) => move.weight > 0 && move.squares > 0);
}

function moveFaults({ name, moves }: Racer): Reason[] {
  return [
    ...rangeFaults(moves.length, movesRange(name)),
    ...moves.flatMap((move) => rangeFaults(move.squares, SQUARES)),
    ...weightFaults(oneRacer(name), moves),
  ];
}

/** A "slip" that goes forward says so in a word, since a spreadsheet would drop a plus sign. */
function squaresText({ name, squares }: Move): string {
  return squares > 0 && needsDirection(name) ? `${squares} forward` : String(squares);
}

/**
 * Whether a move's name sounds backward, so that going forward must be written out. Do not add
 * words: saved tables give other moves as bare numbers, and would then be refused.
 */
export function needsDirection(name: string): boolean {
  return /\b(slip|slid|back|fall|tumbl|retreat|left|revers|lose)/i.test(name);
}
