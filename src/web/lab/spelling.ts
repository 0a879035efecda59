// The editor shows its cells in the language spoken, but a draft holds them as a link does. So the
// same edit gives the same rules, and the same games, in every language.

import { PRESETS } from "../../formats/rules/rules.ts";
import { NUMBER_NAMES } from "../../games/snails/presets.ts";
import { ENGLISH, language } from "../../language/language.ts";
import { type Message, msg, verbatim, worded } from "../../language/messages.ts";
import { fromLocal, toLocal } from "../../language/numbers.ts";
import { shownName } from "../../language/terms.ts";

export interface Spelling {
  /** From the draft's text to the text in the box. */
  shown(text: string): string;
  /** From what is typed in the box to the draft's text. */
  kept(typed: string): string;
}

/** A preset's name that is typed as it is shown, or changed and changed back, is still that name. */
function spellingOf(names: readonly string[]): Spelling {
  return {
    shown: shownName,
    kept: (typed) => names.find((name) => shownName(name) === typed.trim()) ?? typed,
  };
}

const RACERS = PRESETS.flatMap((rules) => (rules.game === "race" ? rules.racers : []));
const SNAILS = PRESETS.flatMap((rules) => (rules.game === "snails" ? rules.racers : []));
// Translators: in the rules editor, the results of the dice that move a snail which never moves.
const NO_ROLLS = msg("rolls::none");

export const NUMBER: Spelling = { shown: toLocal, kept: fromLocal };

interface Column extends Spelling {
  title: Message;
}

/** By the draft's headings. */
const COLUMNS: Record<string, Column> = {
  racer: { title: msg("Racer"), ...spellingOf(RACERS.map(({ name }) => name)) },
  snail: {
    title: msg("Snail"),
    ...spellingOf([...SNAILS.map(({ name }) => name), ...NUMBER_NAMES]),
  },
  move: {
    title: msg("noun::Move"),
    ...spellingOf(RACERS.flatMap(({ moves }) => moves.map(({ name }) => name))),
  },
  // A chance has no thousands, so it is read with either mark in any language.
  chance: {
    // Translators: also the heading of a narrow column. Keep it short.
    title: msg("Chance"),
    shown: (text) => text.replace(/^[^%]*/, toLocal),
    kept: (typed) => typed,
  },
  squares: {
    title: msg("Squares"),
    shown: (text) =>
      language() === ENGLISH ? text : toLocal(text.replace(/^(\d+) forward$/, "+$1")),
    kept: fromLocal,
  },
  steps: { title: msg("Steps"), ...NUMBER },
  rolls: {
    // Translators: the results of the dice that move a snail.
    title: msg("results::Rolls"),
    shown: (text) => (text === "none" ? worded(NO_ROLLS) : text),
    kept: (typed) =>
      typed.trim().toLowerCase() === worded(NO_ROLLS).toLowerCase() ? "none" : typed,
  },
};

export function columnOf(heading = ""): Column {
  return COLUMNS[heading] ?? { title: verbatim(heading), ...NUMBER };
}
