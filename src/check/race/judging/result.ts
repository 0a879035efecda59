// Judges what is announced. Announcements are learnt, and not parsed: a right program closes with
// different lines for different winners, in whatever language.

import { type Reason, reason } from "../../../input/parsed.ts";
import { msg } from "../../../language/messages.ts";
import { listed } from "../../../language/numbers.ts";
import { shownName } from "../../../language/terms.ts";
import { itemAt } from "../../../lists.ts";
import { type Fault, type Outcome, passed, tooFew, untested } from "../../assessment.ts";
import { finding } from "../../verdict.ts";
import type { RaceReading } from "../reading/reading.ts";
import { swappedFault, untoldFault } from "./announcements.ts";
import { claimsIn, namedIn } from "./claims.ts";
import {
  announcedIn,
  type ClosedRace,
  closedRaces,
  linesOfWinners,
  type WrongResult,
} from "./closings.ts";
import type { Evidence } from "./evidence.ts";
import { tieFault } from "./ties.ts";

/** In this many races by the right rules, both racers would have won. */
const ONE_SIDED = 20;

export interface ResultJudged {
  finding?: Fault;
  criterion: Outcome;
  notes: Reason[];
  sawTie: boolean;
  /** Whether the finding rests on finishes that are in plain sight. */
  isSure?: boolean;
}

export function judgeResult(reading: RaceReading, evidence: Evidence): ResultJudged {
  const { track } = reading;
  // A program that prints a table of data and nothing else is not expected to announce anything.
  const mayBeSilent = !reading.isDrawn && evidence.banner.length <= 1;
  const races = closedRaces(reading, evidence);
  const sole = races.filter(({ winners }) => winners.length === 1);
  const ties = races.filter(({ winners, isSure }) => winners.length > 1 && isSure);
  const leave = (why: Reason): ResultJudged => ({
    criterion: untested("result", why),
    notes: [],
    sawTie: ties.length > 0,
  });
  if (races.length === 0)
    return leave(
      reason("result-no-end", "Whether the winner is announced: no race was seen to its end."),
    );
  if (
    races.length > 2 &&
    itemAt(races, races.length - 1).own.length >= Math.min(races.length, 40) &&
    races.slice(0, -1).every(({ own }) => own.length < races.length / 2)
  )
    return leave(
      reason(
        "listed-at-end",
        "Whether the right winners are named: they seem to be listed at the end, and not race by race.",
      ),
    );
  if (mayBeSilent && races.every(({ own }) => own.length === 0))
    return leave(
      reason("only-positions", "Whether the winner is announced: only positions are printed."),
    );
  const lines = linesOfWinners(sole);
  const fault =
    untoldFault(track, races, sole) ??
    swappedFault(track, sole, lines) ??
    tieFault(track, races, lines);
  if (!fault && new Set(sole.map(({ winners }) => winners[0])).size < 2) {
    const why = reason(
      "one-winner",
      "Whether the right winner is named: that takes races with different winners.",
    );
    // With a wrong move, one racer may always win. Then each announcement must name that racer.
    const isNamed = ({ own, winners }: ClosedRace): boolean =>
      claimsIn(track, own).includes(itemAt(winners, 0));
    const forMarks =
      sole.length >= ONE_SIDED && sole.every(isNamed)
        ? passed("result", msg("The same racer won every race, and was announced each time."))
        : undefined;
    return { ...leave(why), criterion: { ...tooFew("result", why), forMarks } };
  }
  const namesOnlyLosers = ({ own, winners }: ClosedRace): boolean => {
    const named = namedIn(track, own);
    return named.length > 0 && !named.includes(itemAt(winners, 0));
  };
  if (!fault && sole.every(namesOnlyLosers))
    return leave(
      reason(
        "names-loser",
        "Whether the right winner is named: each race closes by naming the loser, in words that we do not know.",
      ),
    );
  // If the program has its own message for a tie, it is not awarding ties to a racer.
  const hasTieLine = ties.some(({ said }) => said.some((line) => !lines.has(line)));
  const takers = hasTieLine ? [] : ties.flatMap((race) => announcedIn(race, lines));
  const names = track.rules.racers
    .filter((_, racer) => takers.includes(racer))
    .map(({ name }) => shownName(name));
  return {
    finding: fault && faultFinding(fault),
    isSure: fault?.races.every(({ isSure }) => isSure),
    criterion: passed("result", msg("Each winner has an announcement of its own.")),
    notes:
      !fault && names.length > 0 && track.rules.ties === undefined
        ? [
            reason("ties-open", "Ties go to {racers}. The exercise leaves that open.", {
              racers: listed(names, "or"),
            }),
          ]
        : [],
    sawTie: ties.length > 0,
  };
}

/** Quotes the first race. It gives no count, since `races` may not be all that have the fault. */
function faultFinding({ races, message }: WrongResult): Fault {
  const { passage, own } = itemAt(races, 0);
  const last = Math.max(passage.last, own[0]?.number ?? 0);
  return finding("result", "ending", message, {
    output: passage.output,
    first: passage.last,
    last,
  });
}
