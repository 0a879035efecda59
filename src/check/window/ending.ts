// Judges where a race in a window stops, and what it announces.

import type { RaceRules } from "../../games/race/rules.ts";
import { reason } from "../../input/parsed.ts";
import { quote } from "../../input/plain-text.ts";
import { msg } from "../../language/messages.ts";
import { listed } from "../../language/numbers.ts";
import { shownName } from "../../language/terms.ts";
import { itemAt, sum } from "../../lists.ts";
import { type Fault, type Outcome, passed, untested } from "../assessment.ts";
import { shapeOf } from "../output/lines.ts";
import { claimsIn, namedIn } from "../race/judging/claims.ts";
import { namer } from "../race/words.ts";
import { finding } from "../verdict.ts";
import { eventsOf, type Report } from "./report.ts";
import { beforeLeap, type Tick, ticksAtFinish } from "./ticks.ts";

export interface Ending {
  /** The first tick in which anyone is at the finish or next to it, or -1. */
  near: number;
  /** Whether the race ends with someone there, or goes on though they are. */
  kind: "finished" | "runs on" | "unfinished";
  /** Missing at a tie, too. */
  winner?: number;
  /** What the program showed or printed from the finish on. */
  said: string[];
}

/** A racer next to the finish may slip away and come back, but not this often without crossing it. */
const MOST_VISITS = 20;
/** A few samples may follow the finish, as when the racers are put back. */
const LAST_TICKS = 3;
/** A race that takes less than this share of the usual number of ticks has not run the whole course. */
const SHORT_SHARE = 0.7;

export function endingOf(report: Report, ticks: readonly Tick[], rules: RaceRules): Ending {
  const visits = rules.racers.map((_, racer) => ticksAtFinish(ticks, racer, rules));
  const near = ticks.findIndex((_, at) => visits.some(([first]) => first === at));
  if (visits.some(({ length }) => length > MOST_VISITS)) return { near, kind: "runs on", said: [] };
  const [winner, ...others] = [...visits.keys()].filter(
    (racer) => (visits[racer]?.at(-1) ?? -Infinity) >= ticks.length - LAST_TICKS,
  );
  if (winner === undefined) return { near, kind: "unfinished", said: [] };
  const since = ticks.at(-LAST_TICKS - 1)?.at ?? 0;
  const said = eventsOf(report, "said").flatMap(({ at, parts }) => (at > since ? parts : []));
  return { near, kind: "finished", winner: others.length === 0 ? winner : undefined, said };
}

export function judgeFinish(
  report: Report,
  ticks: readonly Tick[],
  { near, kind }: Ending,
  rules: RaceRules,
): Outcome | Fault {
  if (kind === "finished")
    return passed("finish", msg("Races stop when a racer reaches the finish."));
  if (kind === "runs on")
    return finding(
      "finish",
      "ending",
      msg("The race goes on for {ticks, number} ticks after a racer has finished.", {
        ticks: ticks.length - 1 - near,
      }),
    );
  const speeds = rules.racers.map(
    ({ moves }) =>
      sum(moves.map(({ weight, squares }) => weight * squares)) /
      sum(moves.map(({ weight }) => weight)),
  );
  const usual = Math.round((rules.laps * rules.length) / Math.max(...speeds));
  const isStill = eventsOf(report, "still").length > 0;
  const isShort =
    isStill &&
    near < 0 &&
    report.errors === "" &&
    ticks.length < SHORT_SHARE * usual &&
    beforeLeap(ticks, rules).length === ticks.length;
  return isShort
    ? finding(
        "finish",
        "ending",
        msg(
          "The race stops after {ticks, number} ticks, before anyone has finished. The whole course takes about {usual, number}.",
          { ticks: ticks.length, usual },
        ),
      )
    : untested("finish", reason("no-end", "No race was seen to its end."));
}

/** Whatever is on the screen after both racers' wins, such as a title, announces nothing. */
export function judgeResult(endings: readonly Ending[], { racers }: RaceRules): Outcome | Fault {
  const wins = racers.flatMap((_, racer) => endings.find(({ winner }) => winner === racer) ?? []);
  if (wins.length < 2)
    return untested(
      "result",
      reason(
        "one-winner",
        "Whether the right winner is named: that takes races with different winners.",
      ),
    );
  const track = { racerNamed: namer(racers) };
  const readings = wins.map(({ winner = 0, said }, at) => {
    const elsewhere = new Set(itemAt(wins, 1 - Math.min(at, 1)).said.map(shapeOf));
    const all = said.map((text) => ({ text }));
    const own = all.filter(({ text }) => !elsewhere.has(shapeOf(text)));
    const [claims, named] = [claimsIn(track, own), namedIn(track, own)];
    const isRight =
      claims.length > 0
        ? claims.every((claim) => claim === winner)
        : named.length > 0 && named.every((racer) => racer === winner);
    const wrong = named.includes(winner)
      ? []
      : all.filter((line) => claimsIn(track, [line]).some((claim) => claim !== winner));
    const isClaimed = claimsIn(track, all).includes(winner);
    return { winner, isRight, wrong: isClaimed ? [] : wrong };
  });
  if (readings.every(({ isRight }) => isRight))
    return passed("result", msg("Each winner has an announcement of its own."));
  const mistold = readings.find(({ wrong }) => wrong.length > 0);
  if (!mistold)
    return untested(
      "result",
      reason(
        "result-in-picture",
        "Whether the right winner is named: no such words were found. Look at the last picture.",
      ),
    );
  const message = msg("When {racer} finishes first, the program says {said}.", {
    racer: shownName(itemAt(racers, mistold.winner).name),
    said: listed([...new Set(mistold.wrong.map(({ text }) => quote(text.trim())))]),
  });
  return finding("result", "ending", message);
}
