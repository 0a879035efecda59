// Finds a table's header, and what each of its columns is for.
import { TABLE_SCHEMAS } from "../rules.ts";

/** One of our own column names, such as "racer" or a setting's. */
export type Role = string;

export interface Header {
  /** From 0. */
  row: number;
  /** One for each column. Undefined for a column that we do not know. */
  roles: (Role | undefined)[];
}

export const EXAMPLE =
  'A table starts with a header such as "racer,move,chance,squares" or "snail,chance,steps".';

// Whole headings are matched, so that "cumulative probability" is not taken for the chance.
const HEADINGS: [Role, RegExp][] = [
  [
    "racer",
    /^(racer|animal|contender|contestant|competitor|runner|player|character|creature|participant)s?( name)?$/,
  ],
  ["snail", /^snails?( name| number| no)?$/],
  ["move", /^(move(ment)? ?(type|name)|(type|kind|name) (of )?move(ment)?|action|event)s?$/],
  [
    "chance",
    /^(chances?|probabilit(y|ies)|prob|p|likelihood|per ?cent(age)?s?|pct|how often)( chance)?( (of|to|per) (time|moving|move|turn))?$/,
  ],
  ["weight", /^(weights?|weighting|tickets)$/],
  [
    "squares",
    /^(squares?|spaces|distance|actual move(ment)?|move (distance|size|amount))( moved| to move)?$/,
  ],
  ["direction", /^direction$/],
  ["steps", /^(of )?steps?( needed| required)?( to (win|finish( line)?|go))?$/],
  ["length", /^((course|track|race) )?length$/],
  ["laps", /^laps?$/],
  ["payout", /^pay ?out$/],
  ["version", /^snailfair version$/],
  ...Object.values(TABLE_SCHEMAS).flatMap(({ settings }) =>
    settings.map(({ name }): [Role, RegExp] => [name, new RegExp(`^${name}$`)]),
  ),
];

/** Vaguer headings. Each takes its role only if no other column has, in this order. */
const VAGUE_HEADINGS: [Role, RegExp][] = [
  ["racer", /^(names?|who)$/],
  ["chance", /^(frequency|odds)$/],
  ["squares", /^(result|effect|change|outcome|amount)$/],
  ["squares", /^movement$/],
  ["squares", /^moves?$/],
  ["move", /^(moves?|movement|type|names?|description)$/],
];

/** The first row that names both a chance and who it is for, or how far they move. */
export function findHeader(rows: readonly string[][]): Header | undefined {
  for (const [row, cells] of rows.entries()) {
    if (cells.length < 2) continue;
    const roles = rolesOf(cells.map(plainHeading));
    const has = (...wanted: Role[]): boolean => wanted.some((role) => roles.includes(role));
    const who = has("racer", "snail");
    if (has("chance", "weight") ? who || has("squares", "steps") : who && has("squares", "steps"))
      return { row, roles };
  }
  return undefined;
}

function rolesOf(headings: string[]): (Role | undefined)[] {
  const roles = headings.map(
    (heading) => HEADINGS.find(([, pattern]) => pattern.test(heading))?.[0],
  );
  // In "racer, move, chance, steps" it is the steps that say how far.
  const alike: Partial<Record<Role, Role>> = { racer: "snail", chance: "weight", squares: "steps" };
  for (const [role, pattern] of VAGUE_HEADINGS) {
    if (roles.some((taken) => taken === role || (taken && taken === alike[role]))) continue;
    // Snails that do not move by squares have no moves to name.
    if (
      role === "move" &&
      roles.includes("snail") &&
      !roles.includes("squares") &&
      !headings.includes("move")
    )
      continue;
    headings.forEach((heading, column) => {
      if (pattern.test(heading)) roles[column] ??= role;
    });
  }
  return roles;
}

/** Other words in brackets may change the meaning: "weight (g)" is no weight of ours. */
const HARMLESS_UNIT =
  /[([](\W|\d|\b(in|as|an?|p|to|of|time|percent(age)?|decimal|fraction|squares?|spaces|steps|optional)\b)*[)\]]|\b(in|as) %/g;

/** "No. of Squares (+/-):" as "squares". */
function plainHeading(cell: string): string {
  if (cell.length > 80) return "";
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
