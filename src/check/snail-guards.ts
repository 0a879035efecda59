// Whether a program for Snail Races refuses what it should.

import { countBy } from "../chance/lists.ts";
import { formatMoney } from "../input/money.ts";
import { printedLines, shapeOf } from "./lines.ts";
import {
  type Balance,
  ORDINARY,
  type Purse,
  ROUNDS,
  type Session,
  WATCH_EVERY,
} from "./snail-scripts.ts";
import { type Finding, finding, type Place } from "./verdict.ts";

/** Bad answers must be asked again, and play must stop with the money. */
export function judgeGuards(
  sessions: readonly Session[],
  balancesIn: (session: Session) => Balance[],
  { money, rules }: Purse,
): { findings: Finding[]; untested: string[] } {
  const named = (name: string): Session[] => sessions.filter((session) => session.name === name);
  const wordsIn = ({ output }: Session): Map<string, number> =>
    countBy(
      Array.from(printedLines(output.text), ({ text }) => shapeOf(text)).flatMap((shape) => [
        ...new Set(shape.match(/\p{L}+/gu)),
      ]),
    );
  const [left] = named("leave").map(wordsIn);
  const [watched] = named("watch").map(wordsIn);
  const played = named(ORDINARY)
    .filter(({ output }) => output.isWhole)
    .map(wordsIn);
  const races = ROUNDS + Math.ceil((ROUNDS - 1) / WATCH_EVERY);
  // Words that come once in every race, and never without one, count the races.
  const raceWords = [...(watched?.keys() ?? [])].filter(
    (word) =>
      watched?.get(word) === 1 &&
      !left?.has(word) &&
      played.every((each) => each.get(word) === races),
  );
  const canCount = played.length > 0 && raceWords.length > 0;
  // Any one of them may also be in a complaint or a farewell, so the rarest is believed.
  function racesIn(session: Session): number {
    const words = wordsIn(session);
    return canCount ? Math.min(...raceWords.map((word) => words.get(word) ?? 0)) : 0;
  }
  const end = ({ output }: Session): Place => ({
    output,
    first: Math.max(1, output.text.trimEnd().split("\n").length - 10),
    last: output.text.trimEnd().split("\n").length,
  });
  const others = (session: Session): Balance[] =>
    balancesIn(session).filter(({ dollars }) => dollars !== Number(session.answers[1]));
  const findings: Finding[] = [];
  for (const session of named("choice").filter(
    (each) => racesIn(each) > 1 || balancesIn(each).length > 0,
  )) {
    findings.push(
      finding(
        "bets",
        "input",
        `A choice of ${session.answers[0]} is accepted, and should be asked for again.`,
        balancesIn(session)[0]?.place ?? end(session),
      ),
    );
  }
  const asBet = (session: Session): boolean =>
    others(session).every(
      ({ dollars }) =>
        Math.abs(dollars - money / 100) <= (rules.racers.length + 1) * Math.max(1, rules.payout),
    );
  const isAccepted = (session: Session): boolean => racesIn(session) > 1 || !asBet(session);
  const accepted = named("bet").filter(isAccepted);
  const second = accepted.length === 0 && named("two bets").find(isAccepted);
  if (second)
    findings.push(
      finding(
        "bets",
        "input",
        'A second bad bet in a row is accepted. The test may be an "if" where it should be a "while".',
        others(second)[0]?.place ?? end(second),
      ),
    );
  for (const session of accepted) {
    findings.push(
      finding(
        "bets",
        "input",
        `A bet of ${session.answers[1]} is accepted from a player with ${formatMoney(money)}, and should be asked for again.`,
        others(session)[0]?.place ?? end(session),
      ),
    );
  }
  const broke = named("all").filter(
    (session) => !balancesIn(session).some(({ dollars }) => dollars > money / 100),
  );
  const refused = broke.find((session) => balancesIn(session).length > 0 && asBet(session));
  const goesOn = broke.find((session) => racesIn(session) > 1);
  if (refused)
    findings.push(
      finding(
        "bets",
        "input",
        `A bet of all ${formatMoney(money)} is refused, and should be accepted. The test may be ">=" where it should be ">".`,
        end(refused),
      ),
    );
  else if (goesOn)
    findings.push(
      finding(
        "ending",
        "ending",
        "Play goes on after all the money is lost. The game loop should also end when the money reaches 0.",
        end(goesOn),
      ),
    );
  const untested = [
    ...(canCount
      ? []
      : [
          "Whether a bet of 0 is refused, or play stops with the money: races could not be counted from the wording.",
        ]),
    ...(canCount && broke.length === 0
      ? ["Whether play stops with the money: every bet of everything was won."]
      : []),
  ];
  return { findings, untested };
}
