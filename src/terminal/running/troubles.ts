// Adds what went wrong with the runs themselves to the assessment of what they printed.

import type { Assessment } from "../../check/assessment.ts";
import type { Trial } from "../../check/exercise.ts";
import { finding } from "../../check/verdict.ts";
import { type Reason, reason } from "../../input/parsed.ts";
import { printable, quote } from "../../input/plain-text.ts";
import { t } from "../../language/messages.ts";
import { hasStackTrace, printedBy, type Runs, wasStopped } from "./run-many.ts";
import type { Run } from "./run-program.ts";

export interface Trouble {
  kind: "crashed" | "never ends" | "wants input";
  message: Reason;
  /** The first lines of its complaint, or the last that it printed. */
  lines: string[];
  /** Whether it is sure to be the program's fault. A long game is not. */
  isFault: boolean;
}

/** `name` is its output's name, which is how an assessment refers to it. */
export type NamedRun = Run & { plan: number; number: number; name: string };
export type Ran = Omit<Runs, "runs"> & { runs: NamedRun[] };

export const TROUBLE_LINES = 12;

const FIXED_SEED = reason(
  "fixed-seed",
  "The program plays the very same game on every run, even at different times. Its generator may have a fixed seed, or none. Seed it once, from the clock.",
);
const STARTED_APART = reason(
  "started-apart",
  "Runs that started together were the same, so the rest were started a second apart.",
);
const ADVICE: Record<Trouble["kind"], Reason[]> = {
  crashed: [],
  // Translators: flags are typed as they are.
  "never ends": [reason("more-time", "A long game is no fault: --timeout allows more.")],
  // Translators: flags are typed as they are.
  "wants input": [reason("give-input", "--input names a file of answers.")],
};

export function withTroubles(
  trial: Trial,
  printed: Assessment,
  { runs, seedsFromClock, hasFixedSeed }: Ran,
  timeoutSeconds: number,
): { assessment: Assessment; trouble?: Trouble } {
  const { finished, isUnreadable, findings = [], notes = [], advice = [] } = printed;
  // Once a conversation has begun, how it ends is for the trial to judge.
  const unanswered = runs.filter(({ echoes = [] }) => echoes.length === 0);
  const troubles = troublesIn(trial, printed, unanswered, timeoutSeconds);
  const isEndless = runs.filter(wasStopped).length > runs.length / 2;
  const trouble = troubles.find(
    ({ kind, isFault }) => isFault || kind !== "never ends" || isEndless,
  );
  const fault = isUnreadable ? undefined : troubles.find(({ isFault }) => isFault);
  const hasCrashed = trouble?.kind === "crashed";
  const assessment: Assessment = {
    ...printed,
    findings: [
      ...(fault
        ? [finding(trial.blames.crash, hasCrashed ? "crash" : "endless", fault.message)]
        : []),
      ...(hasFixedSeed && !hasCrashed && !isUnreadable
        ? [finding(trial.blames.seed, "seed", FIXED_SEED)]
        : []),
      // A run that was cut short has no ending to be judged by.
      ...findings.filter(
        ({ kind }) => !(finished && kind === "ending" && trouble && trouble.kind !== "never ends"),
      ),
    ],
    notes: [
      ...troubles.filter((each) => each !== fault).map(({ message }) => message),
      // How to print positions is no help to a program that never got as far.
      ...(isUnreadable && trouble ? [] : notes),
      ...(seedsFromClock && !hasFixedSeed ? [STARTED_APART] : []),
    ],
    advice: [
      ...advice,
      ...new Set(troubles.flatMap(({ kind, isFault }) => (isFault ? [] : ADVICE[kind]))),
    ],
    doubt: isUnreadable
      ? (troubles[0]?.message ?? printed.doubt)
      : (printed.doubt ?? trouble?.message),
  };
  return { assessment, trouble };
}

/** For marking: a program that had to be stopped in most runs is taken never to end. */
export function asEndless(trial: Trial, assessment: Assessment, { message }: Trouble): Assessment {
  const { findings = [], notes = [] } = assessment;
  return {
    ...assessment,
    findings: [finding(trial.blames.crash, "endless", message), ...findings],
    notes: notes.filter(({ code }) => code !== message.code),
  };
}

function isOver(
  trial: Trial,
  { isUnreadable, finished, findings = [] }: Assessment,
  { name }: NamedRun,
): boolean {
  if (finished) return finished.includes(name);
  // The other games are judged as whole runs, so one that was cut short shows as a fault.
  return (
    !isUnreadable &&
    !findings.some(
      ({ criterion, file }) =>
        [trial.blames.crash, ...(trial.cutShort ?? [])].includes(criterion) && file === name,
    )
  );
}

type Way = Run["ending"] | "question" | "lacked input" | "lingers";

