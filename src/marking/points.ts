// What each criterion is worth.

import { accept, type Parsed, refuse } from "../input/parsed.ts";
import { quote } from "../input/plain-text.ts";
import { listed } from "../language/numbers.ts";

export type Points = Record<string, number>;

/** The columns of marks.csv that stand before the criteria, and after them. */
export const COLUMNS = {
  before: ["student", "id", "status", "score", "most"],
  after: ["note", "folder", "settled", "late", "program", "comment"],
};

const AMOUNT = /^\d{1,4}(\.\d{1,2})?$/;
const NAME = /^\p{L}[\p{L}\p{M}\d _-]{0,29}$/u;

/** As in "moves=8,drawing=0". The others stay as they were. */
export function parsePoints(text: string, before: Points): Parsed<Points> {
  const names = Object.keys(before);
  return withPairs(text, before, names[0], (given) =>
    names.includes(given.toLowerCase())
      ? accept(given.toLowerCase())
      : refuse("points-criterion", "The criteria are {names}, not {given}.", {
          names: listed(names),
          given: quote(given),
        }),
  );
}

/** As in "style=2,comments=3". `judged` are the criteria that running the program decides. */
export function parseByHand(text: string, before: Points, judged: string[]): Parsed<Points> {
  return withPairs(text, before, "style", (given) => parseNewName(given, judged));
}

export function parseNewName(text: string, taken: readonly string[]): Parsed<string> {
  const name = text.trim().toLowerCase();
  if (!NAME.test(name))
    return refuse(
      "criterion-name",
      "A criterion's name starts with a letter, and has up to 30 letters, digits and spaces. {given} does not.",
      { given: quote(text) },
    );
  // Every object has a "constructor", so that name could not be told from a missing one.
  return [...taken, ...COLUMNS.before, ...COLUMNS.after, "constructor"].includes(name)
    ? refuse(
        "criterion-taken",
        "A criterion or a column of marks.csv is already called {given}. Choose another name.",
        {
          given: quote(text),
        },
      )
    : accept(name);
}

/** A person may give less than nothing, as for late work. No criterion is worth less than nothing. */
export function parseAmount(text: string, mayBeNegative = false): Parsed<number> {
  return AMOUNT.test(mayBeNegative ? text.trim().replace(/^-/, "") : text.trim())
    ? accept(Number(text))
    : refuse(
        "points-amount",
        "Give a number of points, such as {whole, number} or {part, number}, not {given}.",
        {
          whole: 2,
          part: 2.5,
          given: quote(text),
        },
      );
}

function withPairs(
  text: string,
  before: Points,
  example: string | undefined,
  nameOf: (given: string) => Parsed<string>,
): Parsed<Points> {
  const points: Points = { ...before };
  for (const part of text.split(",")) {
    const [given = "", value = "", ...more] = part.split("=").map((each) => each.trim());
    if (given === "" || !AMOUNT.test(value) || more.length > 0)
      // Translators: {name} is a criterion, which is typed in English, and so is the point in 2.5.
      return refuse(
        "points-unread",
        "Give a criterion and its points, as in {name}=5 or {name}=2.5, not {given}.",
        { name: example ?? "", given: quote(part) },
      );
    const name = nameOf(given);
    if (!name.ok) return name;
    points[name.value] = Number(value);
  }
  return accept(points);
}
