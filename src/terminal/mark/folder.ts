// The folder of marks: each student's record and decision, and the CSV and feedback that are made from them.

import { existsSync, mkdirSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Parsed } from "../../input/parsed.ts";
import { t } from "../../language/messages.ts";
import { type Decision, UNDECIDED } from "../../marking/decision.ts";
import { type Filed, type Row, rowOf } from "../../marking/mark.ts";
import {
  DAMAGED,
  keyOf,
  type Person,
  readDecision,
  readRecord,
  readSettings,
  type Settings,
  type StudentRecord,
  writeRecord,
} from "../../marking/records.ts";
import { speaking } from "../catalogues.ts";
import { located, Refusal, required, systemRefusal } from "../exit.ts";
import { note } from "../output.ts";
import { feedbackPage } from "./feedback.ts";
import { EDITED_MARKS, inFirstFormat } from "./first-format.ts";
import { LOCK, lock } from "./lock.ts";
import type { Marked } from "./marking.ts";
import {
  DECISION,
  FEEDBACK,
  folderName,
  MARKS,
  pictureFile,
  RECORD,
  RESULTS,
  RUNS,
  runFile,
  SETTINGS,
  WORK,
} from "./names.ts";
import { type Files, LIST, OwnFiles } from "./own-files.ts";
import { gradescopeJson, marksCsv } from "./reports.ts";
import { byName } from "./students.ts";

/** What a file manager leaves in any folder that it shows. */
const HARMLESS = [".DS_Store", "Thumbs.db", "desktop.ini", LOCK];

export class MarksFolder {
  /** Missing until something has been marked here. */
  settings: Settings | undefined;
  readonly path: string;
  readonly files: OwnFiles;
  private byKey = new Map<string, Filed>();
  /** What a folder in the first format needs, to become one in this. It goes with the first change. */
  private conversion: Files = new Map();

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

  /** It refuses a folder that holds no marks. */
  static marked(path: string): MarksFolder & { settings: Settings } {
    const folder = existsSync(join(path, LIST)) ? new MarksFolder(path) : undefined;
    if (folder?.settings) return Object.assign(folder, { settings: folder.settings });
    // Translators: mark and --out are typed as they are.
    throw new Refusal(
      located(path, t("There are no marks there. Name the folder that mark wrote with --out.")),
    );
  }

  get students(): Filed[] {
    return [...this.byKey.values()].sort((a, b) => byName(a.record, b.record));
  }

  get records(): StudentRecord[] {
    return this.students.map(({ record }) => record);
  }

  get rows(): Row[] {
    return this.students.map((filed) => rowOf(filed, this.settings?.points ?? {}));
  }

