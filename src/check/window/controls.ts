// Judges the buttons, the pace and the keys, by what moved and when.

import { reason } from "../../input/parsed.ts";
import { quote } from "../../input/plain-text.ts";
import { msg } from "../../language/messages.ts";
import { rounded } from "../../language/numbers.ts";
import { itemAt } from "../../lists.ts";
import { type Fault, type Outcome, passed, untested } from "../assessment.ts";
import { finding } from "../verdict.ts";
import { eventsOf, type Report } from "./report.ts";

/** The brief's clock ticks twice a second. Between these two ranges, it may be this machine that was slow. */
const TICK_MILLISECONDS = { right: [400, 625], notWrong: [350, 800] };
/** Changes that are closer together than this are parts of one tick. */
const SAME_TICK_MILLISECONDS = 40;

const NOT_STARTED = reason("not-started", "Nothing was seen to move after Start was pressed.");

/** When the racers moved. If their fields are not known, it is when any field changed, or else when it was painted. */
function movesIn({ samples }: Report, racers?: readonly string[]): number[] {
  const later = samples.slice(1);
  const changed = later.filter(({ changes }) =>
    racers ? racers.some((name) => changes.has(name)) : changes.size > 0,
  );
  return (racers || changed.length > 2 ? changed : later).map(({ milliseconds }) => milliseconds);
}

/** The moves before Start was pressed, between the two presses, and after Stop. */
function phasesOf(report: Report, racers?: readonly string[]): [number[], number[], number[]] {
  const timeOf = (role: string): number =>
    eventsOf(report, "pressed", role)[0]?.milliseconds ?? Infinity;
  const [start, stop, moves] = [timeOf("start"), timeOf("stop"), movesIn(report, racers)];
  // A window paints itself several times as it opens.
  const idle = moves.filter((time) => time < start && time > start - 1100);
  return [
    idle,
    moves.filter((time) => time >= start && time < stop),
    moves.filter((time) => time >= stop),
  ];
}

/** A fault is found only in the racers' own fields. Anything else that moves may be a clock or an animation. */
export function judgeButtons(report: Report, racers?: readonly string[]): Outcome | Fault {
  const [start] = eventsOf(report, "pressed", "start");
  const [stop] = eventsOf(report, "pressed", "stop");
  const [end] = eventsOf(report, "done");
  const [idle, running, stopped] = phasesOf(report, racers);
  if (!start)
    return untested("controls", reason("no-buttons", "No button was found in the window."));
  if (idle.length > 1)
    return untested(
      "controls",
      reason("moves-unasked", "Something moves before Start is pressed."),
    );
  if (running.length < 2) return untested("controls", NOT_STARTED);
  const unsure = untested(
    "controls",
    reason("stop-unsure", "The race starts, but was not seen to stop."),
  );
  if (!stop || !end) return unsure;
  const [, label = "", isSure, button] = stop.parts;
  // The tick that is under way may be finished.
  const goesOn = stopped.some((time) => time > (stop.milliseconds + end.milliseconds) / 2);
  if (goesOn)
    return racers && isSure === "true" && stopped.length > 2
      ? finding(
          "controls",
          "stop",
          msg("The race goes on after {button} is pressed with the mouse.", {
            button: quote(label),
          }),
        )
      : unsure;
  return passed(
    "controls",
    button === start.parts[3]
      ? msg("One button starts the race and stops it. The brief asks for two.")
      : msg("The mouse starts the race, and stops it."),
  );
}

export function judgePace(report: Report, racers?: readonly string[]): Outcome | Fault {
  const [, running] = phasesOf(report, racers);
  const all = running.slice(1).map((time, at) => time - itemAt(running, at));
  const long = all.filter((gap) => gap > SAME_TICK_MILLISECONDS);
  const gaps = (long.length > all.length / 10 ? long : all).sort((a, b) => a - b);
  if (gaps.length < 3) return untested("pace", NOT_STARTED);
  const gap = Math.max(1, itemAt(gaps, Math.floor((gaps.length - 1) / 2)));
  const isWithin = ([least = 0, most = 0]: number[]): boolean => gap >= least && gap <= most;
  if (isWithin(TICK_MILLISECONDS.right))
    return passed("pace", msg("The clock ticks twice a second."));
  const why = reason(
    "pace",
    "The clock ticks {times, number} times a second, and should tick twice.",
    { times: rounded(1000 / gap, 1) },
  );
  return racers && !isWithin(TICK_MILLISECONDS.notWrong)
    ? finding("pace", "pace", why)
    : untested("pace", why);
}

/** A program that listens for keys may want one that was not tried, so only one that does not can fail. */
export function judgeKeys(report: Report, doesStart: boolean): Outcome | Fault {
  const [start, stop] = ["start", "stop"].map((role) => eventsOf(report, "key", role)[0]?.parts[1]);
  if (start && stop)
    return passed(
      "keys",
      msg("{start} starts the race, and {stop} stops it.", {
        start: quote(start),
        stop: quote(stop),
      }),
    );
  if (start)
    return untested(
      "keys",
      reason("no-stop-key", "{start} starts the race, but no key was found that stops it.", {
        start: quote(start),
      }),
    );
  const isDeaf =
    eventsOf(report, "keyboard", "false").length > 0 && eventsOf(report, "done").length > 0;
  return isDeaf && doesStart
    ? finding(
        "keys",
        "keys",
        msg("No key starts the race. Give each button a shortcut, as with setMnemonic."),
      )
    : untested("keys", reason("no-start-key", "No key was found that starts the race."));
}
