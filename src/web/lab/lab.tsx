// A lab: guess, run, reveal, watch, change the rules. The three games share all but one picture.

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { describe } from "../../formats/rules/rules.ts";
import type { Rules } from "../../games/rules.ts";
import { isOneRoll } from "../../lab/die-rolls.ts";
import { t, worded } from "../../language/messages.ts";
import { FULL_BUDGET, isSettled } from "../../odds/distribution.ts";
import { OurResults } from "../class/our-results.tsx";
import { hasPlan } from "../class/worksheet/plan.tsx";
import { Worksheet } from "../class/worksheet/worksheet.tsx";
import { Choices } from "../parts/fields.tsx";
import { rich } from "../parts/rich.tsx";
import { Ticket } from "../parts/ticket.tsx";
import { amend, type GameLink, hrefBackTo } from "../route.ts";
import { gameKey, lessonKey } from "../visit/game-key.ts";
import type { Lesson } from "../visit/lessons.ts";
import { visit } from "../visit/visit.ts";
import { GuessStep } from "./guess.tsx";
import { changeLesson } from "./lesson.ts";
import { openPanel, PANEL_TITLES, type Panel } from "./panels.ts";
import { LAB_PARTS } from "./parts.tsx";
import { LengthChart, TallyChart, TrialsSettling } from "./results.tsx";
import type { Run } from "./run.ts";
import { RevealStep, RunStep } from "./steps.tsx";
import { Watching, WatchStep } from "./watch.tsx";
import { useCalculation } from "./workers.ts";

export function Lab({ link }: { link: GameLink }): JSX.Element | null {
  const lesson = visit.lessons.value[link.rules.game];
  const run = visit.runs.value[link.rules.game]?.run;
  return lesson && run ? <Steps link={link} lesson={lesson} run={run} /> : null;
}

function Steps({ link, lesson, run }: { link: GameLink; lesson: Lesson; run: Run }): JSX.Element {
  const { rules, trials = 0 } = link;
  const parts = LAB_PARTS[rules.game];
  // The link says how many trials there should be, and the run catches up with it.
  useLayoutEffect(() => run.runUntil(trials), [run, trials]);
  const isRevealed = lesson.revealed;
  const calculated = useCalculation(isRevealed ? lesson.key : undefined, async (jobs) =>
    jobs.oddsOf(rules, FULL_BUDGET),
  );
  if (link.watch) return <Watching key={gameKey(link)} link={link} trial={link.watch} />;

  // Figures with much left unresolved would mislead on a chart, so only their warning is shown.
  const odds = calculated?.ok && isSettled(calculated.value) ? calculated.value : undefined;
  function changeRules(rules: Rules): void {
    // Editing the rules is part of the same lesson.
    changeLesson(rules.game, { key: lessonKey(rules) });
    amend({ ...link, rules, trials: undefined });
  }
  function returnTo(rules: Rules): void {
    changeLesson(rules.game, { draft: undefined });
    changeRules(rules);
  }
  const play = hrefBackTo({ ...link, lab: false });
  const running = <RunStep link={link} run={run} />;
  const reveal = <RevealStep lesson={lesson} link={link} run={run} odds={calculated} />;
  const lengths = <LengthChart run={run} odds={odds} />;
  const outcome = rules.racers ? <TallyChart lesson={lesson} run={run} odds={odds} /> : lengths;
  const question = isRevealed ? undefined : parts.question?.(rules);
  const opening = parts.opening?.(rules);
  const hasNothingToChart = trials === 0 && !isRevealed;
  const charts = (
    <div class="halves">
      {outcome}
      <TrialsSettling lesson={lesson} run={run} odds={odds} />
    </div>
  );
  const panels: Partial<Record<Panel, JSX.Element>> = {
    run: (
      <>
        {opening?.rule}
        <div class="stack thirds">
          <GuessStep rules={rules} lesson={lesson} />
          {running}
          {reveal}
        </div>
        {opening && hasNothingToChart ? opening.picture : charts}
      </>
    ),
    results: <OurResults link={link} lesson={lesson} odds={odds} onRules={returnTo} />,
    watch: (
      <div class="halves">
        <div class="stack">
          {running}
          <WatchStep link={link} run={run} />
        </div>
        {lengths}
      </div>
    ),
    ...Object.fromEntries(
      Object.entries(parts.explanations(odds, link)).map(([panel, pictures]) => [
        panel,
        <>
          {reveal}
          <div class="halves">{isRevealed ? pictures : question}</div>
        </>,
      ]),
    ),
    rules: (
      <div class="halves editing" data-game={rules.game}>
        <section class="card step compact" id="editor">
          <h2 class="unseen">{worded(PANEL_TITLES.rules)}</h2>
          {parts.editor({ rules, lesson, odds, onRules: changeRules })}
          {parts.experiment?.(link)}
        </section>
        <div class="stack">
          {reveal}
          {question}
          {running}
          {outcome}
        </div>
      </div>
    ),
    worksheet: <Worksheet link={link} />,
  };
  // A single roll has no length to chart, and nothing to watch.
  if (isOneRoll(rules)) delete panels.watch;
  const offered = Object.keys(panels) as Panel[];
  const open = openPanel(lesson.panel, offered);
  return (
    <>
      <p class="rules-in-use">{rich("Rules: {rules}", { rules: <b>{describe(rules)}</b> })}</p>
      <a class="button" href={play}>
        {t("Play the game")}
      </a>
      {hasPlan(rules) && (
        <button
          type="button"
          class="button"
          onClick={() => changeLesson(rules.game, { panel: "worksheet" })}
        >
          {t("Lesson plan")}
        </button>
      )}
      <div class="stack lab">
        <Choices
          legend={t("Parts of the lab")}
          options={offered.map((value) => ({ value, label: <b>{worded(PANEL_TITLES[value])}</b> }))}
          chosen={open}
          onChoose={(panel) => changeLesson(rules.game, { panel })}
        />
        <div class="stack" key={open}>
          {panels[open]}
        </div>
      </div>
      <Ticket link={link} />
    </>
  );
}
