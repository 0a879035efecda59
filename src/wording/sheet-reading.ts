// How a sheet of results was read, and the question to ask when that is in doubt.

import { firstFew } from "../formats/grid/problems.ts";
import { doubtsOf, type Readings, type Tally } from "../formats/tally/reading.ts";
import { outcomesOf, pooled, sizeOf } from "../formats/tally/tally.ts";
import type { Rules } from "../games/rules.ts";
import { printable } from "../input/plain-text.ts";
import { meanRollsOf } from "../lab/comparison.ts";
import { t, worded } from "../language/messages.ts";
import { grouped, rounded } from "../language/numbers.ts";
import { shownName } from "../language/terms.ts";
import { itemAt } from "../lists.ts";

/** How a front end spells the options that choose a reading. */
type Spelling = (reading: Tally["reading"]) => string;

/** The one reading of a sheet, or else lines that give its mistakes or ask the question. */
export function settled(
  found: Readings,
  rules: Rules,
  spell: Spelling,
): { ok: true; value: Tally } | { ok: false; lines: string[] } {
  const mistakes = ({ problems }: Pick<Tally, "problems">): string[] =>
    firstFew(problems.map(({ message }) => worded(message)));
  const hasMistakes = ({ problems, doubts }: Tally): boolean => problems.length > doubts.length;
  if (!found.ok) return { ok: false, lines: mistakes(found) };
  const { readings } = found;
  const first = itemAt(readings, 0);
  if (readings.length === 1 && first.problems.length === 0) return { ok: true, value: first };
  if (readings.length === 1 && hasMistakes(first)) return { ok: false, lines: mistakes(first) };
  const choices = readings.flatMap((tally) => [
    `  ${spell(tally.reading)}`,
    `    ${hasMistakes(tally) ? mistakes(tally)[0] : countsText(tally, rules)}`,
  ]);
  const question =
    readings.length > 1
      ? t("This can be read in more than one way. Choose one, or give roles of your own:")
      : t("If this reading is right, choose it. Otherwise give roles of your own:");
  return { ok: false, lines: [...firstFew(doubtsOf(readings).map(worded)), question, ...choices] };
}

export function readingText(tally: Tally, rules: Rules, spell: Spelling): string {
  const options = spell(tally.reading);
  const how =
    options.length > LONGEST_OPTIONS ? `${options.slice(0, LONGEST_OPTIONS)}...` : options;
  const counts = countsText(tally, rules);
  return tally.reading.roles.includes("racer")
    ? t("Read as a tally ({how}): {counts}.", { how, counts })
    : t("Read as a list of games ({how}): {counts}.", { how, counts });
}

const LONGEST_OPTIONS = 120;

function countsText({ groups }: Tally, rules: Rules): string {
  const all = pooled(groups);
  if (!rules.racers)
    return t(
      "{games, plural, one {# game} other {# games}}, of {mean, plural, one {# roll} other {# rolls}} on average",
      { games: sizeOf(all), mean: rounded(meanRollsOf(all), 1) },
    );
  return outcomesOf(rules)
    .flatMap((name, at) =>
      all.counts[at] ? [`${printable(shownName(name))} ${grouped(all.counts[at])}`] : [],
    )
    .join(", ");
}
