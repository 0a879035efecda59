import { setTimeout as sleep } from "node:timers/promises";
import { describe } from "../../games/rules.ts";
import { guessingGame, main, type SnailScene } from "../../games/snails/dialogue.ts";
import type { SnailRules } from "../../games/snails/rules.ts";
import { snailTurnsASecond } from "../../wording/pace.ts";
import { animate, isAnimated } from "../animate.ts";
import { rulesFrom, suggestOdds } from "../chosen-rules.ts";
import { converse } from "../converse.ts";
import { Refusal } from "../exit.ts";
import { announceSeed, bettingFrom, type Flags, moneyFrom, speedFrom } from "../flags.ts";
import { note, onScreen, print } from "../output.ts";
import { drawTrack } from "../pictures/snail-track.ts";

export async function run(flags: Flags): Promise<void> {
  if (flags.rules === "-") {
    throw new Refusal(
      "--rules: Standard input is needed for your answers. Put the table in a file.",
    );
  }
  const [betting, money, speed] = [bettingFrom(flags), moneyFrom(flags), speedFrom(flags)];
  const rules = await rulesFrom("snails", flags);
  const seed = announceSeed(flags);
  note(`Line-up: ${describe(rules)}`);
  const dialogue = betting ? main(rules, seed, money) : guessingGame(rules, seed);
  await converse(dialogue, (scene) => showScene(rules, scene, speed));
  await suggestOdds(rules, flags);
}

async function showScene(rules: SnailRules, scene: SnailScene, speed: number): Promise<void> {
  if (scene.kind !== "race") return;
  const { race, pick } = scene;
  if (!onScreen) {
    // Without a picture, the dice are still shown: they are the point of that line-up.
    if (rules.dice) await print(`Dice: ${race.turns.map(({ roll }) => roll?.join("+")).join(" ")}`);
    return;
  }
  let turn = 0;
  await animate(
    {
      turnsASecond: snailTurnsASecond(race.turns.length, rules.dice !== undefined),
      fullScreen: false,
      isOver: () => turn === race.turns.length,
      step: () => turn++,
      draw: (columns, rows) => drawTrack({ rules, race, turn, pick }, columns, rows),
    },
    speed,
  );
  // A moment to see the finish, before a long menu scrolls it away.
  if (isAnimated(speed)) await sleep(800 / Math.max(1, speed));
}
