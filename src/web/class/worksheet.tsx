// A page for pupils, and one of answers for the teacher. Both are for the present rules.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { describe } from "../../formats/rules.ts";
import type { Rules } from "../../games/rules.ts";
import { chancesOf } from "../../lab/comparison.ts";
import { worded } from "../../language/messages.ts";
import { itemAt } from "../../lists.ts";
import { FULL_BUDGET } from "../../odds/distribution.ts";
import { percent } from "../../wording/figures.ts";
import { Table } from "../charts/frame.tsx";
import { lessonKey } from "../game-key.ts";
import { useCalculation, waiting } from "../lab/workers.ts";
import { hasWebAddress } from "../parts/copy.tsx";
import { Checkbox } from "../parts/fields.tsx";
import { addressOf } from "../parts/ticket.tsx";
import type { GameLink } from "../route.ts";
import { STALLS } from "../stalls.tsx";
import { BlankTable, WithBlanks } from "./blanks.tsx";
import { outcomeLabels, outcomeTitles } from "./labels.ts";
import { QrCode } from "./qr-code.tsx";
import { SHEETS } from "./sheets.tsx";

const GAMES_OF_DICE = 12;

export function Worksheet({ link: { stall, rules } }: { link: GameLink }): JSX.Element {
  // The lab may be on the projector, so the answers are shown only when asked for.
  const [withAnswers, setWithAnswers] = useState(false);
  const address = addressOf({ stall, rules, lab: true });
  return (
    <>
      <div class="controls">
        <button type="button" class="main" onClick={() => print()}>
          Print
        </button>
        <Checkbox checked={withAnswers} onChange={setWithAnswers}>
          With the teacher's answers, on a second page
        </Checkbox>
      </div>
      {hasWebAddress && (
        <details class="large-link">
          <summary>Show this activity's link large</summary>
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
  const { howToPlay, prediction, board, grid, questions } = SHEETS[rules.game];
  return (
    <section class="paper" style={{ "--rows": rules.racers?.length ?? GAMES_OF_DICE }}>
      {hasWebAddress && <QrCode address={address} />}
      <h2>{STALLS[rules.game].title}</h2>
      <p>
        <WithBlanks text="Name: ______________________________" />
      </p>
      <h3>Predict</h3>
      <p class="answer">
        <WithBlanks text={prediction} />
      </p>
      <h3>Play</h3>
      <p>{howToPlay(rules)}</p>
      {board?.(rules)}
      <div class="side-by-side">
        <div class="tally">
          <h3>Tally</h3>
          <TallyTable rules={rules} />
        </div>
        <div>
          {grid(rules, true) && (
            <h3>{"laps" in rules ? "The moves" : "Fill in every roll: the sample space"}</h3>
          )}
          {grid(rules, true)}
        </div>
      </div>
      <h3>Think</h3>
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

function TallyTable({ rules }: { rules: Rules }): JSX.Element {
  const games = Array.from({ length: GAMES_OF_DICE }, (_, game) => `${game + 1}`);
  return rules.racers ? (
    <BlankTable
      corner="Winner"
      columns={["Tally", "Our wins", "Class's wins", "Relative frequency"]}
      labels={outcomeLabels(rules)}
      titles={outcomeTitles(rules)}
    />
  ) : (
    <BlankTable
      corner="Game"
      columns={["Tally of rolls", "Rolls"]}
      labels={games}
      titles={games.map((game) => `game ${game}`)}
    />
  );
}

function AnswersPage({ rules }: { rules: Rules }): JSX.Element {
  const { grid, questions } = SHEETS[rules.game];
  const odds = useCalculation(lessonKey(rules), async (jobs) => jobs.oddsOf(rules, FULL_BUDGET));
  const fair = useCalculation(lessonKey(rules), async (jobs) =>
    "payout" in rules ? jobs.handicapOf(rules, undefined, FULL_BUDGET) : undefined,
  );
  if (!odds?.ok) return <p role="status">{odds ? worded(odds.reason) : waiting()}</p>;
  const moves = chancesOf(odds.value, "rolls");
  const rows = chancesOf(odds.value, "wins").map((win, outcome) => [
    itemAt(outcomeLabels(rules), outcome),
    percent(win, 1),
    (30 * win).toFixed(1),
    ...(fair
      ? [percent(itemAt(moves, outcome), 1), win > 0 ? itemAt(fair.racers, outcome).steps : "any"]
      : []),
  ]);
  return (
    <section class="paper">
      <h2>The teacher's answers: {describe(rules)}</h2>
      {rows.length > 0 && (
        <Table
          rows={[
            [
              "Winner",
              "True odds (theoretical probability)",
              "Expected in 30 races",
              ...(fair ? ["Moves on a turn", "Fair boxes"] : []),
            ],
            ...rows,
          ]}
        />
      )}
      {grid(rules, false)}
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
