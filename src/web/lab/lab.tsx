// A lab: guess, run, reveal, watch, change the rules. The three games share all but one picture.

import type { JSX } from "preact";
import { describe, type Rules } from "../../games/rules.ts";
import { isSettled } from "../../lab/odds.ts";
import { FULL_BUDGET } from "../../odds/distribution.ts";
import { Targets } from "../dice/targets.tsx";
import { Ticket } from "../parts/ticket.tsx";
import { amend, type GameLink, hrefOf } from "../route.ts";
import { DicePicture } from "./dice-picture.tsx";
import { Editor } from "./editor.tsx";
import { GuessStep } from "./guess.tsx";
import { carryOver, lessonFor } from "./lesson.ts";
import { RacePicture } from "./race-picture.tsx";
import { LengthChart, SettlingChart, TallyChart } from "./results.tsx";
import { useRun } from "./run.ts";
import { SnailPicture } from "./snail-picture.tsx";
import { headline, RevealStep, RunStep } from "./steps.tsx";
import { Watching, WatchStep } from "./watch.tsx";
import { useCalculation } from "./workers.ts";

export function Lab({ link }: { link: GameLink }): JSX.Element {
  const { rules } = link;
  const run = useRun(link);
  const lesson = lessonFor(rules);
  const isRevealed = lesson.revealed.value;
  const calculated = useCalculation(isRevealed ? JSON.stringify(rules) : undefined, (jobs) =>
    jobs.oddsOf(rules, FULL_BUDGET),
  );
  if (link.watch)
    return <Watching key={hrefOf({ ...link, speed: undefined })} link={link} trial={link.watch} />;

  // Figures with much left unresolved would mislead on a chart, so only their warning is shown.
  const odds = calculated?.ok && isSettled(calculated.value) ? calculated.value : undefined;
  function changeRules(rules: Rules): void {
    carryOver(lesson, rules);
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
          {rules.game !== "dice" && <TallyChart lesson={lesson} run={run} odds={odds} />}
          <SettlingChart run={run} odds={odds} />
          <LengthChart run={run} odds={odds} />
          {isRevealed && rules.game === "race" && <RacePicture rules={rules} />}
          {odds?.game === "snails" && <SnailPicture link={link} odds={odds} />}
          {odds?.game === "dice" && <DicePicture odds={odds} />}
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
          {rules.game === "dice" ? (
            <Targets rules={rules} onChange={changeRules} />
          ) : (
            <Editor rules={rules} onRules={changeRules} />
          )}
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
