// Reads a class's results from a text or a workbook. A workbook may have a sheet for each group.

import type { Rules } from "../../games/rules.ts";
import { type Reason, reason } from "../../input/parsed.ts";
import { quote } from "../../input/plain-text.ts";
import { type Message, msg } from "../../language/messages.ts";
import { listed } from "../../language/numbers.ts";
import { itemAt } from "../../lists.ts";
import { sheetsIn } from "../sheets/sheets.ts";
import { BEYOND_LUCK, callsTotal } from "./counts.ts";
import { type Table, tableIn } from "./grid.ts";
import { areOneKind } from "./labels.ts";
import { type Choice, NO_RESULTS, refused, type Tally, type Unread } from "./reading.ts";
import { readSheet } from "./sheet.ts";
import { type Subject, subjectOf } from "./subject.ts";
import { type Counted, pooled, sizeOf } from "./tally.ts";

const MOST_TALLY_BYTES = 1_000_000;

/** A file's tables, ready to be read in one way or another. */
export interface Book {
  ok: true;
  subject: Subject;
  tables: Table[];
}

export interface Results {
  ok: true;
  /** One for each sheet that is read. */
  tallies: Tally[];
  notes: Message[];
  /** Whether those sheets are to be added up, if that is not certain. */
  question?: Reason;
}

export function openBook(
  input: string | Uint8Array,
  rules: Rules,
  counted: Counted,
): Book | Unread {
  const sheets = sheetsIn(input, MOST_TALLY_BYTES);
  if (!sheets.ok) return refused(sheets.reason);
  const subject = subjectOf(rules, counted);
  const found = sheets.value
    .filter(({ rows }) => rows.length > 0)
    .map((sheet) => tableIn(sheet, subject));
  const tables = found.filter((each) => each.ok);
  return tables.length > 0
    ? { ok: true, subject, tables }
    : (found.find((each) => !each.ok) ?? refused(NO_RESULTS));
}

/** Results that name no group are called by their sheet or else by `name`. `sheets` are those that the teacher chose. */
export function readBook(
  { tables, subject }: Book,
  name: string,
  choiceFor: (sheet: string) => Choice,
  sheets?: readonly string[],
): Results | Unread {
  const names = tables.map(({ sheet }) => sheet.name);
  const missing = sheets?.find((sheet) => !names.includes(sheet));
  if (missing !== undefined)
    return refused(
      itemAt(tables, 0).sheet.isText
        ? reason("no-sheets", "This is a text, which has no sheets to choose from.")
        : reason("no-such-sheet", "There is no sheet {sheet}. Choose {sheets}.", {
            sheet: quote(missing),
            sheets: listed(names.map(quote), "or"),
          }),
    );
  const all = tables
    .filter(({ sheet }) => sheets?.includes(sheet.name) ?? true)
    .map((table) => {
      const choice = choiceFor(table.sheet.name);
      const tally = readSheet(table, subject, tables.length > 1 ? table.sheet.name : name, choice);
      return table.isRules && !choice.roles ? { ...tally, ...AS_RULES } : tally;
    });
  if (!sheets && all.every(({ problems }) => problems === AS_RULES.problems))
    return { ...refused(RULES_NOT_A_TALLY), isRules: true };
  return sheets || all.length === 1 ? { ok: true, tallies: all, notes: [] } : ofWorkbook(all);
}

// Translators: "Change the rules" is a button in the lab, and --rules is a flag.
const RULES_NOT_A_TALLY = reason(
  "rules-not-results",
  'This looks like a table of rules, not results. To play by it, use "Change the rules" in the lab, or --rules.',
);
const AS_RULES = {
  groups: [],
  rows: [],
  questions: [],
  problems: refused(RULES_NOT_A_TALLY).problems,
};

const countsOf = (tallies: readonly Tally[]): string =>
  JSON.stringify(pooled(tallies.flatMap(({ groups }) => groups)).counts);
const sheetsOf = (tallies: readonly Tally[]): string[] =>
  tallies.map(({ reading }) => reading.sheet);

/** Sheets are added up as columns are: unasked only if their names are of one kind, or a total proves it. */
function ofWorkbook(all: Tally[]): Results {
  // A sheet of notes may have a stray number in it.
  const filled = all.filter(
    ({ groups, questions }) => sizeOf(pooled(groups)) > Number(questions.length > 0),
  );
  const others = (tally: Tally): Tally[] => filled.filter((each) => each !== tally);
  const isAlike = areOneKind(sheetsOf(filled));
  const total = isAlike
    ? undefined
    : filled.find(
        (tally) =>
          countsOf([tally]) === countsOf(others(tally)) &&
          (callsTotal(tally.reading.sheet) ||
            (filled.length > 2 && sizeOf(pooled(tally.groups)) >= BEYOND_LUCK)),
      );
  const tallies = filled.length === 0 ? all.slice(0, 1) : total ? others(total) : filled;
  const unread = sheetsOf(all.filter((tally) => !tallies.includes(tally)));
  const sheets = listed(sheetsOf(tallies).map(quote));
  const isCertain = tallies.length === 1 || total || isAlike;
  return {
    ok: true,
    tallies,
    notes:
      unread.length > 0
        ? [msg("Sheets that are not read: {sheets}.", { sheets: listed(unread.map(quote)) })]
        : [],
    question: isCertain
      ? undefined
      : reason(
          "several-sheets",
          "Nothing shows that the sheets {sheets} are all groups' results, to be added up.",
          { sheets },
        ),
  };
}

/** Several sheets as one, to be added in one go. Sheets with different names hold different groups and rows. */
export function combined(tallies: readonly Tally[], { tables }: Book): Tally {
  const first = itemAt(tallies, 0);
  if (tables.length === 1) return first;
  const apart = tallies.map(({ reading: { sheet }, groups, rows }) => {
    const nameOf = (group: string): string => (groups.length === 1 ? sheet : `${sheet} ${group}`);
    return {
      groups: groups.map((group) => ({ ...group, name: nameOf(group.name) })),
      rows: rows.map(({ key, results }) => ({
        key: sheet + key,
        results: results.map((result) => ({ ...result, group: nameOf(result.group) })),
      })),
    };
  });
  return {
    ...first,
    groups: apart.flatMap(({ groups }) => groups),
    rows: apart.flatMap(({ rows }) => rows),
  };
}
