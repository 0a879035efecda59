import { itemAt } from "../../chance/lists.ts";
import { describe } from "../../formats/rules.ts";
import { parsePick } from "../../formats/schemas/snails.ts";
import type { GameName } from "../../games/rules.ts";
import { type SnailRules, STARTING_MONEY } from "../../games/snails/rules.ts";
import { type Odds, oddsOf } from "../../lab/games.ts";
import { bankroll, type Plan } from "../../odds/bankroll.ts";
import { FULL_BUDGET, isSettled } from "../../odds/distribution.ts";
import type { Prospects } from "../../odds/markov-chain.ts";
import { calculatedLengths } from "../../wording/figures.ts";
import { bankrollText } from "../../wording/odds-report.ts";
import { CHOOSE_RULES, commandFor } from "../chosen-rules.ts";
import { Refusal, required } from "../exit.ts";
import { bettingFrom, type Flags } from "../flags.ts";
import { colours, print, printJson } from "../output.ts";
import { drawLengths } from "../pictures/lengths.ts";
import { ODDS_TABLES } from "../pictures/odds-tables.ts";

export async function run(flags: Flags, targets: string[], game: GameName): Promise<void> {
  const betting = bettingFrom(flags);
  const plan = planFrom(flags);
  const rules = await CHOOSE_RULES[game](flags, targets);
  if (!rules) return;
  const calculated = oddsOf(rules, FULL_BUDGET);
  const simulate = commandFor(rules, flags, ["simulate"]);
  if (!calculated.ok) throw new Refusal(`${calculated.reason} Try: ${simulate}`);
  const odds = calculated.value;
  const purse = plan && "payout" in rules ? purseOf(rules, odds, plan, flags) : undefined;
  if (flags.json) return printJson({ ...odds, bankroll: purse?.prospects }, betting);
  await print(
    colours.bold(`True odds for ${describe(rules)}`),
    "",
    ...ODDS_TABLES[game].lines(odds, betting),
    ...(purse ? ["", ...purse.lines] : drawLengths(game, [calculatedLengths(odds)], [])),
    "",
    colours.dim(
      isSettled(odds)
        ? `Check it by playing many games: ${simulate}`
        : `Estimate the rest by playing many games: ${simulate}`,
    ),
  );
}

function planFrom({ bet, goal, pick, money = STARTING_MONEY }: Flags): Plan | undefined {
  if (bet === undefined && goal === undefined && pick === undefined) return undefined;
  if (bet === undefined || goal === undefined) {
    throw new Refusal("Give both --bet and --goal, as in: --bet 50 --goal 400");
  }
  // Staking the goal or all that is left, whichever is less, is always staking everything.
  return { money, goal, bet: bet === "all" ? goal : bet };
}

function purseOf(
  rules: SnailRules,
  { racers = [] }: Odds,
  plan: Plan,
  flags: Flags,
): { prospects: Prospects; lines: string[] } {
  const { name, win } = itemAt(racers, required(parsePick(rules, flags.pick ?? "1"), "--pick"));
  const prospects = required(bankroll(plan, win, rules.payout, FULL_BUDGET));
  return { prospects, lines: bankrollText(plan, name, prospects) };
}
