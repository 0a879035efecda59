// Rules with the racers that a table's entries give, and the default settings.

import { MOUNTAINS } from "../../games/race/presets.ts";
import type { TableRules } from "../../games/rules.ts";
import { withDice } from "../../games/snails/dice.ts";
import { CLASSIC } from "../../games/snails/presets.ts";
import type { SnailRules } from "../../games/snails/rules.ts";
import { quote } from "../../input/plain-text.ts";
import { msg } from "../../language/messages.ts";
import { shownName } from "../../language/terms.ts";
import { hasRolls } from "../rules/schemas/snail-dice.ts";
import { isBlank } from "../sheets/cells.ts";
import { quotedHeader } from "../sheets/headings.ts";
import { readRacers, readSnails, type TableRows } from "./racers.ts";

export const WITH_RACERS: Record<TableRules["game"], (reading: TableRows) => TableRules> = {
  snails: withSnails,
  race: (reading) => ({ ...MOUNTAINS, racers: readRacers(reading) }),
};

function withSnails(reading: TableRows): SnailRules {
  const rules = { ...CLASSIC, racers: readSnails(reading) };
  // If the table names its dice, `withDice` is called later, when that setting is applied.
  const namesDice =
    reading.lifted?.has("dice") || reading.entries.some((entry) => !isBlank(entry("dice").text));
  if (!hasRolls(rules) || namesDice) return rules;
  reading.findings.note(
    msg(
      "The table names no dice, so the rolls are sums of two dice. For a single die, add a column {dice} that says {one}.",
      { dice: quotedHeader("dice"), one: quote(shownName("one")) },
    ),
  );
  return withDice(rules, 2);
}
