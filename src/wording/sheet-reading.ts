// How a sheet of results was read, and the question to ask when that is in doubt.

import { firstFew } from "../formats/grid/problems.ts";
import type { Readings, Tally } from "../formats/tally/reading.ts";
import { outcomesOf, pooled, sizeOf } from "../formats/tally/tally.ts";
import type { Rules } from "../games/rules.ts";
import { accept, type Parsed, refuse } from "../input/parsed.ts";
import { counted, printable } from "../input/plain-text.ts";
import { meanRollsOf } from "../lab/comparison.ts";
import { grouped } from "../language/numbers.ts";
import { itemAt } from "../lists.ts";
import { average } from "./figures.ts";

/** How a front end spells the options that choose a reading. */
type Spelling = (reading: Tally["reading"]) => string;

/** The one reading of a sheet, or else its mistakes or the question. */
export function settled(found: Readings, rules: Rules, spell: Spelling): Parsed<Tally> {
  const messages = ({ problems }: Pick<Tally, "problems">): string[] =>
    firstFew(problems.map(({ message }) => message));
  if (!found.ok) return refuse(messages(found).join("\n"));
  const first = itemAt(found.readings, 0);
  if (found.readings.length === 1 && first.problems.length === 0) return accept(first);
  if (found.readings.length === 1 && first.problems.length > first.doubts.length)
    return refuse(messages(first).join("\n"));
  const choices = found.readings.flatMap((tally) => [
    `  ${spell(tally.reading)}`,
    `    ${tally.problems.length > tally.doubts.length ? messages(tally)[0] : countsText(tally, rules)}`,
  ]);
  const doubts = firstFew([...new Set(found.readings.flatMap((tally) => tally.doubts))]);
  const question =
    found.readings.length > 1
      ? "This can be read in more than one way. Choose one, or give roles of your own:"
      : "If this reading is right, choose it. Otherwise give roles of your own:";
  return refuse([...doubts, question, ...choices].join("\n"));
}

export function readingText(tally: Tally, rules: Rules, spell: Spelling): string {
  const options = spell(tally.reading);
  const how =
    options.length > LONGEST_OPTIONS ? `${options.slice(0, LONGEST_OPTIONS)}...` : options;
  return tally.reading.roles.includes("racer")
    ? `Read as a tally (${how}): ${countsText(tally, rules)}.`
    : `Read as a list of games (${how}): ${countsText(tally, rules)}.`;
}

const LONGEST_OPTIONS = 120;

function countsText({ groups }: Tally, rules: Rules): string {
  const all = pooled(groups);
  if (!rules.racers)
    return `${counted(sizeOf(all), "game")}, of ${average(meanRollsOf(all))} rolls on average`;
  return outcomesOf(rules)
    .flatMap((name, at) =>
      all.counts[at] ? [`${printable(name)} ${grouped(all.counts[at])}`] : [],
    )
    .join(", ");
}
