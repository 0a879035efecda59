// Tests how often each move happens. A chance is wrong only if it is so whichever doubtful steps are left out.

import { type Reason, reason } from "../../../input/parsed.ts";
import { joined, type Message, msg } from "../../../language/messages.ts";
import { shownName } from "../../../language/terms.ts";
import { appendTo, best, itemAt, sum } from "../../../lists.ts";
import type { Fault } from "../../assessment.ts";
import { detectablePoints, tailBound } from "../../tail.ts";
import { FALSE_FAILS, finding, type Passage, type Rate } from "../../verdict.ts";
import { type Kind, moveKey, moveLabel, roundPercent, unnamedMove } from "../kinds.ts";
import type { Track } from "../reading/races.ts";
import { FRESH_DRAWS, type MovesJudged } from "./moves.ts";
import { passageOf, type Step, total } from "./steps.ts";

/** How `FALSE_FAILS`, the chance of failing a correct program, is split among the tests. */
export const SHARES = { overall: 0.65, start: 0.15, independence: 0.2 };
/** A chance nearer than this to its table is no fault. A fault near the start changes a chance by much more. */
const LEAST_GAP = { overall: 0.03, start: 0.08 };

/** Sets of doubtful steps to leave out, since it is not certain that each was a single move. */
const FAIR_OMISSIONS: Step["doubt"][][] = [
  ["hidden", "unmentioned", "vanished"],
  ["unmentioned", "vanished"],
  ["hidden"],
  [],
];

interface MoveRate extends Rate<Message> {
  racer: string;
  kind: Kind;
  bound: number;
  example?: Step;
}

export interface ChancesJudged {
  findings: Fault[];
  notes: Reason[];
  rates: Rate<Message>[];
  /** Whether every move that it has comes as often as it should. */
  isRight: boolean;
  /** How many points off a chance would have had to be, to be caught 9 times in 10. */
  detectable: number;
}

export function judgeChances(
  racer: number,
  track: Track,
  fair: readonly Step[],
  moves: MovesJudged,
): ChancesJudged {
  const { name } = itemAt(track.rules.racers, racer);
  const level = (FALSE_FAILS * SHARES.overall) / track.kinds.flat().length / 2;
  const selections = FAIR_OMISSIONS.map((leftOut) =>
    fair.filter(({ doubt }) => !leftOut.includes(doubt)),
  );
  const isOff = (rates: MoveRate[]): boolean =>
    rates.some(
      (rate) => !moves.missing.includes(rate.kind) && isWrong(rate, level, LEAST_GAP.overall),
    );
  const ratesIn = (steps: Step[]): MoveRate[] => ratesOf(racer, track, steps, true);
  const innocent = selections.find((steps) => !isOff(ratesIn(steps)));
  const mildness = (steps: Step[]): number => Math.min(...ratesIn(steps).map(({ bound }) => bound));
  const steps = innocent ?? best(selections, mildness) ?? [];
  const rates = ratesIn(steps);
  const isRight = innocent !== undefined;
  const isSound = moves.findings.every(({ criterion }) => criterion !== "moves");
  const start = isSound ? startFinding(racer, track, selections, isRight) : undefined;
  const slight = isRight && isSound ? rates.filter(({ bound }) => bound < level) : [];
  const strangers = moves.newSizes.map((size) => ({
    racer: name,
    move: moveKey(unnamedMove(size)),
    label: moveLabel(unnamedMove(size)),
    tries: total(steps),
    count: total(steps.filter(({ from, to, isLegal }) => to - from === size && !isLegal)),
    expected: 0,
  }));
  return {
    findings: start ? [start] : isRight || !isSound ? [] : [rateFinding(rates)],
    notes: slight.map((rate) =>
      reason("slight", "{rate} That is too small a difference to be a fault.", {
        rate: rateText(rate),
      }),
    ),
    rates: [...rates.map(({ kind, bound, example, ...rate }) => rate), ...strangers],
    isRight: isRight || start !== undefined,
    detectable: Math.max(
      ...rates.map(({ tries, expected }) => detectablePoints(Math.max(1, tries), expected, level)),
    ),
  };
}

/** How often a racer landed where each kind of move leads. Near the start, several may lead to one square. */
function ratesOf(
  racer: number,
  track: Track,
  steps: readonly Step[],
  onlyDistinct: boolean,
): MoveRate[] {
  const kinds = itemAt(track.kinds, racer);
  const { name } = itemAt(track.rules.racers, racer);
  const bySquare = new Map<number, Step[]>();
  for (const step of steps) appendTo(bySquare, step.from, step);
  return kinds.map((kind, move) => {
    let [tries, expected] = [0, 0];
    const made = new Set<Step>();
    bySquare.forEach((own, from) => {
      const landings = track.landings(racer, from);
      const alike = kinds.filter((_, other) => landings[other] === landings[move]);
      if (onlyDistinct && alike.length > 1) return;
      tries += total(own);
      expected += total(own) * sum(alike.map(({ chance }) => chance));
      for (const step of own) if (step.to === landings[move]) made.add(step);
    });
    const count = total([...made]);
    const chance = tries > 0 ? expected / tries : kind.chance;
    const example = steps.find((step) => made.has(step));
    const bound = tailBound(count, tries, chance);
    return {
      racer: name,
      move: moveKey(kind),
      label: moveLabel(kind),
      tries,
      count,
      expected: chance,
      kind,
      example,
      bound,
    };
  });
}

