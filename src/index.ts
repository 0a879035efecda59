// The library. Every name here is a promise to those who use it, so there are few.
// docs/library.md has examples.

import type { Roll } from "./chance/two-dice.ts";
import { checkProgram, checkReport, type Reported } from "./check/check.ts";
import type { Task } from "./check/exercise.ts";
import { EXERCISES } from "./check/exercises.ts";
import { asOutput } from "./check/output/files.ts";
import { parseLabels } from "./check/race/labels.ts";
import {
  cents,
  checked,
  type FileContent,
  languageIn,
  namedContents,
  optionsIn,
  orThrow,
  seedIn,
  textOrBytes,
  throwAny,
} from "./formats/arguments.ts";
import { type Choice, parseNumbers, parseRoles, type Role } from "./formats/results/reading.ts";
import { parseCounted } from "./formats/results/tally.ts";
import { readTable } from "./formats/rule-tables/read.ts";
import { rangeFaults, STEPS, TRIALS, USUAL_TRIALS } from "./formats/rules/limits.ts";
import { assumedText, copyOf, findPreset, PRESETS } from "./formats/rules/rules.ts";
import { parsePick } from "./formats/rules/schemas/snails.ts";
import { shapeFaults, shown } from "./formats/shape.ts";
import type { DiceRules } from "./games/dice/dice.ts";
import type { RaceRules } from "./games/race/rules.ts";
import type { Rules, TableRules } from "./games/rules.ts";
import { type SnailRules, STARTING_MONEY } from "./games/snails/rules.ts";
import { accept } from "./input/parsed.ts";
import { runBatch } from "./lab/batch.ts";
import { type Comparison, comparisonOf } from "./lab/comparison.ts";
import { oddsOf, playOnce } from "./lab/games.ts";
import type { GameReport } from "./lab/report.ts";
import { type Simulation, simulationOf } from "./lab/simulation.ts";
import { worded } from "./language/messages.ts";
import { listed } from "./language/numbers.ts";
import { itemAt } from "./lists.ts";
import { bankroll as prospectsOf } from "./odds/bankroll.ts";
import type { DiceOdds } from "./odds/dice.ts";
import { FULL_BUDGET } from "./odds/distribution.ts";
import { type Handicap, handicapOf } from "./odds/handicap.ts";
import type { Prospects } from "./odds/markov-chain.ts";
import type { RaceOdds } from "./odds/race.ts";
import type { SnailOdds } from "./odds/snails.ts";
import { settled } from "./wording/sheet-reading.ts";

export { Ants } from "./games/ants/ants.ts";
export { Words } from "./games/words/words.ts";
export type { DiceRules, RaceRules, Rules, SnailRules };

/** A preset's rules, as a copy that is yours to change. */
export function preset(name: "mountains" | "sprint"): RaceRules;
export function preset(name: "classic" | "two-dice" | "difference" | "one-die"): SnailRules;
export function preset(name: string): RaceRules | SnailRules;
export function preset(name: string): TableRules {
  const rules = findPreset(String(name));
  if (!rules)
    throw new RangeError(
      `The presets are ${listed(PRESETS.map((each) => each.name))}, not ${name}.`,
    );
  return copyOf(rules);
}

/** A mistake in a table. Rows and columns count from 1, as a spreadsheet's do. */
interface Problem {
  /** The kind of mistake, which is the same in every language. */
  code: string;
  /** The row, the cell as written, the cause and the mend. */
  message: string;
  row?: number;
  column?: number;
}

