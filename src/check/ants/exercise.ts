// The Ants Go Marching: a song with as many verses as were asked for.

import { USUAL_VERSES } from "../../formats/options.ts";
import { Ants, VERSES } from "../../games/ants/ants.ts";
import { accept } from "../../input/parsed.ts";
import { msg } from "../../language/messages.ts";
import { type Exercise, sameRuns, type Task } from "../exercise.ts";
import { antsCard } from "./card.ts";
import { assessAnts } from "./check.ts";

/** A number of verses that is left out is told from the output. */
type AntsTask = Task & { rules: { verses?: number } };

function taskFor(verses: number | undefined): AntsTask {
  return { game: "ants", rules: verses === undefined ? {} : { verses } };
}

export const ANTS: Exercise<AntsTask> = {
  name: "ants",
  title: msg("The Ants Go Marching"),
  criteria: {
    verses: msg("criterion::verses"),
  },
  card: antsCard,
  command: {
    help: msg("from its song; the number of verses may be left out"),
    numbers: { names: ["VERSES"], range: VERSES },
    task({ numbers: [verses], isOursToAnswer }) {
      if (verses !== undefined || !isOursToAnswer)
        return accept({ task: taskFor(verses), notes: [] });
      const note = msg("The program is asked for {count} verses.", { count: USUAL_VERSES });
      return accept({ task: taskFor(USUAL_VERSES), notes: [note] });
    },
  },
  taskOfLink: ({ verses }) => taskFor(verses),
  printed: {
    assess: (outputs, { rules }) => assessAnts(outputs, rules.verses),
    taskOf: ({ verses }: { verses?: number }) =>
      taskFor(verses == null ? undefined : new Ants(verses).verses),
  },
  running: {
    usualRuns: 1,
    trial: ({ rules: { verses } }, runs, answers = verses ? [`${verses}`] : []) => ({
      ...sameRuns(runs, answers, (outputs) => assessAnts(outputs, verses)),
      wantsDifferent: () => false,
      blames: { crash: "verses", seed: "verses" },
    }),
  },
};
