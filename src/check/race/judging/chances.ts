// Tests how often each move happens. A chance is wrong only if it is so whichever doubtful steps are left out.

import { counted } from "../../../input/plain-text.ts";
import { grouped } from "../../../language/numbers.ts";
import { appendTo, best, itemAt, sum } from "../../../lists.ts";
import { detectablePoints, tailBound } from "../../tail.ts";
import { FALSE_FAILS, type Finding, finding, type Passage, type Rate } from "../../verdict.ts";
import { type Kind, roundPercent, signed } from "../kinds.ts";
import type { Track } from "../reading/races.ts";
import type { MovesJudged } from "./moves.ts";
import { passageOf, type Step, total } from "./steps.ts";

/** The shares of the false fails that each family of tests may use. */
export const SHARES = { overall: 0.65, start: 0.15, independence: 0.2 };
/** A chance nearer than this to its table is no fault. A fault near the start changes a chance by much more. */
const LEAST_GAP = { overall: 0.03, start: 0.08 };

/** An odd line may be a remark or may hide a tick, and a racer that goes unmentioned may have stood still. */
const FAIR_OMISSIONS: Step["doubt"][][] = [
  ["hidden", "unmentioned", "vanished"],
  ["unmentioned", "vanished"],
  ["hidden"],
  [],
];

interface MoveRate extends Rate {
  kind: Kind;
  bound: number;
  example?: Step;
}

export interface ChancesJudged {
  findings: Finding[];
  notes: string[];
  rates: Rate[];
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
    move: `move of ${signed(size)}`,
    tries: total(steps),
    count: total(steps.filter(({ from, to, isLegal }) => to - from === size && !isLegal)),
    expected: 0,
  }));
  return {
    findings: start ? [start] : isRight || !isSound ? [] : [rateFinding(rates)],
    notes: slight.map((rate) => `${rateText(rate)} That is too small a difference to be a fault.`),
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
    return { racer: name, move: kind.label, tries, count, expected: chance, kind, example, bound };
  });
}

function passageFor(step: Step | undefined): Passage | undefined {
  return step && passageOf(step.rows);
}

function isWrong({ count, tries, expected, bound }: MoveRate, level: number, gap: number): boolean {
  const seen = Math.abs(count / tries - expected);
  // In a long output, bad luck shows as a small gap, and a real fault is far past the level.
  return seen >= gap && bound < (seen < 2 * gap ? level / 4 : level);
}

function rateText({ racer, move, count, tries, expected }: Rate): string {
  return `${racer}'s ${move} happens ${roundPercent(count / tries)} of the time, and should be ${roundPercent(expected)} (${grouped(count)} of ${counted(tries, "step")}).`;
}

/** If one move is too common, another is too rare. The one furthest out of proportion is reported first. */
function rateFinding(rates: readonly MoveRate[]): Finding {
  const proportion = ({ count, tries, expected }: Rate): number =>
    Math.abs(Math.log((count + 0.5) / (tries * expected + 0.5)));
  const wrong = rates
    .filter(({ bound }) => bound < 0.01)
    .sort((a, b) => proportion(b) - proportion(a));
  const { racer, kind, example } = itemAt(wrong, 0);
  const message = [...wrong.slice(0, 2).map(rateText), causeOf(rates)].join(" ");
  return finding("chances", "rate", message, passageFor(example ?? wrong[1]?.example), {
    racer: racer ?? "",
    move: kind.name,
  });
}

function causeOf(rates: readonly MoveRate[]): string {
  const misfit = (parts: number): number =>
    sum(
      rates.map(({ count, tries }) =>
        Math.abs(count / tries - Math.round((parts * count) / tries) / parts),
      ),
    );
  const gap = ({ count, tries, expected }: MoveRate): number => count / tries - expected;
  const rarer = rates.filter((rate) => gap(rate) < 0 && rate.bound < 0.01);
  if (Math.min(misfit(9), misfit(11)) < misfit(10) / 2)
    return "The range of the random number may be off by one.";
  if (rarer.length > 1 && rates.some((rate) => rate.kind.squares === 0 && gap(rate) > 0.15))
    return "Each test may be drawing a fresh random number. Draw one, and test that.";
  return 'A test between two branches may be off by one, as with "<" for "<=", or a branch may never be taken.';
}

/** Slips near the start may be skipped, or turned into other moves, with every step still possible. */
function startFinding(
  racer: number,
  track: Track,
  selections: readonly Step[][],
  isRightOverall: boolean,
): Finding | undefined {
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
  const message = `On squares 1 to ${worst.back}, ${worst.racer} lands where its ${worst.move} leads ${roundPercent(worst.count / worst.tries)} of the time, and should ${roundPercent(worst.expected)} of the time (${worst.count} of ${counted(worst.tries, "step")}). A slip near the start should stop on square 1, and not be skipped or become another move.`;
  return finding("start", "start", message, passageFor(worst.example), {
    racer: worst.racer ?? "",
    move: worst.kind.name,
  });
}
