// Proposes how to read a sheet, with a question about whatever is not recognised.

import { reason } from "../../input/parsed.ts";
import { itemAt } from "../../lists.ts";
import type { Row } from "../sheets/rows.ts";
import { saysPlainly } from "../sheets/words.ts";
import { asList } from "./as-list.ts";
import { asTally, type TallyProposal } from "./as-tally.ts";
import { isWhole } from "./cells.ts";
import { linesIn, namesGroups, SAMPLE_LINES } from "./parts.ts";
import type { Proposal } from "./reading.ts";
import type { Subject } from "./subject.ts";

const DOWN_OR_ACROSS = reason(
  "down-or-across",
  "The racers' numbers could be those down the side, or those along the top.",
);

/** `across` is the direction, if the teacher has chosen one. */
export function propose(
  grid: readonly Row[],
  subject: Subject,
  across?: boolean,
): Proposal | undefined {
  const top = itemAt(grid, 0).cells;
  const mayRunAcross =
    top.length > 1 &&
    grid.length > 1 &&
    (top.filter((cell) => subject.find(cell) >= 0).length > 1 ||
      grid
        .slice(1, 4)
        .some(({ cells }) => saysPlainly(cells[0] ?? "", "winner", "result", "turns")));
  const ways = across === undefined ? (mayRunAcross ? [false, true] : [false]) : [across];
  const views = ways.map((way) => ({ way, lines: linesIn(grid, way, SAMPLE_LINES) }));
  const tally = oneOf(views.flatMap(({ way, lines }) => asTally(lines, way, subject) ?? []));
  if (tally?.questions.length === 0) return tally;
  const lists = views.flatMap(({ way, lines }) => asList(lines, way, subject) ?? []);
  const [asLaid] = lists.filter((each) => each.across === (across ?? false));
  const list =
    asLaid?.questions.length === 0 ? asLaid : (lists.find(({ isCalled }) => isCalled) ?? asLaid);
  // Under a heading, or beside names in words, numbers are a list only if a heading says so.
  const isFirm = tally && (tally.names.heading !== "" || !tally.names.cells.every(isWhole));
  return list?.questions.length === 0 && (list.isCalled || !isFirm) ? list : (tally ?? list);
}

/** Where numbers stand both down the side and along the top, the corner may say which are the racers. */
function oneOf([down, across]: TallyProposal[]): TallyProposal | undefined {
  if (!down || !across) return down;
  const inWords = [down, across].find(({ names }) => !names.cells.every(isWhole));
  if (inWords) return inWords;
  const corner = down.names.heading;
  const [more, fewer] =
    across.names.cells.length > down.names.cells.length ? [across, down] : [down, across];
  const said = namesGroups(corner)
    ? across
    : saysPlainly(corner, "racer", "result", "winner")
      ? down
      : undefined;
  const isClear =
    said &&
    (said === more ||
      said.names.cells.length === more.names.cells.length ||
      fewer.names.cells[0] !== "1");
  return isClear ? said : { ...more, questions: [{ reason: DOWN_OR_ACROSS }, ...more.questions] };
}
