import { setImmediate } from "node:timers/promises";
import { writeCsv } from "../../formats/csv.ts";
import { describe } from "../../formats/rules.ts";
import { RACE_SCHEMA } from "../../formats/schemas/race.ts";
import { Race, type RaceState } from "../../games/race/race.ts";
import { type RaceRules, TICKS_A_SECOND } from "../../games/race/rules.ts";
import { namesOf } from "../../games/rules.ts";
import { squaresByTick } from "../../lab/trace.ts";
import { worded } from "../../language/messages.ts";
import { grouped } from "../../language/numbers.ts";
import {
  FULL_RACE,
  Landmarks,
  QUICK_RACE,
  resultText,
  STARTING_CALL,
  spotText,
} from "../../wording/race-commentary.ts";
import { rulesFrom, suggestOdds } from "../chosen-rules.ts";
import { announceSeed, type Flags } from "../flags.ts";
import { colours, note, onScreen, print, printJson } from "../output.ts";
import { Progress } from "../progress.ts";
import { type FileKind, putCsv, refuseBadOut } from "../save.ts";

export async function run(flags: Flags): Promise<void> {
  const { speed = 1 } = flags;
  await refuseBadOut(flags, TRACE_ROWS);
  const rules = await rulesFrom(RACE_SCHEMA, flags);
  const seed = announceSeed(flags);
  if (flags.trace) return putCsv(flags.out, TRACE_ROWS, traceOf(rules, seed));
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
      ? `This race takes ${worded(FULL_RACE.takes)}; --rules sprint takes ${worded(QUICK_RACE.takes)}.`
      : "";
  if (tip) note(tip);
  await (onScreen ? watch(race, speed, tip) : report(race));
  await print(colours.bold(resultText(race.state)));
  await suggestOdds(rules, flags);
}

async function watch(race: Race, speed: number, tip: string): Promise<void> {
  const { animate } = await import("../animate.ts");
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
  await print(`Course: ${describe(race.rules)}`, worded(STARTING_CALL));
  await playOut(race, async (state) => {
    const news = landmarks.news(state);
    if (news) await print(`Tick ${grouped(race.state.turns)}: ${news}`);
  });
  await print(
    ...race.state.runners.map(
      (runner) => `${runner.name} ends on ${spotText(race.rules, runner)}.`,
    ),
  );
}

const TICKS_BETWEEN_PAUSES = 5000;
const TRACE_ROWS: FileKind = {
  what: "a race's trace",
  example: "trace.csv",
  signature: /^\ufefftick,.*\n0(,1)+\n/,
};

async function* traceOf(rules: RaceRules, seed: string): AsyncGenerator<string> {
  yield writeCsv([["tick", ...namesOf(rules)]]);
  let tick = 0;
  for (const squares of squaresByTick(rules, seed)) {
    yield `${tick++},${squares.join()}\n`;
    if (tick % TICKS_BETWEEN_PAUSES === 0) await setImmediate();
  }
}

/** A race may last a million ticks, so this pauses now and then to show progress and hear Ctrl+C. */
async function playOut(race: Race, onTick: (state: RaceState) => unknown): Promise<void> {
  const progress = new Progress(true);
  while (!race.state.over) {
    await onTick(race.tick());
    if (race.state.turns % TICKS_BETWEEN_PAUSES !== 0) continue;
    progress.update(`Tick ${grouped(race.state.turns)}. Ctrl+C stops.`);
    await setImmediate();
  }
  progress.clear();
}
