// The lab's panel for the class's own results.

import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { withDistinctNames } from "../../formats/entries/entries.ts";
import { firstFew } from "../../formats/grid/problems.ts";
import { describe } from "../../formats/rules.ts";
import { type Counted, pooled, writeTally } from "../../formats/tally/tally.ts";
import type { Rules } from "../../games/rules.ts";
import { comparisonOf, surpriseOf } from "../../lab/comparison.ts";
import type { Odds } from "../../lab/report.ts";
import { comparisonText } from "../../wording/class-report.ts";
import { downloadCsv } from "../download.ts";
import { Choices } from "../parts/fields.tsx";
import type { GameLink } from "../route.ts";
import { changeLesson, type Lesson } from "../visit.ts";
import { ClassesChart, GroupsChart } from "./charts.tsx";
import { EarlierResults, earlierTime, NewClass, Unsaved } from "./earlier.tsx";
import { GroupRows, Taps } from "./entry.tsx";
import { ClassResults, resultsOfGame } from "./results.ts";
import { Share } from "./share.tsx";
import { SheetImport } from "./sheet-import.tsx";

interface Props {
  link: GameLink;
  lesson: Lesson;
  /** Missing until they are revealed. */
  odds?: Odds;
  onRules: (rules: Rules) => void;
}

const COUNTABLE: { value: Counted; label: string }[] = [
  { value: "wins", label: "We counted winners" },
  { value: "rolls", label: "We counted rolls" },
];

export function OurResults({ link: { rules }, lesson, odds, onRules }: Props): JSX.Element {
  const { counted = "wins" } = lesson;
  const results = new ClassResults(rules, counted);
  const { groups } = results;
  const isEmpty = results.size === 0;
  const told = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (results.news.length > 0) told.current?.scrollIntoView({ block: "nearest" });
  }, [results.news.join()]);
  const judged = useMemo(() => {
    if (!odds || isEmpty) return undefined;
    const comparison = comparisonOf(groups, odds, counted);
    return (
      comparison.ok && {
        verdict: comparisonText(comparison.value),
        surprise: surpriseOf(pooled(groups), odds, counted),
      }
    );
  }, [results.all, odds, counted]);
  return (
    <div class="halves ours">
      <section class="card step compact">
        <h2 class="unseen">Our results</h2>
        <EarlierResults results={results} />
        {"payout" in rules && (
          <Choices
            legend="What was counted?"
            options={COUNTABLE}
            chosen={counted}
            onChoose={(counted) => changeLesson(rules.game, { counted })}
          />
        )}
        <Taps results={results} />
        <GroupRows results={results} />
        {isEmpty && <KeptElsewhere results={results} onRules={onRules} />}
        <div class="controls">
          <button
            type="button"
            onClick={() => results.enter({ kind: "typing", group: results.newGroup(), counts: {} })}
          >
            Add a group
          </button>
          <button
            type="button"
            aria-disabled={results.entries.length === 0}
            onClick={() => results.undo()}
          >
            Undo
          </button>
          {!isEmpty && (
            <button
              type="button"
              onClick={() =>
                downloadCsv("our-results.csv", [writeTally(rules, withDistinctNames(groups))])
              }
            >
              Save as CSV
            </button>
          )}
          {!isEmpty && earlierTime(results) === undefined && <NewClass results={results} />}
          {!isEmpty && <Share results={results} />}
        </div>
        <p role="status" class="lines news" ref={told}>
          {firstFew(results.news).join("\n")}
        </p>
        <Unsaved />
        <SheetImport key={counted} results={results} />
      </section>
      <div class="stack">
        <GroupsChart results={results} odds={odds} />
        {judged && <ClassesChart {...judged} />}
        <p role="status" class={judged ? "unseen" : "hint"}>
          {judged
            ? judged.verdict
            : odds
              ? "Enter some results, to see whether they are surprising."
              : "Reveal the true odds, to see whether your results are surprising."}
        </p>
        {!lesson.revealed && (
          <button
            type="button"
            class="main"
            onClick={() => changeLesson(rules.game, { revealed: true })}
          >
            Reveal
          </button>
        )}
      </div>
    </div>
  );
}

/** Results belong to their rules, so a change of rules would otherwise seem to lose them. */
function KeptElsewhere({
  results,
  onRules,
}: { results: ClassResults } & Pick<Props, "onRules">): JSX.Element {
  const others = resultsOfGame(results.rules.game).filter(
    ({ counted, size }) => counted === results.counted && size > 0,
  );
  return (
    <>
      {others.map(({ rules, key }) => (
        <p key={key} class="hint">
          Your results for {describe(rules)} are kept.{" "}
          <button type="button" class="plain" onClick={() => onRules(rules)}>
            Go back to those rules
          </button>
        </p>
      ))}
    </>
  );
}
