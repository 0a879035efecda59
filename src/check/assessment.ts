// What a checker has found, as codes and values. `judgementOf` is the one place that words it.

import type { Reason } from "../input/parsed.ts";
import { type Message, worded } from "../language/messages.ts";
import {
  type CheckedGame,
  CRITERIA,
  type Criterion,
  type CriterionName,
  type Finding,
  type Judgement,
  judgement,
  type Markup,
  type Rate,
} from "./verdict.ts";

/** A finding that is not yet worded. */
export type Fault = Finding<Message>;

/** A criterion with no fault. Two that are untested for one reason have the same code. */
export interface Outcome extends Criterion<Reason> {
  verdict: "pass" | "untested";
}

/** What is found about some of the criteria. A doubt makes the whole verdict unsure. */
export interface Remarks {
  findings: Fault[];
  criteria: Outcome[];
  notes: Reason[];
  untested: Reason[];
  doubt?: Reason;
}

export interface Assessment extends Partial<Remarks>, Pick<Judgement, "replay" | "finished"> {
  game: CheckedGame;
  /** Then `doubt` says why. */
  isUnreadable?: boolean;
  /** The summary, if there is no fault and no doubt. */
  praise?: Message;
  games?: number;
  rates?: Rate<Message>[];
  reading?: Message;
  markup?: Markup<Message>;
}

export function passed(name: CriterionName, message: Message): Outcome {
  return { name, verdict: "pass", message: { ...message, code: name } };
}

export function untested(name: CriterionName, why: Reason): Outcome {
  return { name, verdict: "untested", message: why };
}

export function nothingRead(game: CheckedGame, why: Reason, notes: Reason[] = []): Assessment {
  return { game, isUnreadable: true, doubt: why, notes };
}

export function judgementOf(assessment: Assessment): Judgement {
  const { game, findings = [], criteria = [], notes = [], rates = [] } = assessment;
  const { games, replay, finished, reading, markup, doubt, praise } = assessment;
  const open = leftOpen(assessment);
  const placeOf = (why?: Reason): number => open.findIndex(({ code }) => code === why?.code);
  const judged = judgement(
    game,
    {
      games,
      replay,
      finished,
      findings: findings.map((each) => ({ ...each, message: worded(each.message) })),
      criteria: criteria.map((each) => ({ ...each, message: worded(each.message) })),
      notes: notes.map(worded),
      untested: open.map(worded),
      summaryAt: { list: "untested", place: placeOf(doubt) },
      criteriaAt: Object.fromEntries(criteria.map(({ name, message }) => [name, placeOf(message)])),
      rates: rates.map((each) => ({ ...each, label: worded(each.label) })),
      reading: reading && worded(reading),
      markup: markup && {
        ...markup,
        choices: markup.choices.map((each) => ({ ...each, description: worded(each.description) })),
      },
    },
    doubt && worded(doubt),
    praise ? worded(praise) : "",
  );
  return assessment.isUnreadable ? { ...judged, verdict: "unreadable" } : judged;
}

/** Why criteria are untested, in their order, and then what else was. Each reason comes once. */
function leftOpen({ game, findings = [], criteria = [], untested = [] }: Assessment): Reason[] {
  const open = CRITERIA[game]
    .filter((name) => !findings.some(({ criterion }) => criterion === name))
    .map((name) => criteria.find((each) => each.name === name))
    .flatMap((each) => (each?.verdict === "untested" ? [each.message] : []));
  return [...new Map([...open, ...untested].map((why) => [why.code, why])).values()];
}
