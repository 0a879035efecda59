// The kinds of move that an output can tell apart.

import type { Racer } from "../../games/race/rules.ts";
import { ENGLISH, language } from "../../language/language.ts";
import { type Message, msg, verbatim } from "../../language/messages.ts";
import { percentage, signed } from "../../language/numbers.ts";
import { shownName } from "../../language/terms.ts";
import { addTo, itemAt } from "../../lists.ts";
import { moveChances } from "../../odds/moves.ts";

/** Rows of a racer's table that go equally far cannot be told apart, so they are one kind of move. */
export interface Kind {
  name: string;
  /** Whether it has a name, and no other row shares that or its size. Otherwise it is called by its size. */
  hasOwnName: boolean;
  squares: number;
  chance: number;
}

export function chancesBySize(racer: Racer): Map<number, number> {
  const chances = new Map<number, number>();
  for (const { squares, chance } of moveChances(racer))
    if (chance > 0) addTo(chances, squares, chance);
  return chances;
}

export function kindsOf(racer: Racer): Kind[] {
  return Array.from(chancesBySize(racer), ([squares, chance]) => {
    const { name } = itemAt(
      racer.moves.filter((move) => move.squares === squares),
      0,
    );
    const alike = racer.moves.filter((move) => move.name === name || move.squares === squares);
    return {
      name: name || signed(squares),
      hasOwnName: name !== "" && alike.length === 1,
      squares,
      chance,
    };
  });
}

type Called = Pick<Kind, "name" | "hasOwnName" | "squares">;

/** A size of step that is in nobody's table. */
export function unnamedMove(squares: number): Called {
  return { name: "", hasOwnName: false, squares };
}

/** What JSON calls it, in every language. */
export function moveKey({ name, hasOwnName, squares }: Called): string {
  return hasOwnName ? name.toLowerCase() : `move of ${signed(squares)}`;
}

/** What a sentence calls it. Other languages keep the name's capitals, which German needs. */
export function moveLabel({ name, hasOwnName, squares }: Called): Message {
  // Translators: it stands where a move's name would. {size} is a number of squares, such as +3.
  if (!hasOwnName) return msg("move of {size}", { size: signed(squares) });
  return verbatim(language() === ENGLISH ? name.toLowerCase() : shownName(name));
}

/** In squares, forward or back. */
export function longestMove(racers: readonly Racer[]): number {
  return Math.max(...racers.flatMap(({ moves }) => moves.map(({ squares }) => Math.abs(squares))));
}

export function roundPercent(chance: number): string {
  const decimals = chance < 0.03 && chance > 0 ? 1 : 0;
  return percentage(chance, decimals);
}
