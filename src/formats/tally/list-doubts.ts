// Why a grid that could be a list of games may be something else.

import { type Reason, reason } from "../../input/parsed.ts";
import { countBy, itemAt } from "../../lists.ts";
import { unaccented } from "../grid/spelling.ts";
import { says, wordsFor } from "../grid/words.ts";
import { isFace, isWhole, isWord } from "./cells.ts";
import { areAlike, areNames, thatHold, underCaption } from "./doubts.ts";
import { type Column, isSummary, kindOf, type Line, mostly, nameOf } from "./lines.ts";
import { isHeaded, type List } from "./list-columns.ts";
import type { Subject } from "./subject.ts";

const RANGE = new RegExp(`^\\d+ ?(-|–|${wordsFor("upTo")}) ?\\d+$`);

export function doubtsAboutList(list: List, lines: Line[], subject: Subject): Reason[] {
  return [
    ...list.doubts,
    ...doubtsAboutNumbers(list, subject),
    ...doubtsAboutLabels(list, lines, subject),
    ...doubtsAboutResults(list, subject),
  ];
}

/** Signs that the numbers beside the results are the counts of a tally. */
function doubtsAboutNumbers(list: List, { find, outcomes }: Subject): Reason[] {
  const { filled, results, sign, others, labels, numbers, unexplained, strays } = list;
  const { isAboutGames, isOnce, hasCounts } = list;
  const isLengths = outcomes.length === 0;
  const doubts: Reason[] = [];
  const isSettled = sign !== "none" && (isLengths || !isOnce);
  if (strays[0] && !isSettled)
    doubts.push(
      reason("stray-numbers", "Nothing explains the numbers in {column}.", {
        column: nameOf(strays[0]),
      }),
    );
  if (
    !isLengths &&
    isOnce &&
    !isAboutGames &&
    labels.some((each) => !each.heading && each.at > itemAt(results, 0).at)
  )
    doubts.push(
      reason("tally-not-whole", "If this is a tally, each count must be a whole number."),
    );
  const cells = results.flatMap((each) => each.filled);
  // A tally for each group names every racer as often as the next, which games seldom do.
  const isRoster =
    !isLengths && cells.length > 2 && new Set(countBy(cells.map(find)).values()).size === 1;
  if (
    unexplained.length > 0 &&
    (isRoster || (sign === "words" && !isAboutGames)) &&
    sign !== "dice"
  )
    doubts.push(
      reason("numbers-beside-names", "The numbers beside these names may be their counts."),
    );
  // Among many lines of small numbers, some three will look like two dice and their sum.
  if (sign !== "winner" && numbers.length > filled.length - others.length)
    doubts.push(reason("mostly-unexplained", "Most of the numbers are not explained."));
  if (hasCounts && !isAboutGames)
    doubts.push(
      reason("headed-as-counts", "A column is headed as counts, so this may be a tally."),
    );
  return doubts;
}

function doubtsAboutLabels(list: List, lines: Line[], subject: Subject): Reason[] {
  const { body, results, sign, labels, numbers, isAboutGames, isOnce } = list;
  const isLengths = subject.outcomes.length === 0;
  const doubts: Reason[] = [];
  const kinds = new Set(results.map(({ heading }) => heading && kindOf(heading)));
  const summaries = lines.filter((line) => isSummary(line, subject)).length;
  if (isLengths && labels.length > 0 && summaries > 1 && summaries >= body.length)
    doubts.push(
      reason("mostly-statistics", "Many of these rows are statistics, so the others may be too."),
    );
  if (sign !== "winner" && numbers.some(({ heading }) => heading && kinds.has(kindOf(heading))))
    doubts.push(
      reason(
        "kin-are-counts",
        "Some columns of this kind hold numbers that are no results, so all may be counts.",
      ),
    );
  if (!isHeaded(sign) && results.some(({ heading }) => heading.endsWith("?")))
    doubts.push(
      reason(
        "unknown-question",
        "This question is not one that we know. Its answers could be guesses.",
      ),
    );
  // A heading that forbids a column must not be got round by reading the sheet the other way.
  const captions = body
    .filter((line) => results.some(({ at }) => subject.find(itemAt(line, at)) >= 0))
    .map(([label = ""]) => label);
  if (captions.every((label) => says(label, "guess", "loser")))
    doubts.push(...captions.map(underCaption));
  if (!isLengths && isOnce && !isAboutGames && sign !== "winner" && labels.length > 0)
    doubts.push(
      reason(
        "list-of-racers",
        "No name comes twice, so this may be a list of the racers and not of games.",
      ),
    );
  if (isMixed(list, subject))
    doubts.push(reason("several-results", "More than one column could hold the results."));
  return doubts;
}

