// From a table's entries to its racers, or its snails.

import type { Racer } from "../../games/race/rules.ts";
import { type Snail, USUAL_STEPS } from "../../games/snails/rules.ts";
import { parseWhole } from "../../input/numbers.ts";
import type { Parsed } from "../../input/parsed.ts";
import { reason } from "../../input/parsed.ts";
import { msg } from "../../language/messages.ts";
import { itemAt, sum } from "../../lists.ts";
import {
  ALL_SNAILS,
  movesRange,
  type Owner,
  oneRacer,
  RACERS,
  rangeFaults,
  SNAILS,
  STEPS,
} from "../rules/limits.ts";
import { needsDirection } from "../rules/schemas/race.ts";
import { cleanName, isBlank, plainCount, plainNumber } from "../sheets/cells.ts";
import type { Cell, Findings, NamedCells } from "../sheets/rows.ts";
import { nameKey } from "../sheets/spelling.ts";
import { directionOf } from "../sheets/words.ts";
import { parseSquares, type Squares, soundsBackward } from "./cells.ts";
import { divided, parseShare, type ShareKind, weightsOf } from "./chances.ts";
import { parseRolls } from "./rolls.ts";

/** Each function here carries on after a mistake, so that several can be reported at once. */
export interface TableRows {
  entries: NamedCells[];
  kind: ShareKind;
  findings: Findings;
  /** Settings that stood outside the columns, by name. */
  lifted?: Map<string, Cell[]>;
}

export function valueIn<T>(cell: Cell, parsed: Parsed<T>, findings: Findings): T | undefined {
  if (parsed.ok) return parsed.value;
  findings.refuse(parsed.reason, cell);
  return undefined;
}

export function nameCell(entry: NamedCells): Cell {
  return entry("snail").column ? entry("snail") : entry("racer");
}

function nameIn(entry: NamedCells, findings: Findings): string {
  const cell = nameCell(entry);
  // Two ditto marks are read as a pair of quotation marks, which makes one cell of the text between.
  if (cell.text.includes("\n") && cell.text.split(/[\t,;|]/).length > 2) {
    findings.refuse(
      reason(
        "joined-rows",
        "A quotation mark has joined two rows. Remove it, or write the name out.",
      ),
      cell,
    );
  }
  return cleanName(cell.text);
}

/** The rows' weights, each split into `parts`. After a mistake it returns 1s as placeholders. */
function weightsIn(
  entries: NamedCells[],
  owner: Owner,
  { kind, findings }: TableRows,
  most: number,
  parts = entries.map(() => 1),
): number[] {
  const shares = entries.flatMap(
    (entry) => valueIn(entry(kind), parseShare(entry(kind).text, kind), findings) ?? [],
  );
  const usable = entries.length > 0 && sum(parts) <= most && shares.length === entries.length;
  const weights = usable
    ? weightsOf(
        shares.flatMap((share, row) => divided(share, itemAt(parts, row))),
        kind,
        owner,
      )
    : undefined;
  if (weights?.ok && weights.value.note) findings.note(weights.value.note);
  if (weights?.ok) return weights.value.weights;
  if (weights)
    findings.refuse(weights.reason, {
      ...itemAt(entries, entries.length - 1)(kind),
      text: "",
    });
  return Array(sum(parts)).fill(1);
}

export function readSnails(reading: TableRows): Snail[] {
  const { entries, findings } = reading;
  for (const fault of rangeFaults(entries.length, SNAILS)) findings.refuse(fault);
  const byRolls = entries[0]?.("rolls").column !== undefined;
  // With rolls, the weights follow once the dice are known.
  const weights = byRolls
    ? entries.map(() => 1)
    : weightsIn(entries, ALL_SNAILS, reading, SNAILS.most);
  const names = new Set<string>();
  const anySteps = entries.some((entry) => !isBlank(entry("steps").text));
  return entries.map((entry, place) => {
    const name = nameIn(entry, findings);
    if (name === "")
      findings.refuse(reason("no-name", "This snail has no name. Give it one."), nameCell(entry));
    else if (names.has(nameKey(name)))
      findings.refuse(
        reason("same-name", "Two snails have this name. Change one."),
        nameCell(entry),
      );
    names.add(nameKey(name));
    return {
      name,
      weight: itemAt(weights, place),
      steps: stepsIn(entry("steps"), anySteps, findings),
      ...(byRolls && {
        rolls: valueIn(entry("rolls"), parseRolls(entry("rolls").text), findings) ?? [],
      }),
    };
  });
}

