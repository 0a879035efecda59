// Finds each student's work in a download or a plain folder. Nobody is dropped, or merged with another.

import { readFileSync, statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { quote } from "../../input/plain-text.ts";
import { t } from "../../language/messages.ts";
import { appendTo, countBy, itemAt } from "../../lists.ts";
import { type Download, downloadOf, type Layout } from "../../marking/layouts.ts";
import { keyOf, type Person } from "../../marking/records.ts";
import { located, Refusal, systemRefusal } from "../exit.ts";
import { EMPTY, entriesInFolder, entriesInZip, type HandedFile, isZip, ZIP } from "./files.ts";

export interface Student extends Person {
  late: boolean;
  returnAs?: string;
  entries: HandedFile[];
}

export interface Roster {
  students: Student[];
  /** A sentence for each download, on how its names were read. */
  layouts: string[];
}

const MOST_STUDENTS = 1000;

/** `known` are those who have been marked before. */
export function classAt(paths: readonly string[], known: readonly Person[] = []): Roster {
  // Files of a download that are named one by one, as by `*`, belong together.
  const byLayout = new Map<Layout | undefined, string[]>();
  for (const path of new Set(paths)) appendTo(byLayout, downloadOf([topOf(path)]).layout, path);
  const rosters = (byLayout.get(undefined) ?? []).map((path) => {
    // Two folders may each hold a Race.java, so a name that no export gave says where it is from.
    const isClass = statOf(path).isDirectory() || ZIP.test(path);
    const from = isClass ? stem(topOf(path)) : basename(dirname(resolve(path)));
    const roster = rosterOf(
      unwrapped(entriesAt(path), path),
      known,
      paths.length > 1 ? `${from}/` : "",
    );
    return { ...roster, layouts: isClass ? roster.layouts.map((text) => located(path, text)) : [] };
  });
  for (const [layout, loose] of byLayout)
    if (layout) rosters.push(rosterOf(loose.flatMap(entriesWithTop), known));
  const students = rosters.flatMap((roster) => roster.students).sort(byName);
  if (students.length === 0)
    throw new Refusal(located(paths.join(", "), t("There are no submissions in that.")));
  if (students.length > MOST_STUDENTS)
    throw new Refusal(
      t("That is {count, number} students, and the limit is {most, number} at a time.", {
        count: students.length,
        most: MOST_STUDENTS,
      }),
    );
  const counts = countBy(students.map(keyOf));
  const twice = students.find((student) => counts.get(keyOf(student)) !== 1);
  if (twice)
    throw new Refusal(
      t(
        "{student} is in two of those. Mark the earlier one first, and then the later into the same folder.",
        {
          student: quote(twice.student),
        },
      ),
    );
  return { students, layouts: rosters.flatMap(({ layouts }) => layouts) };
}

/** Everything at these paths is one student's. If a download named it, they keep that name and id. */
export function studentAt(paths: readonly string[], known: readonly Person[] = []): Student {
  const inside = paths.flatMap((path) => entriesAt(path));
  for (const entries of [paths.flatMap(entriesWithTop), inside]) {
    const [student, ...others] = exportedIn(entries, downloadOf(topsOf(entries), known, true));
    if (student && others.length === 0) return student;
  }
  return { student: stem(topOf(itemAt(paths, 0))), id: "", late: false, entries: inside };
}

function topOf(path: string): string {
  return basename(resolve(path));
}

function isExported(name: string): boolean {
  return downloadOf([name]).layout !== undefined;
}

function statOf(path: string): NonNullable<ReturnType<typeof statSync>> {
  try {
    return statSync(path);
  } catch (error) {
    throw systemRefusal(error, path);
  }
}

function entriesAt(path: string, opensZip = true): HandedFile[] {
  const stats = statOf(path);
  try {
    if (stats.isDirectory()) return entriesInFolder(path);
    if (!stats.isFile())
      throw new Refusal(located(path, t("That is a pipe or a device. Name a zip or a folder.")));
    const entry = {
      path: [basename(path)],
      size: Number(stats.size),
      read: () => readFileSync(path),
    };
    return opensZip && isZip(entry) ? zipAt(path, entry.read()) : [entry];
  } catch (error) {
    throw systemRefusal(error, path);
  }
}

/** As they would be in the folder above. */
function entriesWithTop(path: string): HandedFile[] {
  const entries = entriesAt(path, false);
  if (!statOf(path).isDirectory()) return entries;
  const own = entries.length > 0 ? entries : [{ path: [EMPTY], size: 0 }];
  return own.map((entry) => ({ ...entry, path: [topOf(path), ...entry.path] }));
}

function zipAt(path: string, bytes: Uint8Array): HandedFile[] {
  try {
    return entriesInZip(bytes);
  } catch {
    throw new Refusal(located(path, t("That zip is damaged, or is not a zip. Download it again.")));
  }
}

/** A class is often wrapped in one more folder, and must not be taken for one student. */
function unwrapped(entries: HandedFile[], where: string): HandedFile[] {
  const [top, ...others] = topsOf(entries);
  if (top === undefined || others.length > 0 || isExported(top)) return entries;
  const inside = entries
    .map((entry) => ({ ...entry, path: entry.path.slice(1) }))
    .filter(({ path }) => path.length > 0 && path[0] !== EMPTY);
  const names = topsOf(inside);
  // Compressing a folder gives a zip of the same name.
  const isZipped = ZIP.test(where) && stem(basename(where)) === top;
  const isEachApart = inside.every((entry) => entry.path.length > 1 || isZip(entry));
  const { layout, misfit } = downloadOf(names);
  const isClass = layout || misfit || (names.length > 1 && (isZipped || isEachApart));
  return isClass ? inside : entries;
}

function topsOf(entries: readonly HandedFile[]): string[] {
  return [...new Set(entries.map(({ path }) => itemAt(path, 0)))];
}

function rosterOf(entries: readonly HandedFile[], known: readonly Person[], from = ""): Roster {
  const download = downloadOf(topsOf(entries), known);
  const students = download.layout ? exportedIn(entries, download) : plainIn(entries, from);
  return { students, layouts: [layoutText(download, students.length)] };
}

const ALPHABET = new Intl.Collator("en", { numeric: true });

export function byName(a: Person, b: Person): number {
  return ALPHABET.compare(keyOf(a), keyOf(b));
}

function layoutText({ layout, misfit }: Download, count: number): string {
  if (layout)
    return t(
      "Read as a download from {system}, with {count, plural, one {# student} other {# students}}.",
      {
        system: layout.title,
        count,
      },
    );
  const plain = t(
    "Read as a plain folder, with a file, a folder or a zip for each of {count, plural, one {# student} other {# students}}.",
    { count },
  );
  if (!misfit) return plain;
  const why = t(
    "If it is a download from {system}, take out {file}, which is not named as the rest are.",
    {
      system: misfit.layout.title,
      file: quote(misfit.name),
    },
  );
  return `${plain} ${why}`;
}

/** Of several attempts, the latest is marked. */
function exportedIn(entries: readonly HandedFile[], { owners }: Download): Student[] {
  const students = new Map<string, Student & { attempt: string }>();
  for (const entry of entries) {
    const [top = "", ...rest] = entry.path;
    const owner = owners.get(top);
    if (!owner) continue;
    const { file, ...person } = owner;
    const known = students.get(keyOf(owner));
    if (known && known.attempt > owner.attempt) continue;
    const student = known?.attempt === owner.attempt ? known : { ...person, entries: [] };
    students.set(keyOf(owner), student);
    student.late ||= owner.late;
    student.returnAs ??= owner.returnAs;
    student.entries.push({
      ...entry,
      path: [...(file ? [file] : rest.length > 0 ? [] : [top]), ...rest],
    });
  }
  return [...students.values()];
}

/** Where ann.js lies beside ann.py, each is called by its whole name. */
function plainIn(entries: readonly HandedFile[], from: string): Student[] {
  const tops = new Map<string, HandedFile[]>();
  for (const entry of entries) appendTo(tops, itemAt(entry.path, 0), entry);
  const nameOf = ([top, own]: [string, HandedFile[]]): string =>
    own.some(({ path }) => path.length > 1) ? top : stem(top);
  const counts = countBy(Array.from(tops, nameOf));
  return Array.from(tops, ([top, own]) => ({
    student: from + (counts.get(nameOf([top, own])) === 1 ? nameOf([top, own]) : top),
    id: "",
    late: false,
    entries: own.map((entry) =>
      entry.path.length > 1 ? { ...entry, path: entry.path.slice(1) } : entry,
    ),
  }));
}

function stem(file: string): string {
  return file.replace(/(.)\.\w+$/, "$1");
}

/** Whether these programs are really a whole download, which must not be marked as one student's. */
export function holdsSeveral(programs: readonly HandedFile[]): boolean {
  const names = programs.flatMap(({ path }) => path).filter(isExported);
  const { owners } = downloadOf([...new Set(names)]);
  return new Set([...owners.values()].map(keyOf)).size > 1;
}
