// Does what the review page asks. A change is made only to what the page has seen, and under the folder's lock.

import { basename, join, resolve } from "node:path";
import { exerciseNamed } from "../../check/exercises.ts";
import { t } from "../../language/messages.ts";
import type { Filed } from "../../marking/mark.ts";
import type { Points } from "../../marking/points.ts";
import { labelOf, readDecision, type Settings, writeRecord } from "../../marking/records.ts";
import type { Change, ReviewCalls, Update, WorkFile } from "../../marking/review.ts";
import { taskFrom } from "../check/tasks.ts";
import { Refusal, required, systemRefusal } from "../exit.ts";
import type { Flags } from "../flags.ts";
import { MarksFolder } from "../mark/folder.ts";
import { lock } from "../mark/lock.ts";
import { pictureFile, runFile, WORK } from "../mark/names.ts";
import { openWorkshop } from "../mark/open-workshop.ts";
import { hashOf, OwnFiles } from "../mark/own-files.ts";
import { sourcesIn } from "../mark/sources.ts";
import { markStudent } from "../mark/student.ts";
import { unpackWork } from "../mark/work.ts";
import type { Workshop } from "../mark/workshop.ts";
import { feedbackZip } from "./feedback-zip.ts";

export class Desk implements ReviewCalls {
  private readonly flags: Flags;
  private folder: MarksFolder & { settings: Settings };
  private version: string;
  /** It is opened only when a student is marked again, so that reviewing needs no sandbox. */
  private workshop?: Workshop;

  constructor(path: string, flags: Flags) {
    this.flags = flags;
    this.folder = MarksFolder.marked(path);
    // Unknown, so that whatever was written meanwhile is read at the first call.
    this.version = "";
  }

  /** Reads the folder again if another program has written in it. */
  private refresh(): void {
    const { path } = this.folder;
    const version = OwnFiles.versionOf(path);
    if (version !== this.version) this.folder = MarksFolder.marked(path);
    this.version = version;
  }

  private update(students: readonly Filed[], isWhole: boolean): Update {
    const { path, settings } = this.folder;
    const stamped = students.map((filed) => ({ ...filed, stamp: stampOf(filed) }));
    return {
      version: this.version,
      name: basename(resolve(path)),
      settings,
      students: stamped,
      isWhole,
    };
  }

  /** `write` gives the folders of the students whom it changed. */
  private locked(seen: string, write: () => string[]): Update {
    const { path } = this.folder;
    let release: (() => void) | undefined;
    try {
      release = lock(path);
      this.refresh();
      const isBehind = seen !== this.version;
      const changed = new Set(write());
      this.version = OwnFiles.versionOf(path);
      return this.update(
        this.folder.students.filter(({ folder }) => isBehind || changed.has(folder)),
        isBehind,
      );
    } catch (error) {
      throw systemRefusal(error, path);
    } finally {
      release?.();
    }
  }

  private student(folder: string): Filed {
    const filed = this.folder.students.find((each) => each.folder === folder);
    if (!filed) throw new Refusal(t("That student is no longer in the folder."));
    return filed;
  }

  private withChange({ folder, stamp, decision }: Change): Filed {
    const filed = this.student(folder);
    if (stampOf(filed) !== stamp)
      throw new Refusal(
        t(
          "{student} has been changed in another tab, or marked again. Look at the mark as it is now, and decide again.",
          {
            student: labelOf(filed.record),
          },
        ),
      );
    return { ...filed, decision: required(readDecision(writeRecord(decision))) };
  }

  news(seen: string): Update | null {
    try {
      this.refresh();
    } catch (error) {
      throw systemRefusal(error, this.folder.path);
    }
    return seen === this.version ? null : this.update(this.folder.students, true);
  }

  decide(seen: string, changes: Change[]): Update {
    return this.locked(seen, () => {
      this.folder.decide(changes.map((change) => this.withChange(change)));
      return changes.map(({ folder }) => folder);
    });
  }

  setPoints(seen: string, from: Points, points: Points): Update {
    return this.locked(seen, () => {
      const { settings } = this.folder;
      if (JSON.stringify(from) !== JSON.stringify(settings.points))
        throw new Refusal(
          t(
            "The criteria have been changed elsewhere. Look at them as they are now, and try again.",
          ),
        );
      this.folder.change({ ...settings, points });
      return [];
    });
  }

  /** The lock is not held while the program runs, so the change is checked both before and after. */
  async markAgain(seen: string, change: Change): Promise<Update> {
    const { folder, record, decision } = this.withChange(change);
    const { settings, files, path } = this.folder;
    const zip = files.read(join(folder, WORK));
    if (!zip)
      throw new Refusal(t("This student's files were not kept. Run mark on their work again."));
    const exercise = exerciseNamed(settings.exercise);
    const known = record.task ?? settings.task;
    this.workshop ??= await openWorkshop(this.flags, [path]);
    const marking = {
      ...this.workshop,
      exercise,
      task: known ?? (await taskFrom(exercise, {})).task,
      isTaskKnown: known !== undefined,
      points: settings.points,
      answers: record.answers,
    };
    const marked = await markStudent(
      { ...record, entries: unpackWork(zip) },
      marking,
      decision.overrule,
    );
    return this.locked(seen, () => {
      this.folder.save(marked, this.withChange(change).decision);
      return [folder];
    });
  }

  work(folder: string): WorkFile[] {
    const zip = this.folder.files.read(join(this.student(folder).folder, WORK));
    return sourcesIn(unpackWork(zip)).sources.map(({ name, text }) => ({ name, text }));
  }

  run(folder: string, number: number): { text: string; errors: string } {
    const own = this.student(folder).folder;
    const read = (part: "text" | "errors"): string =>
      this.folder.files.read(join(own, runFile(Number(number), part)))?.toString() ?? "";
    return { text: read("text"), errors: read("errors") };
  }

  picture(folder: string, number: number): Uint8Array {
    return (
      this.folder.files.read(join(this.student(folder).folder, pictureFile(number))) ??
      new Uint8Array()
    );
  }

  feedback(withProposed: boolean): ReturnType<ReviewCalls["feedback"]> {
    const { zip, ...said } = feedbackZip(this.folder, withProposed);
    return { zip: Buffer.from(zip).toString("base64"), ...said };
  }
}

function stampOf({ record, decision }: Filed): string {
  return hashOf(JSON.stringify([record, decision]));
}
