// Rows that look like racers and are not: totals, subtotals and ditto marks. The numbers and the
// layout decide. A label's words count only where those cannot: weights of 1, 2 and 3 may be three
// snails, or two and their total.

import { reason } from "../../input/parsed.ts";
import { msg } from "../../language/messages.ts";
import { sum } from "../../lists.ts";
import { cleanName, isBlank } from "../sheets/cells.ts";
import type { Findings, NamedCells } from "../sheets/rows.ts";
import { nameKey } from "../sheets/spelling.ts";
import { isMeanOf, isSumOf } from "../sheets/totals.ts";
import { isJust, mentions, says } from "../sheets/words.ts";
import { parseSquares } from "./cells.ts";
import { isWhole, type ShareKind, shareValue } from "./chances.ts";
import { nameCell } from "./racers.ts";
import type { TableRow } from "./rows.ts";

const DITTO_MARKS = /^[\p{Pd}"'″〃”^.]+$/u;

/** What is known of the rows above the one being judged. */
interface Above {
  kind: ShareKind;
  /** Whether each racer has several rows. Otherwise each row is a snail. */
  inGroups: boolean;
  all: NamedCells[];
  kept: NamedCells[];
  sinceTotal: NamedCells[];
  ofRacer: NamedCells[];
}

export function withoutTotals(
  rows: TableRow[],
  kind: ShareKind,
  inGroups: boolean,
  findings: Findings,
): NamedCells[] {
  const above: Above = { kind, inGroups, all: [], kept: [], sinceTotal: [], ofRacer: [] };
  const allNeeded =
    !inGroups &&
    areWhole(
      rows.map(({ entry }) => entry),
      kind,
    ) &&
    rows.every(({ entry }) => !isBlank(entry(kind).text));
  const gapsAreRare = rows.filter(({ apart }) => apart).length <= Math.max(1, rows.length / 3);
  for (const [index, row] of rows.entries()) {
    const entry = inGroups ? withoutDitto(row.entry, above, findings) : row.entry;
    const cell = [nameCell(entry), entry("move"), entry(kind)].find(({ text }) => !isBlank(text));
    const kindOfRow = allNeeded
      ? "racer"
      : judgeRow(entry, above, row.apart && gapsAreRare, index === rows.length - 1);
    above.all.push(entry);
    if (kindOfRow === "total") {
      findings.note(msg("This row sums up those above it, and is not read."), cell);
      above.sinceTotal = [];
      continue;
    }
    if (kindOfRow === "setting")
      findings.refuse(
        reason(
          "setting-in-row",
          "This looks like a setting. Give it a column of its own, with its value on the first row.",
        ),
        cell,
      );
    if (kindOfRow === "doubtful")
      findings.note(
        msg("This row is read as a snail. If it is a total or a remark, delete it."),
        cell,
      );
    if (inGroups && isNewRacer(entry, above)) above.ofRacer = [];
    for (const list of [above.kept, above.sinceTotal, above.ofRacer]) list.push(entry);
  }
  return above.kept;
}

function judgeRow(
  entry: NamedCells,
  above: Above,
  apart: boolean,
  isLast: boolean,
): "racer" | "total" | "setting" | "doubtful" {
  const { kind, inGroups, all, kept, sinceTotal, ofRacer } = above;
  const label = `${nameCell(entry).text} ${entry("move").text}`;
  const { share } = figuresOf(entry, kind);
  const farOf = (row: NamedCells): number => figuresOf(row, kind).far;
  const addsUp = (part: NamedCells[]): boolean =>
    part.length > 1 && isSumOf(farOf(entry), part.map(farOf));
  const covered = [kept, sinceTotal, ofRacer, all].find((part) => {
    if (isBlank(entry(kind).text)) return addsUp(part);
    return part.length > (inGroups ? 0 : 1) && share > 0 && isSumOf(share, sharesOf(part, kind));
  });
  const summed = covered !== undefined && addsUp(covered);
  // A row with its own steps or move is a racer's, unless the chances leave no room for it.
  const complete = !Number.isNaN(farOf(entry)) && !summed;
  const noRoom = areWhole(ofRacer, kind) && !(inGroups && isNewRacer(entry, above));
  const sparse =
    lacks(entry, kept, "squares", "steps") ||
    (lacks(entry, kept, "racer", "snail", "move") && !(inGroups && complete));
  const labelled =
    !complete &&
    (says(label, "total", "everyone") ||
      mentions(label, "aboutTotal") ||
      /[σ∑=合計计]/i.test(label));
  if (covered && (noRoom || sparse || labelled || (apart && !complete && covered.length > 1)))
    return "total";
  if (inGroups || complete) return "racer";
  const followsTotal = sinceTotal.length === 0 && kept.length > 1;
  if (
    followsTotal &&
    isMeanOf(share, sharesOf(kept, kind)) &&
    (noRoom || sparse || mentions(label, "aboutMean"))
  )
    return "total";
  if (apart && mentions(label, "aboutSetting", "aboutLength", "aboutLaps", "aboutPayout"))
    return "setting";
  return kind === "weight" && (labelled || apart || (covered && isLast && !summed))
    ? "doubtful"
    : "racer";
}

function sharesOf(entries: NamedCells[], kind: ShareKind): number[] {
  return entries.map((entry) => figuresOf(entry, kind).share);
}

/** Whether these rows' chances leave no room for another. */
function areWhole(entries: NamedCells[], kind: ShareKind): boolean {
  return kind === "chance" && isWhole(sum(sharesOf(entries, kind)));
}

/** Whether it has none of these cells, though the row above has. */
function lacks(entry: NamedCells, kept: NamedCells[], ...columns: string[]): boolean {
  const hasNone = (row: NamedCells): boolean =>
    columns.every((column) => isBlank(row(column).text));
  return hasNone(entry) && !hasNone(kept.at(-1) ?? entry);
}

function isNewRacer(entry: NamedCells, { ofRacer: [first] }: Above): boolean {
  const name = nameKey(cleanName(nameCell(entry).text));
  return name !== "" && name !== (first && nameKey(cleanName(nameCell(first).text)));
}

/** Rows are added up many times over, so each is read once. */
const FIGURES = new WeakMap<NamedCells, { share: number; far: number }>();

/** `far` is in squares or steps, and is not a number if the row does not say. */
function figuresOf(entry: NamedCells, kind: ShareKind): { share: number; far: number } {
  const known = FIGURES.get(entry);
  if (known) return known;
  const far = parseSquares(entry("squares").text + entry("steps").text);
  const figures = {
    share: shareValue(entry(kind).text),
    far: far.ok ? far.value.least : Number.NaN,
  };
  FIGURES.set(entry, figures);
  return figures;
}

/** "Ditto" is a racer's own name if the racer above needs no more rows, or if it has a capital. */
function withoutDitto(entry: NamedCells, above: Above, findings: Findings): NamedCells {
  const { kind, ofRacer } = above;
  if (!isNewRacer(entry, above)) return entry;
  const cell = entry("racer");
  const text = cleanName(cell.text);
  const isWord =
    isJust(text, "ditto") &&
    (kind === "chance" ? !areWhole(ofRacer, kind) : text === text.toLowerCase());
  if (isWord) findings.note(msg("This row is read as one more move of the racer above."), cell);
  if (!isWord && !DITTO_MARKS.test(text)) return entry;
  return (role) => (role === "racer" ? { ...cell, text: "" } : entry(role));
}
