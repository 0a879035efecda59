import { COURSES } from "../../games/race/presets.ts";
import { Race } from "../../games/race/race.ts";
import { TICKS_A_SECOND } from "../../games/race/rules.ts";
import { describe } from "../../games/rules.ts";
import { withCommas } from "../../input/plain-text.ts";
import { playResult } from "../../lab/play.ts";
import { Landmarks, resultText, STARTING_CALL, spotText } from "../../wording/race-commentary.ts";
import { animate } from "../animate.ts";
import { rulesFrom, suggestOdds } from "../chosen-rules.ts";
import { announceSeed, type Flags, speedFrom } from "../flags.ts";
import { colours, note, onScreen, print, printJson } from "../output.ts";
import { drawRace } from "../pictures/mountains.ts";

export async function run(flags: Flags): Promise<void> {
  const speed = speedFrom(flags);
  const rules = await rulesFrom("race", flags);
  const seed = announceSeed(flags);
  if (flags.json) return printJson(playResult(rules, seed));
  const [full, quick] = COURSES;
  const tip =
    rules === full?.rules && flags.rules === undefined
      ? `This race takes ${full.takes}; --rules sprint takes ${quick?.takes}.`
      : "";
  const race = new Race(rules, seed);
  if (tip) note(tip);
  await (onScreen ? watch(race, speed, tip) : report(race));
  await print(colours.bold(resultText(race.state)));
  await suggestOdds(rules, flags);
}

async function watch(race: Race, speed: number, tip: string): Promise<void> {
  const landmarks = new Landmarks(race.rules);
  let news = tip || STARTING_CALL;
  await animate(
    {
      turnsASecond: TICKS_A_SECOND,
      fullScreen: true,
      isOver: () => race.state.over,
      step: () => {
        news = landmarks.news(race.tick()) ?? news;
      },
      draw: (columns, rows) =>
        drawRace(race.rules, race.state, race.state.over ? "" : news, columns, rows),
    },
    speed,
  );
}

/** With no screen to draw on, the race is told in a few lines. */
async function report(race: Race): Promise<void> {
  const landmarks = new Landmarks(race.rules);
  await print(`Course: ${describe(race.rules)}`, STARTING_CALL);
  while (!race.state.over) {
    const news = landmarks.news(race.tick());
    if (news) await print(`Tick ${withCommas(race.state.turn)}: ${news}`);
  }
  await print(
    ...race.state.runners.map(
      (runner) => `${runner.name} ends on ${spotText(race.rules, runner)}.`,
    ),
  );
}