function stepsIn(cell: Cell, othersHaveSteps: boolean, findings: Findings): number {
  if (!isBlank(cell.text)) {
    return valueIn(cell, parseWhole(plainCount(cell.text), STEPS), findings) ?? USUAL_STEPS;
  }
  if (othersHaveSteps)
    findings.refuse(
      reason("no-steps", "Other snails have steps, and this one has none. Fill them in."),
      cell,
    );
  return USUAL_STEPS;
}

export function readRacers(reading: TableRows): Racer[] {
  const { findings } = reading;
  const groups = groupByRacer(reading);
  for (const fault of rangeFaults(groups.length, RACERS)) findings.refuse(fault);
  if (groups.length > RACERS.most) return [];
  const unsignedSlips: [move: string, squares: Cell][] = [];
  const racers = groups.map(({ name, cell, entries }) => {
    const range = movesRange(name);
    const spans = entries.map((entry) => squaresIn(entry, findings));
    // A range is written out, with a move for each distance in it.
    const parts = spans.map(({ least, most }) => most - least + 1);
    if (entries.length === 0)
      findings.refuse(
        reason("no-moves", "This racer has no moves. Add some, or delete the row."),
        cell,
      );
    else for (const fault of rangeFaults(sum(parts), range)) findings.refuse(fault);
    if (sum(parts) > range.most) return { name, moves: [] };
    const weights = weightsIn(entries, oneRacer(name), reading, range.most, parts);
    const moves = entries
      .flatMap((entry, row) => {
        const move = cleanName(entry("move").text);
        const { least, most, directed } = itemAt(spans, row);
        if (most > 0 && !directed && soundsBackward(move))
          unsignedSlips.push([move, entry("squares")]);
        return Array.from({ length: most - least + 1 }, (_, more) => ({
          name: move,
          squares: least + more,
        }));
      })
      .map((move, row) => ({
        name: move.name,
        weight: itemAt(weights, row),
        squares: move.squares,
      }));
    return { name, moves };
  });
  // Where other moves have a minus sign, a slip without one may well be meant to go forward.
  const signsAreUsed = racers.some(({ moves }) => moves.some(({ squares }) => squares < 0));
  for (const [move, cell] of unsignedSlips) {
    if (signsAreUsed || !needsDirection(move))
      findings.note(
        msg("This move sounds like a slip, but goes forward. Is a minus sign missing?"),
        cell,
      );
    else findings.refuse(UNSIGNED_SLIP, cell);
  }
  return racers;
}

// Translators: take the examples' words from src/formats/sheets/words.ts, so that they can be read.
const UNSIGNED_SLIP = reason(
  "unsigned-slip",
  'This move sounds like a slip, but has no direction. Add "back" or "forward".',
);

function squaresIn(entry: NamedCells, findings: Findings): Squares {
  const cell = entry("squares");
  const direction = entry("direction");
  const word = plainNumber(direction.text).replace(/^([+-])?1$/, (_, sign = "+") => sign);
  const still = parseSquares(cell.text);
  if (word !== "" && still.ok && still.value.least === 0 && still.value.most === 0)
    return still.value;
  const text = /^[+-]$/.test(word) ? word + cell.text : `${cell.text} ${directionOf(word) ?? word}`;
  const shown = { ...cell, text: `${cell.text} ${direction.text}` };
  return (
    valueIn(shown, word === "" ? still : parseSquares(text), findings) ?? {
      least: 0,
      most: 0,
      directed: true,
    }
  );
}

interface Group {
  name: string;
  /** Where the racer is first named. */
  cell: Cell;
  entries: NamedCells[];
}

/** A row with no name belongs to the racer above. A name alone on its row heads those below. */
function groupByRacer({ entries, kind, findings }: TableRows): Group[] {
  const groups = new Map<string, Group>();
  let group: Group | undefined;
  for (const entry of entries) {
    const name = nameIn(entry, findings);
    if (name !== "") {
      group = groups.get(nameKey(name)) ?? { name, cell: nameCell(entry), entries: [] };
      groups.set(nameKey(name), group);
    }
    if (isBlank(entry("move").text + entry(kind).text + entry("squares").text)) continue;
    if (group) group.entries.push(entry);
    else
      findings.refuse(
        reason(
          "no-racer",
          "This move belongs to no racer. Write the racer's name on its first row.",
        ),
        nameCell(entry),
      );
  }
  return [...groups.values()];
}