/** Reads a table of rules as a spreadsheet or a handout has it. Mistakes are returned, not thrown. */
export function readRules(
  table: FileContent,
  options?: { lang?: string },
): { ok: true; rules: TableRules; notes: string[] } | { ok: false; problems: Problem[] } {
  const content = textOrBytes(table, "table");
  return languageIn(optionsIn(options ?? {}, '{ lang: "es" }'))(() => {
    const read = readTable(content);
    if (read.ok) {
      const notes = [...read.notes, ...assumedText(read.rules, read.unstated)];
      return { ok: true, rules: read.rules, notes: notes.map(worded) };
    }
    const problems = read.problems.map(({ message, reason, ...place }) => {
      return { code: reason.code, message: worded(message), ...place };
    });
    return { ok: false, problems };
  });
}

type PlayResult<R extends Rules> = R extends Rules
  ? GameReport<R> & { seed: string; turns: number } & (R extends DiceRules
        ? { rolls: Roll[] }
        : { winners: string[] })
  : never;

interface OddsByGame {
  race: GameReport<RaceRules> & RaceOdds;
  snails: GameReport<SnailRules> & SnailOdds;
  dice: GameReport<DiceRules> & DiceOdds;
}

/** Plays one game to its end: the same game that the terminal and the page play with this seed. */
export function play<R extends Rules>(rules: R, options: { seed: string }): PlayResult<R> {
  return playOnce(checked(rules), seedIn(options)) as PlayResult<R>;
}

/** Plays many games on this thread, and sums them up. */
export function simulate(rules: Rules, options: { seed: string; trials?: number }): Simulation {
  const seed = seedIn(options);
  const { trials = USUAL_TRIALS } = options;
  throwAny(shapeFaults(trials, USUAL_TRIALS, "options.trials"));
  throwAny(rangeFaults(trials, TRIALS).map(worded));
  return simulationOf(
    rules,
    seed,
    runBatch({ rules: checked(rules), seed, first: 1, count: trials, csv: false }),
  );
}

/** Calculates the true odds. Throws a RangeError if that would plainly take too long. */
export function odds<R extends Rules>(rules: R): OddsByGame[R["game"]] {
  return orThrow(oddsOf(checked(rules), FULL_BUDGET)) as OddsByGame[R["game"]];
}

/** The chance of reaching a goal by backing one snail race after race. Amounts are in dollars. */
export function bankroll(
  rules: SnailRules,
  options: { bet: number; goal: number; money?: number; pick?: string | number },
): Prospects & { snail: string } {
  checked(rules, "snails");
  const {
    bet,
    goal,
    money = STARTING_MONEY / 100,
    pick,
  } = optionsIn(options, "{ bet: 50, goal: 400 }");
  const plan = {
    bet: cents(bet, "options.bet"),
    goal: cents(goal, "options.goal"),
    money: cents(money, "options.money"),
  };
  const { name, win } = itemAt(
    odds(rules).racers,
    orThrow(parsePick(rules, pick?.toString()), "options.pick"),
  );
  return { ...orThrow(prospectsOf(plan, win, rules.payout, FULL_BUDGET)), snail: name };
}

function asOptions({ across, roles, skipRows, skipColumns }: Choice, sheets: string[]): string {
  const some = <T>(list: T[] = []): T[] | undefined => (list.length > 0 ? list : undefined);
  return JSON.stringify({
    sheet: some(sheets),
    across: across || undefined,
    columns: roles,
    skipRows: some(skipRows),
    skipColumns: some(skipColumns),
  });
}

