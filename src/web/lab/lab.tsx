// A lab: guess, run, reveal, watch, change the rules. The three games share all but one picture.

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { describe } from "../../formats/rules.ts";
import type { Rules } from "../../games/rules.ts";
import { FULL_BUDGET, isSettled } from "../../odds/distribution.ts";
import { Ticket } from "../parts/ticket.tsx";
import { amend, type GameLink, hrefOf } from "../route.ts";
import { changeLesson, gameKey, type Lesson, lessonKey, visit } from "../visit.ts";
import { GuessStep } from "./guess.tsx";
import { LAB_PARTS } from "./parts.tsx";
import { LengthChart, SettlingChart, TallyChart } from "./results.tsx";
import type { Run } from "./run.ts";
import { headline, RevealStep, RunStep } from "./steps.tsx";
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
  const play = hrefOf({ ...link, lab: false });
  return (
    <>
      <a class="button" href={play}>
        Play the game
      </a>
      <div class="stack lab">
        <p>
          Rules: <b>{describe(rules)}</b>.{" "}
          <button type="button" class="plain" onClick={showEditor}>
            Change them
          </button>
        </p>
        <div class="thirds">
          <GuessStep rules={rules} lesson={lesson} />
          <RunStep link={link} run={run} />
          <RevealStep lesson={lesson} link={link} run={run} odds={calculated} />
        </div>
        <div class="halves">
          {rules.racers && <TallyChart lesson={lesson} run={run} odds={odds} />}
          <SettlingChart run={run} odds={odds} />
          <LengthChart run={run} odds={odds} />
          {isRevealed && parts.explanation(odds, link)}
        </div>
        <WatchStep link={link} run={run} />
        <section class="card step" id="editor" tabIndex={-1}>
          <h2>Change the rules</h2>
          <p class="hint">Any change starts the trials again.</p>
          {isRevealed && (
            <p class="following">
              <b>{headline(calculated)}</b>
            </p>
          )}
          {parts.editor({ rules, lesson, onRules: changeRules })}
          <p>
            <a class="button gold" href={play}>
              Play by these rules
            </a>
          </p>
        </section>
      </div>
      <Ticket link={link} />
    </>
  );
}

function showEditor(): void {
  const editor = document.getElementById("editor");
  editor?.scrollIntoView();
  editor?.focus();
}
