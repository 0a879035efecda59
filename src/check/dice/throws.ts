// Finds the rolls in what a dice program printed.

import type { Roll } from "../../chance/two-dice.ts";
import { appendTo, itemAt, sum } from "../../lists.ts";
import type { Line } from "../output/lines.ts";
import { plainLines, withDigits } from "../output/plain-lines.ts";
import type { Output } from "../verdict.ts";

export interface Throw {
  roll: Roll;
  /** The line that shows the second die. */
  line: Line;
  /** The other lines since the roll before. */
  before: Line[];
  /** The program's own number for the roll, if it prints one. */
  counter?: number;
}

export interface Printed {
  output: Output;
  throws: Throw[];
  /** The lines after the last roll. */
  tail: Line[];
}

/** A number is known by its slot: its line up to there, with # for each number, as in "Roll#:#". */
export interface Slot {
  key: string;
  value: number;
}

/** Where one print statement, or a pair of them, puts the dice. Both may have the same slot. */
interface Layout {
  first: string;
  second: string;
  counter?: string;
}

const SAMPLE_LINES = 3000;
const MOST_SLOTS = 24;

export function slotsIn(text: string): Slot[] {
  const parts = text.split(/(\d+)/, 2 * MOST_SLOTS);
  const slots: Slot[] = [];
  let key = "";
  for (let at = 1; at < parts.length; at += 2) {
    key += `${itemAt(parts, at - 1).replaceAll(" ", "")}#`;
    slots.push({ key, value: Number(parts[at]) });
  }
  return slots;
}

const PAIR = "[([]\\d\\D{1,5}\\d[)\\]]|\\b\\d[-,+/&]\\d\\b";
const RUN_OF_PAIRS = new RegExp(`^((?:.{0,200}[:?>] ?)?)((?:(?:${PAIR})[ ,;]*){2,})$`);

/** A game may print all its rolls on one line, as in "(6, 2) (3, 1)". Each then gets its own. */
function* linesOf({ text }: Output): Generator<Line> {
  for (const { number, text: printed } of plainLines(text)) {
    const line = withDigits(printed).replace(/[⚀-⚅]/g, (face) => ` ${"⚀⚁⚂⚃⚄⚅".indexOf(face) + 1}`);
    const [, prompt = "", run] = RUN_OF_PAIRS.exec(line) ?? [];
    for (const part of run ? [prompt, ...(run.match(new RegExp(PAIR, "g")) ?? [])] : [line])
      if (part !== "") yield { number, text: part };
  }
}

/** Undefined if no rolls are found. */
export function readThrows(
  outputs: readonly Output[],
): { printed: Printed[]; hasWords: boolean } | undefined {
  const layouts = layoutsOf(sampledSlots(outputs));
  if (layouts.length === 0) return undefined;
  const printed = outputs.map((output) => throwsIn(output, linesOf(output), layouts));
  if (printed.every(({ throws }) => throws.length === 0)) return undefined;
  return { printed, hasWords: hasWords(itemAt(layouts, 0).first) };
}

/** The values of each slot in the first lines, and the places of those lines in the sample. */
type Sample = Map<string, { value: number; at: number }[]>;

function sampledSlots(outputs: readonly Output[]): Sample {
  const inner: Sample = new Map();
  const sample: Sample = new Map();
  let at = 0;
  for (const output of outputs) {
    for (const { text } of linesOf(output)) {
      if (at++ >= SAMPLE_LINES) break;
      slotsIn(text).forEach(({ key, value }, index, all) => {
        appendTo(index < all.length - 1 ? inner : sample, key, { value, at });
      });
    }
  }
  // "3 rolls" and "3: 2 and 5" both begin with the slot "#". The commoner kind of line keeps it.
  for (const [key, seen] of inner)
    if (seen.length > (sample.get(key)?.length ?? 0)) sample.set(key, seen);
  return sample;
}

function hasWords(key: string): boolean {
  return /\p{L}/u.test(key);
}

/** A counter goes up by one, or starts again. */
function isCounter(values: readonly number[]): boolean {
  const least = Math.min(...values);
  const counts = (value: number, at: number): boolean =>
    at === 0 || value === least || value === itemAt(values, at - 1) + 1;
  return (least <= 1 || values.length > 5) && new Set(values).size > 1 && values.every(counts);
}

/** How much these resemble a die: small, many, of many values, and seldom the same twice running. */
function dieScore(values: readonly number[]): number {
  const kinds = new Set(values).size;
  if (values.filter((value) => value > 7).length > values.length / 10) return 0;
  if (isCounter(values) || (kinds < 3 && values.length > 12)) return 0;
  return kinds * values.filter((value, at) => value !== (values[at - 1] ?? value)).length;
}

