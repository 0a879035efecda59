// Layouts that draw a track, with a letter or a picture for each racer.

import { appendTo, countBy, reversed } from "../../chance/lists.ts";
import type { Racer } from "../../games/race/rules.ts";
import type { Line } from "../verdict.ts";
import { type Layout, OUCH, orderOf, type Sighting } from "./frames.ts";

/** What tracks are filled and edged with. */
export const FILLER = " \t'\",_~=.·|[\\]:+─━═░▒□-";
/** Through a pipe no Enter is echoed, so the first track follows a prompt, and its columns are lost. */
const PROMPT = /^[\p{L} ]*\b(press|hit|enter|key)/iu;
const PICTURES: [RegExp, string[]][] = [
  [/tortoise|turtle/i, ["🐢"]],
  [/hare|rabbit/i, ["🐇", "🐰", "R"]],
];
/** Letters, pictures and other marks, each at its column. */
interface Token {
  text: string;
  index: number;
}

export function trackLayouts(lines: readonly Line[], racers: readonly Racer[]): Layout[] {
  const tokensIn = tokenizer(lines);
  const tokenLines = lines.map(({ text }) => tokensIn(text));
  const moving = movingMarks(tokenLines, racers.length);
  const named = racers.map(({ name }) => {
    const usual = [
      name.charAt(0).toUpperCase(),
      name.charAt(0).toLowerCase(),
      ...(PICTURES.find(([animal]) => animal.test(name))?.[1] ?? []),
    ];
    return moving.find((mark) => usual.includes(mark)) ?? "";
  });
  const isNamed = new Set(named.filter(Boolean)).size === racers.length;
  const others = moving.filter((mark) => !named.includes(mark));
  const guessed = named.map((mark) => mark || (others.shift() ?? ""));
  const choices = isNamed ? [named] : guessed.includes("") ? [] : [guessed, reversed(guessed)];
  return choices.flatMap((marks) => layoutsFor(marks, isNamed, lines, tokensIn));
}

/** Any other character that fills whole lines is filler too. */
function tokenizer(lines: readonly Line[]): (text: string) => Token[] {
  const runs = countBy(lines.map(({ text }) => /([^\p{L}\d\s\\^\]-])\1{9}/u.exec(text)?.[1] ?? ""));
  const filler = [...runs].filter(([, count]) => count > lines.length / 5).map(([mark]) => mark);
  const gap = new RegExp(`[\\p{M}${filler.join("")}${FILLER}]*`, "uy");
  const token = /\p{L}+|\d+|./suy;
  return (text) => {
    const tokens: Token[] = [];
    let index = endOf(gap, text, 0);
    while (index < text.length) {
      const end = endOf(token, text, index);
      tokens.push({ text: text.slice(index, end), index });
      index = endOf(gap, text, end);
    }
    return tokens;
  };
}

/** Where a sticky pattern's match ends. This is much quicker than having the match made. */
function endOf(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  pattern.test(text);
  return pattern.lastIndex;
}

/** Single marks that come once on many lines, and not always in one column. The commonest are first. */
function movingMarks(tokenLines: Token[][], racers: number): string[] {
  const columns = new Map<string, number[]>();
  for (const tokens of tokenLines) {
    const marks = tokens.filter(({ text }) => [...text].length === 1 && !/\d/.test(text));
    for (const { text, index } of marks) {
      if (marks.filter((other) => other.text === text).length <= 2) appendTo(columns, text, index);
    }
  }
  const moving = [...columns].filter(([, seen]) => new Set(seen).size > 2);
  return moving
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, racers + 2)
    .map(([mark]) => mark);
}

