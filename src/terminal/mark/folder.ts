// The folder of marks: a record for each student, and the CSV and feedback that are made from them.

import { existsSync, mkdirSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { Decoder } from "../../formats/text/decode.ts";
import { t } from "../../language/messages.ts";
import { convert, type GradescopeTest } from "../../marking/first-format.ts";
import { markOf } from "../../marking/points.ts";
import {
  keyOf,
  type Person,
  readRecord,
  readSettings,
  type Settings,
  type StudentRecord,
  writeRecord,
} from "../../marking/records.ts";
import { located, Refusal, required, systemRefusal } from "../exit.ts";
import { note } from "../output.ts";
import { feedbackPage } from "./feedback.ts";
import { LOCK, lock } from "./lock.ts";
import { type Files, LIST, OwnFiles } from "./own-files.ts";
import { gradescopeJson, marksCsv, type Row } from "./reports.ts";
import type { Marked } from "./student.ts";
import { byName } from "./students.ts";

export const MARKS = "marks.csv";
const SETTINGS = "settings.json";
const RECORD = "record.json";
const FEEDBACK = ["feedback.html", "results.json"] as const;
const RUNS = "runs";
/** What a file manager leaves in any folder that it shows. */
const HARMLESS = [".DS_Store", "Thumbs.db", "desktop.ini", LOCK];

interface Filed {
  folder: string;
  record: StudentRecord;
}

export class MarksFolder {
  /** Missing until something has been marked here. */
  settings: Settings | undefined;
  private readonly path: string;
  private readonly files: OwnFiles;
  private readonly students = new Map<string, Filed>();
  /** What a folder in the first format needs, to become one in this. It is written by `begin`. */
  private readonly conversion: Files = new Map();

  /** Only reads. It refuses a folder that is somebody's own. */
  constructor(path: string) {
    this.path = path;
    this.files = this.guarded(() => {
      if (existsSync(path) && !statSync(path).isDirectory())
        throw new Refusal(located(path, t("That is a file. Name a folder for the marks.")));
      return new OwnFiles(path);
    });
    this.guarded(() => this.load());
  }

  /** Makes the folder if need be, and opens it for this program alone. */
  static locked(path: string): MarksFolder {
    try {
      mkdirSync(path, { recursive: true });
      lock(path);
    } catch (error) {
      throw systemRefusal(error, path);
    }
    return new MarksFolder(path);
  }

  get records(): StudentRecord[] {
    return Array.from(this.students.values(), ({ record }) => record);
  }

  private guarded<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw systemRefusal(error, this.path);
    }
  }

  private names(): string[] {
    return existsSync(this.path)
      ? readdirSync(this.path).filter((name) => !HARMLESS.includes(name))
      : [];
  }

  private load(): void {
    const names = this.names();
    if (names.length > 0 && !names.includes(LIST))
      throw new Refusal(
        located(
          this.path,
          t("That folder holds {path}, which is not one of our marks. Choose another folder.", {
            path: names[0] ?? "",
          }),
        ),
      );
    const settings = this.files.read(SETTINGS);
    if (settings) this.settings = required(readSettings(`${settings}`), join(this.path, SETTINGS));
    for (const folder of names) {
      const path = join(folder, RECORD);
      const text = this.files.read(path);
      if (text)
        this.file({ folder, record: required(readRecord(`${text}`), join(this.path, path)) });
    }
    if (!settings && this.students.size === 0) this.loadFirstFormat();
  }

  private file(filed: Filed): void {
    this.students.set(keyOf(filed.record), filed);
  }

  private loadFirstFormat(): void {
    const bytes = this.files.read(MARKS);
    if (!bytes) return;
    const where = join(this.path, MARKS);
    const csv = required(new Decoder().decode(bytes, false), where);
    const { settings, students } = required(
      convert(csv, (folder) => this.testsIn(folder)),
      where,
    );
    this.settings = settings;
    for (const { folder: was, record } of students) {
      const folder = was || folderName(record, this.taken());
      if (!was) this.copyFromTop(folder);
      this.file({ folder, record });
      this.conversion.set(join(folder, RECORD), writeRecord(record));
    }
    if (!this.files.isEdited(MARKS)) return;
    // The scores that were typed into it are in the records now, but it may have other columns too.
    this.conversion.set(`${MARKS}.1.bak`, bytes);
    this.files.release(MARKS);
  }

  private testsIn(folder: string): GradescopeTest[] {
    try {
      return [...JSON.parse(`${this.files.read(join(folder, FEEDBACK[1]))}`).tests];
    } catch {
      return []; // Marking was stopped before this student. Their row says so.
    }
  }

  /** The first format kept the files of a student whom --one marked at the top, and nowhere else. */
  private copyFromTop(folder: string): void {
    for (const path of [...FEEDBACK, ...this.files.within(RUNS)]) {
      const content = this.files.read(path);
      if (content) this.conversion.set(join(folder, path), content);
    }
  }

  private taken(): Set<string> {
    const folders = Array.from(this.students.values(), ({ folder }) => folder);
    return new Set([...this.names(), ...folders, RUNS].map((name) => name.toLowerCase()));
  }

  /** Gives those who are new a row that says they are not yet marked. Nobody's earlier record is touched. */
  begin(settings: Settings, waiting: readonly StudentRecord[], isOne: boolean): void {
    this.guarded(() => {
      const files: Files = new Map(this.conversion);
      const havePointsChanged =
        JSON.stringify(settings.points) !== JSON.stringify(this.settings?.points);
      const changed = havePointsChanged ? [...this.students.values()] : [];
      const taken = this.taken();
      for (const record of waiting) {
        const filed = this.students.get(keyOf(record)) ?? {
          folder: folderName(record, taken),
          record,
        };
        this.files.refuseEdited([...FEEDBACK, RECORD].map((name) => join(filed.folder, name)));
        if (filed.record === record) files.set(join(filed.folder, RECORD), writeRecord(record));
        this.file(filed);
      }
      const [first] = waiting;
      const one = isOne && first ? this.students.get(keyOf(first))?.folder : this.settings?.one;
      this.settings = { ...settings, one };
      for (const filed of changed) this.addFeedback(files, filed);
      files.set(SETTINGS, writeRecord(this.settings));
      this.files.write(this.withMarks(files));
      if (files.has(`${MARKS}.1.bak`))
        note(
          t("The earlier {file} was different. It is replaced, and kept as {copy}.", {
            file: MARKS,
            copy: `${MARKS}.1.bak`,
          }),
        );
    });
  }

  /** Replaces one student's record and files, whole or not at all. */
  save({ record, runs }: Marked): Row {
    return this.guarded(() => {
      const earlier = this.students.get(keyOf(record));
      const filed = { folder: earlier?.folder ?? folderName(record, this.taken()), record };
      const files: Files = new Map();
      const places = this.placesOf(filed);
      for (const place of places)
        for (const { number, text, errors } of runs) {
          files.set(join(place, RUNS, `run-${number}.txt`), text);
          if (errors !== "") files.set(join(place, RUNS, `run-${number}-errors.txt`), errors);
        }
      this.addFeedback(files, filed);
      files.set(join(filed.folder, RECORD), writeRecord(record));
      const outdated = places.flatMap((place) => this.files.within(join(place, RUNS)));
      this.files.write(this.withMarks(files, filed), outdated);
      this.file(filed);
      return this.rowOf(filed);
    });
  }

  private placesOf({ folder }: Filed): string[] {
    return folder === this.settings?.one ? [folder, ""] : [folder];
  }

  private addFeedback(files: Files, filed: Filed): void {
    // A record from the first format has too little to make its feedback again.
    if (filed.record.given || !this.settings) return;
    const row = this.rowOf(filed);
    for (const place of this.placesOf(filed)) {
      files.set(join(place, FEEDBACK[0]), feedbackPage(row, this.settings.exercise));
      files.set(join(place, FEEDBACK[1]), gradescopeJson(row));
    }
  }

  private withMarks(files: Files, newer?: Filed): Files {
    const all = new Map(this.students);
    if (newer) all.set(keyOf(newer.record), newer);
    const rows = Array.from(all.values(), (filed) => this.rowOf(filed)).sort(byName);
    return files.set(MARKS, marksCsv(rows));
  }

  private rowOf({ folder, record }: Filed): Row {
    return { ...record, ...markOf(record, this.settings?.points ?? {}), folder };
  }
}

/** A name that is safe on any system, and new even where capitals do not count. It is added to those `taken`. */
export function folderName({ student, id }: Person, taken: Set<string>): string {
  const words = [...new Set([student, id])]
    .join(" ")
    .normalize("NFC")
    .match(/[\p{L}\p{M}\d]+/gu) ?? ["student"];
  const plain = [...words.join("-")]
    .slice(0, 60)
    .join("")
    .replace(/^(con|prn|aux|nul|com\d|lpt\d)$/i, "$1-1");
  let folder = plain;
  for (let nth = 2; taken.has(folder.toLowerCase()); nth++) folder = `${plain}-${nth}`;
  taken.add(folder.toLowerCase());
  return folder;
}
