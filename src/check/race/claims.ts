// The result that a line announces, if it is in words that we know.

import { TIE_WORDS, WIN_WORDS } from "./frames.ts";
import { mentionsIn } from "./numbers.ts";

/** The winner's place. */
export type Claim = number | "tie";

const LOSE_WORDS = /\b(los[et]s?|loser|beaten|defeated by)\b/i;

/** Such words may turn a sentence round, or make it about several races. A doubtful claim is none. */
const HEDGES = /n['’]t\b|\b(not|never|tried|almost|nearly|overall|series|tournament|so far)\b/i;

export function claimIn(text: string, names: RegExp, racers: number): Claim | undefined {
  // A question, or a score such as "Hare wins: 3", is no announcement.
  if (/\?|\bwill\b|\b(wins|ties)\s*[:=]\s*\d/i.test(text)) return undefined;
  if (HEDGES.test(text)) return undefined;
  const mentions = mentionsIn(text, names);
  const wins = WIN_WORDS.exec(text);
  const loses = LOSE_WORDS.exec(text);
  const named = new Set(mentions.map(({ racer }) => racer));
  if (TIE_WORDS.test(text) && !(wins && named.size === 1)) return "tie";
  function subjectOf(word: RegExpExecArray): number | undefined {
    const before = mentions.findLast(({ index }) => index < word.index);
    const after = mentions.find(({ index }) => index > word.index);
    // In "The hare napped, and the winner is the tortoise" the name comes after.
    const comesAfter = /^\w+ ?(is|was|:)/i.test(text.slice(word.index));
    return (comesAfter ? (after ?? before) : (before ?? after))?.racer;
  }
  const loser = loses && racers === 2 ? subjectOf(loses) : undefined;
  if (loser !== undefined) return 1 - loser;
  return wins ? subjectOf(wins) : undefined;
}
