// Marks one student: tries each of their programs, and proposes the best.

import { posix } from "node:path";
import { untested } from "../../check/assessment.ts";
import { type Exercise, README, type Trial, withHints } from "../../check/exercise.ts";
import type { Course } from "../../check/race/course.ts";
import { reason } from "../../input/parsed.ts";
import { joined, type Message, msg, t, verbatim } from "../../language/messages.ts";
import { listed } from "../../language/numbers.ts";
import { best } from "../../lists.ts";
import type { Overrule } from "../../marking/decision.ts";
import { earnedBy, isFaultless, markOf } from "../../marking/mark.ts";
import { type Proposal, proposalOf, unjudged } from "../../marking/proposal.ts";
import type { StudentRecord } from "../../marking/records.ts";
import { isDiskTrouble, Refusal, required, systemRefusal } from "../exit.ts";
import { exploredTrial } from "../running/explore.ts";
import { judgeRuns, runSeries, type Tried } from "../running/trial.ts";
import { asEndless } from "../running/troubles.ts";
import { tryInWindow } from "../window/attempt.ts";
import { examine } from "./examine.ts";
import { type HandedFile, opened } from "./files.ts";
import { lackOfKeys } from "./lacks.ts";
import type { Attempt, Marked, Marking } from "./marking.ts";
import { RECIPES, runsQuickly } from "./recipes.ts";
import { isCode, type Program, programsAmong, sourcesIn } from "./sources.ts";
import { holdsSeveral, type Student } from "./students.ts";
import { packWork, type Work } from "./work.ts";
import { codeIn, lackIn, lacking, type Workshop, withRunner } from "./workshop.ts";

/** A student may hand in a test, a draft or an earlier exercise beside the real program. */
const MOST_TRIED = 6;

export async function markStudent(
  student: Student,
  usual: Marking,
  overrule: Overrule = {},
): Promise<Marked> {
  const { exercise, scratch } = usual;
  let work: Work | undefined;
  async function attempt(): Promise<Attempt> {
    const files = opened(student.entries);
    if (!files.ok) return look(exercise, joined(files.reason, msg("It was not unpacked.")));
    work = packWork(files.value);
    const task = required(withHints(exercise, usual.task, overrule.hints ?? {}));
    const marking = { ...usual, task, answers: overrule.answers ?? usual.answers };
    return bestAttempt(files.value, marking, overrule.program);
  }
  // One bad submission never stops the rest. A full disk does, or it would spoil every mark.
  const {
    proposal,
    program = null,
    programs,
    runs,
    pictures,
  } = await attempt().catch((error) => {
    if (isDiskTrouble(error)) throw systemRefusal(error, scratch);
    const why =
      error instanceof Refusal
        ? verbatim(error.message)
        : msg("It could not be marked: {error}.", { error: error.message });
    return look(exercise, why);
  });
  const record = {
    ...recordOf(student, proposal),
    program,
    programs,
    work: work?.hash,
    task: runs.length > 0 && usual.isTaskKnown ? usual.task : undefined,
    answers: usual.answers,
    pictures: pictures?.length,
    runs: runs.map(({ number, name }) => ({ number, name })),
  };
  return { record, runs, pictures, work: work?.zip };
}

export function notYetMarked(student: Student, exercise: Exercise): StudentRecord {
  return recordOf(student, unjudged(exercise, msg("Marking stopped before this one was done.")));
}

function recordOf({ student, id, late, returnAs }: Student, proposal: Proposal): StudentRecord {
  return { student, id, late, returnAs, program: null, ...proposal };
}

function look(exercise: Exercise, why: Message): Attempt {
  return { proposal: unjudged(exercise, why), runs: [] };
}

