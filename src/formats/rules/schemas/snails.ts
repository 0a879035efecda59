// The rules of the snail races: their settings, their limits and their table.

import { withDice } from "../../../games/snails/dice.ts";
import { CLASSIC, DIFFERENCE, ONE_DIE, TWO_DICE } from "../../../games/snails/presets.ts";
import { type SnailRules, withSteps } from "../../../games/snails/rules.ts";
import { parseWhole } from "../../../input/numbers.ts";
import {
  accept,
  mapParsed,
  type Parsed,
  type Reason,
  reason,
  refuse,
  refuseFor,
} from "../../../input/parsed.ts";
import { quote } from "../../../input/plain-text.ts";
import { msg, t } from "../../../language/messages.ts";
import { placeOfName } from "../../sheets/spelling.ts";
import { ALL_SNAILS, rangeFaults, SNAILS, STEPS, weightFaults } from "../limits.ts";
import type { TableSchema } from "./schema.ts";
import { diceFaults, hasRolls, parseDice } from "./snail-dice.ts";
import { withoutToOne } from "./value-words.ts";

export const SNAIL_SCHEMA: TableSchema<SnailRules> = {
  presets: [CLASSIC, TWO_DICE, DIFFERENCE, ONE_DIE],
  settings: [
    {
      name: "steps",
      argument: "N",
      help: msg("steps to the finish, 1 to 100"),
      label: msg("Steps for every snail"),
      only: "flag",
      textOf({ racers }) {
        const steps = new Set(racers.map((snail) => snail.steps));
        return steps.size === 1 ? [...steps].join() : undefined;
      },
      apply: (rules, text) =>
        mapParsed(parseWhole(text, STEPS), (steps) => withSteps(rules, steps)),
      faults: ({ racers }) => racers.flatMap((snail) => rangeFaults(snail.steps, STEPS)),
    },
    {
      name: "payout",
      argument: "N",
      help: msg("a win adds N times the bet (the number of snails less one)"),
      label: msg("A win pays, times the bet"),
      money: true,
      textOf: ({ payout }) => String(payout),
      apply: (rules, text) => mapParsed(parsePayout(text), (payout) => ({ ...rules, payout })),
      usual: ({ racers }) => String(Math.max(1, racers.length - 1)),
      faults: ({ payout }) => (isPayout(payout) ? [] : [payoutRule(`${payout}`)]),
    },
    {
      name: "dice",
      help: msg("how the dice are read"),
      label: msg("Dice"),
      only: "column",
      version: (rules) => (hasRolls(rules) ? 2 : 1),
      textOf: ({ dice }) => dice?.toString(),
      apply: (rules, text) => mapParsed(parseDice(text), (dice) => withDice(rules, dice)),
      faults: diceFaults,
    },
  ],
  racerFaults: ({ racers }) => [
    ...rangeFaults(racers.length, SNAILS),
    ...weightFaults(ALL_SNAILS, racers),
  ],
  describe({ name, racers }) {
    const least = Math.min(...racers.map((snail) => snail.steps));
    const most = Math.max(...racers.map((snail) => snail.steps));
    const snails = racers.length;
    const lineUp =
      least === most
        ? t(
            "{snails, plural, one {# snail} other {# snails}}, {most, plural, one {# step} other {# steps}}",
            { snails, most },
          )
        : t("{snails, plural, one {# snail} other {# snails}}, {least} to {most} steps", {
            snails,
            least,
            most,
          });
    return `${name} (${lineUp})`;
  },
  columns: ["snail", "weight", "steps"],
  columnsFor: (rules) => ["snail", hasRolls(rules) ? "rolls" : "weight", "steps"],
  rowGroups: ({ racers }) => [
    racers.map(({ name, weight, rolls, steps }) => [
      name,
      rolls ? rolls.join(" ") || "none" : weight,
      steps,
    ]),
  ],
};

function parsePayout(text: string): Parsed<number> {
  // A comma before three digits groups thousands. Any other is a decimal comma.
  const number = withoutToOne(text.trim())
    .replace(/^([1-9]\d?),(\d{3})$/, "$1$2")
    .replace(",", ".");
  if (/^(\d+|\d*\.\d+)$/.test(number) && isPayout(Number(number))) return accept(Number(number));
  return refuseFor(payoutRule(quote(text)));
}

function payoutRule(given: string): Reason {
  return reason(
    "money-payout",
    "The payout must be above 0 and at most 10,000, with at most six decimals, not {given}.",
    { given },
  );
}

function isPayout(payout: number): boolean {
  return payout > 0 && payout <= 10_000 && Math.round(payout * 1e6) / 1e6 === payout;
}

/** A snail's place in the table. A name beats a place, since snails are often named by numbers. */
export function parsePick({ racers }: SnailRules, text: string | undefined): Parsed<number> {
  if (text === undefined) return accept(0);
  const typed = text.trim();
  const byName = placeOfName(
    racers.map(({ name }) => name),
    typed,
  );
  const place = byName >= 0 ? byName : racers.findIndex((_, place) => String(place + 1) === typed);
  if (place >= 0) return accept(place);
  return refuse(
    "unknown-snail",
    "There is no snail {given}. Give a snail's name, or a number from 1 to {most}.",
    { given: quote(text), most: racers.length },
  );
}
