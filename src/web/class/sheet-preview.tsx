// How a sheet was read and what it comes to, shown before anything is added.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { firstFew } from "../../formats/grid/problems.ts";
import { readingsOf } from "../../formats/tally/read.ts";
import { type Choice, doubtsOf, ROLES, type Tally } from "../../formats/tally/reading.ts";
import { outcomesOf, pooled, sizeOf } from "../../formats/tally/tally.ts";
import { t } from "../../language/messages.ts";
import { grouped } from "../../language/numbers.ts";
import { shownName } from "../../language/terms.ts";
import { CHANGE_THE_RULES } from "../lab/lesson.ts";
import { SendOn } from "../lab/send-on.tsx";
import { Checkbox, Choices } from "../parts/fields.tsx";
import { suitable, suitableNotes } from "../suitable.ts";
import { AddSheet } from "./add-sheet.tsx";
import { meanRollsText } from "./labels.ts";
import type { ClassResults } from "./results.ts";
import { lettersOf, roleNames, SheetGrid } from "./sheet-grid.tsx";

interface Props {
  results: ClassResults;
  input: string | Uint8Array;
  /** For results that name no group. */
  name: string;
  /** With what is to be said of it, which is nothing if it was discarded. */
  onDone: (lines: string[]) => void;
}

export function SheetPreview({ results, input, name, onDone }: Props): JSX.Element {
  const { rules, counted } = results;
  const [choice, setChoice] = useState<Choice>({});
  const [picked, setPicked] = useState<number>();
  const read = useMemo(
    () => readingsOf(input, rules, counted, name, choice),
    [input, results.key, name, choice],
  );
  function choose(changed: Choice): void {
    setChoice(changed);
    setPicked(undefined);
  }
  const readings = read.ok ? read.readings : [];
  const doubts = doubtsOf(readings);
  // A reading that counts nothing is no answer: its mistakes are shown in its place.
  const isAsked = readings.length > 1 || (doubts.length > 0 && readings[0]?.groups.length !== 0);
  const tally = useMemo(() => {
    if (!isAsked) return readings[0];
    const answer = readings[picked ?? -1]?.reading;
    // Reading it again with the roles given settles the doubts.
    const settled = answer && readingsOf(input, rules, counted, name, answer);
    return settled?.ok ? settled.readings[0] : undefined;
  }, [read, picked]);
  const shown = tally ?? readings[0];
  const problems = read.ok ? (tally?.problems ?? []) : read.problems;
  const { sheet = choice.sheet, across = choice.across } = tally?.reading ?? {};
  return (
    <div class="stack preview">
      {read.ok && read.sheets.length > 1 && (
        <Choices
          legend={t("Which sheet of the workbook?")}
          options={read.sheets.map((value) => ({ value, label: value }))}
          chosen={sheet}
          onChoose={(sheet) => choose({ sheet })}
        />
      )}
      {shown && (
        <SheetGrid
          tally={shown}
          rules={rules}
          isRead={tally !== undefined}
          onRoles={(roles) => choose({ sheet, across, roles })}
        />
      )}
      {isAsked && (
        <div class="readings">
          <p class="lines">{firstFew(doubts.map(suitable)).join("\n")}</p>
          <Choices
            legend={
              readings.length > 1
                ? t("This sheet can be read in more than one way. Which is right?")
                : t("If this reading is right, choose it. You can then change any role.")
            }
            options={readings.map((each, value) => ({
              value,
              label: (
                <span>
                  <b>{countsText(results, each)}</b> <small>{rolesText(results, each)}</small>
                </span>
              ),
            }))}
            chosen={picked}
            onChoose={setPicked}
          />
        </div>
      )}
      {tally && (
        <Checkbox checked={tally.reading.across} onChange={(across) => choose({ sheet, across })}>
          {t("Give the roles to rows, not columns")}
        </Checkbox>
      )}
      <p role="alert" class="reason">
        {firstFew(problems.map(({ message }) => suitable(message))).join("\n")}
      </p>
      {tally && problems.length === 0 && (
        <p class="lines comes-to" role="status">
          <b>{countsText(results, tally)}</b>
          {firstFew(suitableNotes(tally.notes)).map((note) => `\n${note}`)}
        </p>
      )}
      <div class="controls">
        {tally && problems.length === 0 && (
          <AddSheet results={results} tally={tally} onDone={onDone} />
        )}
        {!read.ok && read.isRules && (
          <SendOn input={input} to={rules.game} game={rules.game} panel={CHANGE_THE_RULES} />
        )}
        {Object.keys(choice).length > 0 && (
          <button type="button" onClick={() => choose({})}>
            {t("Read it afresh")}
          </button>
        )}
        <button type="button" onClick={() => onDone([])}>
          {t("Discard")}
        </button>
      </div>
    </div>
  );
}

function countsText(results: ClassResults, { groups, problems: [first] }: Tally): string {
  if (groups.length === 0 && first) return suitable(first.message);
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

/** Such as "Names: column A. Counts: column B, C." */
function rolesText({ rules }: ClassResults, { reading, grid }: Tally): string {
  const { sheet, across, roles } = reading;
  const parts = ROLES.flatMap((role) => {
    const places = roles.flatMap((each, at) =>
      each === role ? (across ? `${grid[at]?.number}` : lettersOf(at)) : [],
    );
    if (places.length === 0) return [];
    // Translators: as in "Counts: column B, C."
    return t("{role}: {across, select, true {row} other {column}} {places}.", {
      role: roleNames(rules)[role],
      across: String(across),
      places: firstFew(places).join(", "),
    });
  });
  return [...(sheet ? [t("Sheet: {sheet}.", { sheet })] : []), ...parts].join(" ");
}
