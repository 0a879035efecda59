// Judges how races end: where they stop, and what is announced.

import { reason } from "../../../input/parsed.ts";
import { msg } from "../../../language/messages.ts";
import { type Fault, type Outcome, passed, type Remarks, untested } from "../../assessment.ts";
import type { RaceReading } from "../reading/reading.ts";
import type { Evidence } from "./evidence.ts";
import { finishFinding, sharesLastSquare } from "./finish.ts";
import { judgeResult } from "./result.ts";

const NO_TIE = reason(
  "no-tie",
  "What happens at a tie: none was seen. To force one, start every racer one square before the finish, and run it until they cross together.",
);

export function judgeEnding(
  reading: RaceReading,
  evidence: Evidence,
  earlier: readonly Fault[],
): Remarks {
  const { track, isDrawn } = reading;
  const { ends } = evidence;
  const finish = finishFinding(track, ends, isDrawn);
  const result = judgeResult(reading, evidence);
  // A racer that is drawn in the wrong place seems to finish at the wrong time.
  const isMisdrawn =
    isDrawn && earlier.some(({ kind, criterion }) => kind === "start" || criterion === "drawing");
  // With a move of unknown size, only a finish that is shown can be told from one that is not.
  const hasOtherMoves = earlier.some(({ criterion }) => criterion === "moves");
  const isResultClear = result.isSure || !(finish || hasOtherMoves);
  const findings = [
    ...(finish && !hasOtherMoves ? [finish] : []),
    ...(result.finding && isResultClear ? [result.finding] : []),
  ];
  const after = (name: string): Outcome =>
    untested(name, reason("ending-hidden", "How races end, until the fault above is mended."));
  const finished = ends.filter(({ ending }) => ending !== "short").length;
  const doubt =
    isDrawn && sharesLastSquare(track, ends)
      ? reason(
          "last-square",
          'Races go on after a racer is drawn on the last square. If you count from 0, that is only the drawing. If not, the test for the finish may be ">" where it should be ">=". Print the positions as numbers too.',
        )
      : undefined;
  return {
    doubt,
    findings: isMisdrawn ? [] : findings,
    criteria: [
      finish
        ? after("finish")
        : doubt
          ? untested("finish", doubt)
          : finished > 0
            ? passed("finish", msg("Races stop when a racer reaches the finish."))
            : untested("finish", reason("no-end", "No race was seen to its end.")),
      result.finding ? after("result") : result.criterion,
    ],
    notes: result.notes,
    unseen:
      result.criterion.verdict === "pass" && !result.finding && !result.sawTie
        ? "result"
        : undefined,
    untested: result.sawTie ? [] : [NO_TIE],
  };
}
