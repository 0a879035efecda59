// Judges how a race ends: in the right place, and with the right announcement.

import type { RaceRules } from "../../games/race/rules.ts";
import { counted, listed, quote } from "../../input/plain-text.ts";
import type { Line, Place } from "../verdict.ts";
import type { Claim } from "./claims.ts";
import type { Seen } from "./endings.ts";

export interface Announced extends Seen {
  claims: { claim: Claim; line: Line }[];
  /** Whether it says anything, even in words that we do not know. */
  announced: boolean;
}

/** What the program does in its other races. */
interface Habits {
  announces: boolean;
  drawsFinish: boolean;
}

export interface EndingFault {
  kind: "runs on" | "early" | "two" | "none" | "wrong" | "tie";
  message: string;
  place: Place;
}

export function endingFault(
  race: Announced,
  rules: RaceRules,
  habits: Habits,
): EndingFault | undefined {
  const { ending, finishers, squares, claims, announced } = race;
  const [claim, ...others] = new Set(claims.map((each) => each.claim));
  const said = listed(claims.map(({ line }) => quote(line.text.trim())));
  const place = { ...race.place, last: Math.max(race.place.last, claims.at(-1)?.line.number ?? 0) };
  const fault = (kind: EndingFault["kind"], message: string): EndingFault => ({
    kind,
    message,
    place: kind === "runs on" ? race.place : place,
  });
  const stopsEarly =
    ending === "short" ||
    (ending === "undrawn" && habits.drawsFinish && finishers.length < rules.racers.length);
  if (ending === "runs on")
    return fault(
      "runs on",
      `The race goes on with ${squares}, when it should be over. The test for the finish may be ">" or "==" where it should be ">=", or the loop may have "or" where it needs "and".`,
    );
  if (stopsEarly && claim !== undefined)
    return fault(
      "early",
      `The race stops with ${squares}, before anyone has finished its ${counted(rules.length, "square")}, and says ${said}.`,
    );
  if (ending === "short" || (ending === "undrawn" && !announced)) return undefined;
  if (others.length > 0)
    return fault(
      "two",
      `With ${squares}, the program announces more than one result (${said}). Separate "if"s may need to be one "if ... else if", with the tie tested first.`,
    );
  if (!announced && !race.mayBeCut && habits.announces)
    return fault(
      "none",
      isTie(race)
        ? `Nothing is announced at a tie, with ${squares}. The tests for a winner may leave out the case where both finish.`
        : `No winner is announced, with ${squares}.`,
    );
  if (claim === undefined) return undefined;
  if (claim === "tie" ? finishers.length < 2 : !finishers.includes(claim))
    return fault("wrong", `With ${squares}, the program says ${said}, which is the wrong result.`);
  const due = finishers.find((racer) => rules.racers[racer]?.name === rules.ties) ?? "tie";
  if (isTie(race) && rules.ties !== undefined && claim !== due)
    return fault(
      "tie",
      `With ${squares}, the program says ${said}, but the rule for ties is ${quote(rules.ties)}.`,
    );
  return undefined;
}

function isTie({ ending, finishers }: Seen): boolean {
  return ending === "drawn" && finishers.length > 1;
}

export function tieNotes(races: readonly Announced[], { racers, ties }: RaceRules): string[] {
  const takers = races
    .filter((race) => isTie(race) && new Set(race.claims.map(({ claim }) => claim)).size === 1)
    .map(({ claims }) => claims[0]?.claim);
  const names = racers.filter((_, place) => takers.includes(place)).map(({ name }) => name);
  return names.length > 0 && ties === undefined
    ? [`Ties go to ${listed(names, "or")}. The exercise leaves that open.`]
    : [];
}

export function untestedIn(races: readonly Announced[], { racers }: RaceRules): string[] {
  const isUnderstood = races.some(({ claims }) => claims.length > 0);
  const sawTie = races.some(
    (race) =>
      isTie(race) ||
      (race.finishers.length > 1 && race.claims.some(({ claim }) => claim === "tie")),
  );
  const untested: string[] = [];
  if (!isUnderstood) untested.push(untestedWinner(races));
  if (!sawTie)
    untested.push(
      racers.length > 2
        ? "What happens at a tie: there was none. To force one, start every racer one square before the finish, and run it until they cross together."
        : "What happens at a tie: there was none. To force one, start both racers one square before the finish, and run it until they cross together.",
    );
  return untested;
}

function untestedWinner(races: readonly Announced[]): string {
  if (races.every(({ ending }) => ending === "short")) return "No race was seen to its end.";
  return races.some(({ announced }) => announced)
    ? "Whether the right winner is named: the announcements are in words that we do not know."
    : "Whether the winner is announced: nothing was found that changes with the winner.";
}