/** `wanted` is the program that a person chose. */
async function bestAttempt(
  files: HandedFile[],
  marking: Marking,
  wanted?: string,
): Promise<Attempt> {
  const { exercise, points } = marking;
  if (holdsSeveral(files.filter(isCode)))
    // Translators: PATH is the argument's name in the help.
    return look(
      exercise,
      msg("It holds the work of several students. Give that zip or folder as the PATH."),
    );
  const { sources, unread } = sourcesIn(files);
  const programs = programsAmong(sources);
  const attemptAt = async (program: Program): Promise<Attempt> => ({
    ...(await (exercise.probed ? tryInWindow(program, files, marking) : tryOut(program, marking))),
    program: program.entry.name,
    programs: programs.map(({ entry }) => entry.name),
  });
  const named = programs.find(({ entry }) => entry.name === wanted);
  if (named) return attemptAt(named);
  const attempts: Attempt[] = [];
  for (const program of programs.slice(0, MOST_TRIED)) {
    const attempt = await attemptAt(program);
    if (isFaultless(attempt.proposal, points)) return withChoice(attempt, programs);
    attempts.push(attempt);
  }
  // One that says nothing at all is most likely a part of another.
  const worth = ({ proposal, runs }: Attempt): number =>
    earnedBy(markOf(proposal, points)) -
    Number(runs.length > 0 && runs.every(({ text, errors }) => text + errors === ""));
  const chosen = best(attempts, worth);
  const [left] = [
    ...unread,
    ...programs.slice(MOST_TRIED).map(({ entry }) =>
      msg("{file} was not tried: the limit is {most} programs.", {
        file: entry.name,
        most: MOST_TRIED,
      }),
    ),
  ];
  if (!chosen) return look(exercise, left ?? noProgramIn(files));
  // The better program may be the one that was left.
  const proposal: Proposal = left
    ? { ...chosen.proposal, trouble: "look", lead: left }
    : chosen.proposal;
  return withChoice({ ...chosen, proposal }, programs);
}

function withChoice(attempt: Attempt, programs: readonly Program[]): Attempt {
  const { proposal, program = "" } = attempt;
  if (programs.length === 1) return attempt;
  const choice = msg("Of {count} files that could be the program, {file} did best.", {
    count: programs.length,
    file: program,
  });
  return { ...attempt, proposal: { ...proposal, advice: [...proposal.advice, choice] } };
}

function noProgramIn(files: readonly HandedFile[]): Message {
  if (files.length === 0) return msg("Nothing was handed in.");
  const names = files.slice(0, 5).map(({ path, read }) => {
    const file = posix.join(...path);
    return read ? file : t("{file} (a link or a pipe, which is not followed)", { file });
  });
  return msg("No program in {languages} was found among {files}.", {
    languages: listed(
      RECIPES.map(({ language }) => language),
      "or",
    ),
    files: listed(names),
  });
}

async function tryOut(program: Program, marking: Marking): Promise<Attempt> {
  const { exercise } = marking;
  const readme = program.files.find(({ name }) => README.test(name))?.text;
  const effort = {
    mayAddRuns: marking.runs === undefined,
    ofChance: exercise.marking?.ofChance ?? [],
    isQuick: runsQuickly(program.recipe, codeIn(program)),
  };
  const done = await withRunner(program, marking, async (runner) => {
    const trial = await exploredTrial(marking, runner, readme);
    return { trial, ...(await examine(trial, runner, effort)) };
  });
  if ("obstacle" in done)
    return { proposal: { ...unjudged(exercise, done.obstacle.lead), ...done.obstacle }, runs: [] };
  const { trial, runs, trouble, assessment } = done.result;
  const keys = trouble?.kind === "never ends" && lackOfKeys(codeIn(program));
  const lack = keys
    ? lacking(program, keys)
    : (trouble || assessment.isUnreadable) && lackIn(program, runs);
  return {
    proposal: lack
      ? { ...unjudged(exercise, lack.lead), ...lack }
      : proposalFrom(done.result, trial, marking),
    runs,
  };
}

const NO_COURSE = reason(
  "no-course",
  "Where the race should end is not known, since no course was given.",
);

function proposalFrom(
  { assessment: found, trouble }: Tried,
  trial: Trial,
  { exercise, isTaskKnown }: Marking,
): Proposal {
  const isEndless = trouble?.kind === "never ends" && !trouble.isFault && !found.isUnreadable;
  const judged = isEndless ? asEndless(trial, found, trouble) : found;
  const open = isTaskKnown ? undefined : exercise.marking?.course?.criterion;
  const criteria = [...(open ? [untested(open, NO_COURSE)] : []), ...(judged.criteria ?? [])];
  const proposal = proposalOf({ ...judged, criteria }, exercise);
  if (!trouble) return proposal;
  const { kind, lines, message } = trouble;
  const lead = trouble.isFault || isEndless ? proposal.lead : message;
  return { ...proposal, trouble: kind === "wants input" ? "look" : kind, lead, lines };
}

/** The course that a student's likeliest program runs, from a few runs of it. */
export async function courseRunBy(
  { entries }: Student,
  trial: Trial,
  workshop: Workshop,
): Promise<Course | undefined> {
  try {
    const files = opened(entries);
    const [program] = files.ok ? programsAmong(sourcesIn(files.value).sources) : [];
    if (!program) return undefined;
    const done = await withRunner(program, workshop, async (runner) =>
      judgeRuns(trial, await runSeries(trial, runner), runner),
    );
    return "result" in done && !done.result.trouble ? done.result.assessment.course : undefined;
  } catch {
    return undefined; // Marking the student will say why.
  }
}
