// A page for pupils, and one of answers for the teacher. Both are for the present rules.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { describe } from "../../../formats/rules/rules.ts";
import type { Rules } from "../../../games/rules.ts";
import { chancesOf } from "../../../lab/comparison.ts";
import { isOneRoll } from "../../../lab/die-rolls.ts";
import type { Odds } from "../../../lab/report.ts";
import { t, worded } from "../../../language/messages.ts";
import { fixed } from "../../../language/numbers.ts";
import { itemAt } from "../../../lists.ts";
import { FULL_BUDGET } from "../../../odds/distribution.ts";
import type { Handicap } from "../../../odds/handicap.ts";
import { percent } from "../../../wording/figures.ts";
import { type Row, Table } from "../../charts/frame.tsx";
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
import { exerciseFor, GAMES_OF_DICE, ROLLS_OF_A_DIE } from "./exercises.tsx";
import { QrCode } from "./qr-code.tsx";

const RACES_EXPECTED = 30;

export function Worksheet({ link: { stall, rules } }: { link: GameLink }): JSX.Element {
  // The lab may be on the projector, so the answers are shown only when asked for.
  const [withAnswers, setWithAnswers] = useState(false);
  const address = addressOf({ stall, rules, lab: true });
  return (
    <>
      <div class="controls">
        <button type="button" class="main" onClick={() => print()}>
          {t("Print")}
        </button>
        <Checkbox checked={withAnswers} onChange={setWithAnswers}>
          {t("With the teacher's answers, on a second page")}
        </Checkbox>
      </div>
      {hasWebAddress && (
        <details class="large-link">
          <summary>{t("Show this activity's link large")}</summary>
          <QrCode address={address} />
          <p>{address}</p>
        </details>
      )}
      <PupilsPage rules={rules} address={address} />
      {withAnswers && <AnswersPage rules={rules} />}
    </>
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

function AnswersPage({ rules }: { rules: Rules }): JSX.Element {
  const { grid, questions } = exerciseFor(rules);
  const odds = useCalculation(lessonKey(rules), async (jobs) => jobs.oddsOf(rules, FULL_BUDGET));
  const fair = useCalculation(lessonKey(rules), async (jobs) =>
    rules.game === "snails" && !isOneRoll(rules)
      ? jobs.handicapOf(rules, undefined, FULL_BUDGET)
      : undefined,
  );
  if (!odds?.ok) return <p role="status">{odds ? worded(odds.reason) : waiting()}</p>;
  return (
    <section class="paper">
      <h2>{t("The teacher's answers: {rules}", { rules: describe(rules) })}</h2>
      {rules.game !== "dice" && <Table rows={oddsRows(rules, odds.value, fair)} />}
      {grid?.answered}
      <ol>
        {questions.map(([question, answer]) => (
          <li key={question}>
            {question} <b>{answer({ odds: odds.value, fair })}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}

function oddsRows(rules: Rules, odds: Odds, fair?: Handicap): Row[] {
  const isDie = isOneRoll(rules);
  const trials = isDie ? ROLLS_OF_A_DIE : RACES_EXPECTED;
  const moves = chancesOf(odds, "rolls");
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
          percent(itemAt(moves, outcome), 1),
          win > 0 ? itemAt(fair.racers, outcome).steps : t("boxes::any"),
        ]
      : []),
  ]);
  return [headings, ...rows];
}
