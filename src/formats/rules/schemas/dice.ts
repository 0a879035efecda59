import { type DiceRules, TARGET } from "../../../games/dice/dice.ts";
import { parseWhole } from "../../../input/numbers.ts";
import { mapParsed } from "../../../input/parsed.ts";
import { type Message, msg, t } from "../../../language/messages.ts";
import { parseSwitch } from "../../options.ts";
import { rangeFaults } from "../limits.ts";
import type { Setting } from "../settings.ts";
import type { Schema } from "./schema.ts";

export const DICE_SCHEMA: Schema<DiceRules> = {
  presets: [{ game: "dice", targets: [3, 4], ordered: false }],
  settings: [
    target("a", msg("First target"), 0),
    target("b", msg("Second target"), 1),
    {
      name: "ordered",
      help: msg("the first die must show A and the second B"),
      label: msg("They must come in this order"),
      textOf: ({ ordered }) => (ordered ? "1" : undefined),
      apply: (rules, text) => mapParsed(parseSwitch(text), (ordered) => ({ ...rules, ordered })),
      faults: () => [],
    },
  ],
  racerFaults: () => [],
  describe: ({ targets: [a, b], ordered }) =>
    ordered
      ? t("{a} and {b}, in that order", { a, b })
      : t("{a} and {b}, in either order", { a, b }),
};

function target(name: string, label: Message, die: 0 | 1): Setting<DiceRules> {
  return {
    name,
    label,
    help: msg("a face from 1 to 6"),
    only: "argument",
    textOf: ({ targets }) => String(targets[die]),
    apply: (rules, text) =>
      mapParsed(parseWhole(text, TARGET), (face) => withTarget(rules, die, face)),
    faults: ({ targets }) => rangeFaults(targets[die], TARGET),
  };
}

export function withTarget(rules: DiceRules, die: number, face: number): DiceRules {
  const [first, second] = rules.targets;
  return { ...rules, targets: die === 0 ? [face, second] : [first, face] };
}
