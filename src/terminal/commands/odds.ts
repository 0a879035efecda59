import { describe } from "../../formats/rules/rules.ts";
import { parsePick } from "../../formats/rules/schemas/snails.ts";
import type { GameName } from "../../games/rules.ts";
import { type SnailRules, STARTING_MONEY } from "../../games/snails/rules.ts";
import type { Odds } from "../../lab/report.ts";
import { t } from "../../language/messages.ts";
import { shownName } from "../../language/terms.ts";
import { itemAt } from "../../lists.ts";
import type { Plan } from "../../odds/bankroll.ts";
import { FULL_BUDGET, isSettled } from "../../odds/distribution.ts";
import type { Prospects } from "../../odds/markov-chain.ts";
import { calculatedLengths } from "../../wording/figures.ts";
import { bankrollText, percentileText } from "../../wording/odds-report.ts";
import { CHOOSE_RULES, commandFor } from "../chosen-rules.ts";
import { Refusal, required } from "../exit.ts";
import { bettingFrom, type Flags } from "../flags.ts";
import { colours, note, print, printJson } from "../output.ts";
import { drawLengths } from "../pictures/lengths.ts";
import { ODDS_TABLES } from "../pictures/odds-tables.ts";
import { trueOdds } from "../true-odds.ts";

export async function run(flags: Flags, targets: string[], game: GameName): Promise<void> {
  const betting = bettingFrom(flags);
  const plan = planFrom(flags);
  const rules = await CHOOSE_RULES[game](flags, targets);
  if (!rules) return;
  const calculated = await trueOdds(rules);
  const simulate = commandFor(rules, flags, ["simulate"]);
  if (!calculated.ok)
    throw new Refusal(
      t("{reason} Try: {command}", { reason: calculated.reason, command: simulate }),
    );
  const odds = calculated.value;
  const purse =
    plan && rules.game === "snails" ? await purseOf(rules, odds, plan, flags) : undefined;
  if (flags.json) return printJson({ ...odds, bankroll: purse?.prospects }, betting);
  await print(
    colours.bold(t("True odds for {rules}", { rules: describe(rules) })),
    "",
    ...ODDS_TABLES[game].lines(odds, betting),
    ...percentileText(game, calculatedLengths(odds)),
    ...(purse ? ["", ...purse.lines] : drawLengths(game, [calculatedLengths(odds)], [])),
    "",
    colours.dim(
      isSettled(odds)
        ? t("Check it by playing many games: {command}", { command: simulate })
        : t("Estimate the rest by playing many games: {command}", { command: simulate }),
    ),
  );
}

function planFrom({ bet, goal, pick, money = STARTING_MONEY }: Flags): Plan | undefined {
  if (bet === undefined && goal === undefined && pick === undefined) return undefined;
  if (bet === undefined || goal === undefined) {
    // Translators: flags are typed as they are.
    throw new Refusal(t("Give both --bet and --goal, as in: --bet 50 --goal 400"));
  }
  // A bet is capped at the money left, which is below the goal, so betting the goal means "all".
  return { money, goal, bet: bet === "all" ? goal : bet };
}

async function purseOf(
  rules: SnailRules,
  { racers = [] }: Odds,
  plan: Plan,
  flags: Flags,
): Promise<{ prospects: Prospects & { snail: string }; lines: string[] }> {
  const place = required(parsePick(rules, flags.pick), "--pick");
  const { name, win } = itemAt(racers, place);
  if (itemAt(rules.racers, place).weight === 0)
    note(
      // Translators: flags are typed as they are.
      t("{snail} can never move, so this bet always loses. Back another snail with --pick.", {
        snail: shownName(name),
      }),
    );
  const { calculate } = await import("../threads.ts");
  const prospects = required(
    await calculate(async (jobs) => jobs.bankroll(plan, win, rules.payout, FULL_BUDGET)),
  );
  return { prospects: { ...prospects, snail: name }, lines: bankrollText(plan, name, prospects) };
}
