// The words and numbers that a program printed, for the exercises in which columns do not matter.

import { NUMBER_NAMES } from "../../games/snails/presets.ts";
import type { Line } from "./lines.ts";
import { printedLines } from "./lines.ts";

const DATE_OR_TIME =
  /\b\d{4}([-/.])\d\d\1\d\d(?:T[\d:.,]+(?:Z|[-+]\d\d:?\d\d)?)?|\b\d\d?([-/.])\d\d?\2\d{4}\b|\b\d\d?:\d\d:\d\d([.,]\d+)?(Z|[-+]\d\d:?\d\d)?/g;

/** The lines that are not blank, with plain digits, and without the dates and times that a log adds. */
export function* plainLines(text: string): Generator<Line> {
  for (const line of printedLines(text)) {
    const plain = line.text.normalize("NFKC").replace(DATE_OR_TIME, "");
    const unstamped = plain.replace(/^\[ *\]/, "").trim();
    if (unstamped !== "") yield { number: line.number, text: unstamped };
  }
}

/** Words and whole numbers. Chinese and Japanese have no spaces, so each character is a word. */
export function wordsIn(text: string): string[] {
  return (
    text.toLowerCase().match(/\d+|[\p{sc=Han}\p{sc=Hira}]|(?:(?!\p{sc=Han})[\p{L}\p{M}])+/gu) ?? []
  );
}

/** What may have been typed: numbers that end a line, after a prompt or by themselves. */
export function answersIn({ text }: Line): number[] {
  const [, ...answers] = /(?:^|[:?>=]) *(\d+)(?:[ ,]+(\d+))?$/.exec(text) ?? [];
  return answers.filter(Boolean).map(Number);
}

const UNITS = [
  ...NUMBER_NAMES.map((name) => name.toLowerCase()),
  ..."thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(" "),
];
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const UNDER_100 = `(?:(?:${TENS.join("|")})(?:[ -]?(?:${UNITS.slice(1, 10).join("|")}))?|${UNITS.join("|")})\\b`;
const IN_WORDS = new RegExp(
  `\\b(?:(one|two)[ -]hundred(?: and)?(?:[ -]${UNDER_100})?|${UNDER_100})`,
  "gi",
);

/** With digits for English numbers. Those of other languages stay as words. */
export function withDigits(text: string): string {
  return text.replace(IN_WORDS, (phrase) => {
    let value = 0;
    for (const word of wordsIn(phrase.replace(/ty(?=\w)/i, "ty "))) {
      if (word === "hundred") value *= 100;
      else if (TENS.includes(word)) value += 20 + 10 * TENS.indexOf(word);
      else value += Math.max(0, UNITS.indexOf(word));
    }
    return `${value}`;
  });
}
