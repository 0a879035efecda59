// Groups' counts as they are read, with all that is wrong. Nothing is dropped without a word.

import { listed, quote, withCommas } from "../../input/plain-text.ts";
import { Findings, MOST_SHOWN, type Row } from "../table/problems.ts";
import { countIn } from "./cells.ts";
import { addCount, type Group } from "./tally.ts";

export class Tallying {
  readonly findings: Findings = new Findings();
  readonly groups = new Map<string, Group>();
  readonly find: (label: string) => number;
  readonly outcomes: string[];
  private readonly usualName: string;

  constructor(find: (label: string) => number, outcomes: string[], usualName: string) {
    this.find = find;
    this.outcomes = outcomes;
    this.usualName = usualName;
  }

  add(groupName: string | undefined, outcome: number, count: number): void {
    const name = groupName || this.usualName;
    const group = this.groups.get(name) ?? { name, counts: {} };
    this.groups.set(name, group);
    if (outcome >= 0 && count > 0) addCount(group, outcome, count);
  }

  outcomeAt(row: Row, column: number): number {
    const outcome = this.find(row.cells[column] ?? "");
    if (outcome < 0)
      this.refuse(
        `This matches nobody. The names are ${listed(this.outcomes.map(quote))}.`,
        row,
        column,
      );
    return outcome;
  }

  countAt(row: Row, column: number): number {
    const count = countIn(row.cells[column]);
    if (count === undefined) this.refuse("A count must be a whole number from 0 up.", row, column);
    return count ?? 0;
  }

  checkTotal(row: Row, column: number, total: number): void {
    if (row.cells[column] && this.countAt(row, column) !== total)
      this.refuse(
        `This total disagrees: the counts add up to ${withCommas(total)}. Mend one or the other.`,
        row,
        column,
      );
  }

  /** A cell beyond the last heading belongs to nothing. */
  checkWidth(row: Row, width: number): void {
    const stray = row.cells.findIndex((cell, column) => column >= width && cell !== "");
    if (stray >= 0) this.refuse("This cell has no heading. Give it one, or delete it.", row, stray);
  }

  note(reason: string, { number, cells }: Row): void {
    this.findings.note(reason, { text: cells.find(Boolean) ?? "", row: number });
  }

  noteUnread(headings: string[]): void {
    if (headings.length === 0) return;
    const shown = listed(headings.slice(0, MOST_SHOWN).map(quote));
    this.findings.note(`Columns that are not read: ${shown}.`);
  }

  refuse(reason: string, { number, cells }: Row, column: number): void {
    this.findings.refuse(reason, { text: cells[column] ?? "", row: number, column: column + 1 });
  }
}
