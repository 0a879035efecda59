// A card lists things to type into a program, and what must happen. The results come from our own games.

import { t } from "../language/messages.ts";

export interface Card {
  title: string;
  steps: { type: string; expect: string }[];
}

export function inTurn(...answers: string[]): string {
  // Translators: things to type, one after the other.
  return answers.reduce((first, second) => t("{first}, then {second}", { first, second }));
}
