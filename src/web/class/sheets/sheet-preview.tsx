// How a sheet was read and what it comes to, shown before anything is added.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { markIn } from "../../../formats/classes/origins.ts";
import { type Book, combined, openBook, readBook } from "../../../formats/results/read.ts";
import type { Tally, Unread } from "../../../formats/results/reading.ts";
import { outcomesOf, pooled, sizeOf } from "../../../formats/results/tally.ts";
import { firstFew } from "../../../formats/sheets/rows.ts";
import { asText } from "../../../formats/sheets/sheets.ts";
import { t } from "../../../language/messages.ts";
import { grouped } from "../../../language/numbers.ts";
import { shownName } from "../../../language/terms.ts";
import { SendOn } from "../../lab/send-on.tsx";
import { Checkbox } from "../../parts/fields.tsx";
import { suitable, suitableNotes } from "../../suitable.ts";
import { meanRollsText } from "../labels.ts";
import type { ClassResults } from "../results.ts";
import { AddSheet } from "./add-sheet.tsx";
import { type Answer, SheetReading } from "./sheet-reading.tsx";

interface Props {
  results: ClassResults;
  input: string | Uint8Array;
  /** For results that name no group. */
  name: string;
  /** With what is to be said of it, which is nothing if it was discarded. */
  onDone: (lines: string[]) => void;
}

/** A saved sheet has its mark in its first line, so a large file need not be read twice to find it. */
const MARK_WITHIN = 20_000;

export function SheetPreview(props: Props): JSX.Element {
  const { results, input } = props;
  const book = useMemo(() => openBook(input, results.rules, results.counted), [input, results.key]);
  return (
    <div class="stack preview">
      {book.ok ? <Preview {...props} book={book} /> : <Refused {...props} unread={book} />}
    </div>
  );
}

function Refused({
  results: { rules },
  input,
  onDone,
  unread,
}: Props & { unread: Unread }): JSX.Element {
  return (
    <>
      <p role="alert" class="reason">
        {firstFew(unread.problems.map(({ message }) => suitable(message))).join("\n")}
      </p>
      <div class="controls">
        {unread.isRules && <SendOn input={input} game={rules.game} panel="rules" />}
        <button type="button" onClick={() => onDone([])}>
          {t("Discard")}
        </button>
      </div>
    </>
  );
}

function Preview({ book, ...props }: Props & { book: Book }): JSX.Element {
  const { results, input, name, onDone } = props;
  const mark = useMemo(() => markIn(asText(input.slice(0, MARK_WITHIN)) ?? ""), [input]);
  const [answers, setAnswers] = useState(new Map<string, Answer>());
  const [sheets, setSheets] = useState<string[]>();
  const [areSheetsRight, setSheetsRight] = useState(false);
  const proposed = useMemo(() => readBook(book, name, () => ({})), [book, name]);
  const read = useMemo(
    () =>
      sheets || answers.size > 0
        ? readBook(book, name, (sheet) => answers.get(sheet)?.choice ?? {}, sheets)
        : proposed,
    [proposed, answers, sheets],
  );
  const all = useMemo(
    () => (read.ok && read.tallies.length > 0 ? combined(read.tallies, book) : undefined),
    [read],
  );
  if (!read.ok) return <Refused {...props} unread={read} />;
  const chosen = read.tallies.map(({ reading }) => reading.sheet);
  const question =
    proposed.ok && !areSheetsRight && chosen.length > 1 ? proposed.question : undefined;
  const isOpen = ({ reading, questions }: Tally): boolean =>
    !(answers.get(reading.sheet)?.isAnswered ?? questions.length === 0);
  const isAsked = question !== undefined || read.tallies.some(isOpen);
  const isSound = all && read.tallies.every(({ problems }) => problems.length === 0);
  function agree(): void {
    setSheetsRight(true);
    setAnswers(
      new Map(
        chosen.map((sheet) => [
          sheet,
          { choice: answers.get(sheet)?.choice ?? {}, isAnswered: true },
        ]),
      ),
    );
  }
  return (
    <>
      {book.tables.length > 1 && (
        <fieldset class="controls">
          <legend>{t("Which sheets of the workbook?")}</legend>
          {book.tables.map(({ sheet: { name: own } }) => (
            <Checkbox
              key={own}
              checked={chosen.includes(own)}
              onChange={(isOn) =>
                setSheets(isOn ? [...chosen, own] : chosen.filter((each) => each !== own))
              }
            >
              {own}
            </Checkbox>
          ))}
        </fieldset>
      )}
      {question && <p class="asking">{suitable(question)}</p>}
      {read.tallies.map((tally) => (
        <SheetReading
          key={tally.reading.sheet}
          tally={tally}
          rules={results.rules}
          title={chosen.length > 1 ? tally.reading.sheet : undefined}
          answer={answers.get(tally.reading.sheet)}
          onAnswer={(answer) => setAnswers(new Map(answers).set(tally.reading.sheet, answer))}
        />
      ))}
      {isSound && (
        <p class="lines comes-to" role="status">
          <b>{countsText(results, all)}</b>
          {firstFew(suitableNotes(read.tallies.flatMap(({ notes }) => notes))).map(
            (note) => `\n${note}`,
          )}
        </p>
      )}
      <div class="controls">
        {isSound && isAsked && (
          <button type="button" onClick={agree}>
            {t("Yes, that is right")}
          </button>
        )}
        {isSound && !isAsked && (
          <AddSheet results={results} tally={all} mark={mark} onDone={onDone} />
        )}
        {answers.size > 0 && (
          <button type="button" onClick={() => setAnswers(new Map())}>
            {t("Read it afresh")}
          </button>
        )}
        <button type="button" onClick={() => onDone([])}>
          {t("Discard")}
        </button>
      </div>
    </>
  );
}

function countsText(results: ClassResults, { groups }: Tally): string {
  const all = pooled(groups);
  const counts = results.rules.racers
    ? outcomesOf(results.rules)
        .flatMap((name, at) =>
          all.counts[at] ? `${shownName(name)} ${grouped(all.counts[at])}` : [],
        )
        .join(", ")
    : meanRollsText(all);
  // Translators: as in "6 races from 2 groups: Hare 4, Tortoise 2."
  return t("{size} from {groups, plural, one {# group} other {# groups}}: {counts}.", {
    size: results.sizeText(sizeOf(all)),
    groups: groups.length,
    counts,
  });
}
