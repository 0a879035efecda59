// One sheet's reading, with its questions and its mistakes, for the teacher to put right.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Choice, choiceOf, type Tally } from "../../../formats/results/reading.ts";
import { firstFew } from "../../../formats/sheets/rows.ts";
import type { Rules } from "../../../games/rules.ts";
import { t } from "../../../language/messages.ts";
import { Checkbox } from "../../parts/fields.tsx";
import { suitable } from "../../suitable.ts";
import { SheetGrid } from "./sheet-grid.tsx";

/** What the teacher has said of one sheet. A change to one row or column does not answer for the others. */
export interface Answer {
  choice: Choice;
  isAnswered?: boolean;
}

interface Props {
  tally: Tally;
  rules: Rules;
  title?: string;
  answer?: Answer;
  onAnswer: (answer: Answer) => void;
}

export function SheetReading({ tally, rules, title, answer, onAnswer }: Props): JSX.Element {
  const { reading, grid, problems } = tally;
  const { across } = reading;
  // Once roles are given the reader asks nothing, so its questions are kept from before.
  const asked = useRef(tally.questions);
  if (!answer?.choice.roles) asked.current = tally.questions;
  const questions = answer?.isAnswered ? [] : asked.current;
  const choice = answer?.choice.roles ? answer.choice : choiceOf(tally);
  function change(changes: Choice): void {
    onAnswer({ choice: { ...choice, ...changes }, isAnswered: questions.length === 0 });
  }
  function count(line: number, isCounted: boolean): void {
    const key = across ? "skipColumns" : "skipRows";
    const number = across ? line + 1 : (grid[line]?.number ?? 0);
    const skipped = (choice[key] ?? []).filter((each) => each !== number);
    const kept = (choice.kept ?? []).filter((each) => each !== line);
    change(
      isCounted ? { [key]: skipped, kept: [...kept, line] } : { [key]: [...skipped, number], kept },
    );
  }
  return (
    <>
      {title && <h4>{title}</h4>}
      {questions.length > 0 && (
        <p class="lines asking">
          {firstFew(questions.map(({ reason }) => suitable(reason))).join("\n")}
        </p>
      )}
      <SheetGrid
        tally={{ ...tally, questions }}
        rules={rules}
        title={title}
        onRoles={(roles) => change({ roles })}
        onCounted={count}
      />
      <Checkbox checked={across} onChange={(turned) => onAnswer({ choice: { across: turned } })}>
        {t("Give the roles to rows, not columns")}
      </Checkbox>
      <p role="alert" class="reason">
        {firstFew(problems.map(({ message }) => suitable(message))).join("\n")}
      </p>
    </>
  );
}