/** How a run went wrong. Once its game is over, it may exit with an error or wait for a key, but must not run on. */
function wayOf(trial: Trial, printed: Assessment, run: NamedRun): Way {
  if (isOver(trial, printed, run)) return wasStopped(run) && !run.lackedInput ? "lingers" : "ended";
  if (
    printed.isUnreadable &&
    run.question &&
    printedBy(run).split("\n").length <= 2 * TROUBLE_LINES
  )
    return "question";
  if (run.lackedInput) return "lacked input";
  // An error in another thread leaves the exit code at 0.
  return run.ending === "ended" && hasStackTrace(run) ? "error" : run.ending;
}

/** `count` runs of `total` went wrong in one way, and `run` is the first of them. */
type Telling = (facts: { count: number; total: number; seconds: number; run: Run }) => Reason;

const TROUBLES: [Way, Trouble["kind"], "fault" | "doubt", Telling][] = [
  [
    "error",
    "crashed",
    "fault",
    ({ count, total, run }) =>
      reason(
        "crashed",
        "The program crashed in {count} of {total, plural, one {# run} other {# runs}}: {complaint}",
        { count, total, complaint: complaintOf(run) },
      ),
  ],
  [
    "too much memory",
    "crashed",
    "fault",
    ({ count, total }) =>
      reason(
        "too-much-memory",
        "The program used more memory than it may in {count} of {total, plural, one {# run} other {# runs}}, and was stopped.",
        { count, total },
      ),
  ],
  [
    "lingers",
    "never ends",
    "fault",
    ({ count, total }) =>
      reason(
        "lingers",
        "The game comes to its end, but the program does not: it had to be stopped in {count} of {total, plural, one {# run} other {# runs}}. Look for a loop or a timer that goes on afterwards.",
        { count, total },
      ),
  ],
  [
    "stuck",
    "never ends",
    "doubt",
    ({ count, total }) =>
      reason(
        "stuck",
        "The program stopped printing, and did not end, in {count} of {total, plural, one {# run} other {# runs}}.",
        { count, total },
      ),
  ],
  [
    "timeout",
    "never ends",
    "doubt",
    ({ count, total, seconds }) =>
      reason(
        "timeout",
        "The program was still going after {seconds, plural, one {# second} other {# seconds}} in {count} of {total, plural, one {# run} other {# runs}}, and was stopped.",
        { seconds, count, total },
      ),
  ],
  [
    "too much output",
    "never ends",
    "doubt",
    ({ count, total }) =>
      reason(
        "too-much-output",
        "The program printed far more than a game needs in {count} of {total, plural, one {# run} other {# runs}}, and was stopped. It may be in a loop that never ends.",
        { count, total },
      ),
  ],
  [
    "question",
    "wants input",
    "doubt",
    ({ run }) =>
      reason("question", "The program asks {question}, and Enter did not start the game.", {
        question: quote(run.question ?? ""),
      }),
  ],
  [
    "lacked input",
    "wants input",
    "doubt",
    ({ count, total, run }) =>
      reason(
        "lacked-input",
        "The program wanted more input than it was given in {count} of {total, plural, one {# run} other {# runs}} ({complaint}).",
        { count, total, complaint: run.question ? quote(run.question) : complaintOf(run) },
      ),
  ],
];

function troublesIn(
  trial: Trial,
  printed: Assessment,
  runs: readonly NamedRun[],
  seconds: number,
): Trouble[] {
  const ways = runs.map((run) => wayOf(trial, printed, run));
  return TROUBLES.flatMap(([way, kind, weight, say]) => {
    const some = runs.filter((_, at) => ways[at] === way);
    const [run] = some;
    if (!run) return [];
    const lines =
      kind !== "never ends" && run.errors.trim()
        ? linesOf(run.errors).slice(0, TROUBLE_LINES)
        : linesOf(printedBy(run).slice(-5000)).slice(-TROUBLE_LINES);
    const message = say({ count: some.length, total: runs.length, seconds, run });
    return { kind, message, lines, isFault: weight === "fault" };
  });
}

export function linesOf(text: string): string[] {
  return text
    .split(/\r?\n/)
    .filter((line) => line.trim() !== "")
    .map((line) => printable(line.replaceAll("\t", "    ").slice(0, 200)));
}

// Translators: stands after a colon or in brackets, in place of a program's own error message.
export const NO_COMPLAINT: string = t("it stopped with an error, and gave no message");

export function complaintOf({ errors }: Run): string {
  const lines = linesOf(errors.slice(0, 4000));
  const named = lines.findLast(
    (line) => /error|exception|fault/i.test(line) && !/^\s+at /.test(line),
  );
  return (named ?? lines[0])?.trim() ?? NO_COMPLAINT;
}
