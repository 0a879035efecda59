// Groups' counts as they are read, with all that is wrong. Nothing is dropped without a word.

import type { Rules } from "../../games/rules.ts";
import { listed, quote, withCommas } from "../../input/plain-text.ts";
import { Findings, MOST_SHOWN, type Row } from "../table/problems.ts";
import { countIn } from "./cells.ts";
import { addCount, type Counted, type Group, outcomeFinder, outcomesOf } from "./tally.ts";

export class Tallying {
  readonly findings: Findings = new Findings();
  readonly groups = new Map<string, Group>();
  readonly find: (label: string) => number;
  readonly outcomes: string[];
  readonly counted: Counted;
  private readonly usualName: string;

  constructor(rules: Rules, counted: Counted, usualName: string) {
    this.find = outcomeFinder(rules, counted);
    this.outcomes = outcomesOf(rules);
    this.counted = counted;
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
    if (headings.length > 0) this.findings.note(`Columns that are not read: ${someOf(headings)}.`);
  }

  /** Only the teacher can know that columns with such headings are all results. */
  noteAddedUp(headings: string[]): void {
    if (headings.length > 1)
      this.findings.note(
        `These columns are all read as results, and added up: ${someOf(headings)}.`,
      );
  }

  refuse(reason: string, { number, cells }: Row, column: number): void {
    this.findings.refuse(reason, { text: cells[column] ?? "", row: number, column: column + 1 });
  }
}

function someOf(headings: string[]): string {
  return listed(headings.slice(0, MOST_SHOWN).map(quote));
}
