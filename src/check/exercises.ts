// The one list of exercises. A new one is a folder, and a line here.

import { AMUSEMENTS } from "./amusements/exercise.ts";
import { ANTS } from "./ants/exercise.ts";
import { DICE } from "./dice/exercise.ts";
import type { Exercise } from "./exercise.ts";
import { RACE } from "./race/exercise.ts";
import { SNAILS } from "./snails/exercise.ts";
import { WINDOW } from "./window/exercise.ts";
import { WORDS } from "./words/exercise.ts";

export const EXERCISES: Exercise[] = [SNAILS, RACE, WINDOW, ANTS, WORDS, DICE, AMUSEMENTS];

export function exerciseNamed(name: string): Exercise {
  const exercise = EXERCISES.find((each) => each.name === name);
  if (!exercise) throw new RangeError(`There is no exercise called ${name}.`);
  return exercise;
}

/** The exercise that a command names, or its variant if that flag is given. */
export function exerciseFor(name: string, flags: Record<string, unknown>): Exercise {
  return (
    EXERCISES.find((each) => each.variantOf === name && flags[each.name]) ?? exerciseNamed(name)
  );
}
