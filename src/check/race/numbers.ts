// Layouts that print numbers. Every number has several keys, such as "the first after Hare" or "the
// second on a line of this shape", and each racer takes the key whose series moves most as it should.

import Papa from "papaparse";
import { appendTo, best, countBy, itemAt } from "../../chance/lists.ts";
import { cleanName } from "../../formats/table/cells.ts";
import type { Racer } from "../../games/race/rules.ts";
import { matchesIn, type Numeral, numbersIn, shapeOf } from "../lines.ts";
import type { Line } from "../verdict.ts";
import { type Layout, longestMove, OUCH, orderOf, sensibleSteps, WIN_WORDS } from "./frames.ts";

const OTHER_NAMES: [RegExp, string][] = [
  [/^tortoise$/i, "tort\\p{L}*|turtle|🐢"],
  [/^hare$/i, "hair|rabbit|bunny|🐇|🐰"],
];

/** For a racer that has no usable name. Not even an empty line matches it. */
const MATCHES_NOTHING = "(?!)";

/** Finds a racer's name, or its initial alone, as a whole word. Group `n + 1` is racer `n`. */
export function namePattern(racers: readonly Racer[], withInitials: boolean): RegExp {
  const initials = racers.map(({ name }) => name.charAt(0).toLowerCase());
  const groups = racers.map(({ name }, place) => {
    const initial = itemAt(initials, place);
    const usable =
      withInitials &&
      /\p{L}/u.test(initial) &&
      initials.indexOf(initial) === initials.lastIndexOf(initial);
    const others = OTHER_NAMES.filter(([animal]) => animal.test(name)).map(([, names]) => names);
    // A name that is a number could not be told from a position.
    const whole = /^\d*$/.test(name)
      ? []
      : [name.slice(0, 100).replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")];
    return `(${[...whole, ...others, ...(usable ? [initial] : []), MATCHES_NOTHING].join("|")})(?:_?pos\\p{L}*)?`;
  });
  return new RegExp(`(?:^|[^\\p{L}'’])(?:${groups.join("|")})(?!\\p{L})`, "giu");
}

export function mentionsIn(
  text: string,
  names: RegExp,
): { racer: number; index: number; end: number }[] {
  return matchesIn(text, names)
    .map((match) => {
      const racer = match.slice(1).findIndex(Boolean);
      return {
        racer,
        index: match.index + match[0].indexOf(match[racer + 1] ?? ""),
        end: match.index + match[0].length,
      };
    })
    .filter(({ racer }) => racer >= 0);
}

/**
 * A line's numbers by key. A key that starts with a digit belongs to the racer at that place.
 * One with "#" goes by the line's words, and one with "~" by its rulings.
 */
function keyedNumbers(text: string, names: RegExp): Map<string, Numeral> {
  const keyed = new Map<string, Numeral>();
  if (!/\d/.test(text)) return keyed;
  const mentions = mentionsIn(text, names);
  const numbers = numbersIn(text).filter(
    ({ index }) =>
      !mentions.some((name) => index >= name.index && index < name.end) &&
      !PERCENTAGE.test(text.slice(index, index + 8)),
  );
  if (numbers.length > MOST_NUMBERS) return keyed;
  const shape = mentions.length === 0 && shapeOf(text.replace(/[^\p{L}\d]+/gu, " "));
  // In a table that names each move or the leader, only the rulings stay the same from line to line.
  const rulings = rulingsOf(text);
  numbers.forEach((value, index) => {
    if (shape) keyed.set(`#${index} of ${shape}`, value);
    keyed.set(`~${index} of ${rulings}`, value);
  });
  mentions.forEach(({ racer, index, end }, nth) => {
    const after = numbers.filter(
      (number) => number.index >= end && number.index < (mentions[nth + 1]?.index ?? text.length),
    );
    const before = numbers.findLast(
      (number) => number.index < index && number.index >= (mentions[nth - 1]?.end ?? 0),
    );
    after.forEach((value, place) => {
      const at = value.index;
      const word = /(\p{L}+)\P{L}*$/u
        .exec(text.slice(Math.max(0, at - 30), at))?.[1]
        ?.toLowerCase();
      keyed.set(`${racer} number ${place}`, value).set(`${racer} last`, value);
      // In "at 12/70" both follow one word, and so does the new square in "12 -> 15".
      if (!keyed.has(`${racer} first after ${word}`))
        keyed.set(`${racer} first after ${word}`, value);
      keyed.set(`${racer} last after ${word}`, value);
    });
    if (before) keyed.set(`${racer} before`, before);
    // "Tortoise and hare: 12 and 7".
    const paired = numbers[numbers.length - mentions.length + nth];
    if (paired && mentions.length > 1) keyed.set(`${racer} in turn`, paired);
  });
  return keyed;
}

/** A line with more is a track drawn as an array. */
const MOST_NUMBERS = 60;
const PERCENTAGE = /^[\d.]+ ?%/;

const SCORE = /^\D*\b(score\w*|wins|won)\b|\b(wins|won)\s*[:=]\s*\d|\d (wins|victories)\b/i;

const STRAY_COST = 0.1;

function isAboutWins(text: string): boolean {
  return SCORE.test(text) || WIN_WORDS.test(text);
}

export function numberLayouts(printed: readonly Line[], racers: readonly Racer[]): Layout[] {
  // A line that counts or announces wins has the racers' names and numbers too. It is rare, unless "score" means position.
  const numbered = printed.filter(({ text }) => /\d/.test(text));
  const hasScoreboard =
    numbered.filter(({ text }) => isAboutWins(text)).length < numbered.length / 4;
  const isScoreboard = (text: string): boolean => hasScoreboard && isAboutWins(text);
  const lines = printed.filter(({ text }) => !isScoreboard(text));
  const names = namePattern(racers, true);
  const series = new Map<string, number[]>();
  for (const { text } of lines)
    for (const [key, { value }] of keyedNumbers(text, names)) appendTo(series, key, value);
  // Of two keys that explain as much, the better is the one that picks up fewer other numbers.
  function score(key: string, racer: number): number {
    const values = series.get(key) ?? [];
    const sensible = sensibleSteps(values, itemAt(racers, racer));
    return sensible * (1 - (STRAY_COST * (values.length - sensible)) / values.length);
  }
  const all = [...series.keys()];
  const labelled = racers.map((_, racer) =>
    best(
      all.filter((key) => key.startsWith(`${racer} `)),
      (key) => score(key, racer),
    ),
  );
  const choices = [
    { keys: labelled, named: true },
    { keys: headedColumns(lines, all, racers, names, series), named: true },
    ...["#", "~"].map((kind) => ({
      keys: likeliestKeys(
        all.filter((key) => key.startsWith(kind)),
        racers.length,
        score,
      ),
      named: false,
    })),
  ];
  return choices.flatMap(({ keys, named }) => {
    if (keys.length === 0 || keys.includes(undefined)) return [];
    const positions = reader(keys, names, lines);
    const read: Layout["read"] = (text) => (isScoreboard(text) ? undefined : positions(text));
    return [
      {
        kind: "numbers",
        named,
        preference: 1.05,
        reach: 2 * longestMove(racers),
        read,
        order: orderOf(lines, read),
        meetingShift: 0,
      },
    ];
  });
}

/** Under a header such as "tick,Tortoise,Hare", the racers' columns are the last, in its order. */
function headedColumns(
  lines: readonly Line[],
  keys: string[],
  racers: readonly Racer[],
  names: RegExp,
  series: Map<string, number[]>,
): (string | undefined)[] {
  const shape = best(
    keys.filter((key) => key.startsWith("#0 of ")),
    (key) => series.get(key)?.length ?? 0,
  )?.slice("#0".length);
  const columns = keys.filter(
    (key) => shape !== undefined && key.slice(key.indexOf(" ")) === shape,
  );
  const firstRow = lines.findIndex(({ text }) => keyedNumbers(text, names).has(`#0${shape}`));
  const orderIn = ({ text }: Line): number[] => {
    const cells = cellsOfLine(text)
      .map((cell) => racers.findIndex(({ name }) => name === cleanName(cell)))
      .filter((racer) => racer >= 0);
    return cells.length === racers.length
      ? cells
      : mentionsIn(text, names).map(({ racer }) => racer);
  };
  const header = lines
    .slice(Math.max(0, firstRow - 2), Math.max(0, firstRow))
    .map(orderIn)
    .findLast((found) => new Set(found).size === racers.length);
  if (!header || columns.length < racers.length || columns.length > racers.length + 1) return [];
  return racers.map((_, racer) => columns.at(header.indexOf(racer) - racers.length));
}

function cellsOfLine(text: string): string[] {
  return Papa.parse(text, { delimiter: ",", newline: "\n" }).data[0] ?? [];
}

/** The racer and the key that suit each other best are paired first. */
function likeliestKeys(
  keys: string[],
  racers: number,
  score: (key: string, racer: number) => number,
): (string | undefined)[] {
  const chosen = Array<string | undefined>(racers).fill(undefined);
  const pairs = keys.flatMap((key) =>
    chosen.map((_, racer) => ({ key, racer, score: score(key, racer) })),
  );
  for (const { key, racer } of pairs.sort((a, b) => b.score - a.score)) {
    if (!chosen.includes(key)) chosen[racer] ??= key;
  }
  return chosen;
}

/** Lines differ in little but their numbers, so each pattern of line is worked out once. */
function reader(
  keys: (string | undefined)[],
  names: RegExp,
  sample: readonly Line[],
): Layout["read"] {
  const numbered = sample.filter(({ text }) => /\d/.test(text));
  const wordings = countBy(numbered.map(({ text }) => wordsOf(text)));
  const rulings = countBy(numbered.map(({ text }) => rulingsOf(text)));
  const known = new Map<string, { places: number[]; isRare: boolean }>();
  function learn(pattern: string, text: string): { places: number[]; isRare: boolean } {
    const alike = Math.max(wordings.get(wordsOf(text)) ?? 0, rulings.get(rulingsOf(text)) ?? 0);
    const isRare = alike < RARE_SHARE * numbered.length;
    const learnt = { places: placesOf(text, keys, names), isRare };
    if (known.size < MOST_PATTERNS && !/\p{L}\d/u.test(text)) known.set(pattern, learnt);
    return learnt;
  }
  return (text) => {
    const values = numbersIn(text);
    const pattern = values.length === 0 ? "" : text.replace(/\d+/g, "0");
    const { places, isRare } = known.get(pattern) ?? learn(pattern, text);
    const at = places.map((place) => values[place]?.value ?? Number.NaN);
    if (at.some(Number.isFinite)) return { at, isRare };
    return OUCH.test(text) ? { at, meeting: values.at(-1)?.value ?? Number.NaN } : undefined;
  };
}

/** A line less its words. */
function rulingsOf(text: string): string {
  return shapeOf(text.replace(/\p{L}+/gu, " ")).replaceAll(" ", "");
}

function wordsOf(text: string): string {
  return text.replace(/\P{L}+/gu, " ").trim();
}

/** A line that comes once a race is rarer than this. */
const RARE_SHARE = 0.04;
const MOST_PATTERNS = 5000;

/** Which of a line's numbers each key picks. */
function placesOf(text: string, keys: (string | undefined)[], names: RegExp): number[] {
  const numbers = numbersIn(text);
  const keyed = keyedNumbers(text, names);
  return keys.map((key) => numbers.findIndex(({ index }) => index === keyed.get(key ?? "")?.index));
}