/** Holds results against the true odds: one tally's text or bytes, or several to be pooled. */
export function compare(
  rules: Rules,
  tallies: FileContent | FileContent[] | Record<string, FileContent>,
  options: {
    of?: "wins" | "rolls";
    columns?: Role[] | string;
    across?: boolean;
    skipRows?: number[];
    skipColumns?: number[];
    sheet?: string | string[];
    lang?: string;
  } = {},
): Comparison {
  const of = orThrow(
    parseCounted(String(optionsIn(options, '{ of: "rolls" }').of ?? "wins")),
    "options.of",
  );
  checked(rules, ...(of === "rolls" ? (["snails"] as const) : []));
  const { columns, across, sheet } = options;
  if (across !== undefined && typeof across !== "boolean")
    throw new TypeError("options.across must be true or false.");
  const sheets = sheet === undefined ? undefined : [sheet].flat();
  if (sheets?.some((name) => typeof name !== "string"))
    throw new TypeError("options.sheet must be the name of a sheet, or a list of names.");
  const roles =
    columns === undefined ? undefined : orThrow(parseRoles(String(columns)), "options.columns");
  const [skipRows, skipColumns] = (["skipRows", "skipColumns"] as const).map((name) =>
    `${options[name] ?? ""}`
      ? orThrow(parseNumbers(`${options[name]}`), `options.${name}`)
      : undefined,
  );
  const choice = { roles, across, skipRows, skipColumns };
  const translated = languageIn(options);
  const named = namedContents(tallies, "tallies");
  return translated(() => {
    const groups = named.flatMap(({ name, content }) => {
      const tally = settled(content, { rules, counted: of, name, choice, sheets }, asOptions);
      if (!tally.ok) throw new RangeError(`tallies: ${tally.lines.join("\n")}`);
      return tally.groups;
    });
    if (groups.length === 0) throw new RangeError("tallies must hold at least one tally.");
    return orThrow(comparisonOf(groups, odds(rules), of));
  });
}

/** The steps that make the snails' chances most even, with none above `most`. */
export function handicap(rules: SnailRules, options: { most?: number } = {}): Handicap {
  const { most } = optionsIn(options, "{ most: 10 }");
  if (most !== undefined)
    throwAny(rangeFaults(most, { ...STEPS, what: { pattern: "options.most" } }).map(worded));
  return handicapOf(checked(rules, "snails"), most, FULL_BUDGET);
}

/** A race of the tortoise and the hare. With no length or laps, the course is told from the output. */
type UsualRace = {
  game: "race";
  racers?: undefined;
  length?: number;
  laps?: number;
  ties?: string;
};

/** What a program was meant to be. Targets and verses may be left to the output. */
type GivenTask =
  | RaceRules
  | UsualRace
  | { game: "dice"; targets?: Roll; ordered?: boolean }
  | { game: "ants"; verses?: number };

/** Checks programs from what they printed: one output, or several programs' by name. It starts no program. */
export function check(
  task: GivenTask,
  outputs: FileContent | FileContent[] | Record<string, FileContent>,
  options: { racers?: string[]; lang?: string } = {},
): { game: string; rules: object; programs: Reported[] } {
  const held = taskOf(task, optionsIn(options, '{ racers: ["T", "H"] }').racers);
  const named = namedContents(outputs, "outputs");
  if (named.length === 0)
    throw new TypeError(
      "outputs must be text or bytes, or a list or plain object that holds at least one. Await a promise, and take a file's bytes, first.",
    );
  return languageIn(options)(() => {
    const programs = named.map(({ name, content }) =>
      checkProgram({ name, files: [{ content: asOutput(accept(content)) }] }, held),
    );
    return checkReport(held, programs);
  });
}

function taskOf(given: GivenTask, racers: unknown): Task {
  const printed = EXERCISES.find(({ name }) => name === given?.game)?.printed;
  if (!printed) {
    const names = EXERCISES.flatMap(({ name, printed }) => (printed ? [`"${name}"`] : []));
    throw new TypeError(
      `task must be an object whose game is ${listed(names, "or")}, not ${shown(given?.game ?? given)}.`,
    );
  }
  const task = printed.taskOf(given);
  if (racers === undefined) return task;
  if (!printed.racers) throw new TypeError("options.racers is only for a race.");
  if (!Array.isArray(racers) || racers.some((label) => typeof label !== "string"))
    throw new TypeError(
      `options.racers must be a list of texts, as in ["T", "H"], not ${shown(racers)}.`,
    );
  return { ...task, labels: orThrow(parseLabels(racers, printed.racers(task)), "options.racers") };
}
