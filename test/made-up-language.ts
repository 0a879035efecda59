// A language with no plain Latin letter in it, and longer words than any real one of ours.
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { printAST } from "@formatjs/icu-messageformat-parser/printer.js";
import { entryFor } from "../scripts/catalogues.js";
import { extract } from "../scripts/extract.js";

/** Greek, so that the words that Intl adds to lists and dates are not Latin either. */
export const CODE = "el";

const PLAIN = "abcdefghijklmnopqrstuvwxyz";
const ACCENTED = "áḃçďéḟĝĥíĵķĺṁñóṗɋŕšţúṽŵẋýž";

function accented(letter) {
  const small = ACCENTED[PLAIN.indexOf(letter.toLowerCase())];
  return PLAIN.includes(letter) ? small : small.toUpperCase();
}

/** Plain text, in the made-up language. */
export function madeUp(english) {
  return english
    .replace(/[aeiouys]/gi, (letter) => letter + letter.toLowerCase())
    .replace(/[a-z]/gi, accented);
}

function literalsIn(parts) {
  return parts.flatMap((part) => {
    if (part.type === TYPE.literal) return [part];
    const options = Object.values(part.options ?? {}).map(({ value }) => value);
    return [part.children ?? [], ...options].flatMap(literalsIn);
  });
}

/** How many characters of a pattern are its own text, and not the names of its values. */
export function lengthOf(pattern) {
  return literalsIn(parse(pattern)).reduce((sum, { value }) => sum + value.length, 0);
}

function translated(pattern) {
  const parts = parse(pattern);
  for (const literal of literalsIn(parts)) literal.value = madeUp(literal.value);
  return printAST(parts);
}

export const CATALOGUE = Object.fromEntries(
  [...extract().keys()].map((key) => [key, translated(entryFor(key).msgid)]),
);
