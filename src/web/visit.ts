// All that a visit remembers, from one view to the next. Views read it; only events change it.
import { signal } from "@preact/signals";
import { type Link, writeLink } from "../formats/links.ts";
import type { GameName, Rules } from "../games/rules.ts";
import type { OpenedProgram } from "./check/outputs.tsx";
import type { Draft } from "./lab/draft.ts";
import type { Guess } from "./lab/guess.tsx";
import { Run } from "./lab/run.ts";

/** How far a lab's lesson has got. */
export interface Lesson {
  /** Which rules it is about. */
  key: string;
  guess: Guess;
  revealed: boolean;
  /** The editor's text, once it differs from the rules' own. */
  draft?: Draft;
}

/** `snailfair web --no-betting` marks the page itself, and then no link can bring betting back. */
export const guessingIsBakedIn: boolean = document.documentElement.hasAttribute("data-guess");

export const visit = {
  /** Once on, it stays on from stall to stall until it is switched off by hand. */
  guessing: signal(guessingIsBakedIn),
  /** Single-key shortcuts get in the way of speech input, so they can be switched off. */
  shortcuts: signal(true),
  tune: signal(false),
  /** The words are never stored, sent or put in a link. */
  typedWords: signal(""),
  /** A file, or a paste too long for a text box: laying out a novel would freeze the page. */
  attachedWords: signal<{ name: string; source: string | File } | undefined>(undefined),
  /** What was given to the checker: pasted text, or programs from files. */
  pastedOutput: signal(""),
  openedPrograms: signal<OpenedProgram[]>([]),
  /** Finished games of dice. One that is replayed counts once. */
  tries: signal<{ game: string; targets: string; rolls: number }[]>([]),
  lessons: signal<Partial<Record<GameName, Lesson>>>({}),
  runs: signal<Partial<Record<GameName, { key: string; run: Run }>>>({}),
};

/** Equal for two links exactly when they are the same game, however fast it is shown. */
export function gameKey({ stall, lab, rules, seed, watch, money, guess }: Link): string {
  // Only where there is a purse to play with does its size, or its absence, make another game.
  const purse = rules && "payout" in rules && !lab ? { money, guess } : {};
  return writeLink({ stall, lab, rules, seed, watch, ...purse });
}

export function lessonKey(rules: Rules): string {
  return gameKey({ stall: rules.game, lab: true, rules });
}

export function changeLesson(game: GameName, change: Partial<Lesson>): void {
  const lesson = visit.lessons.value[game];
  if (lesson) visit.lessons.value = { ...visit.lessons.value, [game]: { ...lesson, ...change } };
}

/** Makes ready what a link's view needs, before it is shown. */
export function prepareFor(link: Link): void {
  const { lab, rules, seed, trials = 0 } = link;
  if (!lab || !rules || !seed) return;
  // Other rules start a new lesson, so that its answer is not given away.
  if (visit.lessons.value[rules.game]?.key !== lessonKey(rules)) {
    const lesson: Lesson = { key: lessonKey(rules), guess: {}, revealed: false };
    visit.lessons.value = { ...visit.lessons.value, [rules.game]: lesson };
  }
  const key = gameKey({ ...link, watch: undefined });
  const kept = visit.runs.value[rules.game];
  if (kept?.key !== key || kept.run.sample.counts.trials > trials) {
    visit.runs.value = { ...visit.runs.value, [rules.game]: { key, run: new Run(rules, seed) } };
  }
}
