// The library. Every name here is a promise to those who use it, so there are few.
// docs/library.md has examples.

import { itemAt } from "./chance/lists.ts";
import type { Roll } from "./chance/two-dice.ts";
import { rangeFaults, TRIALS, USUAL_TRIALS } from "./formats/limits.ts";
import { OPTIONS } from "./formats/options.ts";
import { copyOf, faultsOf, findPreset, isGameName, PRESETS } from "./formats/rules.ts";
import { parsePick } from "./formats/schemas/snails.ts";
import type { TableResult } from "./formats/table/problems.ts";
import { readTable } from "./formats/table/read.ts";
import type { DiceRules } from "./games/dice/dice.ts";
import type { RaceRules } from "./games/race/rules.ts";
import type { Rules, TableRules } from "./games/rules.ts";
import type { SnailRules } from "./games/snails/rules.ts";
import { parseMoney } from "./input/money.ts";
import type { Parsed } from "./input/parsed.ts";
import { listed } from "./input/plain-text.ts";
import { runBatch } from "./lab/batch.ts";
import { type GameReport, oddsOf, playOnce } from "./lab/games.ts";
import { type Simulation, simulationOf } from "./lab/simulation.ts";
import { bankroll as prospectsOf } from "./odds/bankroll.ts";
import type { DiceOdds } from "./odds/dice.ts";
import { FULL_BUDGET } from "./odds/distribution.ts";
import type { Prospects } from "./odds/markov-chain.ts";
import type { RaceOdds } from "./odds/race.ts";
import type { SnailOdds } from "./odds/snails.ts";

export { Ants } from "./games/ants/ants.ts";
export { Words } from "./games/words/words.ts";
export type { DiceRules, RaceRules, Rules, SnailRules };

/** A preset's rules, as a copy that is yours to change. */
export function preset(name: "mountains" | "sprint"): RaceRules;
export function preset(name: "classic" | "two-dice"): SnailRules;
export function preset(name: string): RaceRules | SnailRules;
export function preset(name: string): TableRules {
  const rules = findPreset(name);
  if (!rules)
    throw new RangeError(
      `The presets are ${listed(PRESETS.map((each) => each.name))}, not ${name}.`,
    );
  return copyOf(rules);
}

/** Reads a table of rules as a spreadsheet or a handout has it. Mistakes are returned, not thrown. */
export function readRules(table: string | Uint8Array): TableResult {
  return readTable(table);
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
export function play<R extends Rules>(rules: R, { seed }: { seed: string }): PlayResult<R> {
  return playOnce(checked(rules), checkedSeed(seed)) as PlayResult<R>;
}

/** Plays many games on this thread, and sums them up. */
export function simulate(
  rules: Rules,
  { seed, trials = USUAL_TRIALS }: { seed: string; trials?: number },
): Simulation {
  throwAny(rangeFaults(trials, TRIALS));
  const batch = {
    rules: checked(rules),
    seed: checkedSeed(seed),
    first: 1,
    count: trials,
    csv: false,
  };
  return simulationOf(rules, batch.seed, runBatch(batch));
}

/** Calculates the true odds. Throws a RangeError if that would plainly take too long. */
export function odds<R extends Rules>(rules: R): OddsByGame[R["game"]] {
  return orThrow(oddsOf(checked(rules), FULL_BUDGET)) as OddsByGame[R["game"]];
}

/** The chance of reaching a goal by backing one snail race after race. Amounts are in dollars. */
export function bankroll(
  rules: SnailRules,
  {
    bet,
    goal,
    money = 200,
    pick = 1,
  }: { bet: number; goal: number; money?: number; pick?: string | number },
): Prospects {
  const cents = (dollars: number): number => orThrow(parseMoney(String(dollars)));
  const { win } = itemAt(odds(rules).racers, orThrow(parsePick(rules, String(pick))));
  const plan = { money: cents(money), bet: cents(bet), goal: cents(goal) };
  return orThrow(prospectsOf(plan, win, rules.payout, FULL_BUDGET));
}

function checked(rules: Rules): Rules {
  if (!isGameName(rules?.game)) {
    throw new TypeError(
      'Rules are an object whose game is "race", "snails" or "dice". See preset().',
    );
  }
  throwAny(faultsOf(rules));
  return rules;
}

function checkedSeed(seed: string): string {
  if (typeof seed !== "string") throw new TypeError('A seed is text, as in { seed: "demo" }.');
  return orThrow(OPTIONS.seed.parse(seed));
}

function throwAny(faults: string[]): void {
  if (faults.length > 0) throw new RangeError(faults.join("\n"));
}

function orThrow<T>(parsed: Parsed<T>): T {
  if (!parsed.ok) throw new RangeError(parsed.reason);
  return parsed.value;
}
