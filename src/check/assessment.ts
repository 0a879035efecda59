// What a checker has found, as codes and values. `judgementOf` is the one place that words it.

import { type Reason, reason } from "../input/parsed.ts";
import { type Message, verbatim, worded } from "../language/messages.ts";
import type { Course } from "./race/course.ts";
import type { Criterion, Finding, Judgement, Markup, Rate } from "./verdict.ts";

/** A finding that is not yet worded. */
export type Fault = Finding<Message>;

/** A criterion with no fault. Two that are untested for one reason have the same code. */
export interface Outcome extends Criterion<Reason> {
  verdict: "pass" | "untested";
  /** Whether it is untested only for want of more runs. */
  needsRuns?: boolean;
  /** The outcome to use when marking, if it differs from what a student's own check shows. */
  forMarks?: Outcome;
}

/** What is found about some of the criteria. A doubt makes the whole verdict unsure. */
export interface Remarks {
  findings: Fault[];
  criteria: Outcome[];
  notes: Reason[];
  untested: Reason[];
  doubt?: Reason;
  /** A criterion that passes, though a rare case of it, such as a tie, has not come up. */
  unseen?: string;
}

export interface Assessment extends Partial<Remarks>, Pick<Judgement, "replay"> {
  /** Then `doubt` says why. */
  isUnreadable?: boolean;
  /** The summary, if there is no fault and no doubt. */
  praise?: Message;
  games?: number;
  rates?: Rate<Message>[];
  reading?: Message;
  markup?: Markup<Message>;
  /** The names of the outputs in which a race came to its end. */
  finished?: string[];
  /** The course that the races were read on. */
  course?: Course;
  /** For whoever runs the program, and not for its author: it may name a flag. */
  advice?: Reason[];
}

/** The exercise that is judged, of which only the criteria's names matter here. */
interface Judged {
  criteria: object;
  extras?: string[];
}

export function passed(name: string, message: Message): Outcome {
  return { name, verdict: "pass", message: { ...message, code: name } };
}

export function untested(name: string, why: Reason): Outcome {
  return { name, verdict: "untested", message: why };
}

/** For extra credit that a program does not have, which is no fault. */
export function absent(name: string, why: Reason): Outcome {
  return { ...untested(name, why), isAbsent: true };
}

export function tooFew(name: string, why: Reason): Outcome {
  return { ...untested(name, why), needsRuns: true };
}

export function nothingRead(why: Reason, notes: Reason[] = []): Assessment {
  return { isUnreadable: true, doubt: why, notes };
}

/** For a file or a run that could not be checked at all. */
export function unreadable({ criteria }: Judged, why: string): Judgement {
  return judgementOf(nothingRead(verbatim(why)), { criteria });
}

/** A finding fails the program, however little it printed. Otherwise any doubt makes it unsure. */
function verdictOf({ isUnreadable, findings = [], doubt }: Assessment): Judgement["verdict"] {
  if (isUnreadable) return "unreadable";
  return findings.length > 0 ? "fail" : doubt ? "unsure" : "pass";
}

const NOT_JUDGED = reason("not-judged", "This could not be judged.");

/** Every criterion of the exercise, in order. One that the assessment leaves out is untested. */
export function criteriaOf(
  { findings = [], criteria = [] }: Assessment,
  exercise: Judged,
): Criterion<Reason>[] {
  return Object.keys(exercise.criteria).map((name) => {
    const named = { name, ...(exercise.extras?.includes(name) && { isExtra: true }) };
    const fault = findings.find(({ criterion }) => criterion === name);
    if (fault)
      return { ...named, verdict: "fail", message: { ...fault.message, code: fault.kind } };
    const { verdict, message, isAbsent } =
      criteria.find((each) => each.name === name) ?? untested(name, NOT_JUDGED);
    return { ...named, verdict, message, ...(isAbsent && { isAbsent }) };
  });
}

export function judgementOf(assessment: Assessment, exercise: Judged): Judgement {
  const { findings = [], rates = [], games = 0, replay, reading, markup } = assessment;
  const doubt = findings.length > 0 ? undefined : assessment.doubt;
  const summary = findings[0]?.message ?? doubt ?? assessment.praise;
  const notes = [...(assessment.notes ?? []), ...(assessment.advice ?? [])];
  const open = leftOpen(assessment, exercise);
  const unsaid = (reasons: Reason[]): string[] =>
    reasons.filter(({ code }) => code !== doubt?.code).map(worded);
  return {
    verdict: verdictOf(assessment),
    summary: summary ? worded(summary) : "",
    games,
    findings: findings.map(withWords),
    notes: notes.map(worded),
    untested: open.map(worded),
    rates: rates.map((each) => ({ ...each, label: worded(each.label) })),
    criteria: criteriaOf(assessment, exercise).map(withWords),
    reading: reading ? worded(reading) : null,
    replay,
    markup: markup && {
      ...markup,
      choices: markup.choices.map((each) => ({ ...each, description: worded(each.description) })),
    },
    unsaid: { notes: unsaid(notes), untested: unsaid(open) },
  };
}

/** A finding or a criterion, with its message as a sentence. */
export function withWords<T extends { message: Message }>(
  item: T,
): Omit<T, "message"> & { message: string } {
  return { ...item, message: worded(item.message) };
}

/** The reasons for untested criteria, then for anything else untested, without duplicates. */
function leftOpen(assessment: Assessment, exercise: Judged): Reason[] {
  const open = criteriaOf(assessment, exercise).flatMap(({ verdict, message, isAbsent }) =>
    verdict === "untested" && !isAbsent && message !== NOT_JUDGED ? [message] : [],
  );
  const all = [...open, ...(assessment.untested ?? [])];
  return [...new Map(all.map((why) => [why.code, why])).values()];
}
