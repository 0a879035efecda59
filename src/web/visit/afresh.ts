// When a visit forgets. Moving about the fair, Back, Forward and a reload clear nothing that is kept
// in the tab or on the device.

import type { Signal } from "@preact/signals";
import type { Link } from "../../formats/links/links.ts";
import { readSavedAnswers, writeSavedAnswers } from "../../formats/storage/saved-answers.ts";
import { setTurnsShown, turnsShown } from "../playback.ts";
import { gameKey } from "./game-key.ts";
import { type Progress, visit } from "./visit.ts";

/** For a link that is opened, or a seed that is used. */
export function startAfresh(link: Link): void {
  const { rules, lab } = link;
  if (rules && !lab) setAside(link);
  setProgress(link, { turns: -1, answers: [] });
  visit.typedStake.value = "";
  if (link.stall === "ants") visit.verse.value = 1;
  if (rules && lab) remove(visit.lessons, rules.game);
}

/** A game that has not begun is not set aside, so starting afresh twice loses nothing. */
function setAside(link: Link): void {
  const turns = turnsShown(link);
  const answers = readSavedAnswers(visit.answers(link).read() ?? "") ?? [];
  if (turns <= 0 && answers.length === 0) return;
  visit.setAside.value = { ...visit.setAside.value, [gameKey(link)]: { turns, answers } };
}

/** Undoes `startAfresh` for a game. */
export function bringBack(link: Link): void {
  const progress = visit.setAside.value[gameKey(link)];
  if (progress) setProgress(link, progress);
  forgetSetAside(link);
}

export function forgetSetAside(link: Link): void {
  remove(visit.setAside, gameKey(link));
}

function setProgress(link: Link, { turns, answers }: Progress): void {
  setTurnsShown(link, turns);
  if (link.rules?.game === "snails" && !link.lab)
    visit.answers(link).write(writeSavedAnswers(answers));
}

function remove<T extends object>(kept: Signal<T>, key: keyof T): void {
  const others = { ...kept.value };
  delete others[key];
  kept.value = others;
}
