// Reads a table that has no dependable columns, as one copied from an assignment does. A row is a
// line with a chance and a move, and a racer's rows end where its chances reach 100%.

import { msg } from "../../language/messages.ts";
import { sum } from "../../lists.ts";
import { cleanName, isBlank } from "../sheets/cells.ts";
import type { Findings, Row } from "../sheets/rows.ts";
import { isJust, mentions, wordsFor } from "../sheets/words.ts";
import { hasDirection, parseSquares } from "./cells.ts";
import { isWhole, parseShare, shareValue } from "./chances.ts";
import { roleOf } from "./header.ts";

const CHANCE = new RegExp(
  String.raw`(?:\d+ )?\d+ ?/ ?\d+ ?%|\d+(?:[.,]\d+)?[ \u00a0\u202f]?(?:%|${wordsFor("percent")})|\b\d+ ?(?:/|${wordsFor("outOf")}) ?\d+|(?:\b0[.,]|\B\.)\d+|\b1[.,]0+\b`,
  "i",
);
const CHANCE_WORDS = new RegExp(`^ ?(chance (of|to)|${wordsFor("ofTheTime")})`, "i");
const BARE_NUMBER = /\b\d+\b/;
const BULLET = /^\s*(?:[-–•*·◦▪‣o>#]+\s|\d{1,2}[.)]\s|[•◦▪])/;
const LONGEST_LINE = 300;

interface MoveLine {
  number: number;
  /** The cells or phrases that are neither the chance nor the move. */
  labels: string[];
  chance: string;
  move: string;
  /** The last line above this one that was no row, if it came since the row before. */
  heading?: string;
}

/** The rows under our own headings, or none if no two lines are rows. */
export function readByContent(lines: Row[], findings: Findings): Row[] {
  const texts = joinedCells(lines).filter(({ text }) => text.length <= LONGEST_LINE);
  const isHeader = (text: string): boolean => !/\d/.test(text) && mentions(text, "aboutChance");
  const bare =
    !texts.some(({ text }) => CHANCE.test(text)) && texts.some(({ text }) => isHeader(text));
  const found: MoveLine[] = [];
  let heading: string | undefined;
  for (const { number, text } of texts) {
    const line = readLine(text, bare ? BARE_NUMBER : CHANCE);
    if (line) found.push({ ...line, number, heading });
    if (line) heading = undefined;
    else if (/\p{L}/u.test(text) && !isHeader(text) && !roleOf(text))
      heading = phrasesIn(text).join(" ");
    if (!line && /\d/.test(text))
      findings.note(msg("This line has no chance and move, and is not read."), {
        text,
        row: number,
      });
  }
  if (found.length < 2) return [];
  const groups = groupsOf(found);
  const hasHeadings = groups.every(([first]) => first?.heading);
  const rows = groups.flatMap((group, place) => {
    const name = (hasHeadings ? headingName(group) : nameIn(group)) || `Racer ${place + 1}`;
    return group.map(({ number, labels, chance, move }) => {
      const label = labels.join(" ");
      return {
        number,
        cells: [
          name,
          `${label} `.startsWith(`${name} `) ? label.slice(name.length) : label,
          chance,
          move,
        ],
      };
    });
  });
  return [{ number: 0, cells: ["racer", "move", "chance", "squares"] }, ...rows];
}

/** A word processor's table can arrive with a line for each cell. */
function joinedCells(lines: Row[]): { number: number; text: string }[] {
  const texts = lines
    .map(({ number, cells }) => ({
      number,
      text: cells
        .join("\t")
        .replace(/&nbsp;|<br ?\/?>|[*_`]{2}|\\/gi, " ")
        .replace(BULLET, ""),
    }))
    .filter(({ text }) => !isBlank(text));
  const alone = (index: number): boolean =>
    parseShare(texts[index]?.text ?? "", "chance").ok && CHANCE.test(texts[index]?.text ?? "");
  return texts.flatMap((line, index) => {
    if (alone(index))
      return [
        {
          ...line,
          text: texts
            .slice(Math.max(0, index - 1), index + 2)
            .map(({ text }) => text)
            .join("\t"),
        },
      ];
    return alone(index - 1) || alone(index + 1) ? [] : [line];
  });
}

function phrasesIn(text: string, line = text): string[] {
  // A dash with a space on each side is punctuation if there is another, or a word gives the direction.
  const punctuates = line.split(/ \p{Pd} /u).length > 2 || hasDirection(line);
  const parted = punctuates ? text.replace(/(^|\s)\p{Pd}(?=\s|$)/gu, "\t") : text;
  return parted
    .split(/[\t|│;:,()"=]|->| {2}/)
    .map(cleanName)
    .filter((phrase) => /[\p{L}\p{N}+\p{Pd}−]/u.test(phrase));
}

function readLine(
  text: string,
  pattern: RegExp,
): Pick<MoveLine, "labels" | "chance" | "move"> | undefined {
  const chance = pattern.exec(text);
  if (!chance) return undefined;
  const after = text.slice(chance.index + chance[0].length).replace(CHANCE_WORDS, "");
  const phrases = phrasesIn(text.slice(0, chance.index), text);
  const later = phrasesIn(after, text);
  const last = moveIn(later);
  const move = last ?? moveIn(phrases);
  const labels = last ? [...phrases, ...last.rest] : [...(move?.rest ?? []), ...later];
  return move && { labels, chance: chance[0], move: move.text };
}

/** The longest run of words that is a move. If ambiguous, "?" is added so that it is refused. */
function moveIn(phrases: string[]): { text: string; rest: string[] } | undefined {
  const words = phrases.flatMap((phrase) => phrase.split(" "));
  for (let size = words.length; size > 0; size--) {
    for (let start = words.length - size; start >= 0; start--) {
      const text = words.slice(start, start + size).join(" ");
      const move = parseSquares(text);
      if (!move.ok) continue;
      const before = words.slice(0, start).join(" ");
      const after = words.slice(start + size).join(" ");
      const clear =
        (move.value.directed ||
          move.value.most === 0 ||
          (after === "" && phrases.includes(text))) &&
        !/\d/.test(before + after) &&
        !hasDirection(after) &&
        !/^\p{Pd} /u.test(text) &&
        !isJust(words[start - 1] ?? "", "place");
      return clear
        ? { text, rest: [before, after].filter(Boolean) }
        : { text: `${words.join(" ")} ?`, rest: [] };
    }
  }
  return undefined;
}

function groupsOf(lines: MoveLine[]): MoveLine[][] {
  const groups: MoveLine[][] = [];
  const hasOwnHeading = lines.slice(1).some(({ heading }) => heading);
  for (const line of lines) {
    const group = groups.at(-1);
    const total = sum((group ?? []).map(({ chance }) => shareValue(chance)));
    const isFull = isWhole(total) && !isWhole(total + shareValue(line.chance));
    const renamed = line.labels.length > 1 && line.labels[0] !== group?.[0]?.labels[0];
    if (!group || isFull || line.heading || (renamed && !hasOwnHeading)) groups.push([line]);
    else group.push(line);
  }
  return groups;
}

function headingName([first]: MoveLine[]): string {
  return (first?.heading ?? "").replace(/(['’]s)? (move(ment)?s?|rules)$/i, "");
}

/** The racer's own cell, or the words that all its rows start with, or else its first word. */
function nameIn(group: MoveLine[]): string {
  const [first = [], ...others] = group.map(({ labels }) => labels);
  if (first.length > 1 || (others.every((labels) => labels.length === 0) && others.length > 0))
    return first[0] ?? "";
  const words = first.join(" ").split(" ");
  const differs = words.findIndex((word, index) =>
    others.some((labels) => labels.join(" ").split(" ")[index] !== word),
  );
  const shared = differs < 0 && others.length > 0 ? words.length : differs;
  return words.slice(0, Math.max(shared, isJust(words[0] ?? "", "article") ? 2 : 1)).join(" ");
}
