// When a visit forgets. Moving about the fair, Back, Forward and a reload clear nothing that is kept
// in the tab or on the device.

import type { Signal } from "@preact/signals";
import type { Link } from "../../formats/links/links.ts";
import { writeSavedAnswers } from "../../formats/storage/saved-answers.ts";
import { writeStored } from "../../formats/storage/stored.ts";
import { visit } from "./visit.ts";

/** For a link that is opened, or a seed that is used. */
export function startAfresh(link: Link): void {
  const { rules, lab } = link;
  visit.turns(link).write(writeStored(-1));
  if (link.stall === "ants") visit.verse.value = 1;
  if (rules && lab) remove(visit.lessons, rules.game);
  else if (rules?.game === "snails") visit.answers(link).write(writeSavedAnswers([]));
}

function remove<T extends object>(kept: Signal<T>, key: keyof T): void {
  const others = { ...kept.value };
  delete others[key];
  kept.value = others;
}
