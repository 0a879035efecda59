// How a sheet of results was read, and the question to ask when that is in doubt.

import { combined, openBook, readBook } from "../formats/results/read.ts";
import { type Choice, choiceOf, type Tally } from "../formats/results/reading.ts";
import { type Counted, type Group, outcomesOf, pooled, sizeOf } from "../formats/results/tally.ts";
import { firstFew } from "../formats/sheets/rows.ts";
import type { Rules } from "../games/rules.ts";
import { printable, quote } from "../input/plain-text.ts";
import { meanRollsOf } from "../lab/comparison.ts";
import { type Message, t, worded } from "../language/messages.ts";
import { grouped, rounded } from "../language/numbers.ts";
import { shownName } from "../language/terms.ts";

/** How a front end spells the options that make a choice. */
export type Spelling = (choice: Choice, sheets: string[]) => string;

/** What a file comes to, or else lines that name its mistakes or ask about it. */
export function settled(
  input: string | Uint8Array,
  {
    rules,
    counted,
    name,
    choice,
    sheets,
  }: { rules: Rules; counted: Counted; name: string; choice: Choice; sheets?: string[] },
  spell: Spelling,
): { ok: true; groups: Group[]; lines: string[] } | { ok: false; lines: string[] } {
  const book = openBook(input, rules, counted);
  const read = book.ok ? readBook(book, name, () => choice, sheets) : book;
  if (!book.ok || !read.ok)
    return { ok: false, lines: read.ok ? [] : read.problems.map(({ message }) => worded(message)) };
  const { tallies, question } = read;
  const about = ({ reading: { sheet } }: Tally, text: string): string =>
    // Translators: a file's name or a flag, and then a sentence about it.
    tallies.length > 1 ? t("{where}: {text}", { where: quote(sheet), text }) : text;
  const said = (pick: (tally: Tally) => Message[]): string[] =>
    firstFew(
      tallies.flatMap((tally) => pick(tally).map((message) => about(tally, worded(message)))),
    );
  const names = book.tables.length > 1 ? tallies.map(({ reading }) => reading.sheet) : [];
  const mistakes = said(({ problems }) => problems.map(({ message }) => message));
  if (mistakes.length > 0) return { ok: false, lines: mistakes };
  const all = combined(tallies, book);
  const asked = tallies.find(({ questions }) => questions.length > 0);
  if (!asked && !question) {
    const readings = tallies.map((tally) => about(tally, readingText(tally, rules, spell)));
    return {
      ok: true,
      groups: all.groups,
      lines: [...firstFew(readings), ...read.notes.map(worded), ...said(({ notes }) => notes)],
    };
  }
  const lines = [
    ...(question ? [worded(question)] : []),
    ...said(({ questions }) => questions.map(({ reason }) => reason)),
    t("It would be read as: {counts}.", { counts: countsText(all, rules) }),
    t("If that is right, give this. If not, change it:"),
    `  ${spell(asked ? choiceOf(asked) : {}, names)}`,
  ];
  return { ok: false, lines };
}

function readingText(tally: Tally, rules: Rules, spell: Spelling): string {
  const options = spell(choiceOf(tally), []);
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
