// Decides which game a table is for, and gives each column its part in that game.
import type { TableRules } from "../../games/rules.ts";
import { cleanName, plainNumber } from "./cells.ts";
import { EXAMPLE, type Header, type Role } from "./header.ts";
import type { Findings } from "./problems.ts";

type Game = TableRules["game"];
type Rows = readonly string[][];

export function gameOf(rows: Rows, { row, roles }: Header): Game {
  if (roles.includes("move")) return "race";
  if (roles.includes("snail")) return "snails";
  if (roles.includes("squares")) return "race";
  // "racer, chance, steps" is a race only if some racer has more than one row.
  const filled = rows
    .slice(row + 1)
    .filter((cells) => /\d/.test(cells[roles.indexOf("steps")] ?? ""));
  const names = filled.map((cells) => cleanName(cells[roles.indexOf("racer")] ?? ""));
  return names.includes("") || new Set(names).size < names.length ? "race" : "snails";
}

const NEEDED: Record<Game, Role[]> = {
  race: ["racer", "chance", "squares"],
  snails: ["racer", "chance"],
};
const FOREIGN: Record<Game, Role[]> = {
  race: ["steps", "payout", "dice"],
  snails: ["squares", "length", "laps", "direction"],
};
const NO_SUCH_COLUMN: Record<Game, string> = {
  race: "A table for a race has no such column. Delete it.",
  snails:
    'A snail always moves one step. If this is how many it needs to finish, call it "steps". Otherwise delete it.',
};

/** An unknown heading with one of these words may be a column that the table would otherwise lack. */
const CLUES: Record<Game, [Role, RegExp][]> = {
  race: [
    ["length", /length|course|track|finish/i],
    ["laps", /\blaps?\b/i],
  ],
  snails: [
    ["steps", /step|square|length|distance|finish/i],
    ["payout", /\bpay/i],
  ],
};

/** Refuses columns that are missing, doubled or ambiguous. */
export function settleColumns(rows: Rows, header: Header, game: Game, findings: Findings): Header {
  const { row } = header;
  const roles = header.roles.map((_, column) => roleIn(game, rows, header, column));
  const seen = new Set<Role>();
  roles.forEach((role, column) => {
    const cell = { text: rows[row]?.[column] ?? "", row: row + 1, column: column + 1 };
    const [likely] =
      CLUES[game].find(
        ([clue, words]) => !role && words.test(cell.text) && !roles.includes(clue),
      ) ?? [];
    if (likely) {
      findings.refuse(
        `This heading is not one that we know. If it gives the ${likely}, call it "${likely}". Otherwise delete the column.`,
        cell,
      );
    }
    if (!role) return;
    const job = role === "weight" ? "chance" : role === "snail" ? "racer" : role;
    if (seen.has(job)) findings.refuse(`Two columns give the ${job}. Delete or rename one.`, cell);
    if (FOREIGN[game].includes(role)) findings.refuse(NO_SUCH_COLUMN[game], cell);
    seen.add(job);
  });
  for (const role of NEEDED[game].filter((role) => !seen.has(role))) {
    findings.refuse(`The header has no ${role} column. ${EXAMPLE}`, { text: "", row: row + 1 });
  }
  return { row, roles };
}

function roleIn(game: Game, rows: Rows, { row, roles }: Header, column: number): Role | undefined {
  const role = roles[column];
  const heading = rows[row]?.[column] ?? "";
  if (game === "snails") {
    const toFinish = /^\s*(squares|spaces|distance|(track |course )?length)\s*$/i.test(heading);
    return toFinish && !roles.includes("steps") ? "steps" : role;
  }
  if (role === "steps" && !roles.includes("squares")) return "squares";
  return role ?? (givesDirections(rows, row, column) ? "direction" : undefined);
}

/** A column that says which way a move goes must not be passed over, whatever it is called. */
function givesDirections(rows: Rows, row: number, column: number): boolean {
  if (/^\W*(sign|back(wards?)?|forwards?)\b/i.test(rows[row]?.[column] ?? "")) return true;
  // No real table is this wide, and looking down every column of one that is would be slow.
  if (column > 50) return false;
  const words = /^(to the )?(forwards?|back(wards?)?|left|right|up|down|[+lr])$/;
  return rows.some(
    (cells, index) => index > row && cells[column] && words.test(plainNumber(cells[column])),
  );
}
