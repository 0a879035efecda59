import type { GameName } from "../../games/rules.ts";
import { namesOf } from "../../games/rules.ts";
import type { SnailRules } from "../../games/snails/rules.ts";
import type { GameReport, Odds } from "../../lab/report.ts";
import { t } from "../../language/messages.ts";
import { shownName } from "../../language/terms.ts";
import type { DiceOdds } from "../../odds/dice.ts";
import type { RaceOdds } from "../../odds/race.ts";
import type { SnailOdds } from "../../odds/snails.ts";
import { percent } from "../../wording/figures.ts";
import {
  diceText,
  endings,
  fairnessText,
  favouriteText,
  meanText,
  unresolvedText,
} from "../../wording/odds-report.ts";
import { barTable } from "./bars.ts";
import { columnWidth, fitTo } from "./columns.ts";

export const ODDS_TABLES: Record<GameName, { lines(odds: Odds, betting: boolean): string[] }> = {
  race: { lines: raceLines },
  snails: { lines: snailLines },
  dice: { lines: (odds: GameReport & DiceOdds) => diceText(odds) },
};

function raceLines(odds: GameReport & RaceOdds): string[] {
  return [...winTable(odds, []), unresolvedText(odds.unresolved), ...meanLine(odds)];
}

const LONGEST_FRACTION = 21;

function snailLines(odds: GameReport<SnailRules> & SnailOdds, betting: boolean): string[] {
  const fractions = odds.racers.flatMap(({ fraction }) => fraction ?? []);
  const tooLong = fractions.some(({ length }) => length > LONGEST_FRACTION);
  return [
    ...winTable(odds, tooLong ? [] : fractions),
    ...(fractions.length === 0
      ? [t("Exact fractions would take too long, so these are rounded.")]
      : []),
    // Translators: flags are typed as they are.
    ...(tooLong ? [t("The exact fractions are too long for this table: --json has them.")] : []),
    ...meanLine(odds),
    ...(betting ? betLines(odds) : []),
  ];
}

function winTable(odds: Odds, fractions: string[]): string[] {
  const rows = endings(odds.rules, undefined, odds).map(({ label, chance = 0 }, place) => {
    return {
      label,
      cells: [percent(chance, 4), ...fractions.slice(place, place + 1)],
      size: chance,
    };
  });
  return [
    ...barTable(rows, fractions.length > 0 ? [t("Chance"), t("Exactly")] : [t("Chance")]),
    "",
    favouriteText(odds),
  ];
}

function meanLine({ game, meanTurns }: Odds): string[] {
  return meanTurns === null ? [] : [meanText(game, meanTurns)];
}

function betLines({ racers, rules }: GameReport<SnailRules> & SnailOdds): string[] {
  const width = columnWidth(namesOf(rules).map(shownName), 20);
  return [
    "",
    t("A win adds {payout, number} times the bet. On average, a bet of one dollar:", {
      payout: rules.payout,
    }),
    ...racers.map(
      ({ name, expectedGain }) =>
        `  ${fitTo(shownName(name), width)}  ${fairnessText(expectedGain)}`,
    ),
  ];
}
