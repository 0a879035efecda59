// The tortoise and the hare as the brief sets it: in a window, with Start and Stop.

import { describe } from "../../formats/rules/rules.ts";
import type { RaceRules } from "../../games/race/rules.ts";
import { accept } from "../../input/parsed.ts";
import { msg } from "../../language/messages.ts";
import type { Exercise, Task } from "../exercise.ts";
import { raceCard } from "../race/card.ts";
import { RACE } from "../race/exercise.ts";
import { withLabels } from "../race/labels.ts";
import { probeRace } from "./check.ts";

const { drawing: _, ...OF_ANY_RACE } = RACE.criteria;

export const WINDOW: Exercise<Task & { rules: RaceRules }> = {
  name: "window",
  variantOf: RACE.name,
  title: msg("Tortoise and Hare, in a window"),
  criteria: {
    ...OF_ANY_RACE,
    controls: msg("criterion::controls"),
    keys: msg("criterion::keys"),
    pace: msg("criterion::pace"),
  },
  card: ({ rules }) => raceCard(rules),
  command: {
    help: msg("the program is Java that opens a window, and PATH is its source"),
    rules: "race",
    task: ({ rules }) =>
      accept({
        task: { game: "window", rules: rules as RaceRules },
        notes: [msg("Rules: {rules}", { rules: describe(rules as RaceRules) })],
      }),
  },
  hints: [
    {
      name: "racers",
      argument: "NAME,NAME",
      help: msg("the field that holds each racer's square"),
      label: msg("The racers' fields, as in tPos,hPos"),
      apply: withLabels,
    },
  ],
  taskOfLink: ({ rules }) => ({ game: "window", rules: rules as RaceRules }),
  probed: ({ rules, labels }, probe) => probeRace(rules, labels, probe),
  marking: {
    help: msg("the tortoise and the hare"),
    points: {
      moves: 5,
      chances: 4,
      start: 2,
      independence: 3,
      finish: 2,
      result: 3,
      controls: 3,
      keys: 2,
      pace: 2,
      picture: 4,
    },
    byHand: { picture: msg("criterion::picture") },
    ofChance: ["chances", "start", "independence"],
  },
};
