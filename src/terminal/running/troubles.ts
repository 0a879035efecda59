// Adds what went wrong with the runs themselves to the judgement of what they printed.

import {
  type CheckedGame,
  type CriterionName,
  finding,
  type Judgement,
  judgement,
} from "../../check/verdict.ts";
import { printable } from "../../input/plain-text.ts";
import { t } from "../../language/messages.ts";
import { printedBy, type Runs, wasStopped } from "./run-many.ts";
import type { Run } from "./run-program.ts";

/** The criterion that a crash fails, and the one that a fixed seed does. */
export const BLAMED: Record<CheckedGame, Record<"crash" | "seed", CriterionName>> = {
  race: { crash: "finish", seed: "independence" },
  snails: { crash: "ending", seed: "fairness" },
  dice: { crash: "stopping", seed: "independence" },
  ants: { crash: "verses", seed: "verses" },
};

export interface Trouble {
  kind: "crashed" | "never ends" | "wants input";
  message: string;
  /** The first lines of its complaint, or the last that it printed. */
  lines: string[];
  /** Where the judgement's notes have its message. A crash is a finding instead. */
  notedAt?: Judgement["summaryAt"];
}

/** `name` is its output's name, which is how a judgement refers to it. */
export type NamedRun = Run & { number: number; name: string };

export const TROUBLE_LINES = 12;

export function withTroubles(
  game: CheckedGame,
  judged: Judgement,
  { runs, seedsFromClock, hasFixedSeed }: Omit<Runs, "runs"> & { runs: NamedRun[] },
  timeoutSeconds: number,
): { judged: Judgement; trouble?: Trouble } {
  // What a program does once its game is over is no fault: it may exit with a message, or wait for a key.
  const unfinished = runs.filter((run) => run.ending !== "ended" && !isOver(game, judged, run));
  const troubles = troublesOf(unfinished, runs.length, timeoutSeconds);
  const crash = troubles.find(({ kind }) => kind === "crashed");
  const isEndless = unfinished.filter(wasStopped).length > runs.length / 2;
  const trouble = troubles.find(({ kind }) => kind !== "never ends" || isEndless);
  const noted = troubles.filter((each) => each !== crash);
  for (const [place, each] of noted.entries()) each.notedAt = { list: "notes", place };
  const notes = [
    ...noted.map(({ message }) => message),
    ...judged.notes,
    ...(seedsFromClock && !hasFixedSeed
      ? [t("Runs that started together were the same, so the rest were started a second apart.")]
      : []),
  ];
  // A program that printed nothing readable, as when it does not compile, has not been judged at all.
  if (judged.verdict === "unreadable")
    return { judged: ledBy(troubles[0], { ...judged, notes }), trouble };
  const fixedSeed = t(
    "The program plays the very same game on every run, even at different times. Its generator may have a fixed seed, or none. Seed it once, from the clock.",
  );
  const findings = [
    ...(crash ? [finding(BLAMED[game].crash, "crash", crash.message)] : []),
    ...(hasFixedSeed && !crash ? [finding(BLAMED[game].seed, "seed", fixedSeed)] : []),
    // A run that was cut short has no ending to be judged by.
    ...judged.findings.filter(
      ({ kind }) =>
        !(game === "race" && kind === "ending" && trouble && trouble.kind !== "never ends"),
    ),
  ];
  const dropped = (name: CriterionName): boolean =>
    !findings.some(({ criterion }) => criterion === name);
  const criteria = judged.criteria.filter(
    ({ name, verdict }) => verdict !== "fail" || !dropped(name),
  );
  const isUnsure = judged.verdict === "unsure";
  const doubt = isUnsure ? judged.summary : trouble?.message;
  const summaryAt = isUnsure ? judged.summaryAt : trouble?.notedAt;
  const parts = { ...judged, criteria, notes, findings, summaryAt };
  return { judged: judgement(game, parts, doubt, judged.summary), trouble };
}

/** The judgement with this trouble, if there is one, as its summary. */
export function ledBy(trouble: Trouble | undefined, judged: Judgement): Judgement {
  return trouble ? { ...judged, summary: trouble.message, summaryAt: trouble.notedAt } : judged;
}

function isOver(
  game: CheckedGame,
  { verdict, finished, findings }: Judgement,
  { name }: NamedRun,
): boolean {
  if (finished) return finished.includes(name);
  // The other games are judged as whole runs, so one that was cut short shows as a fault.
  return (
    verdict !== "unreadable" &&
    !findings.some(
      ({ criterion, file }) => [BLAMED[game].crash, "money"].includes(criterion) && file === name,
    )
  );
}

/** `count` runs of `total` ended in one way. `complaint` is the first one's own error message. */
type Telling = (facts: {
  count: number;
  total: number;
  seconds: number;
  complaint: string;
}) => string;

const TROUBLES: [Run["ending"], Trouble["kind"], Telling][] = [
  [
    "error",
    "crashed",
    ({ count, total, complaint }) =>
      t(
        "The program crashed in {count} of {total, plural, one {# run} other {# runs}}: {complaint}",
        { count, total, complaint },
      ),
  ],
  [
    "too much memory",
    "crashed",
    ({ count, total }) =>
      t(
        "The program used more memory than it may in {count} of {total, plural, one {# run} other {# runs}}, and was stopped.",
        { count, total },
      ),
  ],
  [
    "timeout",
    "never ends",
    ({ count, total, seconds }) =>
      t(
        "The program was still going after {seconds, plural, one {# second} other {# seconds}} in {count} of {total, plural, one {# run} other {# runs}}, and was stopped. A long game is no fault: --timeout allows more.",
        { seconds, count, total },
      ),
  ],
  [
    "too much output",
    "never ends",
    ({ count, total }) =>
      t(
        "The program printed far more than a game needs in {count} of {total, plural, one {# run} other {# runs}}, and was stopped. It may be in a loop that never ends.",
        { count, total },
      ),
  ],
  [
    "wanted input",
    "wants input",
    ({ count, total, complaint }) =>
      t(
        "The program wanted more input than it was given in {count} of {total, plural, one {# run} other {# runs}} ({complaint}). --input names a file of answers.",
        { count, total, complaint },
      ),
  ],
];

function troublesOf(runs: readonly Run[], total: number, seconds: number): Trouble[] {
  return TROUBLES.flatMap(([ending, kind, say]) => {
    const some = runs.filter((run) => run.ending === ending);
    const [run] = some;
    if (!run) return [];
    const lines =
      kind !== "never ends" && run.errors.trim()
        ? linesOf(run.errors).slice(0, TROUBLE_LINES)
        : linesOf(printedBy(run).slice(-5000)).slice(-TROUBLE_LINES);
    return {
      kind,
      message: say({ count: some.length, total, seconds, complaint: complaintOf(run) }),
      lines,
    };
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

function complaintOf({ errors }: Run): string {
  const lines = linesOf(errors.slice(0, 4000));
  const named = lines.findLast(
    (line) => /error|exception|fault/i.test(line) && !/^\s+at /.test(line),
  );
  return (named ?? lines[0])?.trim() ?? NO_COMPLAINT;
}
