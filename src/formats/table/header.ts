// Finds a table's header, and the columns whose headings say what they are for.

import { TABLE_SCHEMAS } from "../rules.ts";
import { parseShare } from "./chances.ts";
import type { Row } from "./problems.ts";

export interface Header {
  /** Its place among the rows, from 0. */
  index: number;
  /** Our own name for each column. Undefined for one that we do not know. */
  roles: (string | undefined)[];
}

export const EXAMPLE =
  'A table starts with a header such as "racer,move,chance,squares" or "snail,chance,steps".';

/** No real table is wider, and looking down every column of one that is would be slow. */
export const MOST_COLUMNS = 50;

// Whole headings are matched, so that "cumulative probability" is not taken for the chance.
const HEADINGS = Object.entries({
  racer:
    /^(racer|animal|contender|contestant|competitor|runner|player|character|creature|participant)s?( name)?$/,
  snail: /^snails?( name| number| no)?$/,
  move: /^(move(ment)? ?(type|name)|(type|kind|name) (of )?move(ment)?|action|event)s?$/,
  chance:
    /^(chances?|probabilit(y|ies)|prob|p|likelihood|per ?cent(age)?s?|pct|how often)( chance)?( (of|to|per))?( (time|moving|move|turn))?$/,
  weight: /^(weights?|weighting|tickets)$/,
  squares:
    /^(squares?|spaces|distance|actual move(ment)?|move (distance|size|amount))( moved| to move)?$/,
  direction: /^direction$/,
  steps: /^(of )?(steps?|boxes)( needed| required)?( to (win|finish( line)?|go))?$/,
  length: /^((course|track|race) )?length$/,
  laps: /^laps?$/,
  payout: /^pay ?out$/,
  version: /^snailfair version$/,
});

/** Any setting is also known by its own name. */
export function roleOf(cell: string): string | undefined {
  const heading = plainHeading(cell);
  if (heading === "") return undefined;
  const isSetting = Object.values(TABLE_SCHEMAS).some(({ settings }) =>
    settings.some(({ name }) => name === heading),
  );
  return isSetting ? heading : HEADINGS.find(([, pattern]) => pattern.test(heading))?.[0];
}

/** The first row that heads a column of chances or, failing that, says who moves and how far. */
export function findHeader(rows: readonly Row[]): Header | undefined {
  let likely: Header | undefined;
  for (const [index, { cells }] of rows.entries()) {
    if (cells.length < 2) continue;
    const roles = cells.map(roleOf);
    const has = (...wanted: string[]): boolean => wanted.some((role) => roles.includes(role));
    const vague = cells.findIndex((cell) => /^(frequency|odds)$/.test(plainHeading(cell)));
    // Beside a column of chances, "rolls" is only a remark.
    const rolls = cells.findIndex((cell) =>
      /^(rolls?|moves? (when|if) you roll)$/.test(plainHeading(cell)),
    );
    if (vague >= 0 && !has("chance", "weight")) roles[vague] = "chance";
    if (rolls >= 0 && !has("chance", "weight", "squares", "move")) roles[rolls] = "rolls";
    if (
      [has("chance", "weight", "rolls"), has("racer", "snail"), has("squares", "steps")].filter(
        Boolean,
      ).length > 1
    )
      return { index, roles };
    const column = roles.findIndex((role) => role === "chance" || role === "weight");
    const below = rows.slice(index + 1, index + 5).map((row) => row.cells[column] ?? "");
    if (column >= 0 && below.some((cell) => parseShare(cell, "weight").ok))
      likely ??= { index, roles };
  }
  return likely;
}

/** Other words in brackets may change the meaning: "weight (g)" is no weight of ours. */
const HARMLESS_UNIT =
  /[([](\W|\d|\b(in|as|an?|p|to|of|time|percent(age)?|decimal|fraction|squares?|spaces|steps|optional)\b)*[)\]]|\b(in|as) %/g;
const LONGEST_HEADING = 80;

/** "No. of Squares (+/-):" as "squares". */
export function plainHeading(cell: string): string {
  if (cell === "" || cell.length > LONGEST_HEADING) return "";
  const words = cell
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .toLowerCase()
    .replace(HARMLESS_UNIT, " ");
  const plain = words.replace(/^\W*%/, "percent ").replace(/[^\p{L}\p{N}]+|'s\b/gu, " ");
  return plain
    .replace(/\b(the|s|(number|no) of)\b/g, "")
    .replace(/ +/g, " ")
    .trim();
}
