// Finds each student's work in an export or a plain folder. Nobody is dropped, or merged with another.

import { readFileSync, statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { t } from "../../language/messages.ts";
import { itemAt } from "../../lists.ts";
import { located, Refusal, systemRefusal } from "../exit.ts";
import { EMPTY, type Entry, entriesInFolder, entriesInZip, isZip, ZIP } from "./files.ts";

export interface Student {
  name: string;
  id: string;
  entries: Entry[];
}

/** What a name at the top of an export says. `file` is the student's own name for it. */
interface Owner {
  name: string;
  id: string;
  file?: string;
  attempt?: string;
}

const MOST_STUDENTS = 1000;

const EXPORTS = {
  moodle: /^(?<name>.+)_(?<id>\d+)_assignsubmission_(?:file|onlinetext)_?(?<file>.*)$/,
  blackboard: /^(?<name>.+)_attempt_(?<attempt>\d{4}(?:-\d\d){5})(?:_(?<file>.+)|\.txt)$/,
  canvas: /^(?<name>.+?)_(?:(?:LATE|late)_)?(?<id>\d+)_(?:\d+_(?<file>.+)|(?:text|link)\.html)$/,
};

function exportedAs(top: string): Owner | undefined {
  const groups = Object.values(EXPORTS)
    .map((pattern) => pattern.exec(top)?.groups)
    .find(Boolean);
  return (
    groups && {
      name: groups.name ?? "",
      id: groups.id ?? "",
      file: groups.file,
      attempt: groups.attempt,
    }
  );
}

export function studentsAt(paths: readonly string[], isOne: boolean): Student[] {
  const students = isOne
    ? [
        {
          name: stem(basename(resolve(itemAt(paths, 0)))),
          id: "",
          entries: paths.flatMap((path) => entriesAt(path)),
        },
      ]
    : classAt(paths);
  if (students.length === 0)
    throw new Refusal(located(paths.join(", "), t("There are no submissions in that.")));
  if (students.length > MOST_STUDENTS)
    throw new Refusal(
      t("That is {count, number} students, and the limit is {most, number} at a time.", {
        count: students.length,
        most: MOST_STUDENTS,
      }),
    );
  return students;
}

/** Files that are named one by one, as by `*`, belong together: two of them may be one student's. */
function classAt(paths: readonly string[]): Student[] {
  const loose: Entry[] = [];
  const students = [...new Set(paths)].flatMap((path) => {
    const top = basename(resolve(path));
    const entries = entriesAt(path, !exportedAs(top));
    const isFolder = statSync(path).isDirectory();
    if (exportedAs(top)) {
      const own = entries.length > 0 ? entries : [{ path: [EMPTY], size: 0 }];
      for (const entry of own)
        loose.push(isFolder ? { ...entry, path: [top, ...entry.path] } : entry);
      return [];
    }
    // Two folders may each hold a Race.java, so a name that no export gave says where it is from.
    const from = isFolder || ZIP.test(top) ? stem(top) : basename(dirname(resolve(path)));
    return studentsAmong(unwrapped(entries, path), paths.length > 1 ? `${from}/` : "");
  });
  return [...students, ...studentsAmong(loose, "")];
}

function entriesAt(path: string, opensZip = true): Entry[] {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) return entriesInFolder(path);
    if (!stats.isFile())
      throw new Refusal(located(path, t("That is a pipe or a device. Name a zip or a folder.")));
    const entry = { path: [basename(path)], size: stats.size, read: () => readFileSync(path) };
    return opensZip && isZip(entry) ? zipAt(path, entry.read()) : [entry];
  } catch (error) {
    throw systemRefusal(error, path);
  }
}

function zipAt(path: string, bytes: Uint8Array): Entry[] {
  try {
    return entriesInZip(bytes);
  } catch {
    throw new Refusal(located(path, t("That zip is damaged, or is not a zip. Download it again.")));
  }
}

/** A class is often wrapped in one more folder, and must not be taken for one student. */
function unwrapped(entries: Entry[], where: string): Entry[] {
  const [top, ...others] = topsOf(entries);
  if (top === undefined || others.length > 0 || exportedAs(top)) return entries;
  const inside = entries
    .map((entry) => ({ ...entry, path: entry.path.slice(1) }))
    .filter(({ path }) => path.length > 0 && path[0] !== EMPTY);
  const names = topsOf(inside);
  // Compressing a folder gives a zip of the same name.
  const isZipped = ZIP.test(where) && stem(basename(where)) === top;
  const isEachApart = inside.every((entry) => entry.path.length > 1 || isZip(entry));
  const isClass = names.some(exportedAs) || (names.length > 1 && (isZipped || isEachApart));
  return isClass ? inside : entries;
}

function topsOf(entries: readonly Entry[]): string[] {
  return [...new Set(entries.map(({ path }) => itemAt(path, 0)))];
}

function studentsAmong(entries: readonly Entry[], from: string): Student[] {
  const students = new Map<string, Student & { attempt: string }>();
  const tops = entries.map(({ path }) => exportedAs(itemAt(path, 0)));
  const title = sharedTitle(tops.flatMap((owner) => (owner?.attempt ? [owner.name] : [])));
  entries.forEach((entry, at) => {
    const [top = "", ...rest] = entry.path;
    const owner = tops[at];
    const key = owner ? `${owner.name}/${owner.id}` : top;
    const attempt = owner?.attempt ?? "";
    const username = attempt && owner?.name.slice(title.length);
    const known = students.get(key);
    // Of several attempts, the latest is marked.
    if (known && known.attempt > attempt) return;
    const name = username || (owner?.name ?? from + (rest.length > 0 ? top : stem(top)));
    const student =
      known?.attempt === attempt
        ? known
        : { name, id: username || (owner?.id ?? ""), attempt, entries: [] };
    students.set(key, student);
    const path = [...(owner?.file ? [owner.file] : rest.length > 0 ? [] : [top]), ...rest];
    student.entries.push({ ...entry, path });
  });
  return [...students.values()].sort((a, b) =>
    a.name.localeCompare(b.name, "en", { numeric: true }),
  );
}

/** Blackboard puts the assignment's title before each username, and either may hold an underscore. */
function sharedTitle(names: readonly string[]): string {
  let title = (names[0] ?? "").replace(/[^_]*$/, "");
  while (!names.every((name) => name.startsWith(title))) title = title.replace(/[^_]*_$/, "");
  return title;
}

function stem(file: string): string {
  return file.replace(/(.)\.\w+$/, "$1");
}

/** Whether one submission is really a whole export, which must not be marked as one student's. */
export function holdsSeveral(entries: readonly Entry[]): boolean {
  const owners = entries.flatMap(({ path }) => path.flatMap((part) => exportedAs(part) ?? []));
  return new Set(owners.map(({ name, id }) => `${name}/${id}`)).size > 1;
}
