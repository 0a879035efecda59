// The lab's panel for the class's own results.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { describe } from "../../formats/rules.ts";
import { type Counted, pooled, sizeOf, writeTally } from "../../formats/tally/tally.ts";
import type { Rules } from "../../games/rules.ts";
import { comparisonOf, surpriseOf } from "../../lab/comparison.ts";
import type { Odds } from "../../lab/report.ts";
import { comparisonText } from "../../wording/class-report.ts";
import { downloadCsv } from "../download.ts";
import { CopyButtons } from "../parts/copy.tsx";
import { Choices } from "../parts/fields.tsx";
import { addressOf } from "../parts/ticket.tsx";
import type { GameLink } from "../route.ts";
import { changeLesson, type Lesson } from "../visit.ts";
import { ClassesChart, GroupsChart } from "./charts.tsx";
import { GroupRows, Taps } from "./entry.tsx";
import { ClassResults, resultsKey, rulesWithResults } from "./results.ts";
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

export function OurResults({ link: { rules, stall }, lesson, odds, onRules }: Props): JSX.Element {
  const { counted = "wins" } = lesson;
  const results = new ClassResults(rules, counted);
  const { groups } = results;
  const isEmpty = sizeOf(pooled(groups)) === 0;
  const judged = useMemo(() => {
    if (!odds || isEmpty) return undefined;
    const comparison = comparisonOf(groups, odds, counted);
    return (
      comparison.ok && {
        verdict: comparisonText(comparison.value),
        surprise: surpriseOf(pooled(groups), odds, counted),
      }
    );
  }, [groups, odds, counted]);
  return (
    <div class="halves ours">
      <section class="card step compact">
        <h2 class="unseen">Our results</h2>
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
          <button type="button" onClick={() => results.put(results.newGroup())}>
            Add a group
          </button>
          <button
            type="button"
            aria-disabled={results.earlier.length === 0}
            onClick={() => results.undo()}
          >
            Undo
          </button>
          {!isEmpty && (
            <button
              type="button"
              onClick={() => downloadCsv("our-results.csv", [writeTally(rules, groups)])}
            >
              Save as CSV
            </button>
          )}
          {!isEmpty && (
            <CopyButtons
              offers={{
                "Share these results": addressOf({
                  stall,
                  rules,
                  lab: true,
                  results: { counted, groups },
                }),
              }}
            />
          )}
        </div>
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
  const own = resultsKey(results.rules, results.counted);
  const others = rulesWithResults(results.rules.game).filter(
    ({ rules, counted }) => counted === results.counted && resultsKey(rules, counted) !== own,
  );
  return (
    <>
      {others.map(({ rules }) => (
        <p key={resultsKey(rules, results.counted)} class="hint">
          Your results for {describe(rules)} are kept.{" "}
          <button type="button" class="plain" onClick={() => onRules(rules)}>
            Go back to those rules
          </button>
        </p>
      ))}
    </>
  );
}
