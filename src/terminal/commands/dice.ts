import { setTimeout as sleep } from "node:timers/promises";
import { Dice } from "../../games/dice/dice.ts";
import { matchText, rollText, targetsText } from "../../wording/dice-commentary.ts";
import { ROLLS_A_SECOND } from "../../wording/pace.ts";
import { diceRulesFrom, suggestOdds } from "../chosen-rules.ts";
import { announceSeed, type Flags } from "../flags.ts";
import { colours, isAnimated, print, printJson } from "../output.ts";

export async function run(flags: Flags, targets: string[] = []): Promise<void> {
  const { speed = 1 } = flags;
  const rules = await diceRulesFrom(flags, targets);
  if (!rules) return;
  const seed = announceSeed(flags);
  const rolls = new Dice(rules, seed).rollUntilMatch();
  if (flags.json) return printJson({ game: rules.game, rules, seed, turns: rolls.length, rolls });
  await print(targetsText(rules));
  for (const [index, roll] of rolls.entries()) {
    if (isAnimated(speed)) await sleep(1000 / ROLLS_A_SECOND / speed);
    await print(rollText(roll, index + 1));
  }
  await print(colours.bold(matchText(rolls.length)));
  await suggestOdds(rules, flags);
}