/** Columns that name outcomes in words, although the headings chose others. */
export function rivalsOf({ sign, inWords, results }: List): Column[] {
  return sign === "heading" ? inWords.filter((each) => !results.includes(each)) : [];
}

/** Whether the columns that may be results are of different kinds. */
export function isMixed(list: List, { outcomes }: Subject): boolean {
  const headings = list.results.map(({ heading }) => heading);
  const mayBeNames = outcomes.length === 0 && !isHeaded(list.sign);
  return (
    rivalsOf(list).length > 0 ||
    new Set(headings.map(Boolean)).size > 1 ||
    !(areAlike(headings) || (mayBeNames && areNames(headings, list.group ? 4 : 3)))
  );
}

/** Numbers beside a short list of different names are more often counts for names that match nobody. */
export function isBesideNames(list: List, { outcomes }: Subject): boolean {
  const { body, results, sign, labels, isAboutGames } = list;
  return (
    outcomes.length > 0 &&
    sign === "none" &&
    !isAboutGames &&
    results.length === 1 &&
    body.length <= outcomes.length &&
    labels.some((each) => new Set(each.filled).size === body.length)
  );
}

function doubtsAboutResults(list: List, subject: Subject): Reason[] {
  const { results, games, others } = list;
  const { rules, outcomes } = subject;
  const hasTwoDice = rules.game === "snails" && rules.dice !== undefined && rules.dice !== "one";
  const arePairs = results.length > 1 && results.every(({ filled }) => filled.every(isFace));
  const isDie = ({ heading }: Column): boolean =>
    says(heading, "die", "result") && !says(heading, "winner");
  const areDice =
    arePairs &&
    (outcomes.length === 0 || (hasTwoDice && (results.length === 2 || results.every(isDie))));
  const isOrder =
    results.length > 2 &&
    results.length === outcomes.length &&
    itemAt(results, 0).cells.every(
      (_, line) => new Set(results.map(({ cells }) => cells[line])).size === results.length,
    );
  const breaksOff =
    games.some(({ filled }) => mostly(filled, isWhole) && filled.some(isWord)) &&
    outcomes.length > 0;
  const areRanges =
    outcomes.length === 0 &&
    others.some(({ filled }) => mostly(filled, (cell) => RANGE.test(unaccented(cell))));
  return thatHold([
    [
      areDice,
      // Translators: "result" must be a heading that sheets are read by.
      reason(
        "single-dice",
        'These may be single dice. Add a column headed "result", with what each roll came to.',
      ),
    ],
    [
      isOrder,
      reason(
        "finishing-order",
        "Each row names every racer once, so these may be the order of finishing.",
      ),
    ],
    [
      breaksOff,
      reason(
        "numbering-breaks",
        "The numbering of the games breaks off, so some rows may not be games.",
      ),
    ],
    [
      areRanges,
      reason("ranges", "These rows are ranges. Give the number of rolls that each game took."),
    ],
    [
      isBesideNames(list, subject),
      reason(
        "winners-or-counts",
        "These numbers could be winners, or counts for names that match nobody.",
      ),
    ],
  ]);
}