  find(person: Person): Filed | undefined {
    return this.byKey.get(keyOf(person));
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

  private stored<T>(path: string, read: (text: string) => Parsed<T>): T | undefined {
    const content = this.files.read(path);
    if (!content) return undefined;
    const parsed = read(`${content}`);
    // Damage can leave a file that still reads, with another mark in it. Its hash shows that.
    return required(
      parsed.ok && this.files.isEdited(path) ? DAMAGED : parsed,
      join(this.path, path),
    );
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
    this.settings = this.stored(SETTINGS, readSettings);
    for (const folder of names) {
      const record = this.stored(join(folder, RECORD), readRecord);
      const decision = this.stored(join(folder, DECISION), readDecision) ?? UNDECIDED;
      if (record) this.byKey.set(keyOf(record), { folder, record, decision });
    }
    const old =
      this.settings || this.byKey.size > 0 ? undefined : inFirstFormat(this.files, this.taken());
    if (!old) return;
    this.settings = old.settings;
    this.conversion = old.files;
    for (const filed of old.students) this.byKey.set(keyOf(filed.record), filed);
  }

  private taken(): Set<string> {
    const folders = Array.from(this.byKey.values(), ({ folder }) => folder);
    return new Set([...this.names(), ...folders, RUNS].map((name) => name.toLowerCase()));
  }

  /** Gives those who are new a row that says they are not yet marked. Nobody's earlier record is touched. */
  begin(settings: Settings, waiting: readonly StudentRecord[], isOne: boolean): void {
    const files: Files = new Map();
    const taken = this.guarded(() => this.taken());
    const earlier = this.students;
    for (const record of waiting) {
      const filed = this.find(record) ?? {
        folder: folderName(record, taken),
        record,
        decision: UNDECIDED,
      };
      this.files.refuseEdited([FEEDBACK, RESULTS, RECORD].map((name) => join(filed.folder, name)));
      if (filed.record === record) files.set(join(filed.folder, RECORD), writeRecord(record));
      this.byKey.set(keyOf(record), filed);
    }
    const [first] = waiting;
    const one = isOne && first ? this.find(first)?.folder : this.settings?.one;
    this.change({ ...settings, one }, files, earlier);
  }

  /** New points or another language change the feedback of all the `students`. */
  change(settings: Settings, files: Files = new Map(), students = this.students): void {
    const shown = (each?: Settings): string => JSON.stringify([each?.points, each?.lang]);
    const changed = shown(settings) === shown(this.settings) ? [] : students;
    this.write(changed, files.set(SETTINGS, writeRecord(settings)), [], settings);
  }

  decide(students: readonly Filed[]): void {
    const files = students.map(
      ({ folder, decision }) => [join(folder, DECISION), writeRecord(decision)] as const,
    );
    this.write(students, new Map(files));
  }

  /** Replaces one student's record and files, whole or not at all. Their decision stays, unless a new one is given. */
  save({ record, runs, work, pictures = [] }: Marked, decision?: Decision): Row {
    const earlier = this.find(record);
    const folder = earlier?.folder ?? folderName(record, this.taken());
    const filed = { folder, record, decision: decision ?? earlier?.decision ?? UNDECIDED };
    const files: Files = new Map([[join(folder, RECORD), writeRecord(record)]]);
    if (work) files.set(join(folder, WORK), work);
    if (decision) files.set(join(folder, DECISION), writeRecord(decision));
    for (const [at, png] of pictures.entries()) files.set(join(folder, pictureFile(at + 1)), png);
    const places = placesOf(folder, this.settings);
    for (const place of places)
      for (const { number, text, errors } of runs) {
        files.set(join(place, runFile(number, "text")), text);
        if (errors !== "") files.set(join(place, runFile(number, "errors")), errors);
      }
    const oldRuns = places.flatMap((place) => this.files.within(join(place, RUNS)));
    this.write([filed], files, [...oldRuns, join(folder, WORK)]);
    return rowOf(filed, this.settings?.points ?? {});
  }

  /** Those among the `files` that are about to be written come first. */
  private picturesOf({ folder, record }: Filed, files: Files): Uint8Array[] {
    const paths = Array.from({ length: record.pictures ?? 0 }, (_, at) =>
      join(folder, pictureFile(at + 1)),
    );
    return paths.flatMap((path) => {
      const png = files.get(path) ?? this.files.read(path);
      return png instanceof Uint8Array ? [png] : [];
    });
  }

  /** Writes `own`, the feedback of these students and the CSV. If that fails, nothing has changed. */
  private write(
    students: readonly Filed[],
    own: Files,
    outdated: string[] = [],
    settings = this.settings,
  ): void {
    if (!settings) throw new RangeError("A folder needs its settings before its students.");
    const files: Files = new Map([...this.conversion, ...own]);
    const all = new Map(this.byKey);
    for (const filed of students) all.set(keyOf(filed.record), filed);
    speaking(settings.lang, () => {
      for (const filed of students)
        addFeedback(files, filed, settings, this.picturesOf(filed, files));
      const rows = Array.from(all.values(), (filed) => rowOf(filed, settings.points));
      files.set(MARKS, marksCsv(rows.sort(byName)));
    });
    this.guarded(() => this.files.write(files, outdated));
    [this.byKey, this.settings, this.conversion] = [all, settings, new Map()];
    if (files.has(EDITED_MARKS))
      note(
        t("The earlier {file} was different. It is replaced, and kept as {copy}.", {
          file: MARKS,
          copy: EDITED_MARKS,
        }),
      );
  }
}

function placesOf(folder: string, settings?: Settings): string[] {
  return folder === settings?.one ? [folder, ""] : [folder];
}

function addFeedback(files: Files, filed: Filed, settings: Settings, pictures: Uint8Array[]): void {
  const row = rowOf(filed, settings.points);
  // Feedback in the first format says more than its record can, so it stays until a person changes it.
  const { given } = filed.record;
  if (
    given &&
    given.score === row.score &&
    given.most === row.most &&
    !row.comment &&
    !files.has(join(filed.folder, DECISION))
  )
    return;
  for (const place of placesOf(filed.folder, settings)) {
    files.set(join(place, FEEDBACK), feedbackPage(row, settings.exercise, pictures));
    files.set(join(place, RESULTS), gradescopeJson(row));
  }
}
