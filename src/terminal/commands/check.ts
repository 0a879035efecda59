import { existsSync } from "node:fs";
import { type Checked, CSV_COLUMNS, checkCsv, checkReport } from "../../check/check.ts";
import type { Exercise, Task } from "../../check/exercise.ts";
import { EXERCISES, exerciseFor } from "../../check/exercises.ts";
import { parseWhole } from "../../input/numbers.ts";
import { t, worded } from "../../language/messages.ts";
import { checkPaths } from "../check/judge-files.ts";
import { runAndJudge } from "../check/judge-run.ts";
import { answersFrom, taskFrom } from "../check/tasks.ts";
import { RUN_EXAMPLE } from "../command-line/tool-flags.ts";
import { Refusal } from "../exit.ts";
import { type FileKind, putCsv, refuseBadOut } from "../files/save.ts";
import type { Flags } from "../flags.ts";
import { note, print, printJson } from "../output.ts";
import { drawCard, drawVerdict, drawVerdicts } from "../pictures/verdicts.ts";

const SOME_FAIL = 1;
const SOME_UNDECIDED = 3;
const HEADERS = EXERCISES.filter(({ running, probed }) => running || probed).map(({ criteria }) =>
  [...CSV_COLUMNS, ...Object.keys(criteria)].join(),
);
const VERDICT_ROWS: FileKind = {
  mismatch: t("That file exists and is not a list of verdicts."),
  example: "verdicts.csv",
  signature: new RegExp(`^\ufeff(${HEADERS.join("|")})\n`),
};

export async function run(flags: Flags, words: string[], name: string): Promise<void> {
  const exercise = exerciseFor(name, flags);
  if (flags.card) return print(...drawCard(exercise.card((await taskFrom(exercise, flags)).task)));
  if (exercise.unprinted && flags.run === undefined) throw new Refusal(worded(exercise.unprinted));
  const stray = ["runs", "input", "timeout"].find((flag) => flags[flag] !== undefined);
  if (stray && flags.run === undefined && !exercise.probed)
    throw new Refusal(
      t("{flag} is for --run, so give a command to run, or leave it out.", { flag: `--${stray}` }),
    );
  refuseUnquoted(flags.run, words);
  await refuseBadOut(flags, VERDICT_ROWS);
  const { numbers, paths } = leadingNumbers(words, exercise);
  const { task, notes } = await taskFrom(exercise, flags, numbers);
  for (const each of notes) note(worded(each));
  const programs = await checked(exercise, task, flags, paths);
  if (flags.json) await printJson(checkReport({ ...task, game: name }, programs));
  else if (flags.csv) await putCsv(flags.out, VERDICT_ROWS, [checkCsv(programs)]);
  else
    await print(
      ...(programs.length === 1 ? programs.flatMap(drawVerdict) : drawVerdicts(programs)),
    );
  if (programs.some(({ verdict }) => verdict !== "pass")) {
    process.exitCode = programs.some(({ verdict }) => verdict === "fail")
      ? SOME_FAIL
      : SOME_UNDECIDED;
  }
}

async function checked(
  exercise: Exercise,
  task: Task,
  flags: Flags,
  paths: string[],
): Promise<Checked[]> {
  if (exercise.probed)
    return [
      await (await import("../check/judge-window.ts")).checkWindow(exercise, task, paths, flags),
    ];
  if (flags.run === undefined || !exercise.running) return checkPaths(task, paths, flags.out);
  if (paths.length > 0) throw new Refusal(t("Give files of output or --run, not both."));
  const wanted = { exercise, task, runs: flags.runs, answers: await answersFrom(flags) };
  return [await runAndJudge(flags.run, wanted, flags)];
}

/** In `--run java Race`, the shell gives --run one word, and the rest look like files. */
function refuseUnquoted(command: string | undefined, words: readonly string[]): void {
  const rest = words.filter((word) => Number.isNaN(Number(word)));
  if (command === undefined || !/^\S+$/.test(command) || rest.length === 0) return;
  const advice = t("A command of several words needs quotes, as in {example}.", {
    example: RUN_EXAMPLE,
  });
  throw new Refusal(`${t("Give files of output or --run, not both.")} ${advice}`);
}

/** Targets or verses come before the paths, if they are given at all. */
function leadingNumbers(
  words: string[],
  { command }: Exercise,
): { numbers: number[]; paths: string[] } {
  if (!command.numbers) return { numbers: [], paths: words };
  const { names, range } = command.numbers;
  const numbers: number[] = [];
  for (const word of words.slice(0, names.length)) {
    const number = parseWhole(word, range);
    if (number.ok) numbers.push(number.value);
    else if (word === "-" || /[\\/]|\.\D/.test(word) || existsSync(word)) break;
    else
      throw new Refusal(
        `${worded(number.reason)} ${t("There is no file or folder of that name either.")}`,
      );
  }
  return { numbers, paths: words.slice(numbers.length) };
}
