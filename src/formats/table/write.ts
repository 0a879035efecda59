// Writes rules as a table that reads back as the very same game.
import type { Move } from "../../games/race/rules.ts";
import type { TableRules } from "../../games/rules.ts";
import { csvLine } from "../csv.ts";
import { soundsBackward } from "./cells.ts";

type Row = (string | number)[];

/** CSV with whole-number weights and every setting. Without betting there is no payout. */
export function writeTable(rules: TableRules, betting: boolean): string {
  const [header = [], first = [], ...rest] = movesOf(rules);
  const settings = Object.entries(
    rules.game === "race"
      ? { length: rules.length, laps: rules.laps }
      : { payout: betting ? rules.payout : undefined, dice: rules.dice },
  ).filter((setting): setting is [string, number] => setting[1] !== undefined);
  const rows = [
    [...header, ...settings.map(([name]) => name)],
    [...first, ...settings.map(([, value]) => value)],
    ...rest.map((row) => [...row, ...settings.map(() => "")]),
  ];
  return rows.map(csvLine).join("");
}

function movesOf(rules: TableRules): Row[] {
  if (rules.game === "snails") {
    return [
      ["snail", "weight", "steps"],
      ...rules.racers.map(({ name, weight, steps }) => [name, weight, steps]),
    ];
  }
  const rows = rules.racers.flatMap(({ name, moves }) =>
    moves.map((move) => [name, move.name, move.weight, squaresText(move)]),
  );
  return [["racer", "move", "weight", "squares"], ...rows];
}

/** A "slip" that goes forward says so in a word, since a spreadsheet would drop a plus sign. */
export function squaresText({ name, squares }: Move): string {
  return squares > 0 && soundsBackward(name) ? `${squares} forward` : String(squares);
}
