// Finds results that are not announced, or are announced for the wrong racer.

import { type Message, msg } from "../../../language/messages.ts";
import { appendTo, itemAt } from "../../../lists.ts";
import type { Track } from "../reading/races.ts";
import { claimsIn } from "./claims.ts";
import { type ClosedRace, saidText, type WrongResult } from "./closings.ts";
import { positionsIn } from "./finish.ts";

const MOST_CLOSINGS = 200;

/** A fault needs two races as evidence, or one whose winner is certain. */
function isBelieved(races: readonly ClosedRace[]): boolean {
  return races.length > 1 || races.some(({ isSure }) => isSure);
}

/** A result counts as unannounced if the same lines, in that order, also follow another racer's win. */
export function untoldFault(
  track: Track,
  races: readonly ClosedRace[],
  sole: readonly ClosedRace[],
): WrongResult | undefined {
  if (races.length > 1 && races.every(({ own }) => own.length === 0))
    return { races, message: untoldText(track, itemAt(races, 0), false) };
  const closings = new Map<string, ClosedRace[]>();
  for (const race of sole) appendTo(closings, `${race.winners} ${race.said}`, race);
  const usual = [...closings.values()]
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_CLOSINGS)
    .filter(isBelieved)
    .map((same) => itemAt(same, 0));
  const twinsOf = ({ said }: ClosedRace): ClosedRace[] =>
    usual.filter((other) => isWithin(said, other.said));
  const untold = sole.filter((race) =>
    twinsOf(race).some(({ winners }) => winners[0] !== race.winners[0]),
  );
  if (untold.length > 0 && isBelieved(untold)) {
    // The lines are taken to announce the winner that they follow most often, so the other races are wrong.
    const mistold = untold.filter((race) => {
      const claims = claimsIn(track, race.own);
      return claims.length > 0
        ? !claims.includes(itemAt(race.winners, 0))
        : race.winners[0] !== twinsOf(race)[0]?.winners[0];
    });
    const wrong = mistold.length > 0 ? mistold : untold;
    return { races: wrong, message: untoldText(track, itemAt(wrong, 0), mistold.length > 0) };
  }
  const ties = races.filter(
    (race) =>
      race.winners.length > 1 &&
      (race.isSure || race.endsHidden) &&
      new Set(twinsOf(race).map(({ winners }) => winners[0])).size > 1,
  );
  return (
    ties[0] && {
      races: ties,
      message: msg(
        "Nothing is announced at a tie. The tests for a winner may leave out the case where both finish.",
      ),
    }
  );
}

function untoldText(track: Track, race: ClosedRace, isMistold: boolean): Message {
  const positions = positionsIn(track, race);
  if (race.own.length === 0) return msg("No winner is announced, with {positions}.", { positions });
  const said = saidText(race);
  return !isMistold && claimsIn(track, race.own).length > 0
    ? msg(
        'The program says {said} whoever wins, so it sometimes announces more than one result. Separate "if"s may need to be one "if ... else".',
        { said },
      )
    : msg(
        "With {positions}, the program says {said}. It says that when another racer wins too, so it gives the wrong result or none.",
        { positions, said },
      );
}

function isWithin(some: readonly string[], all: readonly string[]): boolean {
  let found = 0;
  for (const line of all) if (line === some[found]) found++;
  return found === some.length;
}

/** Lines that differ by winner may still be the wrong way round, which only their words can show. */
export function swappedFault(
  track: Track,
  sole: readonly ClosedRace[],
  lines: Map<string, Set<number>>,
): WrongResult | undefined {
  for (const winner of track.kinds.keys()) {
    const won = sole.filter(({ winners }) => winners[0] === winner).slice(0, MOST_CLOSINGS);
    const wrong = won.filter(({ own, said }) => {
      const claims = claimsIn(
        track,
        own.filter((_, at) => lines.get(itemAt(said, at))?.size === 1),
      );
      return claims.includes("tie") || (claims.length > 0 && !claims.includes(winner));
    });
    const [race] = wrong;
    if (race && wrong.length > won.length / 2 && isBelieved(wrong))
      return {
        races: wrong,
        message: msg("With {positions}, the program says {said}, which is the wrong result.", {
          positions: positionsIn(track, race),
          said: saidText(race),
        }),
      };
  }
  return undefined;
}
