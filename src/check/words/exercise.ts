// Word Statistics. Each program has a sentinel of its own, so there is only a card.

import { accept } from "../../input/parsed.ts";
import { msg } from "../../language/messages.ts";
import type { Exercise, Task } from "../exercise.ts";
import { wordsCard } from "./card.ts";

const TASK: Task = { game: "words", rules: {} };

export const WORDS: Exercise = {
  name: "words",
  title: msg("Word Statistics"),
  criteria: {},
  card: wordsCard,
  // Translators: flags are typed as they are.
  command: { help: msg("by hand, with --card"), task: () => accept({ task: TASK, notes: [] }) },
  taskOfLink: () => TASK,
  unprinted: msg(
    "Word Statistics is checked by hand, since its sentinel is your own. Try: {command}",
    {
      command: "check words --card",
    },
  ),
};
