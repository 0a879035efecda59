// What a folder of marks stores: its settings, and and each student's record and decision. docs/formats.md has both.

import type { Task } from "../check/exercise.ts";
import type { Course } from "../check/race/course.ts";
import { shapeFaults } from "../formats/shape.ts";
import { accept, type Parsed, refuse } from "../input/parsed.ts";
import type { Basis, Decision } from "./decision.ts";
import type { Points } from "./points.ts";
import type { Proposal } from "./proposal.ts";

/** The first format had no records, but only marks.csv and the feedback. */
const VERSION = 2;

export interface Settings {
  exercise: string;
  /** Any name that the exercise does not judge is a criterion that is marked by hand. */
  points: Points;
  /** The language of the feedback. */
  lang?: string;
  /** What the class is held to, once that is known. */
  task?: Task;
  /** The folder of the student whom --one last marked. Their feedback is at the top too. */
  one?: string;
}

export interface Person {
  student: string;
  id: string;
}

export interface StudentRecord extends Person, Proposal, Basis {
  late: boolean;
  /** The file that was run, as it was handed in. */
  program: string | null;
  /** Every file that could be the program. */
  programs?: string[];
  /** What --input gave. */
  answers?: string[];
  /** Each run's number, and the name by which a finding refers to it. */
  runs?: { number: number; name: string }[];
  /** How many were taken of its window. */
  pictures?: number;
  /** The name under which the system that gave the work takes its feedback back. */
  returnAs?: string;
}

/** Two records with the same key are of one student. */
export function keyOf({ student, id }: Person): string {
  return `${student}/${id}`.normalize("NFC");
}

/** "Sam Lee (345)", or just the name if the id says no more. */
export function labelOf({ student, id }: Person): string {
  return id === "" || id === student ? student : `${student} (${id})`;
}

/** The course of more than half of the programs that show one. One program alone settles nothing. */
export function commonCourse(courses: readonly Course[]): { course?: Course; count: number } {
  const alike = ({ length, laps }: Course): Course[] =>
    courses.filter((each) => each.length === length && each.laps === laps);
  const course = courses.find((each) => alike(each).length > Math.max(1, courses.length / 2));
  return { course, count: course ? alike(course).length : 0 };
}

export function writeRecord(record: Settings | StudentRecord | Decision): string {
  return `${JSON.stringify({ version: VERSION, ...record }, null, 1)}\n`;
}

export const DAMAGED = refuse(
  "record-damaged",
  "This file is damaged. Put back a copy of it, or choose another folder.",
);

const MESSAGE = { values: undefined };
const RECORD_SHAPE = {
  criteria: [{ message: MESSAGE }],
  findings: [{ message: MESSAGE, excerpt: [{ number: 0 }] }],
  rates: [{ label: MESSAGE, tries: 0, count: 0, expected: 0 }],
  lines: [],
  notes: [MESSAGE],
  untested: [MESSAGE],
  advice: [MESSAGE],
};

export function readRecord(text: string): Parsed<StudentRecord> {
  return readVersioned(text, RECORD_SHAPE, ["student", "id"]);
}

export function readDecision(text: string): Parsed<Decision> {
  return readVersioned(text, { scores: {} }, ["comment"]);
}

export function readSettings(text: string): Parsed<Settings> {
  return readVersioned(text, { points: {} }, ["exercise"]);
}

function readVersioned<T>(text: string, shape: object, names: string[]): Parsed<T> {
  try {
    const { version, ...value } = JSON.parse(text);
    if (version > VERSION)
      return refuse(
        "record-newer",
        "A newer Snail Fair wrote this file. Install that one to use it.",
      );
    const isWhole =
      version === VERSION &&
      shapeFaults(value, shape, "").length === 0 &&
      names.every((name) => typeof value[name] === "string");
    return isWhole ? accept(value) : DAMAGED;
  } catch {
    return DAMAGED;
  }
}