/** The main layout comes first. There are others where the words before a roll depend on it. */
function layoutsOf(sample: Sample): Layout[] {
  const valuesOf = (key: string): number[] => sample.get(key)?.map(({ value }) => value) ?? [];
  const times = (key: string): number => sample.get(key)?.length ?? 0;
  const dice = Array.from(sample.keys(), (key) => ({ key, score: dieScore(valuesOf(key)) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_SLOTS)
    .map(({ key }) => key);
  const [top] = dice;
  if (top === undefined) return [];
  const layoutOf = (first: string, second: string): Layout => ({
    first,
    second,
    counter: [...sample.keys()].find((key) => first.startsWith(key) && isCounter(valuesOf(key))),
  });
  const common = dice.filter((key) => times(key) > times(top) / 10);
  const partner = common.find((key) => key !== top && (key.startsWith(top) || top.startsWith(key)));
  if (partner === undefined) {
    const other = dice.slice(1).find((key) => times(key) > 0.6 * times(top));
    if (other === undefined) return [{ first: top, second: top }];
    const isTopFirst = shareFollowed(sample, top, other) >= shareFollowed(sample, other, top);
    return [isTopFirst ? layoutOf(top, other) : layoutOf(other, top)];
  }
  const [first, second] = top.length < partner.length ? [top, partner] : [partner, top];
  const between = second.slice(first.length);
  const variants = common.filter(
    (key) =>
      !key.startsWith(first) &&
      !first.startsWith(key) &&
      times(key) > 12 &&
      common.includes(key + between),
  );
  return [layoutOf(first, second), ...variants.map((key) => layoutOf(key, key + between))];
}

/** How closely `next` follows `key`, on average: 2 for the next line, 1 for the one after. */
function shareFollowed(sample: Sample, key: string, next: string): number {
  const own = sample.get(key) ?? [];
  const places = new Set(sample.get(next)?.map(({ at }) => at));
  const nearness = ({ at }: { at: number }): number =>
    places.has(at + 1) ? 2 : Number(places.has(at + 2));
  return sum(own.map(nearness)) / own.length;
}

/**
 * The prompt in front of the wanted slot ("" if none), or undefined if the line lacks the slot.
 * With piped input no Enter is echoed, so a roll may be on the same line as a prompt.
 */
function promptBefore(slots: readonly Slot[], wanted: string): string | undefined {
  // A bare number after a prompt is more likely an answer or a count.
  if (wanted === "#") return slots.length === 1 && slots[0]?.key === "#" ? "" : undefined;
  return slots
    .filter(({ key }) => key.endsWith(wanted))
    .map(({ key }) => key.slice(0, -wanted.length))
    .find((prompt) => (hasWords(wanted) ? /(^|\P{L})$/u : /(^|[:?>])$/).test(prompt));
}

function throwsIn(output: Output, lines: Iterable<Line>, layouts: readonly Layout[]): Printed {
  const throws: Throw[] = [];
  let before: Line[] = [];
  let pending: { face: number; counter?: number } | undefined;
  let lastLayout: Layout | undefined;
  function take(line: Line, slots: readonly Slot[], layout: Layout): boolean {
    const { first, second, counter } = layout;
    const sharesLine = second !== first && second.startsWith(first);
    const prompt = promptBefore(slots, sharesLine || pending ? second : first);
    if (prompt === undefined || (first === "#" && !sharesLine && /\D/.test(line.text)))
      return false;
    const at = (key?: string): number | undefined =>
      slots.find((slot) => slot.key === prompt + key)?.value;
    if (prompt !== "") before.push({ number: line.number, text: prompt });
    const begun = pending ?? { face: at(first) ?? 0, counter: at(counter) };
    pending = sharesLine || pending ? undefined : begun;
    if (pending) return true;
    const roll: Roll = [begun.face, at(second) ?? 0];
    // Another print statement may say the same roll again.
    if (layout !== lastLayout && roll.join() === throws.at(-1)?.roll.join()) return false;
    throws.push({ roll, line, before, counter: begun.counter });
    before = [];
    lastLayout = layout;
    return true;
  }
  for (const line of lines) {
    const slots = slotsIn(line.text);
    if (layouts.some((layout) => take(line, slots, layout))) continue;
    before.push(line);
    // If both dice are printed alike, drop an unpaired die, or it would pair with the next roll.
    const { first, second } = itemAt(layouts, 0);
    if (first === second && (first === "#" || slots.length > 0)) pending = undefined;
  }
  return { output, throws, tail: before };
}
