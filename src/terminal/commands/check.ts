import { existsSync } from "node:fs";
import type { Roll } from "../../chance/two-dice.ts";
import {
  antsCard,
  type Card,
  diceCard,
  raceCard,
  snailCard,
  wordsCard,
} from "../../check/cards.ts";
import {
  type Checked,
  CSV_COLUMNS,
  checkCsv,
  checkReport,
  type Exercise,
} from "../../check/check.ts";
import { courseForCard } from "../../check/race/course.ts";
import { type CheckedGame, CRITERIA } from "../../check/verdict.ts";
import type { Stall } from "../../formats/links.ts";
import { USUAL_VERSES } from "../../formats/options.ts";
import { describe } from "../../formats/rules.ts";
import { VERSES } from "../../games/ants/ants.ts";
import { TARGET } from "../../games/dice/dice.ts";
import { parseWhole, type Range } from "../../input/numbers.ts";
import { t, worded } from "../../language/messages.ts";
import { answersFrom, purseFrom, raceExercise } from "../exercises.ts";
import { Refusal } from "../exit.ts";
import type { Flags } from "../flags.ts";
import { checkPaths } from "../judge-files.ts";
import { runAndJudge } from "../judge-run.ts";
import { note, print, printJson } from "../output.ts";
import { drawCard, drawVerdict, drawVerdicts } from "../pictures/verdicts.ts";
import { outputTrial, snailTrial } from "../running/trial.ts";
import { type FileKind, putCsv, refuseBadOut } from "../save.ts";
import { RUN_EXAMPLE, USUAL_RUNS } from "../tool-flags.ts";

const SOME_FAIL = 1;
const SOME_UNDECIDED = 3;
const CRITERION_COLUMNS = Object.values(CRITERIA).map((names) => `,${names.join()}`);
const VERDICT_ROWS: FileKind = {
  mismatch: t("That file exists and is not a list of verdicts."),
  example: "verdicts.csv",
  // Release 1.1.0 wrote no columns for criteria.
  signature: new RegExp(`^\ufeff${CSV_COLUMNS.join()}(${CRITERION_COLUMNS.join("|")})?\n`),
};
/** They differ, so that a program which wants them in one order only is found out. */
const TYPED_TARGETS: Roll = [2, 5];

/** How each exercise is checked from the command line. `words` are the arguments after its name. */
interface Checking {
  card(flags: Flags): Promise<Card>;
  check(
    flags: Flags,
    words: string[],
  ): Promise<{ exercise: { game: CheckedGame; rules: object }; programs: Checked[] }>;
}

const CHECKING: Record<Stall, Checking> = {
  race: {
    async card(flags) {
      const { rules, courseIsGiven } = await raceExercise(flags);
      return raceCard(courseForCard(rules, courseIsGiven));
    },
    async check(flags, paths) {
      const exercise = await raceExercise(flags);
      if (exercise.courseIsGiven) note(t("Rules: {rules}", { rules: describe(exercise.rules) }));
      return fromOutput(exercise, flags, paths, []);
    },
  },
  dice: {
    card: async () => diceCard(),
    async check(flags, words) {
      const { numbers, paths } = leadingNumbers(words, 2, TARGET);
      const [a, b] = numbers.length === 0 && typesAnswers(flags) ? TYPED_TARGETS : numbers;
      if (a !== undefined && b === undefined)
        throw new Refusal(
          t("Give both targets or neither, as in: {command}", {
            command: "check dice 3 4 output.txt",
          }),
        );
      const targets: Roll | undefined = a === undefined || b === undefined ? undefined : [a, b];
      if (targets && numbers.length === 0)
        note(t("The program is given the targets {a} and {b}.", { a: targets[0], b: targets[1] }));
      const rules = { game: "dice", targets, ordered: flags.ordered === true } as const;
      return fromOutput({ game: "dice", rules }, flags, paths, targets ?? []);
    },
  },
  ants: {
    card: async () => antsCard(),
    async check(flags, words) {
      const { numbers, paths } = leadingNumbers(words, 1, VERSES);
      const answers = numbers.length === 0 && typesAnswers(flags) ? [USUAL_VERSES] : numbers;
      if (answers !== numbers)
        note(t("The program is asked for {count} verses.", { count: USUAL_VERSES }));
      const rules = { verses: answers[0] };
      return fromOutput({ game: "ants", rules }, { runs: 1, ...flags }, paths, answers);
    },
  },
  snails: { card: async (flags) => snailCard(await purseFrom(flags)), check: byPlaying },
  words: {
    card: async () => wordsCard(),
    check() {
      throw new Refusal(
        t("Word Statistics is checked by hand, since its sentinel is your own. Try: {command}", {
          command: "check words --card",
        }),
      );
    },
  },
};

export async function run(flags: Flags, words: string[], stall: Stall): Promise<void> {
  if (flags.card) return print(...drawCard(await CHECKING[stall].card(flags)));
  const stray = ["runs", "input", "timeout"].find((flag) => flags[flag] !== undefined);
  if (stray && flags.run === undefined && stall !== "snails")
    throw new Refusal(
      t("{flag} is for --run, so give a command to run, or leave it out.", { flag: `--${stray}` }),
    );
  refuseUnquoted(flags.run, words);
  await refuseBadOut(flags, VERDICT_ROWS);
  const { exercise, programs } = await CHECKING[stall].check(flags, words);
  if (flags.json) await printJson(checkReport(exercise, programs));
  else if (flags.csv) await putCsv(flags.out, VERDICT_ROWS, [checkCsv(exercise.game, programs)]);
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
  most: number,
  range: Range,
): { numbers: number[]; paths: string[] } {
  const numbers: number[] = [];
  for (const word of words.slice(0, most)) {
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

/** With --input, what the program is told is the user's own, and unknown to us. */
function typesAnswers({ run, input }: Flags): boolean {
  return run !== undefined && input === undefined;
}

async function fromOutput(
  exercise: Exercise,
  flags: Flags,
  paths: string[],
  answers: readonly number[],
): ReturnType<Checking["check"]> {
  if (flags.run === undefined)
    return { exercise, programs: await checkPaths(exercise, paths, flags.out) };
  if (paths.length > 0) throw new Refusal(t("Give files of output or --run, not both."));
  const trial = outputTrial(
    exercise,
    (await answersFrom(flags)) ?? answers.map(String),
    flags.runs ?? USUAL_RUNS,
  );
  return { exercise, programs: [await runAndJudge(flags.run, trial, flags)] };
}

async function byPlaying(flags: Flags): ReturnType<Checking["check"]> {
  if (flags.run === undefined)
    throw new Refusal(
      t("Snail Races is checked by playing it, as in: {command}. Or try --card.", {
        command: 'check snails --run "java SnailRaces"',
      }),
    );
  const purse = await purseFrom(flags);
  const trial = snailTrial(purse, (await answersFrom(flags)) ?? [], flags.runs ?? USUAL_RUNS);
  return {
    exercise: { game: "snails", rules: purse.rules },
    programs: [await runAndJudge(flags.run, trial, flags)],
  };
}
