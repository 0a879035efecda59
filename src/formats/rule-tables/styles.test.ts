import fc from "fast-check";
import { expect, test } from "vitest";
import { raceRules, snailRules } from "../../../test/arbitraries.ts";
import { lowestTerms } from "../../chance/weights.ts";
import { cleanName } from "../sheets/cells.ts";
import { readTable } from "./read.ts";
import { writeTable } from "./write.ts";

const reduced = (rows) =>
  lowestTerms(rows.map(({ weight }) => weight)).map((weight, at) => ({ ...rows[at], weight }));

function inLowestTerms(rules) {
  if (rules.game === "snails") return { ...rules, racers: reduced(rules.racers) };
  return {
    ...rules,
    racers: rules.racers.map((racer) => ({ ...racer, moves: reduced(racer.moves) })),
  };
}

const anyRules = fc
  .oneof(
    raceRules({ length: 900, squares: 99, weight: 30 }),
    snailRules({ steps: 100, weight: 30 }),
  )
  .map(inLowestTerms);

const CHANCES = [
  (top, bottom) => `${top}/${bottom}`,
  (top, bottom) => (top / bottom).toFixed(15),
  (top, bottom) => (top / bottom).toFixed(15).slice(top < bottom ? 1 : 0),
  (top, bottom) => `${((100 * top) / bottom).toFixed(12).replace(".", ",")} %`,
  (top, bottom) => `${((100 * top) / bottom).toFixed(12)}% of the time`,
];
const MOVES = [
  String,
  (squares) => (squares < 0 ? `–${-squares}` : `+${squares}`),
  (squares) =>
    squares
      ? `${Math.abs(squares)} squares to the ${squares < 0 ? "left" : "right"}`
      : "no move at all",
  (squares) => `${Math.abs(squares)} ${squares < 0 ? "back" : "forward"}`,
];
const separated = (mark) => (rows) =>
  rows.map((row) => row.map((cell) => (cell.includes(mark) ? `"${cell}"` : cell)).join(mark));
const LAYOUTS = [
  ...[",", ";", "\t", "|"].map(separated),
  (rows) => rows.map((row) => row.map((cell) => cell.padEnd(34)).join("")),
  (rows) =>
    rows
      .toSpliced(
        1,
        0,
        rows[0].map(() => ":--"),
      )
      .map((row) => `| ${row.join(" | ")} |`),
];
const ENCODINGS = [
  (text) => text,
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  (text) => Buffer.from(text.replaceAll("–", "\x96"), "latin1"),
];
const styles = fc.record({
  chance: fc.constantFrom(...CHANCES),
  move: fc.constantFrom(...MOVES),
  layout: fc.constantFrom(...LAYOUTS),
  encode: fc.constantFrom(...ENCODINGS),
  ending: fc.constantFrom("\n", "\r\n", "\r"),
  opening: fc.constantFrom([], ["Our rules, week 3", ""], ["", ""]),
  headings: fc.constantFrom(
    ["racer", "chance", "squares"],
    ["ANIMAL", "Percentage of the time", "Distance"],
    ["Contender", "Probability", "Actual move"],
  ),
  order: fc.shuffledSubarray([0, 1, 2, 3, 4, 5], { minLength: 6 }),
  nameOnce: fc.boolean(),
  sepLine: fc.boolean(),
});

function cellsOf(rules, { chance, move, headings, nameOnce }) {
  const chances = (rows) =>
    rows.map(({ weight }) =>
      chance(
        weight,
        rows.reduce((sum, row) => sum + row.weight, 0),
      ),
    );
  if (rules.game === "snails") {
    const rows = rules.racers.map(({ name, steps }, at) => [
      name,
      chances(rules.racers)[at],
      steps,
      at ? "" : rules.payout,
      "shiny",
      "",
    ]);
    return [["Snail", headings[1], "steps", "payout", "shell", "remarks"], ...rows];
  }
  const rows = rules.racers.flatMap(({ name, moves }) => {
    return moves.map(({ squares }, at) => [
      nameOnce && at ? "" : name,
      chances(moves)[at],
      move(squares),
      rules.length,
      rules.laps,
      "see p. 4",
    ]);
  });
  return [[...headings, "length", "laps", "remarks"], ...rows];
}

test("any table, in any style, reads back as itself", () => {
  fc.assert(
    fc.property(anyRules, styles, (rules, style) => {
      const lines = style.layout(
        cellsOf(rules, style).map((row) => style.order.map((column) => String(row[column]))),
      );
      const declared = style.sepLine && style.layout === LAYOUTS[1] ? ["sep=;"] : [];
      const text = [...declared, ...style.opening, ...lines, ""].join(style.ending);
      expect(readTable(style.encode(text), "table"), text).toMatchObject({ ok: true, rules });
    }),
    { numRuns: 1500 },
  );
});

test("what we write, we read, whatever the names", () => {
  const name = fc
    .string({ unit: fc.constantFrom(..."'\"=+-@,;|\\ #*5a亀🐌", "slip", "\n") })
    .map(cleanName);
  fc.assert(
    fc.property(anyRules, fc.array(name, { minLength: 8, maxLength: 8 }), (plain, names) => {
      const racers = plain.racers.map((racer, at) => {
        const moves = racer.moves?.map((move, row) => ({ ...move, name: names[at + row] }));
        return { ...racer, ...(moves && { moves }), name: `${names[at]}${at}` };
      });
      const rules = { ...plain, racers };
      expect(readTable(writeTable(rules, true), "table")).toEqual({
        ok: true,
        rules,
        notes: [],
        unstated: [],
      });
    }),
    { numRuns: 1000 },
  );
});
