// The numbers that a class may type as its results.

import { MOST_COUNT } from "../../formats/results/tally.ts";
import type { Range } from "../../input/numbers.ts";
import { msg } from "../../language/messages.ts";

// Translators: goes on "must be a whole number from…".
export const COUNT: Range = { what: msg("A count"), least: 0, most: MOST_COUNT };

// Translators: goes on "must be a whole number from…".
export const ROLLS_IN_A_GAME: Range = { ...COUNT, what: msg("The number of rolls"), least: 1 };
