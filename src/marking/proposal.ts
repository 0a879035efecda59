// What marking proposes for one program. It has verdicts and no points, since those may be changed later.

import { type Assessment, criteriaOf, type Fault, type Outcome } from "../check/assessment.ts";
import type { Exercise } from "../check/exercise.ts";
import type { Criterion, Rate } from "../check/verdict.ts";
import { reason } from "../input/parsed.ts";
import { type Message, msg } from "../language/messages.ts";

export const STATUSES = ["marked", "look", "no build", "crashed", "never ends"] as const;
export type Status = (typeof STATUSES)[number];

export interface Proposal {
  /** What kept it from being simply run and judged. */
  trouble?: Exclude<Status, "marked">;
  /** What to say first, where that is not the first finding. */
  lead?: Message;
  /** The lines of the trouble, such as the compiler's. */
  lines: string[];
  criteria: Criterion<Message>[];
  findings: Fault[];
  /** How the output was read, in a sentence. */
  reading?: Message;
  rates: Rate<Message>[];
  notes: Message[];
  /** What was not tested, beside the open criteria. */
  untested: Message[];
  /** For the instructor alone. */
  advice: Message[];
  /** The mark as it stood in a folder of the first format, which kept too little to work it out again. */
  given?: { score: number | null; most: number; cells: Record<string, number | null> };
}

/** For work that could not be run, or not be read. */
export function unjudged(exercise: Exercise, lead: Message, lines: string[] = []): Proposal {
  const message = msg("This could not be judged.");
  const criteria = Object.keys(exercise.criteria).map((name) => ({
    name,
    verdict: "untested" as const,
    message,
    ...(exercise.extras?.includes(name) && { isExtra: true }),
  }));
  const nothing = { findings: [], rates: [], notes: [], untested: [], advice: [] };
  return { trouble: "look", lead, lines, criteria, ...nothing };
}

function forMarks({ criteria = [] }: Assessment): Outcome[] {
  return criteria.map((outcome) => outcome.forMarks ?? outcome);
}

export function proposalOf(assessment: Assessment, exercise: Exercise): Proposal {
  const { findings = [], rates = [], notes = [], untested = [], advice = [], reading } = assessment;
  const criteria = criteriaOf({ ...assessment, criteria: forMarks(assessment) }, exercise);
  const doubt = findings.length > 0 ? undefined : assessment.doubt;
  const said = [doubt?.code, ...criteria.map(({ message }) => message.code)];
  return {
    trouble: doubt && "look",
    lead: doubt,
    lines: [],
    criteria,
    findings,
    rates,
    reading,
    notes: notes.filter(({ code }) => code !== doubt?.code),
    untested: untested.filter(({ code }) => !said.includes(code)),
    advice,
  };
}

export function needsMoreRuns(assessment: Assessment): boolean {
  const failed = assessment.findings?.map(({ criterion }) => criterion);
  return forMarks(assessment).some(({ name, needsRuns }) => needsRuns && !failed?.includes(name));
}

export function restsOnChance({ findings = [] }: Assessment, ofChance: string[]): boolean {
  return findings.some(({ criterion }) => ofChance.includes(criterion));
}

/** A wrong chance may be bad luck, so it stays a fault only if fresh runs show it too. */
export function confirmed(first: Assessment, fresh: Assessment, ofChance: string[]): Assessment {
  const isLuck = ({ criterion }: Fault): boolean =>
    ofChance.includes(criterion) && !fresh.findings?.some((each) => each.criterion === criterion);
  const { findings = [], criteria = [], notes = [] } = first;
  const lucky = findings.filter(isLuck).map(({ criterion }) => criterion);
  if (lucky.length === 0) return first;
  const cleared = forMarks(fresh).filter(({ name }) => lucky.includes(name));
  const isRight = lucky.every((name) =>
    cleared.some((each) => each.name === name && each.verdict === "pass"),
  );
  const note = isRight
    ? reason(
        "luck",
        "A chance looked wrong in the first runs, and right in fresh ones. That was luck, and costs nothing.",
      )
    : reason(
        "luck-unsettled",
        "A chance looked wrong in the first runs, and fresh ones could not settle it.",
      );
  return {
    ...first,
    findings: findings.filter((each) => !isLuck(each)),
    criteria: [...cleared, ...criteria.filter(({ name }) => !lucky.includes(name))],
    notes: [...notes, note],
    rates: isRight ? fresh.rates : first.rates,
  };
}