function passageFor(step: Step | undefined): Passage | undefined {
  return step && passageOf(step.rows);
}

function isWrong({ count, tries, expected, bound }: MoveRate, level: number, gap: number): boolean {
  const seen = Math.abs(count / tries - expected);
  // A small gap may be bad luck, so it needs evidence four times as strong.
  return seen >= gap && bound < (seen < 2 * gap ? level / 4 : level);
}

function rateText({ racer, label, count, tries, expected }: MoveRate): Message {
  // Translators: {move} is a move's name. Quote it, so that nothing need agree.
  return msg(
    "{racer}'s {move} happens {share} of the time, and should be {expected} ({count, number} of {tries, plural, one {# step} other {# steps}}).",
    {
      racer: shownName(racer),
      move: label,
      share: roundPercent(count / tries),
      expected: roundPercent(expected),
      count,
      tries,
    },
  );
}

/** If one move is too common, another is too rare. The one furthest out of proportion is reported first. */
function rateFinding(rates: readonly MoveRate[]): Fault {
  const proportion = ({ count, tries, expected }: MoveRate): number =>
    Math.abs(Math.log((count + 0.5) / (tries * expected + 0.5)));
  const wrong = rates
    .filter(({ bound }) => bound < 0.01)
    .sort((a, b) => proportion(b) - proportion(a));
  const worst = itemAt(wrong, 0);
  const { racer, kind, example } = worst;
  const message = joined(rateText(worst), ...wrong.slice(1, 2).map(rateText), causeOf(rates));
  return finding("chances", "rate", message, passageFor(example ?? wrong[1]?.example), {
    racer,
    move: kind.name,
  });
}

function causeOf(rates: readonly MoveRate[]): Message {
  const misfit = (parts: number): number =>
    sum(
      rates.map(({ count, tries }) =>
        Math.abs(count / tries - Math.round((parts * count) / tries) / parts),
      ),
    );
  const gap = ({ count, tries, expected }: MoveRate): number => count / tries - expected;
  const rarer = rates.filter((rate) => gap(rate) < 0 && rate.bound < 0.01);
  if (Math.min(misfit(9), misfit(11)) < misfit(10) / 2)
    return msg("The range of the random number may be off by one.");
  if (rarer.length > 1 && rates.some((rate) => rate.kind.squares === 0 && gap(rate) > 0.15))
    return FRESH_DRAWS;
  return msg(
    'A test between two branches may be off by one, as with "<" for "<=", or a branch may never be taken.',
  );
}

/** Slips near the start may be skipped, or turned into other moves, with every step still possible. */
function startFinding(
  racer: number,
  track: Track,
  selections: readonly Step[][],
  isRightOverall: boolean,
): Fault | undefined {
  const kinds = itemAt(track.kinds, racer);
  const level = (FALSE_FAILS * SHARES.start) / track.kinds.flat().length / 4;
  const backs = [...new Set(kinds.map(({ squares }) => -squares))].filter((back) => back > 0);
  const worstIn = (steps: Step[]): (MoveRate & { back: number }) | undefined =>
    best(
      backs
        .flatMap((back) =>
          ratesOf(
            racer,
            track,
            steps.filter(({ from }) => from < back),
            false,
          ).map((rate) => ({ ...rate, back })),
        )
        .filter((rate) => isWrong(rate, level, LEAST_GAP.start)),
      ({ bound }) => -bound,
    );
  const worst = worstIn(itemAt(selections, 0));
  if (!worst || !selections.every(worstIn)) return undefined;
  // A chance that is wrong everywhere is wrong near the start too.
  const open = ratesOf(
    racer,
    track,
    itemAt(selections, 0).filter(({ from }) => from >= Math.max(...backs)),
    true,
  );
  const isRightElsewhere = open.every((rate) => !isWrong(rate, 0.005, LEAST_GAP.overall));
  const elsewhere = open.find(({ kind }) => kind === worst.kind);
  if (!isRightElsewhere && !(isRightOverall && elsewhere && elsewhere.bound > 0.05))
    return undefined;
  // Translators: {move} is a move's name. Quote it, so that nothing need agree.
  const message = msg(
    "On squares 1 to {last}, {racer} lands where its {move} leads {share} of the time, and should {expected} of the time ({count} of {tries, plural, one {# step} other {# steps}}). A slip near the start should stop on square 1, and not be skipped or become another move.",
    {
      last: worst.back,
      racer: shownName(worst.racer),
      move: worst.label,
      share: roundPercent(worst.count / worst.tries),
      expected: roundPercent(worst.expected),
      count: worst.count,
      tries: worst.tries,
    },
  );
  return finding("start", "start", message, passageFor(worst.example), {
    racer: worst.racer,
    move: worst.kind.name,
  });
}
