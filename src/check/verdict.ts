// What checking one program comes to.
import type { RaceRules } from "../games/race/rules.ts";
import { printable } from "../input/plain-text.ts";
import { printedLines } from "./lines.ts";

export interface Line {
  /** From 1. */
  number: number;
  text: string;
}

/** One text that a program printed. */
export interface Output {
  text: string;
  /** Its file or its run, where a program has several. */
  name?: string;
  /** Whether it is known to be one run from start to end, and not a part that was pasted. */
  isWhole?: boolean;
}

/** Something that the exercise rules out. */
export interface Finding {
  kind: string;
  racer: string | null;
  move: string | null;
  line: number | null;
  message: string;
  /** Which output `line` is in, where a program has several. */
  file: string | null;
  /** The lines that show it, among their neighbours. */
  excerpt: (Line & { marked: boolean })[];
}

/** Where something was seen: from one line to another of one output. */
export interface Place {
  output: Output;
  first: number;
  last: number;
}

/** How often something happened, of the times when it could be seen. */
export interface Rate {
  racer: string | null;
  move: string;
  tries: number;
  count: number;
  expected: number;
}

export interface Judgement {
  verdict: "pass" | "fail" | "unsure" | "unreadable";
  /** The verdict's reason, in a sentence. */
  summary: string;
  /** How many different games were read. */
  games: number;
  /** The one that matters most comes first. */
  findings: Finding[];
  /** Choices that the exercise leaves open, and how the text was read. */
  notes: string[];
  /** What this output could not show. */
  untested: string[];
  rates: Rate[];
  /** The first race as it was read, to be shown again. */
  replay?: { rules: RaceRules; distances: number[][] };
}

/** All the tests of chance share this. It is half of the 1 in 100 that we allow: reading can err too. */
export const FALSE_FAILS = 0.005;

export function finding(
  kind: string,
  message: string,
  place?: Place,
  about: { racer?: string; move?: string } = {},
): Finding {
  const { racer = null, move = null } = about;
  return {
    kind,
    racer,
    move,
    line: place?.last ?? null,
    message,
    file: place?.output.name ?? null,
    excerpt: place ? excerptOf(place) : [],
  };
}

const NEIGHBOURS = 1;
const MOST_EXCERPT_LINES = 12;

function excerptOf({ output, first, last }: Place): Finding["excerpt"] {
  const excerpt: Finding["excerpt"] = [];
  for (const line of printedLines(output.text)) {
    if (line.number > last + NEIGHBOURS || excerpt.length === MOST_EXCERPT_LINES) break;
    if (line.number < first - NEIGHBOURS || line.text.trim() === "") continue;
    excerpt.push({
      ...line,
      text: printable(line.text.replaceAll("\t", " ").trimEnd()),
      marked: line.number === first || line.number === last,
    });
  }
  return excerpt;
}

/** A fault fails a program however little it printed. Otherwise any `doubt` makes it unsure. */
export function judgement(
  seen: Partial<Judgement>,
  doubt: string | undefined,
  passed: string,
): Judgement {
  const { games = 0, findings = [], notes = [], untested = [], rates = [], replay } = seen;
  const verdict = findings.length > 0 ? "fail" : doubt ? "unsure" : "pass";
  return {
    verdict,
    summary: findings[0]?.message ?? doubt ?? passed,
    games,
    findings,
    notes,
    untested,
    rates,
    replay,
  };
}

export function unreadable(summary: string, notes: string[] = []): Judgement {
  return { ...judgement({ notes }, summary, ""), verdict: "unreadable" };
}
