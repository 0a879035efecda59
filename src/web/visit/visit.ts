// All that a visit remembers, and where it is kept. afresh.ts clears it.

import { signal } from "@preact/signals";
import type { Classes } from "../../formats/classes/classes.ts";
import { areClasses } from "../../formats/classes/kept.ts";
import type { Link } from "../../formats/links/links.ts";
import { allLike } from "../../formats/storage/stored.ts";
import type { GameName } from "../../games/rules.ts";
import type { Run } from "../lab/run.ts";
import { newTag } from "../tags.ts";
import { gameKey } from "./game-key.ts";
import type { Lesson } from "./lessons.ts";
import { inTab, OnDevice, textInTab } from "./storage.ts";

type ByKey<T> = Record<string, T>;
type ByGame<T> = Partial<Record<GameName, T>>;

/** How far a game has got: see `turns` and `answers` below. */
export interface Progress {
  turns: number;
  answers: string[];
}

export const visit = {
  // Cleared only by hand.
  /** Once on, it stays on from stall to stall. */
  guessing: inTab("guessing", false),
  /** Single-key shortcuts get in the way of speech input, so they can be switched off. */
  shortcuts: inTab("shortcuts", true),
  showsChances: inTab("chances", false),
  showsMoves: inTab("moves", false),
  tune: signal(false),
  /** The code of the language last chosen from the list. */
  language: new OnDevice<string>("language", "", () => true),
  /** What is in each lab's boxes, for a table and for results. */
  pastedTables: inTab<ByKey<string>>("tables", {}),
  /** What the checker has been given for each exercise, and its Undo. */
  checker: textInTab("checker"),
  /** The words are never stored, sent or put in a link. */
  typedWords: signal(""),
  /** A file, or a paste too long for a text box: laying out a novel would freeze the page. */
  attachedWords: signal<string | File | undefined>(undefined),
  /** By game: where it had got to when it was last started afresh. */
  setAside: inTab<ByKey<Progress>>("aside", {}, allLike({ turns: 0, answers: [""] })),
  /** Each class's results, and its race with real dice. */
  classes: new OnDevice<Classes>("classes", { open: newTag(), all: [] }, areClasses),
  /** Links with results that the teacher has still to answer a question about. */
  waitingLinks: inTab<string[]>("links", [], (links) =>
    links.every((link) => typeof link === "string"),
  ),

  // Never cleared.
  /** By route: the link that was last open there, and how far down it was scrolled. */
  places: inTab<ByKey<{ link: string; top?: number }>>("places", {}, allLike({})),
  /** So that "Play again" gives a game not yet seen. */
  seedsSeen: inTab<string[]>("seeds", [], allLike("")),
  /** Finished games of dice. One that is replayed counts once. */
  tries: inTab<{ game: string; rolls: number }[]>("tries", [], allLike({ rolls: 1 })),

  // Cleared for one game by `startAfresh`.
  /** How many turns have been shown. */
  turns: (link: Link) => textInTab(`turns ${gameKey(link)}`),
  /** What has been answered at the snail races. */
  answers: (link: Link) => textInTab(gameKey(link)),
  /** A stake that is typed but not yet placed, written as in English: "12.50". */
  typedStake: signal(""),
  verse: inTab("verse", 1),
  lessons: inTab<ByGame<Lesson>>("lessons", {}, allLike({ guess: {} })),

  // Replaced when a lab is opened with other rules or another seed.
  runs: signal<ByGame<{ key: string; run: Run }>>({}),
};
