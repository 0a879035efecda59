import { setTimeout as sleep } from "node:timers/promises";
import { describe } from "../../formats/rules/rules.ts";
import { SNAIL_SCHEMA } from "../../formats/rules/schemas/snails.ts";
import { guessingGame, main, type SnailScene } from "../../games/snails/dialogue.ts";
import { type SnailRules, STARTING_MONEY } from "../../games/snails/rules.ts";
import { t } from "../../language/messages.ts";
import { snailTurnsASecond } from "../../wording/pace.ts";
import { rulesFrom, suggestOdds } from "../chosen-rules.ts";
import { located, Refusal } from "../exit.ts";
import { announceSeed, bettingFrom, type Flags } from "../flags.ts";
import { isAnimated, note, onScreen, print } from "../output.ts";
import { converse } from "../playing/converse.ts";

/** A moment to see the finish, before a long menu scrolls it away. */
const FINISH_MILLISECONDS = 800;

export async function run(flags: Flags): Promise<void> {
  if (flags.rules === "-") {
    throw new Refusal(
      located("--rules", t("Standard input is needed for your answers. Put the table in a file.")),
    );
  }
  const { money = STARTING_MONEY, speed = 1 } = flags;
  const betting = bettingFrom(flags);
  const rules = await rulesFrom(SNAIL_SCHEMA, flags);
  const seed = announceSeed(flags);
  note(t("Line-up: {rules}", { rules: describe(rules) }));
  const dialogue = betting ? main(rules, seed, money) : guessingGame(rules, seed);
  await converse(dialogue, (scene) => showScene(rules, scene, speed));
  await suggestOdds(rules, flags);
}

async function showScene(rules: SnailRules, scene: SnailScene, speed: number): Promise<void> {
  if (scene.kind !== "race") return;
  const { race, pick } = scene;
  if (!onScreen) {
    // Without a picture, the dice are still shown: they are the point of that line-up.
    const sign = rules.dice === 2 ? "+" : ",";
    const dice = race.moves.map(({ roll }) => roll?.join(sign)).join(" ");
    if (rules.dice) await print(t("Dice: {dice}", { dice }));
    return;
  }
  const { animate } = await import("../playing/animate.ts");
  const { drawTrack } = await import("../pictures/snail-track.ts");
  let turn = 0;
  await animate(
    {
      turnsASecond: snailTurnsASecond(race.turns, rules.dice !== undefined),
      fullScreen: false,
      isOver: () => turn === race.turns,
      step: () => turn++,
      draw: (columns, rows) => drawTrack({ rules, race, turn, pick }, columns, rows),
    },
    speed,
  );
  if (isAnimated(speed)) await sleep(FINISH_MILLISECONDS / Math.max(1, speed));
}
