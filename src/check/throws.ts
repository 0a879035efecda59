// Finds the rolls in what a dice program printed, and splits them into games.

import { appendTo, best, countBy, itemAt } from "../chance/lists.ts";
import type { Roll } from "../chance/two-dice.ts";
import type { Dice } from "../games/dice/dice.ts";
import { numbersIn, shapeOf } from "./lines.ts";
import type { Line, Output, Place } from "./verdict.ts";

export interface Throw {
  roll: Roll;
  place: Place;
  /** The other lines up to the next roll. */
  after: Line[];
  isLast: boolean;
}

/** Which numbers are the dice, for each shape of line. The dice may share a line, or have one each. */
type Reader = Map<string, number[]>;

export function findDice(lines: readonly Line[]): Reader | undefined {
  const byShape = new Map<string, number[][]>();
  for (const { text } of lines)
    appendTo(
      byShape,
      shapeOf(text),
      numbersIn(text).map(({ value }) => value),
    );
  const shapes = Array.from(byShape, ([shape, rows]) => {
    const columns = itemAt(rows, 0).map((_, column) => rows.map((row) => row[column] ?? 0));
    const dice = [...columns.keys()].filter((column) => isDie(itemAt(columns, column)));
    return { shape, dice: dice.slice(0, 2), count: rows.length };
  }).filter(({ dice }) => dice.length > 0);
  const main = best(shapes, ({ count, dice }) => count * dice.length);
  if (!main) return undefined;
  // "No match: 2 and 5" and "A match: 3 and 4" are both rolls. Which is which is settled by `throwsIn`.
  const alike = shapes.filter(
    ({ dice, count }) =>
      dice.length === main.dice.length && count > (dice.length === 2 ? 2 : 0.8 * main.count),
  );
  return new Map([main, ...alike].map(({ shape, dice }) => [shape, dice]));
}

/** Small, and not a constant, a count of the rolls, or the label in "Die 1" and "Die 2". */
function isDie(values: readonly number[]): boolean {
  const counts = values
    .slice(1)
    .filter((value, index) => value === (values[index] ?? 0) + 1).length;
  return (
    values.every((value) => value >= 0 && value <= 7) &&
    new Set(values).size > 1 &&
    !(values.length > 4 && values.every((value, index) => value === 1 + (index % 2))) &&
    counts < 0.7 * (values.length - 1)
  );
}

const PAIR = "[([]\\d\\D{1,5}\\d[)\\]]|\\b\\d[-,+/&]\\d\\b";
const RUN_OF_PAIRS = new RegExp(`^((?:.*[:?>] )?)((?:(?:${PAIR})[ ,;]*)+)$`);

/** A game may print all its rolls on one line, as in "(6, 2) (3, 1)". Each then gets its own. */
export function oneRollALine({ number, text }: Line): Line[] {
  const [, before = "", run] = RUN_OF_PAIRS.exec(text) ?? [];
  const pairs = run?.match(new RegExp(PAIR, "g")) ?? [];
  if (pairs.length < 2) return [{ number, text }];
  return [before, ...pairs].map((part) => ({ number, text: part }));
}

export function throwsIn(output: Output, lines: Iterable<Line>, reader: Reader): Throw[] {
  const throws: Throw[] = [];
  const main = [...reader.keys()][0];
  let faces: number[] = [];
  for (const line of lines) {
    const shape = shapeOf(line.text);
    const numbers = numbersIn(line.text);
    const shown = reader.get(shape)?.map((column) => numbers[column]?.value ?? 0) ?? [];
    const latest = throws.at(-1);
    // A closing line may say the last roll again.
    const isEcho = shape !== main && shown.join() === latest?.roll.join();
    faces = isEcho ? [] : [...faces, ...shown];
    const [first, second] = faces;
    if (first !== undefined && second !== undefined) {
      throws.push({
        roll: [first, second],
        place: { output, first: line.number, last: line.number },
        after: [],
        isLast: false,
      });
      faces = [];
    } else if (shape !== "" && faces.length === 0 && latest && latest.after.length < 20)
      latest.after.push(line);
  }
  return throws.map((each, index) => ({ ...each, isLast: index === throws.length - 1 }));
}

/** A game ends at words that do not follow most rolls, and that close a text or follow matches. */
export function gamesIn(throws: readonly Throw[], dice: Dice): Throw[][] {
  const shapesAfter = (some: readonly Throw[]): Map<string, number> =>
    countBy(some.flatMap(({ after }) => [...new Set(after.map(({ text }) => shapeOf(text)))]));
  const always = shapesAfter(throws);
  const matches = shapesAfter(throws.filter(({ roll }) => dice.matches(roll)));
  const closes = shapesAfter(throws.filter(({ isLast }) => isLast));
  const rarest = Math.min(...Array.from(closes.keys(), (shape) => always.get(shape) ?? 0));
  const endings = [...always]
    .filter(
      ([shape, count]) =>
        (count < 0.6 * throws.length || throws.length < 3) &&
        ((closes.has(shape) && count === rarest) || (matches.get(shape) ?? 0) > count / 2),
    )
    .map(([shape]) => shape);
  const games: Throw[][] = [[]];
  for (const each of throws) {
    games.at(-1)?.push(each);
    const ends =
      endings.length > 0 || each.place.output.isWhole
        ? each.after.some(({ text }) => endings.includes(shapeOf(text)))
        : dice.matches(each.roll);
    if (ends || each.isLast) games.push([]);
  }
  return games.slice(0, -1);
}
