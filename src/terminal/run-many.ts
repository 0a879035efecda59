// Runs a program many times, to get enough different games from it.

import { setTimeout as sleep } from "node:timers/promises";
import { itemAt } from "../chance/lists.ts";
import {
  type CheckedGame,
  type CriterionName,
  finding,
  type Judgement,
  judgement,
  type Output,
} from "../check/verdict.ts";
import { counted, printable } from "../input/plain-text.ts";
import { Progress } from "./progress.ts";
import { type Run, type RunPlan, runProgram } from "./run-program.ts";

/** Just over a second, so that a program which seeds from the clock gets a new seed. */
const APART_MILLISECONDS = 1050;
const MOST_AT_ONCE = 40;
/** After this many repeats a second apart, the seed is plainly fixed. */
const MOST_REPEATS = 3;
/** Output shorter than this may be the same twice by chance, as a game of one roll is. */
const UNIQUE_LINES = 12;

export interface Runs {
  /** In the order of the plans. A run that only repeated another is left out. */
  runs: { plan: number; run: Run }[];
  seedsFromClock: boolean;
  hasFixedSeed: boolean;
}

/**
 * A run starts when the one before ends, or a second after it began: programs that sleep use no
 * processor, so they run side by side. One that repeats an earlier run is made again.
 */
export async function runMany(
  plans: readonly RunPlan[],
  wantsDifferent: (plan: number) => boolean,
): Promise<Runs> {
  const result: Runs = { runs: [], seedsFromClock: false, hasFixedSeed: false };
  const waiting = [...plans.keys()];
  const live = new Set<Promise<void>>();
  const startedAt = new Map<string, number>();
  const progress = new Progress();
  let repeats = 0;
  async function runOne(plan: number): Promise<void> {
    const started = performance.now();
    const run = await runProgram(itemAt(plans, plan));
    const twin =
      wantsDifferent(plan) &&
      run.ending !== "too much output" &&
      run.text.split("\n", UNIQUE_LINES).length === UNIQUE_LINES
        ? startedAt.get(run.text)
        : undefined;
    if (twin === undefined) {
      startedAt.set(run.text, started);
      result.runs.push({ plan, run });
    } else {
      result.seedsFromClock = true;
      if (Math.abs(started - twin) > 2 * APART_MILLISECONDS) repeats++;
      waiting.push(plan);
    }
    result.hasFixedSeed = repeats >= MOST_REPEATS;
    // Running again would show nothing new.
    const isHopeless =
      result.runs.length >= MOST_REPEATS && result.runs.every((each) => each.run.text === "");
    if (run.ending === "missing" || result.hasFixedSeed || isHopeless) waiting.length = 0;
  }
  while (waiting.length > 0 || live.size > 0) {
    const plan = live.size < MOST_AT_ONCE ? waiting.shift() : undefined;
    const pause = sleep(APART_MILLISECONDS, undefined, { ref: result.seedsFromClock });
    const job: Promise<void> | undefined =
      plan === undefined ? undefined : runOne(plan).finally(() => job && live.delete(job));
    if (job) live.add(job);
    await (result.seedsFromClock && job ? pause : Promise.race([pause, ...(job ? [job] : live)]));
    progress.update(
      `${result.runs.length} of ${counted(plans.length, "run")} done, and ${live.size} going. Ctrl+C stops.`,
    );
  }
  progress.clear();
  result.runs.sort((a, b) => a.plan - b.plan);
  return result;
}

export function outputOf({ text, ending }: Run, number: number): Output {
  // A run that was cut off may end in the middle of a line.
  const whole = ending === "ended" || ending === "wanted input";
  return {
    text: whole ? text : text.slice(0, text.lastIndexOf("\n") + 1),
    name: `run ${number}`,
    isWhole: whole,
  };
}

/** The criterion that a crash fails, and the one that a fixed seed does. */
const BLAMED: Record<CheckedGame, Record<"crash" | "seed", CriterionName>> = {
  race: { crash: "finish", seed: "independence" },
  snails: { crash: "ending", seed: "fairness" },
  dice: { crash: "stopping", seed: "independence" },
  ants: { crash: "verses", seed: "verses" },
};

/** Adds what went wrong with the runs themselves to the judgement of what they printed. */
export function withTroubles(
  game: CheckedGame,
  judged: Judgement,
  { runs, seedsFromClock, hasFixedSeed }: Runs,
  timeoutSeconds: number,
): Judgement {
  const ended = (ending: Run["ending"]): Run[] =>
    runs.map(({ run }) => run).filter((run) => run.ending === ending);
  const of = (some: Run[]): string => `${some.length} of ${counted(runs.length, "run")}`;
  const complaint = ({ errors }: Run): string => {
    const lines = errors.trim().split("\n");
    return (
      printable(
        (
          lines.findLast((line) => /error|exception|fault/i.test(line) && !/^\s+at /.test(line)) ??
          lines[0] ??
          ""
        )
          .trim()
          .slice(0, 200),
      ) || "no message"
    );
  };
  const [crash] = ended("crashed");
  const [wanting] = ended("wanted input");
  const faults = [
    ...(crash
      ? [
          finding(
            BLAMED[game].crash,
            "crash",
            `The program crashed in ${of(ended("crashed"))}: ${complaint(crash)}`,
          ),
        ]
      : []),
    ...(hasFixedSeed
      ? [
          finding(
            BLAMED[game].seed,
            "seed",
            "The program plays the very same game on every run, even seconds apart. Its generator may have a fixed seed, or none. Seed it once, from the clock.",
          ),
        ]
      : []),
  ];
  const cutOff = [...ended("timeout"), ...ended("too much output")];
  const troubles = [
    ...(ended("timeout").length > 0
      ? [
          `The program was still going after ${counted(timeoutSeconds, "second")} in ${of(ended("timeout"))}, and was stopped. A long game is no fault: --timeout allows more.`,
        ]
      : []),
    ...(ended("too much output").length > 0
      ? [
          `The program printed far more than a game needs in ${of(ended("too much output"))}, and was stopped. It may be in a loop that never ends.`,
        ]
      : []),
    ...(wanting
      ? [
          `The program wanted more input than it was given in ${of(ended("wanted input"))} (${complaint(wanting)}). --input names a file of answers.`,
        ]
      : []),
  ];
  const notes = [
    ...troubles,
    ...judged.notes,
    ...(seedsFromClock && !hasFixedSeed
      ? ["Runs that started together were the same, so the rest were started a second apart."]
      : []),
  ];
  // A program that printed nothing readable, as when it does not compile, has not been judged at all.
  if (judged.verdict === "unreadable")
    return {
      ...judged,
      summary:
        [
          ...faults.filter(({ kind }) => kind === "crash").map(({ message }) => message),
          ...troubles,
        ][0] ?? judged.summary,
      notes,
    };
  const neverEnds =
    cutOff.length === runs.length
      ? "No run came to an end, though nothing that it printed is wrong."
      : undefined;
  const doubt = judged.verdict === "unsure" ? judged.summary : neverEnds;
  return judgement(
    game,
    { ...judged, notes, findings: [...faults, ...judged.findings] },
    doubt,
    judged.summary,
  );
}
