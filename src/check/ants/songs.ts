// Finds the verses in what a program for The Ants Go Marching printed, in whatever language.

import { appendTo, best, countBy, itemAt } from "../../lists.ts";
import type { Line } from "../output/lines.ts";
import { shapeOf } from "../output/lines.ts";
import { plainLines, withDigits, wordsIn } from "../output/plain-lines.ts";
import type { Output } from "../verdict.ts";

export interface Verse {
  /** Its number, as digits or as words that we do not know. */
  label: string;
  /** The second number in "1 by 2", where it differs. */
  other?: string;
  /** The first of the lines that give its number, and how many they are. */
  line: Line;
  lines: number;
  /** The lines without a verse number that came before this verse. */
  before: Line[];
}

export interface Song {
  output: Output;
  verses: Verse[];
  /** What was printed before it, less the lines that also come between verses. */
  opening: Line[];
}

/** Something that could be a verse's number. It is known by the word before it. */
interface Mention {
  key: string;
  label: string;
  other?: string;
}

/** How this song gives a verse's number. */
interface Lyric {
  key: string;
  isTwice: boolean;
}

const LONGEST_NUMBER = 6;
const MOST_WORDS = 60;
const SAMPLE_LINES = 3000;

export function isNumeral(word = ""): boolean {
  return /^\d+$/.test(word);
}

/** Numerals, and phrases that come twice with at most two words between, as in "deux par deux". */
function mentionsIn(text: string): Mention[] {
  const words = wordsIn(withDigits(text)).slice(0, MOST_WORDS);
  const mentions: Mention[] = [];
  for (let at = 0; at < words.length; at++) {
    const key = words[at - 1] ?? "";
    const word = itemAt(words, at);
    if (isNumeral(word)) {
      const gap = words.slice(at + 1, at + 4).findIndex(isNumeral);
      mentions.push({ key, label: word, other: gap < 0 ? undefined : words[at + 1 + gap] });
      at += gap + 1;
      continue;
    }
    const again = words.indexOf(word, at + 1);
    if (again < 0 || again - at > LONGEST_NUMBER + 2) continue;
    let length = 1;
    while (at + length < again && words[at + length] === words[again + length]) length++;
    if (again - at - length > 2) continue;
    const label = words.slice(at, at + length).join(" ");
    mentions.push({ key, label, other: label });
    at = again + length - 1;
  }
  return mentions;
}

/** A verse's number is on several lines running, is mostly said twice, and changes from verse to verse. */
function lyricOf(outputs: readonly Output[]): Lyric | undefined {
  const byKey = new Map<string, (Mention & { at: number })[]>();
  let at = 0;
  for (const { text } of outputs) {
    for (const line of plainLines(text)) {
      if (at++ >= SAMPLE_LINES) break;
      for (const mention of mentionsIn(line.text)) appendTo(byKey, mention.key, { ...mention, at });
    }
  }
  const scores = Array.from(byKey, ([key, all]) => {
    const twice = all.filter(({ label, other }) => label === other);
    const held = all.filter((each, index) => {
      const previous = all[index - 1];
      return previous?.label === each.label && previous.at === each.at - 1;
    });
    const isPlain = twice.length === all.length && twice.every(({ label }) => isNumeral(label));
    const isSong = held.length >= all.length / 3 || (isPlain && key !== "");
    const labels = new Set(all.map(({ label }) => label)).size;
    const isTwice = all.filter(({ other }) => other !== undefined).length > all.length / 2;
    return { key, isTwice, score: isSong ? (all.length + twice.length + held.length) * labels : 0 };
  });
  return best(
    scores.filter(({ score }) => score > 2),
    ({ score }) => score,
  );
}

export function songsIn(outputs: readonly Output[]): Song[] {
  const lyric = lyricOf(outputs);
  return lyric ? outputs.flatMap((output) => songsOf(output, numberedLines(output, lyric))) : [];
}

/** Each line that gives a verse's number, as a one-line `Verse`. They are joined up later. */
function numberedLines(output: Output, { key, isTwice }: Lyric): Verse[] {
  const sung: Verse[] = [];
  let before: Line[] = [];
  for (const line of plainLines(output.text)) {
    const mentions = mentionsIn(line.text);
    // With no word before it, the number may come straight after a prompt.
    const afterPrompt = key === "" ? mentionsIn(line.text.replace(/^.*[:?>]/, "")) : [];
    const found = [...afterPrompt, ...mentions].find(
      (each) => each.key === key && isTwice === (each.other !== undefined),
    );
    if (!found) before.push(line);
    else {
      const other = found.other === found.label ? undefined : found.other;
      sung.push({ label: found.label, other, line, lines: 1, before });
      before = [];
    }
  }
  return sung;
}

function songsOf(output: Output, sung: readonly Verse[]): Song[] {
  const first = sung[0]?.label;
  const within = new Set(
    sung.flatMap(({ label, before }) =>
      label === first ? [] : before.map(({ text }) => shapeOf(text)),
    ),
  );
  const head = sung[0]?.before.map(({ text }) => shapeOf(text)) ?? [];
  const questions = head.filter((shape) => shape.includes("?"));
  const asking = new Set(questions.length > 0 ? questions : head);
  const songs: Song[] = [];
  for (const each of sung) {
    const opening = each.before.filter(({ text }) => !within.has(shapeOf(text)));
    const verses = songs.at(-1)?.verses;
    const verse = verses?.at(-1);
    const isAsked =
      opening.some(({ text }) => asking.has(shapeOf(text))) || /\?/.test(each.line.text);
    const isFirst = each.label === first || each.label === "1";
    if (verse?.label === each.label && !(isFirst && isAsked && verse.lines > 1)) {
      verse.lines++;
      verse.other ??= each.other;
    } else if (
      verses &&
      !(each.label === verses[0]?.label || (isFirst && (isAsked || Number(verse?.label) > 2)))
    )
      verses.push(each);
    else songs.push({ output, verses: [each], opening });
  }
  return songs;
}

/** How many lines of most verses give their number. */
export function usualLines(songs: readonly Song[]): number {
  const later = songs.flatMap(({ verses }) => verses.slice(1));
  const counts = countBy(
    (later.length > 0 ? later : songs.flatMap(({ verses }) => verses)).map(({ lines }) => lines),
  );
  return best(counts, ([lines, times]) => times - lines / 1000)?.[0] ?? 0;
}
