// Finds ties that are announced twice, or not as the game's own `judge` decides them.

import { judge } from "../../../games/race/referee.ts";
import { quote } from "../../../input/plain-text.ts";
import { msg } from "../../../language/messages.ts";
import { shownName } from "../../../language/terms.ts";
import type { Track } from "../reading/races.ts";
import { namedIn } from "./claims.ts";
import { announcedIn, type ClosedRace, saidText, type WrongResult } from "./closings.ts";

export function tieFault(
  track: Track,
  races: readonly ClosedRace[],
  lines: Map<string, Set<number>>,
): WrongResult | undefined {
  const { rules, finish } = track;
  const ties = races.filter(({ winners }) => winners.length > 1);
  const hasTieLine = ({ said }: ClosedRace): boolean => said.some((line) => !lines.has(line));
  // "A tie" beside the first racer's line is allowed: the textbook suggests giving ties to the tortoise.
  const doubled = ties.filter((race) => {
    const [first, second] = announcedIn(race, lines);
    // What follows the last race may be a farewell.
    const isAfter =
      (!race.isLast || races.every(({ isLast }) => isLast)) &&
      race.said.findIndex((line) => lines.get(line)?.size === 1) <
        race.said.findIndex((line) => !lines.has(line));
    return (
      second !== undefined ||
      (first !== undefined && first > 0 && isAfter && rules.ties === undefined)
    );
  });
  const steady = races.filter(({ winners }) => winners.length === 1).map(({ said }) => said.join());
  if (doubled[0] && new Set(steady).size <= 2 * track.kinds.length && steady.length >= 5)
    return {
      races: doubled,
      message: msg(
        'At a tie, the program announces more than one result ({said}). Separate "if"s may need to be one "if ... else if", with the tie tested first.',
        { said: saidText(doubled[0]) },
      ),
    };
  const wrong = ties.filter((race) => {
    if (rules.ties === undefined || !race.isSure) return false;
    const [taker, ...others] = judge(
      rules,
      track.kinds.map((_, racer) => (race.winners.includes(racer) ? finish : 0)),
    );
    const announced = announcedIn(race, lines);
    if (others.length > 0) return announced.length > 0 && !hasTieLine(race);
    const names = ({ own }: ClosedRace): boolean => namedIn(track, own).includes(taker ?? -1);
    return announced.length > 0
      ? !announced.includes(taker ?? -1)
      : !names(race) && races.some(names);
  });
  return (
    wrong[0] && {
      races: wrong,
      message: msg("At a tie, the program says {said}, but the rule for ties is {rule}.", {
        said: saidText(wrong[0]),
        rule: quote(shownName(rules.ties ?? "")),
      }),
    }
  );
}
