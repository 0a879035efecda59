// What one cell of results holds: a count, or the name of an outcome.

import { namesOf, type Rules } from "../../games/rules.ts";
import { ownerOf } from "../../games/snails/dice.ts";
import { parseWhole } from "../../input/numbers.ts";
import { sum } from "../../lists.ts";
import { nameKey, plainWhole } from "../grid/cells.ts";
import { NUMBER_WORDS, says, wordsIn } from "../grid/words.ts";
import { type Counted, MOST_COUNT, outcomesOf } from "./tally.ts";

/** What a sheet is expected to hold. */
export interface Subject {
  rules: Rules;
  counted: Counted;
  /** Empty for Target Dice, whose outcomes are numbers of rolls. */
  outcomes: string[];
  /** The outcome that a cell names, or -1. */
  find(cell: string): number;
  /** By outcome, where they follow from the weights alone. Otherwise NaN, or 0 if it cannot happen. */
  chances: number[];
}

export function subjectOf(rules: Rules, counted: Counted): Subject {
  const known = new Map<string, number>();
  const outcomeOf = rules.racers ? racerFinder(rules, counted) : lengthIn;
  function find(cell: string): number {
    if (!known.has(cell)) known.set(cell, cell === "" ? -1 : outcomeOf(cell));
    return known.get(cell) ?? -1;
  }
  const snails = rules.game === "snails" ? rules.racers : [];
  const isEven = new Set(snails.map(({ weight, steps }) => `${weight} ${steps}`)).size === 1;
  const total =
    counted === "rolls" || isEven ? sum(snails.map(({ weight }) => weight)) : Number.NaN;
  const chances = snails.map(({ weight }) => weight && weight / total);
  return { rules, counted, outcomes: outcomesOf(rules), find, chances };
}

/** "12", or "12 rolls". */
function lengthIn(cell: string): number {
  const [, digits = cell, unit] = /^(\d+) (\D+)$/.exec(cell) ?? [];
  return (/\d/.test(digits) && (!unit || says(unit, "turns", "result")) && countIn(digits)) || -1;
}

/** A name, or the number that it spells. */
function keyOf(label: string): string {
  const key = nameKey(label);
  const words = wordsIn(label);
  const number = Math.max(...NUMBER_WORDS.map((numbers) => numbers.indexOf(words)));
  return number >= 0 ? `${number}` : key.replace(/^0*(\d+)(\.0+)?$/, "$1");
}

function racerFinder(rules: Rules, counted: Counted): (label: string) => number {
  const names = namesOf(rules);
  const keys = names.map(keyOf);
  const snails = rules.game === "snails" ? rules : undefined;
  // Where snails are named by numbers, a number is never a place in the table.
  const byPlace = snails && !snails.dice && !keys.some(isWhole);
  /** A form asks "How many times did Speedy win?", or ends its question with "[7]". A sheet has "Sixes" or "6s". */
  function namedIn(label: string): string {
    const words = wordsIn(label).split(" ");
    const [only, ...more] = names.filter(
      (name) => !isWhole(keyOf(name)) && words.includes(wordsIn(name)),
    );
    const asksCount = says(label, "count") && !says(label, "guess", "share", "loser");
    if (only && more.length === 0 && asksCount) return only;
    if (asksCount && label.endsWith("]")) return label.slice(label.lastIndexOf("[") + 1, -1);
    const singular = [/['’]?s$/, /e[sn]$/].map((ending) => label.replace(ending, ""));
    return [label, ...singular].find((each) => isWhole(keyOf(each))) ?? label;
  }
  function racerOf(label: string): number {
    const bare = namedIn(label)
      .replace(
        /^(\d ?[-+x*] ?\d ?= ?|the |snail ?|n[or]\.? ?|n\.?[º°] ?|#)+| (wins?|won)$|!+$/gi,
        "",
      )
      .replace(/^(\p{L}+) (?:an? )?(?=\S+$)/u, (all, word) =>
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
      keys.findIndex((name) => (name === "tortoise" || name === "hare") && says(bare, name)),
      byPlace && number <= names.length ? number - 1 : -1,
    ];
    return candidates.find((place) => place >= 0) ?? -1;
  }
  const isTie = (label: string): boolean =>
    says(label, "tie") ||
    (label.includes(" & ") && label.split(" & ").every((name) => racerOf(name) >= 0));
  return (label) => {
    const place = racerOf(label);
    return place < 0 && rules.game === "race" && isTie(label) ? names.length : place;
  };
}

/** Digits, "x4" or tally marks. A blank or a dash is none. Anything else is NaN. */
export function countIn(text: string): number {
  if (/^\d{0,8}$/.test(text)) return Number(text);
  const plain = plainWhole(text.replace(/^[x×] ?(?=\d)/i, "").replaceAll("卌", "|||||"));
  const [, digits, unit = ""] = /^(\d{1,8}) (\p{L}+)$/u.exec(plain) ?? [];
  if (says(unit, "count")) return Number(digits);
  if (/^(-|false|falso|faux|falsch)$/.test(plain)) return 0;
  if (/^(true|verdadero|vrai|wahr)$/.test(plain)) return 1;
  if (/^[|/lix✓✔ ]+$/.test(plain)) return plain.replaceAll(" ", "").length;
  const count = parseWhole(plain, { what: "", least: 0, most: MOST_COUNT });
  return count.ok ? count.value : Number.NaN;
}

export const isWhole = (cell: string): boolean => /^\d+$/.test(cell);

/** Any number, such as "-3", "0,25", "1/6" or "40%". */
export const isFigure = (cell: string): boolean =>
  /^[-+−]?[.,]?\d[\d.,]*(\/\d+)? ?[%°]?$/.test(cell);

export const isWord = (cell: string): boolean => /\p{L}/u.test(cell) && Number.isNaN(countIn(cell));
