// Reads a session of Snail Races: how the balance went, and how many races and menus there were.

import { winnings } from "../../games/snails/rules.ts";
import { fixed } from "../../language/numbers.ts";
import { appendTo, countBy, itemAt, sum } from "../../lists.ts";
import { numbersIn, shapeOf } from "../output/lines.ts";
import { plainLines, wordsIn } from "../output/plain-lines.ts";
import type { Output, Passage } from "../verdict.ts";
import { ORDINARY, type Purse, ROUNDS, roundsOf, type Session } from "./scripts.ts";

interface Change {
  dollars: number;
  passage: Passage;
}

export interface Played extends Session {
  /** Each balance that differs from the one before. */
  changes: Change[];
  /** Undefined where the wording gives no way to count them. */
  races?: number;
  menus?: number;
}

export interface SnailReading {
  played: Played[];
  /** The money that the program really starts with, and where it says so if that is wrong. */
  start: number;
  wrongStart?: Passage;
  /** Whether the balance is ever seen to fall. */
  lossesShow: boolean;
}

/** In dollars, as all amounts are here. */
export function gainOn(bet: number, { rules }: Purse): number {
  return winnings(Math.round(100 * bet), rules.payout) / 100;
}

/** With just the digits that it has, as a program would print it, and the language's decimal mark. */
export function amountText(amount: number): string {
  return `${amount}`.replace(".", fixed(0, 1).charAt(1));
}

export function readSessions(sessions: readonly Session[], purse: Purse): SnailReading {
  const ordinary = sessions.filter(({ name }) => name === ORDINARY);
  const slots = balanceSlots(ordinary, purse);
  const balancesIn = ({ output }: Session): Amount[] =>
    amountsIn(output).filter(({ slot }) => slots.has(slot));
  // A player who leaves at once has only ever had the starting money.
  const left = sessions.find(({ name }) => name === "leave");
  const shown = left ? balancesIn(left) : [];
  const wrong = shown.some(({ dollars }) => dollars === purse.money / 100) ? undefined : shown[0];
  const start = wrong?.dollars ?? purse.money / 100;
  const count = counters(sessions, purse);
  const played = sessions.map((session) => ({
    ...session,
    ...count(session),
    changes: changesIn(session.output, balancesIn(session), start),
  }));
  return {
    played,
    start,
    wrongStart: left && wrong && { output: left.output, first: wrong.line, last: wrong.line },
    lossesShow: played.some(
      ({ name, changes }) => name === ORDINARY && changes.some(({ dollars }) => dollars < start),
    ),
  };
}

/** A number is known by its slot, which is the text on each side of it. */
interface Amount {
  slot: string;
  dollars: number;
  line: number;
}

const SLOT_WIDTH = 12;

function amountsIn({ text }: Output): Amount[] {
  return [...plainLines(text)].flatMap((line) => {
    const plain = line.text
      .replace(/(\d),(?=\d{3})/g, "$1")
      .replace(/(\d),(\d\d?)\b/g, "$1.$2")
      .replace(/-(\p{Sc})/gu, "$1 -");
    const pieces = plain.split(/-?\d+(?:\.\d+)?/).map(shapeOf);
    return numbersIn(plain).map(({ value }, at) => ({
      slot: `${pieces[at]?.slice(-SLOT_WIDTH)}#${pieces[at + 1]?.slice(0, SLOT_WIDTH)}`,
      dollars: value,
      line: line.number,
    }));
  });
}

/** A balance changes, and begins near the starting money. Bets, prizes and positions begin small. */
function balanceSlots(ordinary: readonly Session[], purse: Purse): Set<string> {
  const start = purse.money / 100;
  const bets = roundsOf(purse).map(({ bet }) => bet);
  const stakes = new Set(
    bets.flatMap((bet) => [bet, gainOn(bet, purse), bet + gainOn(bet, purse)]),
  );
  const firsts = new Map<string, number[]>();
  const varies = new Set<string>();
  for (const { output } of ordinary) {
    const seen = new Set<string>();
    for (const { slot, dollars } of amountsIn(output)) {
      if (!seen.has(slot)) appendTo(firsts, slot, dollars);
      seen.add(slot);
      if (dollars !== firsts.get(slot)?.[0] && !stakes.has(Math.abs(dollars))) varies.add(slot);
    }
  }
  const isLarge = (dollars: number): boolean => dollars > 4 * Math.max(...bets);
  const isNear = (dollars: number): boolean =>
    isLarge(dollars) && Math.abs(dollars - start) <= Math.max(start / 4, ...stakes);
  const isBalance = (all: readonly number[]): boolean =>
    all.filter(isNear).length > all.length / 2 ||
    (new Set(all).size === 1 &&
      (all[0] === start || (all.length === ordinary.length && isLarge(itemAt(all, 0)))));
  return new Set([...varies].filter((slot) => isBalance(firsts.get(slot) ?? [])));
}

function changesIn(output: Output, balances: readonly Amount[], start: number): Change[] {
  return balances.flatMap(({ dollars, line }, at) => {
    const before = balances[at - 1] ?? { dollars: start, line: 1 };
    return dollars === before.dollars
      ? []
      : [{ dollars, passage: { output, first: before.line, last: line } }];
  });
}

/** Words that come once in every race, and never without one, count the races. Others count the menus. */
function counters(
  sessions: readonly Session[],
  purse: Purse,
): (session: Session) => Pick<Played, "races" | "menus"> {
  const wordsOf = ({ output }: Session): Map<string, number> =>
    countBy(
      [...plainLines(output.text)].flatMap(({ text }) => [
        ...new Set(wordsIn(text.replace(/\d/g, " "))),
      ]),
    );
  const named = (name: string): Map<string, number>[] =>
    sessions.filter((session) => session.name === name && session.output.isWhole).map(wordsOf);
  const [left] = named("leave");
  const [watched] = named("watch");
  const ordinary = named(ORDINARY);
  if (!left || !watched || ordinary.length === 0) return () => ({});
  // A small purse may run out before the last round.
  const lasts = sum(roundsOf(purse).map(({ bet }) => bet)) < purse.money / 100;
  const isEveryRace = (word: string): boolean =>
    ordinary.every((each) => {
      const times = each.get(word) ?? 0;
      return times === ROUNDS + 1 || (!lasts && times > 0 && times <= ROUNDS);
    });
  const once = [...watched.keys()].filter((word) => watched.get(word) === 1 && !left.has(word));
  const raceWords = once.filter(isEveryRace);
  const menuWords = [...left.keys()].filter(
    (word) => left.get(word) === 1 && watched.get(word) === 2,
  );
  return (session) => {
    const words = wordsOf(session);
    const counts = (some: readonly string[]): number[] =>
      some.map((word) => words.get(word) ?? 0).sort((a, b) => a - b);
    // A word may also be in an error or a farewell, so take the lowest or the median count.
    return {
      races: counts(raceWords)[0],
      menus: counts(menuWords)[Math.floor(menuWords.length / 2)],
    };
  };
}
