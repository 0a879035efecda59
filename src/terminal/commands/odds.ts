import { command } from "../../formats/commands.ts";
import { describe, type Rules } from "../../games/rules.ts";
import { parsePick } from "../../games/snails/rules.ts";
import { parseMoney } from "../../input/money.ts";
import { isSettled, type Odds, type OddsOf, oddsOf } from "../../lab/odds.ts";
import { bankroll, type Plan } from "../../odds/bankroll.ts";
import { FULL_BUDGET } from "../../odds/distribution.ts";
import { calculatedLengths, percent } from "../../wording/figures.ts";
import {
  bankrollText,
  diceText,
  endings,
  fairnessText,
  favouriteText,
  meanText,
  unresolvedText,
} from "../../wording/odds-report.ts";
import { anyRulesFrom, sameRules } from "../chosen-rules.ts";
import { Refusal, required } from "../exit.ts";
import { bettingFrom, type Flags, moneyFrom } from "../flags.ts";
import { colours, print, printJson } from "../output.ts";
import { barTable } from "../pictures/bars.ts";
import { columnWidth, fitTo } from "../pictures/columns.ts";
import { drawLengths } from "../pictures/lengths.ts";

export async function run(flags: Flags, targets: string[], game: string): Promise<void> {
  const [betting, plan] = [bettingFrom(flags), planFrom(flags)];
  const rules = await anyRulesFrom(game as Rules["game"], flags, targets);
  if (!rules) return;
  const calculated = oddsOf(rules, FULL_BUDGET);
  const simulate = command("simulate", game, ...sameRules(rules, flags));
  if (!calculated.ok) throw new Refusal(`${calculated.reason} Try: ${simulate}`);
  const odds = calculated.value;
  const purse = odds.game === "snails" && plan ? purseOf(odds, plan, flags) : undefined;
  if (flags.json) return printJson({ ...odds, bankroll: purse?.prospects }, betting);
  await print(
    colours.bold(`True odds for ${describe(rules)}`),
    "",
    ...(odds.game === "dice" ? diceText(odds) : winLines(odds)),
    ...(odds.game === "snails" && betting ? betLines(odds) : []),
    ...(purse ? ["", ...purse.lines] : drawLengths(rules.game, [calculatedLengths(odds)], [])),
    "",
    colours.dim(
      `${isSettled(odds) ? "Check it" : "Estimate the rest"} by playing many games: ${simulate}`,
    ),
  );
}

function planFrom(flags: Flags): Plan | undefined {
  const { bet, goal, pick } = flags;
  const money = moneyFrom(flags);
  if (bet === undefined && goal === undefined && pick === undefined) return undefined;
  if (bet === undefined || goal === undefined)
    throw new Refusal("Give both --bet and --goal, as in: --bet 50 --goal 400");
  // Staking the goal or all that is left, whichever is less, is always staking everything.
  const stake = bet.trim().toLowerCase() === "all" ? goal : bet;
  return {
    money,
    goal: required(parseMoney(goal), "--goal"),
    bet: required(parseMoney(stake), "--bet"),
  };
}

function purseOf(
  odds: OddsOf<"snails">,
  plan: Plan,
  flags: Flags,
): { prospects: object; lines: string[] } {
  const place = required(parsePick(odds.rules, flags.pick ?? "1"), "--pick");
  const { name, win } = odds.racers[place] as { name: string; win: number };
  const prospects = required(bankroll(plan, win, odds.rules.payout, FULL_BUDGET));
  return { prospects, lines: bankrollText(plan, name, prospects) };
}

const LONGEST_FRACTION = 21;

function winLines(odds: Exclude<Odds, { game: "dice" }>): string[] {
  const fractions = odds.game === "snails" ? odds.racers.map(({ fraction }) => fraction ?? "") : [];
  const showFractions =
    fractions.some(Boolean) && fractions.every(({ length }) => length <= LONGEST_FRACTION);
  const rows = endings(odds.rules, undefined, odds).map(({ label, chance = 0 }, place) => {
    return {
      label,
      cells: [percent(chance, 4), ...(showFractions ? [fractions[place] ?? ""] : [])],
      size: chance,
    };
  });
  const lines = [
    ...barTable(rows, showFractions ? ["Chance", "Exactly"] : ["Chance"]),
    "",
    favouriteText(odds),
  ];
  if (odds.game === "race") lines.push(unresolvedText(odds.unresolved));
  else if (!fractions.some(Boolean))
    lines.push("Exact fractions would take too long, so these are rounded.");
  else if (!showFractions)
    lines.push("The exact fractions are too long for this table: --json has them.");
  return odds.meanTurns === null ? lines : [...lines, meanText(odds.game, odds.meanTurns)];
}

function betLines({ racers, rules }: OddsOf<"snails">): string[] {
  const width = columnWidth(
    racers.map(({ name }) => name),
    20,
  );
  return [
    "",
    `A win adds ${rules.payout} times the bet. On average, a bet of one dollar:`,
    ...racers.map(
      ({ name, expectedGain }) => `  ${fitTo(name, width)}  ${fairnessText(expectedGain)}`,
    ),
  ];
}
