// Judges a program for The Ants Go Marching, from its song. What the little one does is free.

import { VERSES } from "../../games/ants/ants.ts";
import { type Reason, reason } from "../../input/parsed.ts";
import { type Message, msg, t } from "../../language/messages.ts";
import { listed } from "../../language/numbers.ts";
import { itemAt } from "../../lists.ts";
import { type Assessment, type Fault, nothingRead, passed, untested } from "../assessment.ts";
import { answersIn, wordsIn } from "../output/plain-lines.ts";
import { finding, type Output } from "../verdict.ts";
import { isNumeral, type Song, songsIn, usualLines, type Verse } from "./songs.ts";

/** How many lines of a verse give its number, in the exercise's song. */
const NUMBERED_LINES = 3;

const NO_VERSE = reason(
  "no-verse",
  'No verse could be found in this. Each should have its number in a line such as "{line}".',
  { line: "The ants go marching 1 by 1" },
);

export function assessAnts(outputs: readonly Output[], verses: number | undefined): Assessment {
  const found = songsIn(outputs);
  if (found.length === 0) return nothingRead(NO_VERSE);
  const usual = usualLines(found);
  const songs = found.flatMap((song) => withShortRuns(song, usual));
  const lengths = [...new Set(songs.map((song) => song.verses.length))];
  const parts = songs.map(
    (song) => judgeOrder(song, usual) ?? judgeLength(song, verses, lengths.length === 1) ?? {},
  );
  const fault = parts.find((part) => part.fault)?.fault;
  const doubt = parts.find((part) => part.doubt)?.doubt;
  // Translators: it ends a list of numbers that is cut short: "1, 2, 3, 4 and more".
  const more = t("list::more");
  const sizes = listed(
    lengths.length > 5 ? [...lengths.slice(0, 4).map(String), more] : lengths.map(String),
  );
  const inWords = songs.some((song) => !hasNumerals(song));
  const praise = inWords
    ? msg("The verses are all different, and come to {sizes}.", { sizes })
    : msg("The verses are counted from 1 up to {sizes}, with none missing or extra.", { sizes });
  const first = itemAt(itemAt(songs, 0).verses, 0);
  return {
    doubt,
    praise,
    games: lengths.length,
    findings: fault ? [fault()] : [],
    criteria: [doubt ? untested("verses", doubt) : passed("verses", praise)],
    notes:
      usual === NUMBERED_LINES
        ? []
        : [
            reason(
              "numbered-lines",
              "A verse gives its number on {usual, plural, one {# line} other {# lines}}, and the exercise's song does on {wanted}.",
              { usual, wanted: NUMBERED_LINES },
            ),
          ],
    untested: [
      reason("other-lines", "The lines that hold no number: read those beside the card."),
      ...(inWords
        ? [
            reason(
              "number-words",
              "Whether the words for the numbers are the right ones: they were only counted.",
            ),
          ]
        : []),
      ...(verses === undefined && songs.every((song) => askedFor(song) === undefined)
        ? [
            reason(
              "verses-asked",
              "Whether that is as many verses as were asked for: the text does not say.",
            ),
          ]
        : []),
      ...(lengths.includes(VERSES.most)
        ? []
        : [
            reason("most-verses", "Whether it manages {most} verses, as the exercise asks.", {
              most: VERSES.most,
            }),
          ]),
    ],
    reading: msg(
      "Read {songs, plural, one {# song} other {# songs}} from lines like line {line}. The verses come to {sizes}.",
      { songs: songs.length, line: first.line.number, sizes },
    ),
  };
}

/** `fault` is a function because quoting its lines is slow, and only the first is reported. */
type Flaw = { fault?: () => Fault; doubt?: Reason };

function faultAt({ output }: Song, { line }: Verse, message: Message): Flaw {
  const passage = { output, first: line.number, last: line.number };
  return { fault: () => finding("verses", "verse", message, passage) };
}

function hasNumerals({ verses }: Song): boolean {
  return verses.every(({ label }) => isNumeral(label));
}

/** Splits a song whose first verse comes twice: it may be a one-verse run and then another run. */
function withShortRuns(song: Song, usual: number): Song[] {
  const [first, ...rest] = song.verses;
  if (first?.lines !== 2 * usual || song.output.isWhole || askedFor(song) === song.verses.length)
    return [song];
  const once = { ...first, lines: usual };
  return [
    { ...song, verses: [once] },
    { ...song, verses: [once, ...rest], opening: [] },
  ];
}

