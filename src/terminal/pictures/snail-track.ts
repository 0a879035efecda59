import { namesOf } from "../../games/rules.ts";
import { workingOf } from "../../games/snails/dice.ts";
import { type SnailRace, stepsTaken } from "../../games/snails/race.ts";
import type { SnailRules } from "../../games/snails/rules.ts";
import { t } from "../../language/messages.ts";
import { shownName } from "../../language/terms.ts";
import { itemAt } from "../../lists.ts";
import { colours } from "../output.ts";
import { columnWidth, fitTo, widthOf } from "./columns.ts";
import { fitLanes, paintOf } from "./racers.ts";

/** A snail stretches as it crawls. */
const RESTING = '_@/"';
const CRAWLING = "_@_v";

// Translators: marks the lane of the snail that the player chose.
const YOURS = ` ${t("yours")}`;

/** The snail, the ends of its lane, and a count of steps up to "100/100". */
const OTHER_COLUMNS = 15;

export interface TrackView {
  rules: SnailRules;
  race: SnailRace;
  turn: number;
  pick: number | "watch";
}

export function drawTrack(
  { rules, race, turn, pick }: TrackView,
  columns: number,
  rows: number,
): string[] {
  const taken = stepsTaken(rules, race, turn);
  const progress = rules.racers.map((snail, place) => itemAt(taken, place) / snail.steps);
  const nameWidth = columnWidth(namesOf(rules).map(shownName), Math.floor(columns / 4));
  const room = Math.max(4, Math.min(60, columns - nameWidth - OTHER_COLUMNS - widthOf(YOURS)));
  const latest = race.moves[turn - 1];
  const lanes = rules.racers.map(({ name, steps }, place) => {
    const trail = Math.floor(room * itemAt(progress, place));
    const snail = paintOf(place)(colours.bold(place === latest?.snail ? CRAWLING : RESTING));
    const lane = `${colours.dim(".".repeat(trail))}${snail}${" ".repeat(room - trail)}`;
    return `${fitTo(shownName(name), nameWidth)} |${lane}| ${taken[place]}/${steps}${place === pick ? YOURS : ""}`;
  });
  if (!rules.dice) return fitLanes(lanes, progress, rows);
  const working = latest?.roll && workingOf(rules.dice, latest.roll, (face) => `[${face}]`);
  const dice = t("Dice: {dice}", { dice: working ?? "[ ] [ ]" });
  return [...fitLanes(lanes, progress, rows - 1), dice];
}
