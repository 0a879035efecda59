// What an exercise is. `check`, `mark`, the page and the library know no more of one than this.

import type { Link } from "../formats/links/links.ts";
import type { SourcedRules } from "../formats/rules/source.ts";
import type { GameName } from "../games/rules.ts";
import type { Range } from "../input/numbers.ts";
import { accept, type Parsed } from "../input/parsed.ts";
import { type Message, t } from "../language/messages.ts";
import type { Assessment } from "./assessment.ts";
import type { Card } from "./card.ts";
import type { Course } from "./race/course.ts";
import type { Conversation, Output } from "./verdict.ts";
import type { Probe } from "./window/report.ts";

/** What one program is held to. It is plain data, so that it can be stored, and sent to another thread. */
export interface Task {
  /** The exercise's name. */
  game: string;
  rules: object;
  /** The mark or label of each racer in the output, where the user has said. */
  labels?: readonly string[];
  /** What to type to find the way around this one program, where the user has said or it was explored. */
  way?: object;
}

/** What the command line says. `rules` is the table that its flags come to, for an exercise that has one. */
interface Request {
  flags: Record<string, unknown>;
  numbers: number[];
  rules?: SourcedRules;
  /** Whether we are to choose what is typed into the program. */
  isOursToAnswer: boolean;
}

export interface Exercise<T extends Task = Task> {
  /** As it is typed. */
  name: string;
  /** It is not a command of its own, but is chosen by a flag of its name, as in `race --window`. */
  variantOf?: string;
  title: Message;
  /** Each criterion's name, and what it is shown as. Reports have them all, in this order. */
  criteria: Record<string, Message>;
  /** Those that are for extra credit. Their points add to a score, and not to what it is out of. */
  extras?: string[];
  card(task: T): Card;
  command: {
    help: Message;
    /** Numbers that may come before the paths. */
    numbers?: { names: string[]; range: Range };
    /** The game whose rules can be given by flags. */
    rules?: GameName;
    /** With the notes that say what was chosen. */
    task(request: Request): Parsed<{ task: T; notes: Message[] }>;
  };
  hints?: Hint<T>[];
  taskOfLink(link: Link): T;
  /** For an exercise that can be judged from its output alone. */
  printed?: {
    assess(outputs: readonly Output[], task: T): Assessment;
    /** From what the library was given. It throws at a mistake. */
    taskOf(given: object): T;
    /** The names of the racers, for which the user may give marks or labels. */
    racers?(task: T): string[];
    /** Output to try the checker on, and the settings of the link to check it by. */
    sample?: { text(): string; link: Partial<Link> };
  };
  /** Why there is no `printed`, and what to do instead. */
  unprinted?: Message;
  running?: {
    usualRuns: number;
    /** A command that runs such a program, if that is the only way to check it. */
    example?: string;
    /** For programs that differ in what must be typed. It gives the task that `trial` is then given. */
    explore?(task: T, program: Explorable): Promise<Parsed<T>>;
    /** `answers` are the user's own, if they gave any. */
    trial(task: T, runs: number, answers?: string[]): Trial;
  };
  /** For a program that opens a window, and is watched from inside by the probe. */
  probed?(task: T, probe: Probe): Promise<Probed>;
  marking?: Marking<T>;
  isAboutMoney?: boolean;
}

/** A program that can be tried out before its trial. */
export interface Explorable {
  /** Runs it afresh, types the answers, and stops it when it wants another. */
  run(answers: string[]): Promise<Conversation>;
  /** The user's own answers, to be typed first. */
  opening?: string[];
  readme?: string;
}

/** The path of a student's readme. */
export const README = /(^|\/)read[ _-]?me[^/]*$/i;

/** What a person may say about a program that was misread. Each is a flag, and a field on the review page. */
interface Hint<T extends Task = Task> {
  name: string;
  /** As in the help: "NAME,NAME". */
  argument: string;
  help: Message;
  label: Message;
  apply(task: T, text: string): Parsed<T>;
}

/** The task with each hint for which `given` has some text. A refusal comes with its hint's name. */
export function withHints(
  { hints = [] }: Exercise,
  task: Task,
  given: Record<string, unknown>,
): Parsed<Task> & { name?: string } {
  let hinted = task;
  for (const hint of hints) {
    const text = given[hint.name];
    const next = typeof text === "string" ? hint.apply(hinted, text) : accept(hinted);
    if (!next.ok) return { ...next, name: hint.name };
    hinted = next.value;
  }
  return accept(hinted);
}

interface Marking<T extends Task = Task> {
  help: Message;
  points: Record<string, number>;
  /** What each criterion that a person marks is shown as. */
  byHand?: Record<string, Message>;
  /** The criteria that a right program fails now and then, by bad luck. */
  ofChance: string[];
  /** For a race. `criterion` is not marked until the course's length and laps are known. */
  course?: { criterion: string; isKnown(task: T): boolean; heldTo(task: T, course: Course): T };
}

export interface Probed {
  assessment: Assessment;
  /** What was read from the program, as text that findings can point to. */
  outputs: Output[];
  /** PNGs, in base 64. */
  pictures: string[];
  errors: string;
}

/** The runs that a program needs, and how they are judged. */
export interface Trial {
  /** The answers for each run. */
  scripts: string[][];
  /** Whether runs of this script must differ from one another. */
  wantsDifferent(plan: number): boolean;
  /** What a report calls the run with this number. */
  nameOf(number: number, plan: number): string;
  judge(outputs: { plan: number; output: Output }[]): Assessment;
  /** The criterion that a crash fails, and the one that a fixed seed does. */
  blames: { crash: string; seed: string };
  /** Other criteria that a run seems to fail if it is cut short. */
  cutShort?: string[];
  /** Makes each run a `Conversation`. How it ends after an answer is then for `judge` alone. */
  conversations?: { mostBytes(plan: number): number };
}

/** Runs that are all given the same answers. */
export function sameRuns(
  runs: number,
  answers: string[],
  assess: (outputs: readonly Output[]) => Assessment,
): Omit<Trial, "blames"> {
  return {
    scripts: Array(runs).fill(answers),
    wantsDifferent: () => true,
    // Translators: one run of a student's program. It follows "In", as in "In run 3:", so give it any article that it needs.
    nameOf: (number) => t("run {number}", { number }),
    judge: (outputs) => assess(outputs.map(({ output }) => output)),
  };
}
