// Judges a program for The Ants Go Marching, from its song. What the little one does is free.

import { itemAt } from "../chance/lists.ts";
import { Ants, VERSES } from "../games/ants/ants.ts";
import { NUMBER_NAMES } from "../games/snails/presets.ts";
import { counted } from "../input/plain-text.ts";
import { printedLines } from "./lines.ts";
import {
  type Finding,
  finding,
  type Judgement,
  judgement,
  type Output,
  type Place,
  unreadable,
} from "./verdict.ts";

const NUMBER_WORDS = NUMBER_NAMES.map((name) => name.toLowerCase());
const NUMBER = `(-?\\d+|${NUMBER_WORDS.join("|")})`;
const ABREAST = new RegExp(`(?:^|[^\\w-])${NUMBER} ?(?:by|x|en|par|por|a) ?${NUMBER}\\b`, "i");

interface Verse {
  number: number;
  /** How many lines give its number. */
  lines: number;
  place: Place;
}

export function checkAnts(outputs: readonly Output[], verses: number): Judgement {
  const findings: Finding[] = [];
  const songs = outputs.flatMap((output) => songsIn(output, findings));
  if (songs.length === 0)
    return unreadable(
      "ants",
      'No verse could be found in this. Each should have its number in a line such as "The ants go marching 1 by 1".',
    );
  const usual = new Ants(1).verse(1).filter((line) => ABREAST.test(line)).length;
  findings.push(...songs.flatMap((song) => songFault(song, verses) ?? []).slice(0, 1));
  const { lines } = itemAt(itemAt(songs, 0), 0);
  const notes =
    lines === usual
      ? []
      : [
          `The first verse gives its number on ${counted(lines, "line")}, and the exercise's song does on ${usual}.`,
        ];
  const untested = [
    "The lines that hold no number: read those beside the card.",
    ...(verses < VERSES.most
      ? [`Whether it manages ${VERSES.most} verses, as the exercise asks.`]
      : []),
  ];
  const games = new Set(songs.map((song) => song.map(({ number }) => number).join())).size;
  return judgement(
    "ants",
    { games, findings, notes, untested },
    undefined,
    `The song has ${counted(verses, "verse")}, counted from 1, with none missing or extra.`,
  );
}

/** A new song starts where the numbers go back to the first. */
function songsIn(output: Output, findings: Finding[]): Verse[][] {
  const songs: Verse[][] = [];
  for (const { text, number: line } of printedLines(output.text)) {
    const [number, again] = ABREAST.exec(text)?.slice(1).map(valueOfWord) ?? [];
    if (number === undefined) continue;
    const place = { output, first: line, last: line };
    if (number !== again && findings.length === 0)
      findings.push(
        finding(
          "verses",
          "verse",
          `The ants march ${number} by ${again}, and the two numbers should be the same.`,
          place,
        ),
      );
    const song = songs.at(-1);
    const verse = song?.at(-1);
    if (verse?.number === number) verse.lines++;
    else if (song && number !== song[0]?.number) song.push({ number, lines: 1, place });
    else songs.push([{ number, lines: 1, place }]);
  }
  return songs;
}

function valueOfWord(word: string): number {
  return /\d/.test(word) ? Number(word) : NUMBER_WORDS.indexOf(word.toLowerCase());
}

function songFault(song: readonly Verse[], verses: number): Finding | undefined {
  const first = itemAt(song, 0);
  const last = itemAt(song, song.length - 1);
  if (first.number !== 1)
    return finding(
      "verses",
      "verse",
      `The first verse is ${first.number} by ${first.number}, and should be 1 by 1. The loop may count from ${first.number}.`,
      first.place,
    );
  const astray = song.findIndex(({ number }, index) => number !== index + 1);
  if (astray >= 0)
    return finding(
      "verses",
      "verse",
      `Verse ${astray} is followed by verse ${song[astray]?.number}, and should be by verse ${astray + 1}.`,
      song[astray]?.place,
    );
  const uneven = song.find(({ lines }) => lines !== first.lines);
  if (uneven)
    return finding(
      "verses",
      "verse",
      `Verse ${uneven.number} gives its number on ${counted(uneven.lines, "line")}, and verse 1 on ${first.lines}. A verse may be sung twice, or cut short.`,
      uneven.place,
    );
  if (song.length === verses) return undefined;
  return finding(
    "verses",
    "verse",
    `The song has ${counted(song.length, "verse")}, and should have ${verses}. The loop's test may mix up "<" and "<=", or its number may not change.`,
    last.place,
  );
}
