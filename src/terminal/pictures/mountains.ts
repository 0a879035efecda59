// The tortoise and the hare, drawn in text.

import { describe } from "../../formats/rules/rules.ts";
import { across, bumps, heightAt, spotAt } from "../../games/race/course.ts";
import type { RaceState } from "../../games/race/race.ts";
import type { RaceRules } from "../../games/race/rules.ts";
import { namesOf } from "../../games/rules.ts";
import { t } from "../../language/messages.ts";
import { grouped } from "../../language/numbers.ts";
import { shownName } from "../../language/terms.ts";
import { moveText } from "../../wording/race-commentary.ts";
import { colours } from "../output.ts";
import { Canvas } from "./canvas.ts";
import { columnWidth, fitTo, widthOf } from "./columns.ts";
import { fitLanes, paintOf } from "./racers.ts";

/** Rows above the summits, for the racers to stand in. */
const SKY = 3;

const FINISH = t("FINISH");
const OUCH = t("OUCH!");

export function drawRace(
  rules: RaceRules,
  state: RaceState,
  news: string,
  columns: number,
  rows: number,
): string[] {
  const marks = marksOf(rules);
  const distances = state.runners.map((runner) => runner.distance);
  const lanes = fitLanes(
    statusLines(rules, state, marks, columns),
    distances,
    Math.floor(rows / 2) - 1,
  );
  const height = Math.max(2, Math.min(rows - lanes.length - 3 - SKY, Math.ceil(columns / 8)));
  const canvas = new Canvas(Math.max(8, columns), height + SKY);
  drawGround(canvas, height);
  drawPail(canvas, rules, height);
  drawRunners(canvas, rules, state, marks, height);
  const title = t("Tick {tick} Course: {course}", {
    tick: grouped(state.turns).padEnd(6),
    course: describe(rules),
  });
  return [
    colours.bold(fitTo(title, columns).trimEnd()),
    ...canvas.lines(),
    "",
    ...lanes,
    fitTo(news, columns).trimEnd(),
  ];
}

/** A letter for each racer: its initial, unless two share one or one is not plain ASCII. */
function marksOf({ racers }: RaceRules): string[] {
  const initials = racers.map(({ name }) => shownName(name).charAt(0).toUpperCase());
  const usable = new Set(initials.filter((initial) => /^[A-Z0-9]$/.test(initial)));
  return usable.size === racers.length
    ? initials
    : racers.map((_, at) => String.fromCharCode(65 + at));
}

function groundRow(canvas: Canvas, column: number, height: number): number {
  return Math.min(height - 1, Math.floor(heightAt((column + 0.5) / canvas.columns) * height));
}

function drawGround(canvas: Canvas, height: number): void {
  for (let column = 0; column < canvas.columns; column++) {
    const row = groundRow(canvas, column, height);
    const climbs = groundRow(canvas, column + 1, height) > row;
    const falls = column > 0 && groundRow(canvas, column - 1, height) > row;
    const paint = row >= height * 0.75 ? colours.white : colours.green;
    canvas.put(column, row, climbs ? "/" : falls ? "\\" : "_", paint);
    for (let below = 0; below < row - 1; below++) {
      const hasTree = below < height / 2 && (column * 7 + below * 5) % 11 === 0;
      if (hasTree) canvas.put(column, below, "^", (tree) => colours.dim(colours.green(tree)));
    }
  }
}

/** The prize waits above whichever corner the last lap ends in. */
function drawPail(canvas: Canvas, rules: RaceRules, height: number): void {
  const column = rules.laps % 2 === 0 ? 0 : canvas.columns - 6;
  const row = Math.min(height, 6);
  canvas.put(column + 1, row + 1, "V@V@", colours.yellow);
  canvas.put(column + 1, row, "\\__/", colours.cyan);
  canvas.put(Math.min(column, canvas.columns - widthOf(FINISH)), row - 1, FINISH, colours.dim);
}

function drawRunners(
  canvas: Canvas,
  rules: RaceRules,
  state: RaceState,
  marks: string[],
  height: number,
): void {
  const drawn: { left: number; row: number }[] = [];
  state.runners.forEach(({ distance, lastMove }, place) => {
    const { square, headingRight } = spotAt(rules, distance);
    const column = Math.round(across(square, rules.length) * (canvas.columns - 1));
    const left = Math.max(0, Math.min(canvas.columns - 4, column - (headingRight ? 1 : 2)));
    let row = groundRow(canvas, column, height) + 1;
    // Racers that are close together are stacked, so that none hides another.
    while (drawn.some((other) => other.row === row && Math.abs(other.left - left) < 4)) row++;
    drawn.push({ left, row });
    const head = lastMove?.squares === 0 ? "z" : headingRight ? ">" : "<";
    const sprite = headingRight ? `(${marks[place]})${head}` : `${head}(${marks[place]})`;
    canvas.put(left, row, sprite, (text) => colours.bold(paintOf(place)(text)));
  });
}

/** The lap and square, padded to a fixed width so that the next column stays aligned. */
function spotColumn(rules: RaceRules, distance: number): string {
  const { square, lap } = spotAt(rules, distance);
  return t("lap {lap} square {square}", {
    lap: String(lap).padEnd(2),
    square: String(square).padEnd(String(rules.length).length),
  });
}

/** The presets' moves fit in any language. A longer name from a user's table is cut short. */
function moveColumnWidth({ racers }: RaceRules): number {
  const translated = racers
    .flatMap(({ moves }) => moves)
    .filter(({ name }) => shownName(name) !== name);
  return Math.max(15, ...[undefined, ...translated].map((move) => widthOf(moveText(move))));
}

/** The racer's letter, the spaces between the columns, and a margin. */
const OTHER_COLUMNS = 8;

/** Each racer's lap, square and last move, then a close-up with one column to a square. */
function statusLines(
  rules: RaceRules,
  state: RaceState,
  marks: string[],
  columns: number,
): string[] {
  const nameWidth = columnWidth(namesOf(rules).map(shownName), 14);
  const moveWidth = moveColumnWidth(rules);
  const used =
    nameWidth + widthOf(spotColumn(rules, 0)) + moveWidth + widthOf(OUCH) + OTHER_COLUMNS;
  const room = Math.min(40, rules.length, columns - used);
  return state.runners.map(({ name, distance, lastMove }, place) => {
    const paint = paintOf(place);
    const mark = paint(colours.bold(marks[place]));
    const spot = spotColumn(rules, distance);
    // In a narrow window there is no room for the close-up, and in a narrower one for the name.
    const brief = `${spot} ${bumps(state, place) ? OUCH : moveText(lastMove)}`;
    if (room < 0) return `${mark} ${fitTo(brief, columns - 2)}`;
    const ouch = bumps(state, place) ? colours.red(OUCH) : " ".repeat(widthOf(OUCH));
    const status = `${mark} ${paint(fitTo(shownName(name), nameWidth))} ${spot} ${fitTo(moveText(lastMove), moveWidth)} ${ouch}`;
    if (room < 10) return status;
    const before = (spotAt(rules, distance).square - 1) % room;
    return `${status} ${colours.dim(".".repeat(before))}${mark}${colours.dim(".".repeat(room - before - 1))}`;
  });
}
