// A page for pupils, with the plan and the answers for the teacher. All are for the present rules.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Jobs } from "../../../check/jobs.ts";
import { describe } from "../../../formats/rules/rules.ts";
import type { Rules } from "../../../games/rules.ts";
import { accept, type Parsed } from "../../../input/parsed.ts";
import { chancesOf } from "../../../lab/comparison.ts";
import { isOneRoll } from "../../../lab/die-rolls.ts";
import { t, worded } from "../../../language/messages.ts";
import { fixed } from "../../../language/numbers.ts";
import { itemAt } from "../../../lists.ts";
import { FULL_BUDGET } from "../../../odds/distribution.ts";
import { percent } from "../../../wording/figures.ts";
import { moveChanceText } from "../../../wording/move-chance.ts";
import { type Row, Table } from "../../charts/frame.tsx";
import { usualMostSteps } from "../../lab/fair-steps.ts";
import { useCalculation, waiting } from "../../lab/workers.ts";
import { hasWebAddress } from "../../parts/copy.tsx";
import { Checkbox } from "../../parts/fields.tsx";
import { rich } from "../../parts/rich.tsx";
import { addressOf } from "../../parts/ticket.tsx";
import type { GameLink } from "../../route.ts";
import { STALLS } from "../../stalls.tsx";
import { lessonKey } from "../../visit/game-key.ts";
import { outcomeLabels } from "../labels.ts";
import { Blank } from "./blanks.tsx";
import { type Answers, exerciseFor, GAMES_OF_DICE, ROLLS_OF_A_DIE } from "./exercises.tsx";
import { hasPlan, PlanPage } from "./plan.tsx";
import { QrCode } from "./qr-code.tsx";

const RACES_EXPECTED = 30;

export function Worksheet({ link: { stall, rules } }: { link: GameLink }): JSX.Element {
  // The lab may be on the projector, so the answers are shown only when asked for.
  const [withAnswers, setWithAnswers] = useState(false);
  const [withPlan, setWithPlan] = useState(true);
  const answers = useCalculation(withAnswers ? lessonKey(rules) : undefined, (jobs) =>
    answersFor(rules, jobs),
  );
  const address = addressOf({ stall, rules, lab: true });
  return (
    <>
      <div class="controls">
        <PrintButton isReady={!withAnswers || answers !== undefined} />
        {hasPlan(rules) && (
          <Checkbox checked={withPlan} onChange={setWithPlan}>
            {t("With the lesson plan")}
          </Checkbox>
        )}
        <Checkbox checked={withAnswers} onChange={setWithAnswers}>
          {t("With the teacher's answers")}
        </Checkbox>
        <b role="status">
          {withAnswers && !answers && waiting()}
          {answers && !answers.ok && worded(answers.reason)}
        </b>
      </div>
      {hasWebAddress && (
        <details class="large-link">
          <summary>{t("Show this activity's link large")}</summary>
          <QrCode address={address} />
          <p>{address}</p>
        </details>
      )}
      {hasPlan(rules) && withPlan && <PlanPage />}
      <PupilsPage rules={rules} address={address} />
      {answers?.ok && <AnswersPage rules={rules} answers={answers.value} />}
    </>
  );
}

/** Pressed before the pages are ready, it prints as soon as they are. */
function PrintButton({ isReady }: { isReady: boolean }): JSX.Element {
  const [isAsked, setAsked] = useState(false);
  useEffect(() => {
    if (!isAsked || !isReady) return;
    setAsked(false);
    print();
  }, [isAsked, isReady]);
  return (
    <button type="button" class="main" onClick={() => setAsked(true)}>
      {t("Print")}
    </button>
  );
}

function PupilsPage({ rules, address }: { rules: Rules; address: string }): JSX.Element {
  const { prediction, howToPlay, board, tally, grid, questions } = exerciseFor(rules);
  return (
    <section class="paper" style={{ "--rows": rules.racers?.length ?? GAMES_OF_DICE }}>
      {hasWebAddress && <QrCode address={address} />}
      <h2>{worded(STALLS[rules.game].title)}</h2>
      <p>{rich("Name: {blank}", { blank: <Blank length={30} /> })}</p>
      <h3>{t("verb::Predict")}</h3>
      <p class="answer">{prediction}</p>
      <h3>{t("verb::Play")}</h3>
      <p>{howToPlay}</p>
      {board}
      <div class="side-by-side">
        <div class="tally">
          <h3>{t("verb::Tally")}</h3>
          {tally}
        </div>
        <div>
          {grid && <h3>{grid.title}</h3>}
          {grid?.blank}
        </div>
      </div>
      <h3>{t("verb::Think")}</h3>
      <ol>
        {questions.map(([question]) => (
          <li key={question} class="answer">
            {question}
          </li>
        ))}
      </ol>
    </section>
  );
}

async function answersFor(rules: Rules, jobs: Jobs): Promise<Parsed<Answers>> {
  const odds = await jobs.oddsOf(rules, FULL_BUDGET);
  if (!odds.ok) return odds;
  if (rules.game !== "snails" || isOneRoll(rules)) return accept({ odds: odds.value });
  const fair = await jobs.handicapOf(rules, usualMostSteps(rules), FULL_BUDGET);
  return accept({ odds: odds.value, fair });
}

function AnswersPage({ rules, answers }: { rules: Rules; answers: Answers }): JSX.Element {
  const { grid, questions } = exerciseFor(rules);
  return (
    <section class="paper">
      <h2>{t("The teacher's answers: {rules}", { rules: describe(rules) })}</h2>
      {rules.game !== "dice" && <Table rows={oddsRows(rules, answers)} />}
      {grid?.answered}
      <ol>
        {questions.map(([question, answer]) => (
          <li key={question}>
            {question} <b>{answer(answers)}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}

function oddsRows(rules: Rules, { odds, fair }: Answers): Row[] {
  const isDie = isOneRoll(rules);
  const trials = isDie ? ROLLS_OF_A_DIE : RACES_EXPECTED;
  const headings = [
    isDie ? t("die::Face") : t("Winner"),
    t("True odds (theoretical probability)"),
    isDie
      ? t("Expected in {trials} rolls", { trials })
      : t("Expected in {trials} races", { trials }),
    // Translators: a snail's chance of moving, and the number of boxes that makes the race fair.
    ...(fair ? [t("Moves on a turn"), t("Fair boxes")] : []),
  ];
  const rows = chancesOf(odds, "wins").map((win, outcome) => [
    itemAt(outcomeLabels(rules), outcome),
    percent(win, 1),
    fixed(trials * win, 1),
    ...(fair
      ? [
          moveChanceText(fair.rules, outcome),
          win > 0 ? itemAt(fair.racers, outcome).steps : t("boxes::any"),
        ]
      : []),
  ]);
  return [headings, ...rows];
}
