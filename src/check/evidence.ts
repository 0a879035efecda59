// What counts as evidence against a program for dice, ants or snails.

import { type Reason, reason } from "../input/parsed.ts";
import { type Fault, type Outcome, type Remarks, untested } from "./assessment.ts";

/** What the text shows about one criterion. A doubt makes the whole verdict unsure. */
export interface Part {
  fault?: Fault;
  criterion?: Outcome;
  doubt?: Reason;
  note?: Reason;
}

/**
 * A real fault comes back, and a misreading mostly does not. So a fault stands if it shows in two
 * games and a tenth of all, or if there were at most three games. Otherwise it is a doubt.
 *
 * The race's `recurs` asks the same of steps, with other limits. A race has hundreds of steps and
 * a wrong move may be a rare one, so it needs three cases but only a fiftieth of all, and a short
 * text does not lower that. Games are few, and a fault in how one ends shows in most of them.
 *
 * Only the first fault is made into a finding, since finding its lines reads the text again.
 */
export function weighGames(faults: readonly (() => Fault)[], tries: number): Part | undefined {
  const fault = faults[0]?.();
  if (!fault) return undefined;
  if (tries <= 3 || faults.length >= Math.max(2, tries / 10)) return { fault };
  const doubt = reason(
    `seldom-${fault.criterion}`,
    "This was seen too seldom to rule out a misreading, so look at line {line}: {fault}",
    { line: `${fault.line}`, fault: fault.message },
  );
  return { criterion: untested(fault.criterion, doubt), doubt };
}

/** The first part's fault leads the report. */
export function gathered(parts: readonly Part[]): Omit<Remarks, "untested"> {
  return {
    findings: parts.flatMap(({ fault }) => fault ?? []),
    criteria: parts.flatMap(({ criterion }) => criterion ?? []),
    notes: parts.flatMap(({ note }) => note ?? []),
    doubt: parts.find(({ doubt }) => doubt)?.doubt,
  };
}
