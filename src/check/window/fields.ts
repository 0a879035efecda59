// Which of a program's fields hold the racers' squares.

import type { Racer } from "../../games/race/rules.ts";
import { best, itemAt } from "../../lists.ts";
import { namer } from "../race/words.ts";
import { type Report, valuesOf } from "./report.ts";

/** A field that goes up and down as a racer does. Its value is `start` on square 1, and changes by `unit` a square. */
export interface RacerField {
  name: string;
  start: number;
  unit: number;
  /** How far each of its moves went, in squares, whichever way. */
  sizes: number[];
  range: number;
}

/** Less than this is a die, or the size of the last move. */
const LEAST_RANGE = 40;
const LEAST_MOVES = 30;
/** A field that is first seen after a move may be this far on. */
const FIRST_MOVE = 12;
/** A racer's steps must fit its table this well, from 0 to 1. Being named after it adds as much. */
const LEAST_FIT = 0.5;

function divisor(a: number, b: number): number {
  return b === 0 ? a : divisor(b, a % b);
}

function asField(name: string, all: number[]): RacerField | undefined {
  const values = all.filter((value, at) => Number.isFinite(value) && value !== all[at - 1]);
  if (values.length < LEAST_MOVES || !values.every(Number.isInteger)) return undefined;
  const steps = values.slice(1).map((value, at) => value - itemAt(values, at));
  // A position in pixels moves by a whole number of them for each square, perhaps from right to left.
  const size = steps.map(Math.abs).reduce(divisor);
  const first = itemAt(values, 0);
  const unit =
    itemAt(values, Math.min(150, values.length - 1)) < first - FIRST_MOVE * size ? -size : size;
  const range = (Math.max(...values) - Math.min(...values)) / size;
  if (range < LEAST_RANGE || !steps.some((step) => step * unit < 0)) return undefined;
  const start = unit === 1 && first >= 0 && first <= FIRST_MOVE ? 1 : first;
  return { name, start, unit, sizes: steps.map((step) => Math.abs(step) / size), range };
}

/** Whether it holds the square itself, and was not worked out from pixels. */
export function isSquare({ start, unit }: RacerField): boolean {
  return start === 1 && unit === 1;
}

export function fieldsIn(report: Report): RacerField[] {
  const names = new Set(report.samples.flatMap(({ changes }) => [...changes.keys()]));
  return [...names].flatMap((name) => asField(name, valuesOf(report, name)) ?? []);
}

/** "static Race.hareX" is shown as "Race.hareX", and a person may give just "hareX". */
export function shownName({ name }: RacerField): string {
  return name.replace(/^static /, "");
}

function fieldNamed(fields: readonly RacerField[], label: string): RacerField | undefined {
  const exact = fields.find((field) => shownName(field) === label);
  const [only, ...others] = fields.filter(({ name }) => name.endsWith(`.${label}`));
  return exact ?? (others.length === 0 ? only : undefined);
}

/** One field for each racer, or undefined if that is in doubt. `labels` are the names that a person gave. */
export function racersAmong(
  fields: readonly RacerField[],
  racers: readonly Racer[],
  labels?: readonly string[],
): RacerField[] | undefined {
  const chosen = labels
    ? labels.map((label) => fieldNamed(fields, label))
    : racers.map((_, racer) => likeliest(fields, racers, racer));
  const found = chosen.filter((field): field is RacerField => field !== undefined);
  return new Set(found).size === racers.length ? found : undefined;
}

function likeliest(
  fields: readonly RacerField[],
  racers: readonly Racer[],
  racer: number,
): RacerField | undefined {
  const own = itemAt(racers, racer).moves.map(({ squares }) => Math.abs(squares));
  const racerNamed = namer(racers);
  const racersIn = (text: string): number[] => [
    ...new Set((text.match(/\p{Lu}?\p{Ll}+/gu) ?? []).flatMap((word) => racerNamed(word) ?? [])),
  ];
  function fitOf({ name, sizes }: RacerField): number {
    // The first part is a class, which may be called TortoiseRace, so the fields' own names come first.
    const [owner = "", ...path] = name.split(".");
    const named = racersIn(path.join(" ")).length > 0 ? racersIn(path.join(" ")) : racersIn(owner);
    const byName = named.length !== 1 ? 0 : named[0] === racer ? LEAST_FIT : -LEAST_FIT / 2;
    return sizes.filter((size) => own.includes(size)).length / sizes.length + byName;
  }
  const top = Math.max(...fields.map(fitOf));
  const likely = fields.filter((field) => fitOf(field) >= Math.max(LEAST_FIT, top - 0.05));
  // Of several that fit, the square itself is best, and then the one that counts furthest.
  return best(likely, (field) => field.range + (isSquare(field) ? 1e6 : 0));
}
