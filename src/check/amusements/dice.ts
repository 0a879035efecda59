// Judges the dice, with the checker for Target Dice, and their two extra credits.

import type { Roll } from "../../chance/two-dice.ts";
import { reason } from "../../input/parsed.ts";
import { msg } from "../../language/messages.ts";
import { best, countBy } from "../../lists.ts";
import { type Assessment, absent, passed } from "../assessment.ts";
import { assessDice } from "../dice/check.ts";
import type { Part } from "../evidence.ts";
import { shapeOf } from "../output/lines.ts";
import { withDigits } from "../output/plain-lines.ts";
import { inDoubt, isUnfinished } from "./parts.ts";
import { linesIn, numeralsIn } from "./replies.ts";
import type { Visit } from "./visits.ts";

export const TARGETS: Roll = [2, 5];
/** Each die, just past each end. */
export const BAD_TARGETS: Roll[] = [
  [7, 5],
  [5, 7],
  [0, 5],
  [5, 0],
];
const GREATEST_TOTAL = 12;
/** No refusal of a target is this long. */
const ENDLESS_LINES = 30;

/** The parts for `dice`, `targets` and `count`. `refusals` are the visits with bad targets. */
export function judgeDice(games: readonly Visit[], refusals: readonly Visit[]): Part[] {
  // A program that seeds from the clock at each game may play one game several times in a second.
  const different = new Map(games.map(({ output, result }) => [output.name + result, output]));
  const found = assessDice([...different.values()], {
    game: "dice",
    targets: TARGETS,
    ordered: false,
  });
  const dice = judgeRolls(found, games);
  return [dice, judgeTargets(refusals, games, dice), judgeCount(found, games)];
}

function judgeRolls(
  { findings = [], criteria = [], doubt }: Assessment,
  games: readonly Visit[],
): Part {
  const fault = findings.find(({ criterion }) => criterion !== "count");
  // A program may ask for Enter before each roll, and then only seems to stop too soon.
  const asking = games.find((game) => isUnfinished(game) && game.ending === "waiting");
  if (fault && !asking) return { fault: { ...fault, criterion: "dice" } };
  const open = criteria.find(({ name, verdict }) => name !== "count" && verdict !== "pass");
  if (fault || open || criteria.length === 0)
    return inDoubt(
      "dice",
      (!asking && (doubt ?? open?.message)) || msg("No game of dice could be followed to its end."),
      asking ?? games[0],
    );
  return { criterion: passed("dice", msg("The dice are fair, and stop at the first match.")) };
}

function judgeCount(
  { findings = [], criteria = [], isUnreadable }: Assessment,
  games: readonly Visit[],
): Part {
  const fault = findings.find(({ criterion }) => criterion === "count");
  const criterion = criteria.find(({ name, verdict }) => name === "count" && verdict === "pass");
  if (criterion) return { criterion };
  const isFollowed = !isUnreadable && !games.some(isUnfinished);
  if (fault && isFollowed) return { fault };
  // Any count, right or wrong, is sometimes more than the dice can add up to, and differs from game to game.
  const greatest = games.map(({ result }) =>
    numeralsIn(result).reduce((most, each) => Math.max(most, Number(each)), GREATEST_TOTAL),
  );
  if (!isFollowed || new Set(greatest).size > 1)
    return inDoubt("count", msg("Whether it counts the rolls could not be told."), games[0]);
  const note = reason(
    "no-extra-count",
    "Extra credit is on offer for saying how many rolls it took.",
  );
  return { criterion: absent("count", note), note };
}

function judgeTargets(refusals: readonly Visit[], games: readonly Visit[], dice: Part): Part {
  const shapesOf = ({ result }: Visit): string[] => linesIn(withDigits(result)).map(shapeOf);
  const numbered = games.flatMap(shapesOf).filter((shape) => shape.includes("#"));
  const [rollShape = ""] = best(countBy(numbered), ([, times]) => times) ?? [];
  const rolls = (visit: Visit): boolean => shapesOf(visit).includes(rollShape);
  // Right dice never match a bad target. If they stop, the program may have put a good one in its place.
  const accepted = refusals.find(
    (visit) =>
      (visit.ending === "stopped" && shapesOf(visit).length > ENDLESS_LINES) ||
      (dice.fault && rolls(visit)),
  );
  if (accepted) {
    const [a = "", b = ""] = accepted.given;
    const note = reason(
      "no-extra-targets",
      "Extra credit is on offer for refusing a target outside 1 to 6. The program rolls for {a} and {b}.",
      { a, b },
    );
    return { criterion: absent("targets", note), note };
  }
  const odd = refusals.find(
    (visit) => rolls(visit) || ["crashed", "stopped"].includes(visit.ending),
  );
  if (odd || dice.doubt || refusals.length < BAD_TARGETS.length)
    return inDoubt(
      "targets",
      msg("Whether it refuses a target outside 1 to 6 could not be told."),
      odd ?? refusals[0],
    );
  return { criterion: passed("targets", msg("It refuses 0 and 7 as either target.")) };
}
