// Makes records of a folder in the first format, from its marks.csv and each student's results.json.

import Papa from "papaparse";
import type { Exercise } from "../check/exercise.ts";
import { EXERCISES } from "../check/exercises.ts";
import { unescapeFormula } from "../formats/text/csv.ts";
import { accept, type Parsed, refuse } from "../input/parsed.ts";
import { verbatim } from "../language/messages.ts";
import type { Points } from "./points.ts";
import { STATUSES, unjudged } from "./proposal.ts";
import type { Settings, StudentRecord } from "./records.ts";

export interface Converted {
  settings: Settings;
  /** The folder is "" for a student whom --one marked. */
  students: { folder: string; record: StudentRecord }[];
}

/** The part of Gradescope's format that says what a criterion was worth, and why it got its points. */
export interface GradescopeTest {
  name: string;
  max_score: number;
  output: string;
}

type Row = Record<string, string>;

/** A spreadsheet may have saved the file again, with marks typed in and a decimal comma. */
function numberIn(cell = ""): number | null {
  return cell.trim() === "" ? null : Number(cell.replace(",", "."));
}

export function convert(
  csv: string,
  testsIn: (folder: string) => GradescopeTest[],
): Parsed<Converted> {
  const delimiter = /^"?student"?(.)/.exec(csv)?.[1] ?? ",";
  const [headings = [], ...cells] = Papa.parse(csv.replaceAll("\r\n", "\n"), {
    delimiter,
    newline: "\n",
  }).data;
  const rows: Row[] = cells
    .filter((row) => row.some(Boolean))
    .map((row) =>
      Object.fromEntries(headings.map((name, at) => [name, unescapeFormula(row[at] ?? "")])),
    );
  const exercise = EXERCISES.find(
    ({ marking, criteria }) =>
      marking &&
      ["student", "id", "status", "score", "most", "folder", ...Object.keys(criteria)].every(
        (name) => headings.includes(name),
      ),
  );
  const isSound = ({ score, most, folder = "" }: Row): boolean =>
    !Number.isNaN(numberIn(score)) &&
    Number.isFinite(numberIn(most)) &&
    /^[\p{L}\p{M}\d-]*$/u.test(folder);
  if (!exercise || !rows.every(isSound))
    return refuse(
      "marks-unread",
      "Its columns or its scores are no longer as they were written, so they cannot be read back. Choose another folder.",
    );
  const points: Points = { ...exercise.marking?.points };
  const students = rows.map((row) => {
    const { folder = "" } = row;
    const tests = testsIn(folder);
    // A test that waited for a person was written as 0 out of 0.
    for (const { name, max_score } of tests)
      if (max_score > 0 || row.status === "marked") Object.assign(points, { [name]: max_score });
    return { folder, record: recordOf(exercise, row, tests) };
  });
  return accept({ settings: { exercise: exercise.name, points }, students });
}

function recordOf(exercise: Exercise, row: Row, tests: GradescopeTest[]): StudentRecord {
  const { student = "", id = "", note = "" } = row;
  const status = STATUSES.find((each) => each === row.status) ?? "look";
  const criteria = Object.keys(exercise.criteria).map((name) => {
    const test = tests.find((each) => each.name === name);
    const score = numberIn(row[name]);
    const isRight = score !== 0 || (test?.max_score === 0 && status === "marked");
    const verdict = score === null ? "untested" : isRight ? "pass" : "fail";
    return { name, verdict, message: verbatim(test?.output ?? "") } as const;
  });
  const cells = Object.fromEntries(
    Object.keys(exercise.criteria).map((name) => [name, numberIn(row[name])]),
  );
  return {
    student,
    id,
    late: false,
    program: null,
    ...unjudged(exercise, verbatim(note)),
    trouble: status === "marked" ? undefined : status,
    criteria,
    given: { score: numberIn(row.score), most: numberIn(row.most) ?? 0, cells },
  };
}
