// Fills in one column of the gradebook that an instructor downloaded.

import { accept, type Parsed, type Reason, reason, refuse } from "../../input/parsed.ts";
import { quote } from "../../input/plain-text.ts";
import { type Message, msg } from "../../language/messages.ts";
import { grouped, listed } from "../../language/numbers.ts";
import { countBy, itemAt } from "../../lists.ts";
import type { Row } from "../mark.ts";
import { labelOf } from "../records.ts";
import { type Field, type Fields, fieldsIn, withFields } from "./cells.ts";
import { type Enrolled, enrolledIn, isMatch, isStranger } from "./match.ts";
import { type Plan, planOf } from "./systems.ts";

export interface Gradebook extends Fields, Plan {
  headings: string[];
}

export interface Filled {
  bytes: Uint8Array;
  /** How many marks it holds. */
  count: number;
  /** Everyone who was left out, and every mark that was replaced. */
  notes: Reason[];
  summary: Message;
}

export function readGradebook(bytes: Uint8Array): Parsed<Gradebook> {
  const fields = fieldsIn(bytes);
  if (!fields.ok) return fields;
  const texts = fields.value.rows.map((row) => row.map(({ text }) => text));
  const plan = planOf(texts);
  if (!plan)
    return refuse(
      "no-gradebook",
      "This does not have the columns of a gradebook from Canvas, Blackboard or Brightspace, or of Moodle's grading worksheet. Give the file as you downloaded it.",
    );
  const long = texts.findIndex((row) => row.findLastIndex(Boolean) >= itemAt(texts, 0).length);
  if (long >= 0)
    return refuse(
      "long-row",
      "Row {row} has more cells than there are headings. Download the gradebook again, and give it as it is.",
      { row: long + 1 },
    );
  if (plan.marks.length === 0)
    return refuse(
      "no-mark-column",
      "This gradebook from {system} has no column that takes points. Make the assignment there, and download it again.",
      { system: plan.system },
    );
  return accept({ ...fields.value, ...plan, headings: itemAt(texts, 0) });
}

/** The column with this heading, or the only one whose heading holds it. With none given, the only possible one. */
export function findColumn({ marks, headings }: Gradebook, wanted = ""): Parsed<number> {
  const all = marks.map(({ column }) => column);
  const plain = (text: string): string => text.trim().normalize("NFC").toLowerCase();
  const exact = all.filter((column) => plain(itemAt(headings, column)) === plain(wanted));
  const found =
    exact.length > 0
      ? exact
      : all.filter((column) => plain(itemAt(headings, column)).includes(plain(wanted)));
  if (found.length === 1) return accept(itemAt(found, 0));
  const choices = (found.length > 0 ? found : all)
    .map((column) => `\n  ${headings[column]}`)
    .join("");
  return found.length > 0
    ? refuse("several-columns", "Choose one of these columns:{choices}", { choices })
    : refuse(
        "no-such-heading",
        "No column for marks is headed {given}. Choose one of these:{choices}",
        { given: quote(wanted), choices },
      );
}

function numberIn(text: string): number {
  return text === "" ? Number.NaN : Number(text.replace(",", "."));
}

export function fill(
  book: Gradebook,
  column: number,
  students: readonly Row[],
  withProposed: boolean,
): Parsed<Filled> {
  const { most = "" } = book.marks.find((each) => each.column === column) ?? {};
  const heading = quote(itemAt(book.headings, column));
  const other = students.find((row) => most !== "" && row.most !== numberIn(most));
  if (other)
    return refuse(
      "other-points",
      "{heading} is out of {theirs, number}, and these marks are out of {ours, number}. Change one or the other, so that they agree.",
      { heading, theirs: numberIn(most), ours: other.most },
    );
  const body = book.rows.slice(book.top);
  const enrolled = body.map((row) =>
    enrolledIn(
      row.map(({ text }) => text),
      book.headings,
      book,
    ),
  );
  const matches = students.map((student) => enrolled.filter((each) => isMatch(student, each)));
  const claims = countBy(matches.flat());
  const usesComma = most.includes(",") || (book.separator === ";" && !most.includes("."));
  const [fields, notes]: [Field[], Reason[]] = [[], []];
  for (const [at, row] of students.entries()) {
    const found = itemAt(matches, at);
    const field = found[0] && body[enrolled.indexOf(found[0])]?.[column];
    const why = whyUnmatched(row, found, claims) ?? whyUnready(row, withProposed);
    if (why || !field)
      notes.push(
        why ??
          reason("short-row", "{student} is left out: their row has too few cells.", {
            student: labelOf(row),
          }),
      );
    else {
      const text = `${row.score}`.replace(".", usesComma ? "," : ".");
      notes.push(...remarksOn(row, field.text));
      fields.push({ ...field, text: numberIn(field.text) === row.score ? "" : text });
    }
  }
  const absent = enrolled
    .filter((each) => !claims.has(each))
    .map(({ name, id = "" }) => name || id);
  if (absent.length > 0)
    notes.push(
      reason(
        "no-work",
        "No work was matched with these, so their cells are as they were: {names}.",
        { names: listed(absent.map(quote)) },
      ),
    );
  const summary = msg(
    "{count} of {total, plural, one {# mark} other {# marks}} filled in under {heading}, for {system}.",
    {
      count: fields.length,
      total: students.length,
      heading,
      system: book.system,
    },
  );
  return accept({
    bytes: withFields(
      book,
      fields.filter(({ text }) => text !== ""),
    ),
    count: fields.length,
    notes,
    summary,
  });
}

/** What a person should know of a mark that is written. `before` is what its cell held. */
function remarksOn(row: Row, before: string): Reason[] {
  const [student, after] = [labelOf(row), row.score ?? 0];
  const isReplaced = before !== "" && numberIn(before) !== after;
  const isOdd = after < 0 || row.criteria.some(({ score, most }) => (score ?? 0) > most);
  return [
    ...(isReplaced
      ? [
          reason("replaced", "{student} had {before}, which is replaced by {after}.", {
            student,
            before: quote(before),
            after: grouped(after),
          }),
        ]
      : []),
    ...(isOdd
      ? [
          reason(
            "odd-mark",
            "{student} has {after, number} of {most, number}. Check that you meant that.",
            { student, after, most: row.most },
          ),
        ]
      : []),
  ];
}

function whyUnmatched(
  row: Row,
  found: Enrolled[],
  claims: Map<Enrolled, number>,
): Reason | undefined {
  const [only] = found;
  const student = labelOf(row);
  if (!only)
    return reason("unmatched", "{student} is left out: they are not in the gradebook.", {
      student,
    });
  if (found.length > 1)
    return reason("two-rows", "{student} is left out: more than one row could be theirs.", {
      student,
    });
  if (claims.get(only) !== 1)
    return reason("two-students", "{student} is left out: other work matches the same row.", {
      student,
    });
  return isStranger(row, only)
    ? reason("stranger", "{student} is left out: in the gradebook, that id is {name}.", {
        student,
        name: quote(only.name),
      })
    : undefined;
}

/** Why a student's mark, or their feedback, is not handed over yet. */
export function whyUnready(row: Row, withProposed: boolean): Reason | undefined {
  const student = labelOf(row);
  if (row.score === null)
    return reason("no-score", "{student} is left out: some of their points are still blank.", {
      student,
    });
  return row.settled || withProposed
    ? undefined
    : reason("unsettled", "{student} is left out: their mark is not settled.", { student });
}
