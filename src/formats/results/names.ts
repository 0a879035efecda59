// Which racer a cell names, in whatever language.

import { namesOf, type Rules } from "../../games/rules.ts";
import { ownerOf } from "../../games/snails/dice.ts";
import { inEveryLanguage } from "../../language/terms.ts";
import { itemAt } from "../../lists.ts";
import { nameKey, wordsIn } from "../sheets/spelling.ts";
import { isJust, NUMBER_WORDS, says, saysPlainly, wordsFor } from "../sheets/words.ts";
import { isWhole } from "./cells.ts";
import { type Counted, TIE } from "./tally.ts";

/** "Die 1" and "Die 2" are English, and head the single dice. */
const ARTICLE = new RegExp(`^(?!die [12]$)(${wordsFor("article")} |l['’])`, "i");

/** A name, or the number that it spells. */
function keyOf(label: string): string {
  const key = nameKey(label);
  const words = wordsIn(label);
  const number = Math.max(...NUMBER_WORDS.map((numbers) => numbers.indexOf(words)));
  return number >= 0 ? `${number}` : key.replace(/^0*(\d+)(\.0+)?$/, "$1");
}

/** Gives the racer's place, one more than the last place for a tie, or else -1. */
export function racerFinder(rules: Rules, counted: Counted): (label: string) => number {
  const names = namesOf(rules);
  const keys = names.map(keyOf);
  // Where a translation is some racer's own name, it means that racer and no other.
  const own = names.map(wordsIn);
  const translations = names.map((name) =>
    inEveryLanguage(name)
      .map(wordsIn)
      .filter((words) => !own.includes(words)),
  );
  const snails = rules.game === "snails" ? rules : undefined;
  // Where snails are named by numbers, a number is never a place in the table.
  const byPlace = snails && !snails.dice && !keys.some(isWhole);
  /** A form asks "How many times did Speedy win?", or ends its question with "[7]". A sheet has "Sixes" or "6s". */
  function namedIn(label: string): string {
    const words = wordsIn(label).split(" ");
    const [only, ...more] = names.filter(
      (name, place) =>
        !isWhole(keyOf(name)) &&
        [wordsIn(name), ...itemAt(translations, place)].some((each) => words.includes(each)),
    );
    const spellings = only ? [only, ...inEveryLanguage(only)].map(wordsIn) : [];
    const question = label.endsWith("]")
      ? label.slice(0, label.lastIndexOf("["))
      : words.filter((word) => !spellings.includes(word)).join(" ");
    const asksCount = saysPlainly(question, "count");
    if (only && more.length === 0 && asksCount) return only;
    if (asksCount && label.endsWith("]")) return label.slice(label.lastIndexOf("[") + 1, -1);
    const singular = [/['’]?s$/, /e[sn]$/].map((ending) => label.replace(ending, ""));
    return [label, ...singular].find((each) => isWhole(keyOf(each))) ?? label;
  }
  function racerOf(label: string): number {
    const bare = namedIn(label)
      .replace(ARTICLE, "")
      .replace(/^(\d ?[-+x*] ?\d ?= ?|snail ?|n[or]\.? ?|n\.?[º°] ?|#)+|!+$/gi, "")
      .replace(/ (\p{L}+)$/u, (all, word) => (isJust(word, "wins") ? "" : all))
      .replace(/^(\p{L}+) (?:an? |(?:n[or]\.?|n\.?[º°]|#) ?(?=\d))?(?=\S+$)/iu, (all, word) =>
        says(word, "racer", "result") ? "" : all,
      );
    const key = keyOf(
      bare.replace(/^(\d) (\p{L}+)$/u, (all, face, word) => (says(word, "pips") ? face : all)),
    );
    const number = isWhole(key) ? Number(key) : -1;
    const candidates = [
      counted === "rolls" && snails ? ownerOf(snails, number) : -1,
      names.findIndex((name) => nameKey(name) === nameKey(label)),
      keys.indexOf(key),
      translations.findIndex((some) => [label, bare].some((each) => some.includes(wordsIn(each)))),
      keys.findIndex((name) => (name === "tortoise" || name === "hare") && says(bare, name)),
      byPlace && number <= names.length ? number - 1 : -1,
    ];
    return candidates.find((place) => place >= 0) ?? -1;
  }
  const isTie = (label: string): boolean =>
    says(label, "tie") ||
    inEveryLanguage(TIE).map(wordsIn).includes(wordsIn(label)) ||
    (label.includes(" & ") && label.split(" & ").every((name) => racerOf(name) >= 0));
  return (label) => {
    const place = racerOf(label);
    return place < 0 && rules.game === "race" && isTie(label) ? names.length : place;
  };
}