/** The answer to the last prompt, if it was echoed. */
function askedFor({ opening, verses }: Song): number | undefined {
  const last = [...opening, itemAt(verses, 0).line]
    .slice(-4)
    .filter((line) => /\?|[:>]$|\): /.test(line.text) || answersIn(line).length > 0)
    .at(-1);
  return last && last !== verses[0]?.line ? answersIn(last).at(-1) : undefined;
}

function judgeOrder(song: Song, usual: number): Flaw | undefined {
  const { verses, output } = song;
  const first = itemAt(verses, 0);
  const uneven = verses.find(({ other }) => other !== undefined);
  if (uneven)
    return faultAt(
      song,
      uneven,
      msg("The ants march {first} by {second}, and the two numbers should be the same.", {
        first: uneven.label,
        second: uneven.other ?? "",
      }),
    );
  if (hasNumerals(song)) {
    const start = Number(first.label);
    const astray = verses.findIndex(({ label }, index) => Number(label) !== start + index);
    const isCut = start > 2 && astray < 0 && verses.length > 1 && song.opening.length === 0;
    if (isCut && !output.isWhole)
      return {
        doubt: reason(
          "start-cut",
          "The text begins at verse {start}. Give all that the program printed.",
          { start },
        ),
      };
    if (start !== 1)
      return faultAt(
        song,
        first,
        msg(
          "The first verse is {start} by {start}, and should be 1 by 1. The loop may count from {start}.",
          { start },
        ),
      );
    const next = verses[astray];
    if (next)
      return faultAt(
        song,
        next,
        msg("Verse {verse} is followed by verse {seen}, and should be by verse {expected}.", {
          verse: astray,
          seen: next.label,
          expected: astray + 1,
        }),
      );
  }
  // A prompt may hide the song's first line, and a paste may lose its last.
  const odd = verses.find(
    ({ lines }, index) =>
      lines > usual ||
      (lines < usual && index > 0 && (index < verses.length - 1 || output.isWhole)),
  );
  if (!odd) return undefined;
  return faultAt(
    song,
    odd,
    msg(
      "Verse {verse} gives its number on {lines, plural, one {# line} other {# lines}}, and most verses on {usual}. A verse may be sung twice, or cut short.",
      { verse: verses.indexOf(odd) + 1, lines: odd.lines, usual },
    ),
  );
}

function judgeLength(
  song: Song,
  given: number | undefined,
  areAllAlike: boolean,
): Flaw | undefined {
  const { verses, opening, output } = song;
  const { length } = verses;
  const last = itemAt(verses, length - 1);
  const asked = askedFor(song);
  const wanted = asked ?? given;
  const isStuck = length === 1 && last.lines >= 2 * NUMBERED_LINES;
  const most = Math.max(asked ?? 0, given ?? 0);
  if (isStuck && most > 1 && last.lines % most === 0)
    return faultAt(
      song,
      last,
      msg(
        "Every verse has the same number, and they should go from 1 to {most}. The loop's number may not change.",
        { most },
      ),
    );
  if (isStuck && wanted !== 1)
    return {
      doubt: reason(
        "one-verse",
        "One verse comes again and again. Its number may not change, or these may be several runs of one verse.",
      ),
    };
  // A prompt may give the range, which says nothing of what was asked for.
  const isMentioned = opening
    .map(({ text }) => wordsIn(text))
    .some(
      (words) =>
        words.includes(`${length}`) && !(words.includes("1") && words.includes(`${VERSES.most}`)),
    );
  const isHeldTo =
    asked !== undefined ||
    (!isMentioned &&
      given !== undefined &&
      (output.isWhole || (areAllAlike && Math.abs(length - given) === 1)));
  if (isHeldTo && length !== wanted) {
    if (last.lines < itemAt(verses, 0).lines)
      return {
        doubt: reason(
          "end-cut",
          "The text ends in the middle of verse {verse}. Give all that the program printed.",
          { verse: length },
        ),
      };
    return faultAt(
      song,
      last,
      msg(
        'The song has {seen, plural, one {# verse} other {# verses}}, and should have {expected}. The loop\'s test may mix up "<" and "<=".',
        { seen: length, expected: wanted ?? 0 },
      ),
    );
  }
  if (given === undefined || length === given) return undefined;
  return {
    doubt: reason(
      "other-verses",
      "This seems to have been asked for {seen, plural, one {# verse} other {# verses}}, and not {given}. Give the number that was typed, or leave it out.",
      { seen: length, given },
    ),
  };
}
