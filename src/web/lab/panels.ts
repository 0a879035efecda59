// A lab's panels. A lesson stores the id of the open one, which is the same in every language.

import { msg } from "../../language/messages.ts";

export const PANEL_TITLES = {
  // Translators: the first of a row of tabs that must fit a phone. Keep them all short.
  run: msg("Guess and run"),
  results: msg("Our results"),
  watch: msg("verb::Watch"),
  why: msg("Why?"),
  bet: msg("The bet"),
  rules: msg("Change the rules"),
  worksheet: msg("Worksheet"),
};

export type Panel = keyof typeof PANEL_TITLES;

/** Releases up to 1.1.0 stored these in place of the ids. */
const OLD_IDS: Record<Panel, string> = {
  run: "Guess and run",
  results: "Our results",
  watch: "Watch",
  why: "Why?",
  bet: "The bet",
  rules: "Change the rules",
  worksheet: "Worksheet",
};

/** The stored panel if this lab has it, and otherwise the first. */
export function openPanel(stored: string | undefined, offered: readonly Panel[]): Panel {
  return offered.find((panel) => stored === panel || stored === OLD_IDS[panel]) ?? "run";
}