function layoutsFor(
  marks: string[],
  named: boolean,
  lines: readonly Line[],
  tokensIn: (text: string) => Token[],
): Layout[] {
  const drawn = lines.map(({ text }) => drawingOf(text, tokensIn(text), marks));
  const withRacers = drawn.filter(({ columns }) => columns.some((column) => column >= 0));
  // "@ = tortoise, & = hare" has every mark, and none of them ever moves.
  function isLegend(words: string): boolean {
    const seen = new Set(
      withRacers.filter(({ rest }) => rest === words).map(({ columns }) => columns.join()),
    );
    return seen.size === 1 && ![...seen].join().includes("-1");
  }
  // Banners hold the odd lone letter too, but a track's other words are the same line after line.
  const labels = new Set(
    [...countBy(withRacers.map(({ rest }) => rest))]
      .filter(([rest, count]) => count > withRacers.length / (4 * marks.length) && !isLegend(rest))
      .map(([rest]) => rest),
  );
  const tracks = withRacers.filter(({ rest }) => labels.has(rest));
  const meetings = meetingMarks(drawn, labels);
  const seen = [
    ...new Set(tracks.flatMap(({ columns }) => columns.filter((column) => column >= 0))),
  ];
  const edge = Math.min(...seen);
  // Some tracks give each square several columns.
  const width =
    [5, 4, 3, 2].find(
      (each) => seen.filter((column) => (column - edge) % each === 0).length > 0.9 * seen.length,
    ) ?? 1;
  // Some leave a whole gap between two marks, which pushes the second one column on.
  return [0, 1].map((push): Layout => {
    function read(text: string): Sighting | undefined {
      const { columns, rest, restAt } = drawingOf(text, tokensIn(text), marks);
      const behind = (column: number): number =>
        push && columns.filter((other) => other >= 0 && other < column).length;
      const at = columns.map((column) =>
        column < 0 ? Number.NaN : Math.floor((column - behind(column)) / width),
      );
      if (labels.has(rest)) return at.some(Number.isFinite) ? { at } : undefined;
      const showsTrack = at.some(Number.isFinite) || OUCH.test(rest) || text.length > 70;
      if (PROMPT.test(text) && showsTrack) return { at: at.fill(Number.NaN), meeting: Number.NaN };
      return meetings.has(rest) || (OUCH.test(rest) && at.some(Number.isNaN))
        ? { at, meeting: Math.floor(restAt / width) }
        : undefined;
    }
    return {
      kind: "track",
      named,
      preference: push === 0 ? 1 : 0.9,
      read,
      order: orderOf(lines, read),
      meetingShift: 0,
    };
  });
}

interface Drawing {
  /** Each racer's column, or -1. */
  columns: number[];
  /** The line's other words, with 0 for any number, and the column at which they start. */
  rest: string;
  restAt: number;
  /** How many columns the whole line takes. */
  width: number;
}

/** A label such as "Tick 12: " grows with its number, so columns count from its end. */
const LABEL = /^[\p{L} #[(]{0,12}\d+ ?\p{L}{0,8}([:)\]|.>] ?|\t| )/u;

function drawingOf(text: string, tokens: Token[], marks: string[]): Drawing {
  const label = LABEL.exec(text)?.[0].length ?? 0;
  const drawing: Drawing = {
    columns: marks.map(() => -1),
    rest: "",
    restAt: -1,
    width: text.length - label,
  };
  // A picture is one square, but two code units.
  let extra = label;
  for (const { text: token, index } of tokens) {
    if (index < label) continue;
    // Marks that touch, as in "TH", are found as one word.
    const racers =
      token.length === 1 ? [marks.indexOf(token)] : [...token].map((mark) => marks.indexOf(mark));
    if (racers.includes(-1)) {
      if (drawing.rest === "") drawing.restAt = index - extra;
      drawing.rest += /^\d/.test(token) ? "0" : token;
      continue;
    }
    racers.forEach((racer, offset) => {
      drawing.columns[racer] = index + offset - extra;
    });
    extra += token.length - racers.length;
  }
  return drawing;
}

/** On lines that lack a racer: a lone mark, or a word that is at several columns or out on the track. */
function meetingMarks(drawn: Drawing[], labels: Set<string>): Set<string> {
  const sightings = new Map<string, { column: number; isOnTrack: boolean }[]>();
  const isTrack = (drawing?: Drawing): boolean =>
    drawing?.columns.some((column) => column >= 0) ?? false;
  drawn.forEach(({ rest, restAt, columns, width }, index) => {
    if (rest === "" || labels.has(rest) || !columns.includes(-1) || rest.includes("0")) return;
    const beside = [drawn[index - 1], drawn[index + 1]].filter(isTrack);
    const isAsWide = beside.some((track) => Math.abs(width - (track?.width ?? 0)) < rest.length);
    const isOnTrack = (restAt > 0 && beside.length === 2) || (isAsWide && width > 3 * LONGEST_MARK);
    appendTo(sightings, rest, { column: restAt, isOnTrack });
  });
  const marks = [...sightings].filter(([rest, seen]) => {
    const isOnTrack = rest.length <= LONGEST_MARK && seen.some((each) => each.isOnTrack);
    return (
      [...rest].length === 1 || new Set(seen.map(({ column }) => column)).size > 2 || isOnTrack
    );
  });
  return new Set(marks.map(([rest]) => rest));
}

const LONGEST_MARK = 8;
