// The lab's panel for the class's own results.

import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { withDistinctNames } from "../../formats/classes/entries.ts";
import { markOf } from "../../formats/classes/origins.ts";
import { type Counted, pooled } from "../../formats/results/tally.ts";
import { writeTally } from "../../formats/results/write.ts";
import { describe } from "../../formats/rules/rules.ts";
import { firstFew } from "../../formats/sheets/rows.ts";
import type { Rules } from "../../games/rules.ts";
import { comparisonOf, surpriseOf } from "../../lab/comparison.ts";
import type { Odds } from "../../lab/report.ts";
import { type Message, msg, t, worded } from "../../language/messages.ts";
import { comparisonText } from "../../wording/class-report.ts";
import { changeLesson } from "../lab/lesson.ts";
import { downloadCsv } from "../parts/download.ts";
import { Choices } from "../parts/fields.tsx";
import { useFocusRescue } from "../parts/focus.ts";
import { type GameLink, hrefOf } from "../route.ts";
import type { Lesson } from "../visit/lessons.ts";
import { ClassesChart, GroupsChart } from "./charts.tsx";
import { ClassList } from "./class-list.tsx";
import { openClassId } from "./classes.ts";
import { GroupRows } from "./group-rows.tsx";
import { groupLabel } from "./labels.ts";
import { LinkQuestion } from "./questions.tsx";
import { ClassResults, resultsKey, resultsOfClass } from "./results.ts";
import { OurSettling } from "./settling.tsx";
import { Share } from "./share.tsx";
import { SheetImport } from "./sheets/sheet-import.tsx";
import { Taps } from "./taps.tsx";
import { UndoAndRedo } from "./undo.tsx";
import { Unsaved } from "./unsaved.tsx";

interface Props {
  link: GameLink;
  lesson: Lesson;
  /** Missing until they are revealed. */
  odds?: Odds;
  onRules: (rules: Rules) => void;
}

const COUNTABLE: { value: Counted; label: Message }[] = [
  { value: "wins", label: msg("We counted winners") },
  { value: "rolls", label: msg("We counted rolls") },
];

/** What the class last counted under these rules. With one die, it begins by counting rolls. */
function usuallyCounted(rules: Rules): Counted {
  const last = resultsOfClass(openClassId()).findLast(
    ({ key, counted, changed }) => key === resultsKey(rules, counted) && changed > 0,
  );
  return last?.counted ?? (rules.game === "snails" && rules.dice === "one" ? "rolls" : "wins");
}

/** The file has the class's name, less whatever a file's name cannot hold. */
function save({ rules, groups, owner }: ClassResults): void {
  const words = ["our-results", ...(owner.name.slice(0, 60).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [])];
  downloadCsv(`${words.join("-")}.csv`, [
    writeTally(rules, withDistinctNames(groups), markOf(owner)),
  ]);
}

export function OurResults({ link, lesson, odds, onRules }: Props): JSX.Element {
  const { rules } = link;
  const { counted = usuallyCounted(rules) } = lesson;
  const results = new ClassResults(rules, counted);
  const { groups } = results;
  const isEmpty = results.size === 0;
  const told = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (results.news.length > 0) told.current?.scrollIntoView({ block: "nearest" });
  }, [results.news]);
  const judged = useMemo(() => {
    if (!odds || isEmpty) return undefined;
    const comparison = comparisonOf(groups, odds, counted);
    if (!comparison.ok) return undefined;
    return { comparison: comparison.value, surprise: surpriseOf(pooled(groups), odds, counted) };
  }, [results.all, odds, counted]);
  const heading = useFocusRescue<HTMLHeadingElement>(lesson.revealed);
  function show(other: ClassResults): void {
    if (resultsKey(rules, other.counted) !== other.key) onRules(other.rules);
    changeLesson(rules.game, { counted: other.counted });
  }
  function addGroup(): void {
    const group = results.newGroup();
    results.enter({ kind: "typing", group, counts: {} });
    results.tell([t("{group} has been added.", { group: groupLabel(group) })]);
  }
  return (
    <div class="halves ours">
      <section class="card step compact">
        <h2 class="unseen">{t("Our results")}</h2>
        <ClassList results={results} onShow={show} />
        <LinkQuestion results={results} />
        {rules.game === "snails" && rules.dice && (
          <a class="button main" href={hrefOf({ stall: "snails", rules, real: true })}>
            {t("Play with real dice")}
          </a>
        )}
        {rules.game === "snails" && (
          <Choices
            legend={t("What was counted?")}
            options={COUNTABLE.map(({ value, label }) => ({ value, label: worded(label) }))}
            chosen={counted}
            onChoose={(counted) => changeLesson(rules.game, { counted })}
          />
        )}
        <Taps key={`${results.classId} ${results.key}`} results={results} />
        <GroupRows key={results.classId} results={results} />
        {isEmpty && <KeptElsewhere results={results} onRules={onRules} />}
        <div class="controls">
          <button type="button" onClick={addGroup}>
            {t("Add a group")}
          </button>
          <UndoAndRedo results={results} />
          {!isEmpty && (
            <button type="button" onClick={() => save(results)}>
              {t("Save as CSV")}
            </button>
          )}
          {!isEmpty && <Share results={results} />}
        </div>
        <p role="status" class="lines news" ref={told}>
          {firstFew(results.news).join("\n")}
        </p>
        <Unsaved />
        <SheetImport key={counted} results={results} />
      </section>
      <div class="stack pooled">
        <h2 class="unseen" tabIndex={-1} ref={heading}>
          {t("The class's chart")}
        </h2>
        <GroupsChart results={results} odds={odds} comparison={judged?.comparison} />
        <p class={judged ? "verdict-line" : "hint"}>
          {judged
            ? comparisonText(judged.comparison)
            : odds
              ? t("Enter some results, to see whether they are surprising.")
              : t("Reveal the true odds, to see whether your results are surprising.")}
        </p>
        {/* The full verdict changes with every tap. This is spoken only when the answer does. */}
        <p role="status" class="unseen">
          {judged &&
            (judged.comparison.surprising
              ? t("Our results are surprising.")
              : t("Our results are not surprising."))}
        </p>
        {!lesson.revealed && (
          <button
            type="button"
            class="main"
            onClick={() => changeLesson(rules.game, { revealed: true })}
          >
            {t("Reveal")}
          </button>
        )}
      </div>
      <OurSettling key={results.key} results={results} odds={odds} />
      {judged && <ClassesChart surprise={judged.surprise} />}
    </div>
  );
}

/** Results belong to their rules, so a change of rules would otherwise seem to lose them. */
function KeptElsewhere({
  results,
  onRules,
}: { results: ClassResults } & Pick<Props, "onRules">): JSX.Element {
  const others = resultsOfClass(results.classId).filter(
    ({ rules, counted, size }) =>
      rules.game === results.rules.game && counted === results.counted && size > 0,
  );
  return (
    <>
      {others.map(({ rules, key }) => (
        <p key={key} class="hint">
          {t("Your results for {rules} are kept.", { rules: describe(rules) })}{" "}
          <button type="button" class="plain" onClick={() => onRules(rules)}>
            {t("Go back to those rules")}
          </button>
        </p>
      ))}
    </>
  );
}
