// Decides which game a table is for, and gives each column its part, by its heading and its cells.

import type { TableRules } from "../../games/rules.ts";
import { type Reason, reason } from "../../input/parsed.ts";
import { quote } from "../../input/plain-text.ts";
import { msg } from "../../language/messages.ts";
import { listed } from "../../language/numbers.ts";
import { shownName } from "../../language/terms.ts";
import { itemAt, sum } from "../../lists.ts";
import { TABLE_SCHEMAS } from "../rules/rules.ts";
import { cleanName, isBlank, plainHeading, plainNumber } from "../sheets/cells.ts";
import { codeFor, quotedHeader } from "../sheets/headings.ts";
import { type Cell, type Findings, MOST_SHOWN, type Row } from "../sheets/rows.ts";
import { unaccented, wordsIn } from "../sheets/spelling.ts";
import { MOST_COLUMNS } from "../sheets/split.ts";
import { directionOf, isJust, mentions, type TableMeaning, wordsFor } from "../sheets/words.ts";
import { parseSquares } from "./cells.ts";
import { isWhole, shareValue } from "./chances.ts";
import { exampleHeaders, type Header } from "./header.ts";

type Game = TableRules["game"];

export interface Column {
  heading: Cell;
  role?: string;
  /** Whether its cells, and not its heading, gave it its role. */
  inferred?: boolean;
  /** One for each row that has a chance. */
  cells: string[];
}

export function columnsOf(headings: Row, roles: Header["roles"], body: readonly Row[]): Column[] {
  const shares = roles.findIndex((role) => role === "chance" || role === "weight");
  const rows = body.filter(({ cells }) => /\d/.test(cells[shares] ?? "0"));
  const columns = headings.cells.map((text, column): Column => {
    const cells =
      column < MOST_COLUMNS ? rows.map((row) => cleanName(row.cells[column] || "")) : [];
    return {
      heading: { text, row: headings.number, column: column + 1 },
      role: roles[column],
      cells,
    };
  });
  const has = (...wanted: string[]): boolean =>
    columns.some(({ role = "" }) => wanted.includes(role));
  const free = (): Column[] => columns.filter(({ role, cells }) => !role && cells.some(Boolean));
  const give = (role: string, column?: Column): unknown =>
    column && Object.assign(column, { role, inferred: true });

  // Headings such as "Move" stand over names in one table, and over squares in the next.
  const misled = columns.find((column) => column.role === "squares" && !holdsMoves(column));
  const moves = columns.filter(
    (column) => (!column.role || column.role === "move") && holdsMoves(column),
  );
  if (!has("steps") && (misled || !has("squares"))) {
    const directed = moves.find(({ cells }) => cells.some((cell) => /[^\d\s.,]/.test(cell)));
    const squares =
      directed ??
      moves.findLast(({ heading }) => mentions(plainHeading(heading.text), "move", "effect"));
    if (squares && misled) misled.role = undefined;
    give("squares", squares);
  }
  if (!has("racer", "snail")) give("racer", free().find(headed("who")));
  const namesMoves = has("squares") ? headed("move", "kind") : headed("move");
  if (!has("move")) give("move", columns.filter(({ role }) => !role).find(namesMoves));
  if (!has("racer", "snail"))
    give("racer", free().find((column) => !isNumbering(column)) ?? free()[0]);
  return columns;
}

function headed(...meanings: TableMeaning[]): (column: Column) => boolean {
  return ({ heading }) => isJust(plainHeading(heading.text), ...meanings);
}

function isNumbering({ cells }: Column): boolean {
  return cells.every((cell, row) => cell === `${row + 1}`);
}

function holdsMoves({ cells }: Column): boolean {
  return cells.filter((cell) => parseSquares(cell).ok).length > cells.length / 2;
}

export function gameOf(columns: Column[]): Game {
  const cellsOf = (role: string): string[] | undefined =>
    columns.find((column) => column.role === role)?.cells;
  if (cellsOf("move")) return "race";
  if (cellsOf("snail") || cellsOf("rolls") || !(cellsOf("squares") ?? cellsOf("steps")))
    return "snails";
  // A snail has one row, and a racer has several. So a blank or repeated name means the race.
  const far = cellsOf("squares") ?? cellsOf("steps") ?? [];
  const names = (cellsOf("racer") ?? []).filter((_, row) => /\d/.test(far[row] ?? ""));
  if (names.includes("") || new Set(names).size < names.length) return "race";
  return !cellsOf("squares") || isWhole(sum((cellsOf("chance") ?? []).map(shareValue)))
    ? "snails"
    : "race";
}

function noSuchColumn(game: Game, role: string): Reason {
  return game === "race"
    ? reason(codeFor(role, "no-such-column"), "A table for a race has no such column. Delete it.")
    : reason(
        "no-such-column",
        "A snail always moves one step. If this is how many it needs to finish, call it {steps}. Otherwise delete it.",
        { steps: quotedHeader("steps") },
      );
}

/** Words that suggest an unknown heading is a misnamed setting, such as "Track" for "length". */
const CLUES: Record<Game, Record<string, TableMeaning>> = {
  race: { length: "aboutLength", laps: "aboutLaps", ties: "aboutTies" },
  snails: { steps: "aboutSteps", payout: "aboutPayout" },
};

