import type { RaceRules } from "../games/race/rules.ts";
import { printable } from "../input/plain-text.ts";
import type { Line } from "./output/lines.ts";
import { printedLines } from "./output/lines.ts";

/** One text that a program printed. */
export interface Output {
  text: string;
  /** Its file or its run, where a program has several. */
  name?: string;
  /** Whether it is known to be one run from start to end, and not a part that was pasted. */
  isWhole?: boolean;
  /** For a trial that asks for it. `text` then has the answers too, as a terminal shows them. */
  conversation?: Conversation;
}

/** A run, divided at each answer that was typed. */
export interface Conversation {
  /** Only those that it read. */
  answers: string[];
  /** What it printed before the first answer, and then after each. */
  replies: string[];
  /** One that is "waiting" wanted another answer. One that was "stopped" went past a limit. */
  ending: "waiting" | "ended" | "crashed" | "stopped";
  /** Its error message, if it crashed. */
  complaint?: string;
}

export interface Criterion<Words = string> {
  name: string;
  verdict: "pass" | "fail" | "untested";
  message: Words;
  /** Whether it is for extra credit. */
  isExtra?: boolean;
  /** Extra credit that the program was seen not to have. It is `untested`, but is not open. */
  isAbsent?: boolean;
}

/** Something that the exercise rules out. */
export interface Finding<Words = string> {
  kind: string;
  criterion: string;
  racer: string | null;
  move: string | null;
  line: number | null;
  message: Words;
  /** Which output `line` is in, where a program has several. */
  file: string | null;
  /** The lines that show it, among their neighbours. */
  excerpt: (Line & { marked: boolean })[];
}

/** Where something was seen: from one line to another of one output. */
export interface Passage {
  output: Output;
  first: number;
  last: number;
  /** What those two lines showed. It is needed where one line is drawn over many times. */
  drawings?: string[];
}

/** How often something happened, of the times when it could be seen. */
export interface Rate<Words = string> {
  racer: string | null;
  move: string;
  /** `move` in the language shown. JSON leaves it out. */
  label: Words;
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
  /** Choices that the exercise leaves open. */
  notes: string[];
  /** What this output could not show. */
  untested: string[];
  rates: Rate[];
  criteria: Criterion[];
  /** How the text was read, in a sentence. */
  reading: string | null;
  /** The first race as it was read, to be shown again. For the page alone. */
  replay?: { rules: RaceRules; distances: number[][] };
  /** For the page alone. */
  markup?: Markup;
  /** The notes and what was not tested, less the summary, so that a report says it once. */
  unsaid: { notes: string[]; untested: string[] };
}

/** How a race's text was read, for a person to see and to overrule. */
export interface Markup<Words = string> {
  /** The first lines. One from which nothing was taken was passed over. */
  lines: (Line & { taken: { racer: number; start: number; end: number }[] })[];
  /** The marks and numbers that could stand for a racer. Each `label` is one that `--racers` takes. */
  choices: { label: string; description: Words }[];
  /** Each racer's label. Empty where nothing could be read. */
  chosen: string[];
}

/** All the tests of chance share this. It is half of the 1 in 100 that we allow: reading can err too. */
export const FALSE_FAILS = 0.005;

export function finding<Words>(
  criterion: string,
  kind: string,
  message: Words,
  passage?: Passage,
  about: { racer?: string; move?: string } = {},
): Finding<Words> {
  const { racer = null, move = null } = about;
  return {
    kind,
    criterion,
    racer,
    move,
    line: passage?.last ?? null,
    message,
    file: passage?.output.name ?? null,
    excerpt: passage ? excerptOf(passage) : [],
  };
}

const NEIGHBOURS = 1;
const MOST_EXCERPT_LINES = 12;

function excerptOf({ output, first, last, drawings }: Passage): Finding["excerpt"] {
  const shown = (line: Line): Finding["excerpt"][number] => ({
    number: line.number,
    text: printable(line.text.trimEnd()),
    marked: line.number === first || line.number === last,
  });
  if (drawings && first === last) return drawings.map((text) => shown({ number: first, text }));
  const lines: Line[] = [];
  for (const line of printedLines(output.text)) {
    if (line.number > last + NEIGHBOURS) break;
    if (line.number < first - NEIGHBOURS || line.text.trim() === "") continue;
    // A long stretch loses its middle, so that both marked lines stay.
    if (lines.push(line) > MOST_EXCERPT_LINES) lines.splice(MOST_EXCERPT_LINES / 2, 1);
  }
  return lines.map(shown);
}
