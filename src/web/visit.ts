// All that a visit remembers. Moving about the fair, Back, Forward and a reload lose nothing.
// Opening a link or using a seed starts that one game afresh. Only events change any of this.

import { signal } from "@preact/signals";
import type { Link } from "../formats/links.ts";
import { plainLink } from "../formats/links.ts";
import { writeSavedAnswers } from "../formats/saved-answers.ts";
import { allLike, readStored, writeStored } from "../formats/stored.ts";
import type { Counted } from "../formats/tally/tally.ts";
import type { GameName, Rules } from "../games/rules.ts";
import { addLink } from "./class/adding.ts";
import { ClassResults, openedAt } from "./class/results.ts";
import type { Draft } from "./lab/draft.ts";
import type { Guess } from "./lab/guess.tsx";
import { Run } from "./lab/run.ts";
import { load, remembered, store } from "./storage.ts";

/** How far a lab's lesson has got. */
export interface Lesson {
  /** Which rules it is about. */
  key: string;
  guess: Guess;
  revealed: boolean;
  /** The editor's text, once it differs from the rules' own. */
  draft?: Draft;
  /** The drafts that Undo goes back to. */
  replaced?: Draft[];
  /** Which of the lab's panels is open. */
  panel?: string;
  /** Which of the class's results are shown. */
  counted?: Counted;
}

/** `snailfair web --no-betting` marks the page itself, and then no link can bring betting back. */
export const guessingIsForGood: boolean = document.documentElement.hasAttribute("data-guess");

export const visit = {
  /** Once on, it stays on from stall to stall until it is switched off by hand. */
  guessing: remembered("guessing", false),
  /** Single-key shortcuts get in the way of speech input, so they can be switched off. */
  shortcuts: remembered("shortcuts", true),
  showsChances: remembered("chances", false),
  /** By route: the link that was last open there, and how far down it was scrolled. */
  places: remembered<Record<string, { link: string; top?: number }>>("places", {}, allLike({})),
  /** By rules: what the class has rolled in its race with real dice. */
  realRolls: remembered<Record<string, number[][]>>("rolls", {}, allLike([[1]])),
  /** By rules: the entry that such a race made when it was won. */
  realWins: remembered<Record<string, string>>("wins", {}),
  seedsSeen: remembered<string[]>("seeds", [], allLike("")),
  verse: remembered("verse", 1),
  /** What is in each lab's boxes, for a table and for results. */
  pastedTables: remembered<Record<string, string>>("tables", {}),
  tune: signal(false),
  /** The words are never stored, sent or put in a link. */
  typedWords: signal(""),
  /** A file, or a paste too long for a text box: laying out a novel would freeze the page. */
  attachedWords: signal<{ name: string; source: string | File } | undefined>(undefined),
  /** Finished games of dice. One that is replayed counts once. */
  tries: remembered<{ game: string; targets: string; rolls: number }[]>(
    "tries",
    [],
    allLike({ rolls: 1 }),
  ),
  lessons: remembered<Partial<Record<GameName, Lesson>>>("lessons", {}, allLike({ guess: {} })),
  runs: signal<Partial<Record<GameName, { key: string; run: Run }>>>({}),
};

visit.guessing.value ||= guessingIsForGood;

/** Equal for two links exactly when they are the same game, however fast it is shown. */
export function gameKey({ stall, lab, rules, seed, watch, money, guess }: Link): string {
  // Only where there is a purse to play with does its size, or its absence, make another game.
  const purse = rules && "payout" in rules && !lab ? { money, guess } : {};
  return plainLink({ stall, lab, rules, seed, watch, ...purse });
}

export function lessonKey(rules: Rules): string {
  return gameKey({ stall: rules.game, lab: true, rules });
}

export function changeLesson(game: GameName, change: Partial<Lesson>): void {
  const lesson = visit.lessons.value[game];
  if (lesson) visit.lessons.value = { ...visit.lessons.value, [game]: { ...lesson, ...change } };
}

/** How many turns of a game have been shown: 0 for one that is to start at once, -1 for one that waits. */
export function turnsShown(link: Link): number {
  return readStored(load(`turns ${gameKey(link)}`), -1);
}

export function setTurnsShown(link: Link, turns: number): void {
  store(`turns ${gameKey(link)}`, writeStored(turns));
}

export function startAfresh(link: Link): void {
  const { rules, lab } = link;
  setTurnsShown(link, -1);
  if (link.stall === "ants") visit.verse.value = 1;
  if (rules && lab) {
    changeLesson(rules.game, { key: "" });
  } else if (rules && "payout" in rules) {
    store(gameKey(link), writeSavedAnswers([]));
    visit.realRolls.value = { ...visit.realRolls.value, [lessonKey(rules)]: [] };
  }
}

/** An activity is a lab's link with no seed. It may be for the next class, but no result is removed. */
export function beginActivity({ rules, lab, seed }: Link): void {
  if (!rules || !lab || seed) return;
  openedAt.value = Date.now();
  if ("payout" in rules) forgetRealRaces();
}

/** Under all rules, since a lesson may have changed the steps, as the next class's will. */
export function forgetRealRaces(): void {
  visit.realRolls.value = {};
}

export function setPasted(box: string, text: string): void {
  visit.pastedTables.value = { ...visit.pastedTables.value, [box]: text };
}

export const CHANGE_THE_RULES = "Change the rules";
export const OUR_RESULTS = "Our results";

/** A group's link adds to the lesson, and starts nothing afresh. */
export function takeResults(link: Link): void {
  const { rules, results } = link;
  if (!rules || !results) return;
  const ours = new ClassResults(rules, results.counted);
  ours.tell(addLink(ours, link));
  changeLesson(rules.game, { panel: OUR_RESULTS, counted: results.counted });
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