/** Refuses columns that are missing, doubled or ambiguous, and says which are passed over. */
export function settleColumns(columns: Column[], game: Game, findings: Findings): void {
  const { columns: own, settings } = TABLE_SCHEMAS[game];
  const allowed = ["racer", "chance", "version", ...own, ...settings.map(({ name }) => name)];
  const has = (role: string): boolean => columns.some((column) => column.role === role);
  const needsSquares = own.includes("squares");
  const seen = new Set<string>();
  for (const column of columns) {
    const { heading } = column;
    if (needsSquares && column.role === "steps" && !has("squares")) column.role = "squares";
    if (!needsSquares && headed("toFinish")(column) && !has("steps")) column.role = "steps";
    if (!column.role && givesDirections(column, columns, findings)) column.role = "direction";
    // Beside "V" for "vorwärts", "R" is "rückwärts" and not "right".
    if (
      column.role === "direction" &&
      ["v", "r"].every((letter) => column.cells.map(wordsIn).includes(letter))
    )
      findings.refuse(unclearDirection(), heading);
    if (!column.role) {
      const [likely] =
        Object.entries(CLUES[game]).find(
          ([role, clue]) => mentions(heading.text, clue) && !has(role),
        ) ?? [];
      if (likely)
        findings.refuse(
          // Translators: {column} is a column's heading. Put it in quotation marks, so that nothing need agree with it.
          reason(
            codeFor(likely, "unknown-heading"),
            'This heading is not one that we know. If it gives the {column}, call it "{column}". Otherwise delete the column.',
            { column: shownName(likely) },
          ),
          heading,
        );
      else if (
        mentions(heading.text, "aboutOtherRules") &&
        column.cells.some((cell) => /^[+-]?[1-9]/.test(cell))
      ) {
        findings.refuse(
          reason(
            "unplayable-column",
            "This column seems to change the game, in a way that Snail Fair cannot play. Delete it to play without.",
          ),
          heading,
        );
      }
      continue;
    }
    const job = { weight: "chance", rolls: "chance", snail: "racer" }[column.role] ?? column.role;
    if (seen.has(job))
      findings.refuse(
        // Translators: {column} is a column's heading. Put it in quotation marks, so that nothing need agree with it.
        reason(
          codeFor(job, "column-twice"),
          "Two columns give the {column}. Delete or rename one.",
          { column: shownName(job) },
        ),
        heading,
      );
    if (!allowed.includes(job) && !(needsSquares && job === "direction"))
      findings.refuse(noSuchColumn(game, job), heading);
    seen.add(job);
  }
  for (const role of ["racer", "chance", ...(needsSquares ? ["squares"] : [])].filter(
    (role) => !seen.has(role),
  )) {
    findings.refuse(
      // Translators: {column} is a column's heading. Put it in quotation marks, so that nothing need agree with it.
      reason("missing-column", "The header has no {column} column. {example}", {
        column: shownName(role),
        example: exampleHeaders(),
      }),
      {
        text: "",
        row: itemAt(columns, 0).heading.row,
      },
    );
  }
  const unread = columns
    .filter(({ role, heading }) => !role && !isBlank(heading.text))
    .slice(0, MOST_SHOWN);
  if (unread.length > 0)
    findings.note(
      msg("Columns that are not read: {columns}.", {
        columns: listed(unread.map(({ heading }) => quote(heading.text))),
      }),
    );
}

const PLUS_OR_MINUS = new RegExp(
  String.raw`^[\s(]*(±|[+\p{Pd}−] ?(/|${wordsFor("andOr")}) ?[+\p{Pd}−])`,
  "iu",
);
const DIRECTION = new RegExp(
  `^(to the )?(${wordsFor("forward")}|${wordsFor("back")}|up|down|minus|[+lr←→])$`,
);

function unclearDirection(): Reason {
  return reason(
    "unclear-direction",
    "If this column says which way a move goes, call it {direction}, with + or - in each row. Otherwise delete it.",
    { direction: quotedHeader("direction") },
  );
}

/** A column that says which way a move goes must not be passed over, whatever it is called. */
function givesDirections(
  { heading, cells }: Column,
  columns: Column[],
  findings: Findings,
): boolean {
  const [firstWord = ""] = wordsIn(heading.text).split(" ");
  if (isJust(firstWord, "sign") || PLUS_OR_MINUS.test(heading.text)) return true;
  const words = cells.map(plainNumber);
  const filled = words.filter((word) => /\p{L}/u.test(word));
  if (filled.length > 0 && filled.every(directionOf)) return true;
  if (words.some((word) => DIRECTION.test(unaccented(word)))) return true;
  // In a table with no move back, a dash or a code on some rows may be all that marks the slips.
  const moves = columns.find(({ role }) => role === "squares")?.cells;
  const marksSome = words.some((word) => /^(-1?|b)$/.test(word)) && new Set(words).size === 2;
  if (marksSome && moves?.every((move) => /^\d*$/.test(move))) {
    findings.refuse(unclearDirection(), heading);
  }
  return false;
}
