import { setImmediate } from "node:timers/promises";
import { describe } from "../../formats/rules/rules.ts";
import { RACE_SCHEMA } from "../../formats/rules/schemas/race.ts";
import { spotAt } from "../../games/race/course.ts";
import { Race, type RaceState } from "../../games/race/race.ts";
import { TICKS_A_SECOND } from "../../games/race/rules.ts";
import { namesOf } from "../../games/rules.ts";
import { t, worded } from "../../language/messages.ts";
import { shownName } from "../../language/terms.ts";
import {
  FULL_RACE,
  Landmarks,
  QUICK_RACE,
  resultText,
  STARTING_CALL,
} from "../../wording/race-commentary.ts";
import { rulesFrom, suggestOdds } from "../chosen-rules.ts";
import { announceSeed, type Flags } from "../flags.ts";
import { colours, note, onScreen, print, printJson } from "../output.ts";
import { Progress } from "../progress.ts";

export async function run(flags: Flags): Promise<void> {
  if (flags.trace) return (await import("./race-trace.ts")).run(flags);
  const { speed = 1 } = flags;
  const rules = await rulesFrom(RACE_SCHEMA, flags);
  const seed = announceSeed(flags);
  const race = new Race(rules, seed);
  if (flags.json) {
    await playOut(race, () => {});
    const { winners, turns } = race.state;
    return printJson({
      game: rules.game,
      rules,
      seed,
      winners: winners.map((place) => namesOf(rules)[place]),
      turns,
    });
  }

  const tip =
    rules === FULL_RACE.rules && flags.rules === undefined
      ? // Translators: each value is a time, such as "about 17 minutes". --rules sprint is typed as it is.
        t("This race takes {full}; --rules sprint takes {quick}.", {
          full: FULL_RACE.takes,
          quick: QUICK_RACE.takes,
        })
      : "";
  if (tip) note(tip);
  await (onScreen ? watch(race, speed, tip) : report(race));
  await print(colours.bold(resultText(race.state)));
  await suggestOdds(rules, flags);
}

async function watch(race: Race, speed: number, tip: string): Promise<void> {
  const { animate } = await import("../playing/animate.ts");
  const { drawRace } = await import("../pictures/mountains.ts");
  const landmarks = new Landmarks(race.rules);
  let news = tip || worded(STARTING_CALL);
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
  await print(t("Course: {course}", { course: describe(race.rules) }), worded(STARTING_CALL));
  await playOut(race, async (state) => {
    const news = landmarks.news(state);
    if (news) await print(t("Tick {tick, number}: {news}", { tick: state.turns, news }));
  });
  await print(
    ...race.state.runners.map(({ name, distance }) => {
      const { square, lap } = spotAt(race.rules, distance);
      return t("{racer} ends on square {square}, lap {lap} of {laps}.", {
        racer: shownName(name),
        square,
        lap,
        laps: race.rules.laps,
      });
    }),
  );
}

const TICKS_BETWEEN_PAUSES = 5000;

/** A race may last a million ticks, so this pauses now and then to show progress and hear Ctrl+C. */
async function playOut(race: Race, onTick: (state: RaceState) => unknown): Promise<void> {
  const progress = new Progress(true);
  while (!race.state.over) {
    await onTick(race.tick());
    if (race.state.turns % TICKS_BETWEEN_PAUSES !== 0) continue;
    progress.update(t("Tick {tick, number}. Ctrl+C stops.", { tick: race.state.turns }));
    await setImmediate();
  }
  progress.clear();
}
