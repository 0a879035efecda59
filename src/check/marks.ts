// From a judgement to a mark.

import { accept, type Parsed, refuse } from "../input/parsed.ts";
import { quote } from "../input/plain-text.ts";
import { t } from "../language/messages.ts";
import { listed } from "../language/numbers.ts";
import { itemAt, sum } from "../lists.ts";
import {
  type CheckedGame,
  CRITERIA,
  type Criterion,
  type CriterionName,
  type Finding,
  type Judgement,
  judgement,
} from "./verdict.ts";

export type Points = Partial<Record<CriterionName, number>>;

/** Each comes to 20. A fault in the drawing costs less than a wrong table. */
export const USUAL_POINTS = {
  race: { moves: 5, chances: 4, start: 2, independence: 3, finish: 2, result: 3, drawing: 1 },
  snails: { choices: 3, bets: 4, money: 6, fairness: 4, ending: 3 },
} satisfies Partial<Record<CheckedGame, Points>>;

export type MarkedGame = keyof typeof USUAL_POINTS;
export type Status = "marked" | "look" | "no build" | "crashed" | "never ends";

export interface Mark {
  status: Status;
  score: number | null;
  most: number;
  /** `score` is null for a criterion that was not judged. */
  criteria: (Criterion & { score: number | null; most: number })[];
  findings: Finding[];
}

/** As in "moves=8,drawing=0". */
export function parsePoints(text: string, game: MarkedGame): Parsed<Points> {
  const points: Points = { ...USUAL_POINTS[game] };
  const names: readonly CriterionName[] = CRITERIA[game];
  for (const part of text.split(",")) {
    const [, given, value] = /^\s*(\w+)\s*=\s*(\d{1,4}(?:\.\d{1,2})?)\s*$/.exec(part) ?? [];
    if (!given)
      // Translators: {name} is a criterion, which is typed in English, and so is the point in 2.5.
      return refuse(
        "points-unread",
        "Give a criterion and its points, as in {name}=5 or {name}=2.5, not {given}.",
        { name: itemAt(names, 0), given: quote(part) },
      );
    const name = names.find((each) => each === given.toLowerCase());
    if (!name)
      return refuse("points-criterion", "The criteria are {names}, not {given}.", {
        names: listed(names),
        given: quote(given),
      });
    points[name] = Number(value);
  }
  return accept(points);
}

/**
 * Only a failed criterion costs points. One that another fault hides is blank and costs nothing, so no
 * fault is paid for twice. If no fault explains a blank, the status is "look".
 */
export function markOf(judged: Judgement, points: Points, trouble?: Status): Mark {
  const criteria = judged.criteria.map((criterion) => {
    const most = points[criterion.name] ?? 0;
    return {
      ...criterion,
      score: { pass: most, fail: 0, untested: null }[criterion.verdict],
      most,
    };
  });
  const total = (values: number[]): number => Math.round(100 * sum(values)) / 100;
  const hasBlank = blankAmong(criteria) !== undefined;
  const status =
    trouble ??
    (judged.verdict === "fail" || (judged.verdict === "pass" && !hasBlank) ? "marked" : "look");
  const isScored = status === "marked" || (status !== "look" && status !== "no build" && !hasBlank);
  return {
    status,
    score: isScored ? total(criteria.map(({ score, most }) => score ?? most)) : null,
    most: total(criteria.map(({ most }) => most)),
    criteria,
    findings: judged.findings,
  };
}

/** The first that is worth points and was not judged. A program may print numbers and have no drawing. */
export function blankAmong(criteria: Mark["criteria"]): Criterion | undefined {
  return criteria.find(({ name, score, most }) => score === null && most > 0 && name !== "drawing");
}

/** A right program fails these now and then, by bad luck. */
const OF_CHANCE: readonly string[] = ["chances", "start", "independence", "fairness"];

export function restsOnChance({ findings }: Judgement): boolean {
  return findings.some(({ criterion }) => OF_CHANCE.includes(criterion));
}

/** Keeps a fault of chance only if fresh runs show it too. */
export function confirmed(game: MarkedGame, first: Judgement, second: Judgement): Judgement {
  const isLuck = ({ criterion }: Finding): boolean =>
    OF_CHANCE.includes(criterion) && !second.findings.some((each) => each.criterion === criterion);
  if (!first.findings.some(isLuck)) return first;
  const findings = first.findings.filter((each) => !isLuck(each));
  const cleared = second.criteria.filter(({ name }) =>
    first.findings.some((each) => each.criterion === name && isLuck(each)),
  );
  const criteria = [...cleared, ...first.criteria];
  const doubt = cleared.some(({ verdict }) => verdict === "untested")
    ? t("A chance looked wrong in the first runs, and fresh ones could not settle it.")
    : undefined;
  const notes = [
    ...first.notes,
    doubt ??
      t(
        "A chance looked wrong in the first runs, and right in fresh ones. That was luck, and costs nothing.",
      ),
  ];
  const summaryAt = doubt ? ({ list: "notes", place: first.notes.length } as const) : undefined;
  return judgement(
    game,
    { ...first, findings, criteria, notes, summaryAt, rates: doubt ? first.rates : second.rates },
    doubt,
    t("No fault was found."),
  );
}
