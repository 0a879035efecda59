// Marks one student: finds their program, builds it, runs it and judges it.

import { chmodSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { join, posix } from "node:path";
import {
  blankAmong,
  confirmed,
  type Mark,
  type MarkedGame,
  markOf,
  type Points,
  restsOnChance,
  type Status,
} from "../../check/marks.ts";
import { finding, type Judgement, judgement, unreadable } from "../../check/verdict.ts";
import { t, worded } from "../../language/messages.ts";
import { listed } from "../../language/numbers.ts";
import { Refusal } from "../exit.ts";
import type { Clock } from "../running/clock.ts";
import type { Run, RunPlan } from "../running/run-program.ts";
import { type Trial, type Tried, tryProgram } from "../running/trial.ts";
import { BLAMED, ledBy, linesOf, TROUBLE_LINES } from "../running/troubles.ts";
import { build, type Program, programsAmong, sourcesIn, writeSources } from "./build.ts";
import { type Entry, opened } from "./files.ts";
import { RECIPES, type Recipe, type Source } from "./recipes.ts";
import type { Confine } from "./sandbox.ts";
import { holdsSeveral, type Student } from "./students.ts";

export interface Marking {
  game: MarkedGame;
  trial: Trial;
  points: Points;
  timeoutSeconds: number;
  clock: Clock;
  confine: Confine;
  toolsFor(recipe: Recipe): (string | undefined)[];
  /** A private folder, in which each program gets one. */
  scratch: string;
}

export interface Marked extends Mark {
  student: string;
  id: string;
  judged: Judgement;
  /** Why it has this status, in a sentence, and the lines of the trouble. */
  reason: string;
  lines: string[];
  /** The file that was run. */
  program?: string;
  runs: Tried["runs"];
}

type Outcome = Pick<Marked, "judged" | "lines" | "runs" | "program"> & { status?: Status };

/** A student may hand in a test, or an earlier exercise, beside the real program. */
const MOST_TRIED = 3;
const BUILD: RunPlan = { answers: [], timeoutSeconds: 120, mostBytes: 1_000_000 };

export async function markStudent(student: Student, marking: Marking): Promise<Marked> {
  // One bad submission never stops the rest.
  const outcome = await outcomeOf(student, marking).catch((error) =>
    look(
      marking.game,
      error instanceof Refusal
        ? error.message
        : t("It could not be marked: {error}.", { error: error.message }),
    ),
  );
  return markedAs(student, outcome, marking.points);
}

export function notMarked(student: Student, { game, points }: Marking): Marked {
  return markedAs(student, look(game, t("Marking stopped before this one was done.")), points);
}

function markedAs({ name, id }: Student, { status, ...outcome }: Outcome, points: Points): Marked {
  const mark = markOf(outcome.judged, points, status);
  const blank = blankAmong(mark.criteria);
  const { verdict, summary } = outcome.judged;
  const reason =
    verdict !== "pass" || status
      ? summary
      : mark.status === "look" && blank
        ? `${t("Not tested.")} ${blank.message}`
        : t("No fault was found.");
  return { student: name, id, ...mark, ...outcome, reason };
}

function look(game: MarkedGame, reason: string, lines: string[] = []): Outcome {
  return { judged: unreadable(game, reason), lines, runs: [], status: "look" };
}

async function outcomeOf(student: Student, marking: Marking): Promise<Outcome> {
  const files = opened(student.entries);
  if (!files.ok) return look(marking.game, `${worded(files.reason)} ${t("It was not unpacked.")}`);
  if (holdsSeveral(files.value))
    return look(
      marking.game,
      // Translators: PATH is the argument's name in the help.
      t("It holds the work of several students. Give that zip or folder as the PATH."),
    );
  const sources = sourcesIn(files.value);
  const outcomes: Outcome[] = [];
  for (const program of programsAmong(sources).slice(0, MOST_TRIED)) {
    const outcome = { ...(await tryOut(program, sources, marking)), program: program.entry.path };
    if (outcome.judged.verdict !== "unreadable") return outcome;
    outcomes.push(outcome);
  }
  return outcomes[0] ?? look(marking.game, noProgramIn(files.value));
}

function noProgramIn(files: readonly Entry[]): string {
  if (files.length === 0) return t("Nothing was handed in.");
  const names = files.slice(0, 5).map(({ path, read }) => {
    const file = posix.join(...path);
    return read ? file : t("{file} (a link or a pipe, which is not followed)", { file });
  });
  return t("No program in {languages} was found among {files}.", {
    languages: listed(
      RECIPES.map(({ language }) => language),
      "or",
    ),
    files: listed(names),
  });
}

async function tryOut(
  program: Program,
  sources: readonly Source[],
  marking: Marking,
): Promise<Outcome> {
  const { game, clock, confine } = marking;
  const { recipe, entry } = program;
  const tools = marking.toolsFor(recipe).map((tool) => tool ?? "");
  if (tools.includes(""))
    return look(
      game,
      t("It is in {language}, which is not installed on the machine that marked it.", {
        language: recipe.language,
      }),
    );
  const folder = mkdtempSync(join(marking.scratch, "program-"));
  const job = { folder, needs: [...tools, ...clock.libraries] };
  const lacking = (runs: readonly Run[]): Outcome | undefined => {
    const run = runs.find(({ errors, ending }) => ending !== "ended" && recipe.lacks.test(errors));
    return (
      run &&
      look(
        game,
        t("It needs a library or a screen that it does not have here."),
        linesOf(run.errors).slice(0, TROUBLE_LINES),
      )
    );
  };
  try {
    writeSources(folder, sources);
    // The sandbox may run it as another user. The folder above keeps everyone else out.
    for (const inner of ["", ...readdirSync(folder, { recursive: true, encoding: "utf8" })])
      chmodSync(join(folder, inner), 0o777);
    const failure = await build(program, tools, (command) =>
      confine({ ...job, command, isBuild: true, env: {} }, BUILD),
    );
    if (failure) return lacking([failure]) ?? noBuild(game, failure);
    const run = (plan: RunPlan): Promise<Run> =>
      confine(
        { ...job, command: recipe.run(tools, entry), isBuild: false, env: clock.forRun() },
        plan,
      );
    const outcome = await judgeRuns(run, marking);
    return { ...((outcome.status && lacking(outcome.runs)) ?? outcome), runs: outcome.runs };
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

function noBuild(game: MarkedGame, { text, errors, ending }: Run): Outcome {
  const lines = linesOf(errors || text).slice(0, TROUBLE_LINES);
  if (ending !== "error" && ending !== "wanted input")
    return look(game, t("Building it went past a limit of time or size."), lines);
  const complaint = lines.find((line) => /error/i.test(line)) ?? lines[0] ?? "";
  return {
    ...look(game, t("It does not build: {complaint}", { complaint: complaint.trim() }), lines),
    status: "no build",
  };
}

async function judgeRuns(
  run: (plan: RunPlan) => Promise<Run>,
  { game, trial, timeoutSeconds, clock }: Marking,
): Promise<Outcome> {
  const runner = { run, timeoutSeconds, isFast: clock.isFast };
  const { judged: first, trouble, runs } = await tryProgram(trial, runner);
  const fresh = restsOnChance(first) ? await tryProgram(trial, runner, runs.length + 1) : undefined;
  const judged = fresh ? confirmed(game, first, fresh.judged) : first;
  const outcome = { judged, lines: trouble?.lines ?? [], runs: [...runs, ...(fresh?.runs ?? [])] };
  if (!trouble) return outcome;
  if (trouble.kind === "wants input")
    return { ...outcome, status: "look", judged: ledBy(trouble, judged) };
  const status = trouble.kind;
  if (status === "crashed" || judged.verdict === "unreadable") return { ...outcome, status };
  const findings = [finding(BLAMED[game].crash, "ending", trouble.message), ...judged.findings];
  const failed = judgement(game, { ...judged, findings }, undefined, "");
  return { ...outcome, status, judged: ledBy(trouble, failed) };
}
