// Makes the trial for one program, after exploring it if its exercise needs that.

import { nothingRead } from "../../check/assessment.ts";
import { type Exercise, sameRuns, type Task, type Trial } from "../../check/exercise.ts";
import type { Conversation } from "../../check/verdict.ts";
import { conversationOf, planFor, type Runner } from "./trial.ts";

export interface Wanted {
  exercise: Exercise;
  task: Task;
  /** Set only if the user has said how many runs to make. */
  runs?: number;
  answers?: string[];
}

const EXPLORING: Trial["conversations"] = { mostBytes: () => 100_000 };
/** So many of the runs that led nowhere are made again, for a person to read. */
const RUNS_SHOWN = 5;

export function trialFor({ exercise, task, runs, answers }: Wanted): Trial {
  const { running } = exercise;
  if (!running) throw new RangeError(`${exercise.name} cannot be run.`);
  return running.trial(task, runs ?? running.usualRuns, answers);
}

/** A program that cannot be explored gets a trial whose only result is the reason. */
export async function exploredTrial(
  wanted: Wanted,
  runner: Runner,
  readme?: string,
): Promise<Trial> {
  const { exercise, task, answers: opening } = wanted;
  const tried: string[][] = [];
  function run(answers: string[]): Promise<Conversation> {
    tried.push(answers);
    return converse(answers, runner);
  }
  const found = await exercise.running?.explore?.(task, { run, opening, readme });
  if (!found || found.ok) return trialFor({ ...wanted, task: found?.value ?? task });
  return {
    ...sameRuns(0, [], () => nothingRead(found.reason)),
    scripts: tried.slice(0, RUNS_SHOWN),
    wantsDifferent: () => false,
    blames: trialFor(wanted).blames,
    conversations: EXPLORING,
  };
}

/** Some kinds of wait hang on the fast clock, so a run that is stuck there is made on the real one. */
async function converse(answers: string[], runner: Runner): Promise<Conversation> {
  const { clock } = runner;
  const plan = planFor({ scripts: [answers], conversations: EXPLORING }, 0, runner);
  const run = await runner.run(plan, clock);
  return run.ending === "stuck" && clock.real
    ? converse(answers, { ...runner, clock: clock.real })
    : conversationOf(run);
}
