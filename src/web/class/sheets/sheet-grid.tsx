// A sheet as it was read: a control on each row and column, with what is left out struck through.

import type { JSX } from "preact";
import { ROLES, type Role, type Tally } from "../../../formats/results/reading.ts";
import type { Rules } from "../../../games/rules.ts";
import { t } from "../../../language/messages.ts";

/** Of a longer sheet, only the first rows and those that need a look are drawn. */
const MOST_CELLS = 3000;
const FEWEST_ROWS = 12;

function roleNames(rules: Rules): Record<Role, string> {
  return {
    // Translators: what a column holds. A length is how many rolls a game took.
    racer: rules.game === "dice" ? t("Lengths") : t("Names"),
    count: t("Counts"),
    result: rules.game === "dice" ? t("Games") : t("Winners"),
    group: t("Groups"),
    skip: t("Left out"),
  };
}

/** A column's letters, as a spreadsheet gives them. */
function lettersOf(place: number): string {
  const last = String.fromCharCode(65 + (place % 26));
  return place < 26 ? last : lettersOf(Math.floor(place / 26) - 1) + last;
}

interface Props {
  tally: Tally;
  rules: Rules;
  /** Its name, where several sheets are shown. */
  title?: string;
  onRoles: (roles: Role[]) => void;
  onCounted: (line: number, isCounted: boolean) => void;
}

export function SheetGrid({ tally, rules, title, onRoles, onCounted }: Props): JSX.Element {
  const { grid, problems, reading, questions } = tally;
  const { across, roles, headings } = reading;
  const names = roleNames(rules);
  const leftOut = new Set(reading.leftOut);
  const wrong = new Set(problems.map(({ row }) => row));
  const [askedParts, askedLines] = (["parts", "lines"] as const).map(
    (kind) => new Set(questions.flatMap((each) => each[kind] ?? [])),
  );
  const columns = grid[0]?.cells ?? [];
  const most = Math.max(FEWEST_ROWS, Math.floor(MOST_CELLS / (columns.length || 1)));
  const rows = [...grid.entries()]
    .filter(
      ([at, { number }]) =>
        at < most || wrong.has(number) || (!across && (leftOut.has(at) || askedLines?.has(at))),
    )
    .slice(0, 2 * most);
  const control = (at: number, label: string): JSX.Element => (
    <select
      aria-label={label}
      value={roles[at]}
      onChange={({ currentTarget: { selectedIndex } }) =>
        onRoles(roles.map((role, each) => (each === at ? (ROLES[selectedIndex] ?? role) : role)))
      }
    >
      {ROLES.map((role) => (
        <option key={role} value={role}>
          {names[role]}
        </option>
      ))}
    </select>
  );
  const tick = (line: number, label: string): JSX.Element | false =>
    line !== headings && (
      <input
        type="checkbox"
        aria-label={label}
        checked={!leftOut.has(line)}
        onChange={({ currentTarget }) => onCounted(line, currentTarget.checked)}
      />
    );
  function cellOf(text: string, row: number, column: number): JSX.Element {
    const [line, part] = across ? [column, row] : [row, column];
    const isOut = leftOut.has(line) || roles[part] === "skip";
    const isAsked = askedLines?.has(line) || askedParts?.has(part);
    return (
      <td key={column} class={`${line === headings ? "heading" : ""} ${isAsked ? "asked" : ""}`}>
        {isOut && text ? <s>{text}</s> : text}
      </td>
    );
  }
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="table-box sheet-grid" aria-label={title ?? t("The sheet")} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <td />
              {columns.map((_, at) => (
                <th key={at} scope="col">
                  {lettersOf(at)}
                  {across
                    ? tick(at, t("Count column {column}", { column: lettersOf(at) }))
                    : control(at, t("What column {column} holds", { column: lettersOf(at) }))}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(([at, { number, cells }]) => (
              <tr key={at} class={wrong.has(number) ? "wrong" : ""}>
                <th scope="row">
                  {number}{" "}
                  {across
                    ? control(at, t("What row {row} holds", { row: number }))
                    : tick(at, t("Count row {row}", { row: number }))}
                </th>
                {cells.map((text, column) => cellOf(text, at, column))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {rows.length < grid.length && (
        <p class="hint">
          {t("{shown, number} of its {rows, number} rows are shown. All are read.", {
            shown: rows.length,
            rows: grid.length,
          })}
        </p>
      )}
    </>
  );
}
