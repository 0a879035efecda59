// Which of a tally's parts are its counts. They are added up unasked only if something shows them to be alike.

import { type Reason, reason } from "../../input/parsed.ts";
import { itemAt, sum } from "../../lists.ts";
import { says, saysPlainly } from "../sheets/words.ts";
import { isNearly, matches, restates, totalOf } from "./arithmetic.ts";
import { areOneKind, isSerial, kindOf } from "./labels.ts";
import { namesGroups, namesOf, type Part, questionAbout, seriesOf } from "./parts.ts";
import type { Question } from "./reading.ts";
import type { Subject } from "./subject.ts";

export interface Counts {
  counts: Part[];
  questions: Question[];
}

/** A sum of fewer results than this may be matched by luck. */
export const BEYOND_LUCK = 12;

export function callsCounts(heading: string): boolean {
  return saysPlainly(heading, "count") && !says(heading, "turns");
}

export function callsTotal(heading: string): boolean {
  return saysPlainly(heading, "total", "everyone");
}

const headingsOf = (parts: readonly Part[]): string[] => parts.map(({ heading }) => heading);

/** `names` is the part with the racers' names. Its heading may say that the others are groups. */
export function chooseCounts(parts: Part[], names: Part, subject: Subject): Counts {
  const areGroups = namesGroups(names.heading) || saysPlainly(names.heading, "when");
  const called = parts.filter(
    ({ heading }) =>
      callsCounts(heading) && !callsTotal(heading) && (heading.length === 1 || !isSerial(heading)),
  );
  if (parts.length === 1) return alone(itemAt(parts, 0), areGroups, subject);
  if (called.length > 0 && !areGroups && !areOneKind(headingsOf(parts)))
    return asCalled(called, parts);
  const { counts, isProved, questions } = withoutTotals(parts);
  const found = ofGroups(counts, areGroups, isProved, names, subject);
  return { counts: found.counts, questions: [...questions, ...found.questions] };
}

function ofGroups(
  parts: Part[],
  areGroups: boolean,
  isProved: boolean,
  names: Part,
  subject: Subject,
): Counts {
  if (parts.length === 1) return alone(itemAt(parts, 0), areGroups, subject);
  if (isProved || areOneKind(headingsOf(parts))) return { counts: parts, questions: [] };
  return areGroups ? withoutStrangers(parts, names, subject) : unalike(parts);
}

function alone(part: Part, isGroup: boolean, subject: Subject): Counts {
  const doubt = doubtAboutAlone(part, isGroup, subject);
  return { counts: [part], questions: doubt ? [questionAbout([part], doubt)] : [] };
}

function doubtAboutAlone(part: Part, isGroup: boolean, { counted }: Subject): Reason | undefined {
  const { heading, filled } = part;
  const columns = namesOf([part]);
  if (filled.every((cell) => /^1+$/.test(cell)) && filled.some((cell) => cell.length > 2))
    return reason("ones", "The 1s in {columns} could be numbers, or tally marks.", { columns });
  const isKnown =
    isGroup ||
    callsCounts(heading) ||
    callsTotal(heading) ||
    (isSerial(heading) && heading.length > 1) ||
    (counted === "rolls" && saysPlainly(heading, "turns"));
  if (isKnown || (heading === "" && sum(seriesOf(part)) !== 100)) return undefined;
  return reason(
    "unknown-counts",
    "Nothing says that {columns} holds counts of what happened. It could be guesses or percentages.",
    { columns },
  );
}

/** One part that is called the count is read, unless another such part or a total disagrees with it. */
function asCalled(called: Part[], parts: Part[]): Counts {
  const first = itemAt(called, 0);
  const totals = parts.filter(
    ({ heading }) =>
      saysPlainly(heading, "total") && !says(heading, "everyone") && parts.length === 2,
  );
  const rivals = [...called, ...totals].filter(
    (part) => `${seriesOf(part)}` !== `${seriesOf(first)}`,
  );
  const twins = called.filter(({ heading }) => heading === first.heading);
  if (rivals.length === 0 && twins.length === 1) return { counts: [first], questions: [] };
  const all = [...new Set([...called, ...rivals])];
  const why = reason("several-counts", "More than one of these could be the counts: {columns}.", {
    columns: namesOf(all),
  });
  return { counts: twins, questions: [questionAbout(all, why)] };
}

function unalike(parts: Part[]): Counts {
  const why = reason(
    "unalike",
    "Nothing shows that {columns} are all groups' results. If one holds something else, such as guesses or expected counts, it must be left out.",
    { columns: namesOf(parts) },
  );
  return { counts: parts, questions: [questionAbout(parts, why)] };
}

function mayBeWorkedOut(parts: readonly Part[]): Question {
  const why = reason(
    "worked-out",
    "{columns} could be results, or could be worked out from the others.",
    { columns: namesOf(parts) },
  );
  return questionAbout(parts, why);
}

/** A total adds up all the others, or those since the last total. It proves that those are alike. */
function withoutTotals(parts: Part[]): Counts & { isProved: boolean } {
  const found: Counts & { isProved: boolean } = { counts: [], questions: [], isProved: false };
  const all = totalOf(parts.map(seriesOf));
  const none = all.map(() => 0);
  let [above, since] = [none, none];
  for (const part of parts) {
    const [series, isCalled] = [seriesOf(part), callsTotal(part.heading)];
    const others = all.map((total, at) => total - itemAt(series, at));
    const sums = [
      ...(found.counts.length > 1 ? [above] : []),
      ...(isCalled ? [since, others] : []),
    ];
    // "Group 3" beside "Group 1" and "Group 2" is a group, even if it happens to equal their sum.
    const isGroup =
      isSerial(part.heading) &&
      found.counts.some(({ heading }) => kindOf(heading) === kindOf(part.heading));
    const isSum = !isGroup && sums.some((total) => matches(series, total));
    if (isSum && !isCalled && part.heading !== "" && sum(series) < BEYOND_LUCK)
      found.questions.push(mayBeWorkedOut([part]));
    found.isProved = isSum;
    since = isSum || isCalled ? none : totalOf([since, series]);
    // One that is called a total and is not one is refused when the sheet is counted.
    if (isSum || isCalled) continue;
    found.counts.push(part);
    above = totalOf([above, series]);
  }
  return found.counts.length > 0 ? found : { ...found, counts: parts, isProved: false };
}

/** Among groups, one that is named unlike the rest or that looks worked out from them is asked about. */
function withoutStrangers(parts: Part[], names: Part, { chances, find }: Subject): Counts {
  const serial = parts.filter(({ heading }) => isSerial(heading));
  const last = itemAt(parts, parts.length - 1);
  const [series, others] = [seriesOf(last), parts.slice(0, -1).map(seriesOf)];
  const total = totalOf(others);
  const mean = total.map((count) => count / others.length);
  const expected = names.cells.map((name) => sum(series) * (chances[find(name)] ?? Number.NaN));
  const looksWorkedOut =
    sum(series) >= BEYOND_LUCK / 2 &&
    (matches(series, expected) ||
      restates(series, total) ||
      (others.length > 1 && (isNearly(series, total) || matches(series, mean))));
  const isMostlySerial = serial.length > 1 && serial.length >= parts.length / 2;
  const strangers = parts.filter(
    (part) =>
      !serial.includes(part) &&
      (isMostlySerial || part.heading === "" || (part === last && looksWorkedOut)),
  );
  const counts = parts.filter((part) => !strangers.includes(part));
  if (strangers.length === 0) return { counts, questions: [] };
  return { counts: counts.length > 0 ? counts : parts, questions: [mayBeWorkedOut(strangers)] };
}
