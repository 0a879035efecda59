// The class as the command last told it. Nothing is shown as decided until the command has saved it.

import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type Message, t } from "../../language/messages.ts";
import { type Row, rowOf } from "../../marking/mark.ts";
import type { Points } from "../../marking/points.ts";
import type { Stamped, Update } from "../../marking/review.ts";
import { call, Stopped } from "./calls.ts";

export const folder: Signal<Update | undefined> = signal();
export const points: ReadonlySignal<Points> = computed(() => folder.value?.settings.points ?? {});
export const students: ReadonlySignal<Stamped[]> = computed(() => folder.value?.students ?? []);
export const rows: ReadonlySignal<Row[]> = computed(() =>
  students.value.map((each) => rowOf(each, points.value)),
);

/** What was last done. */
export const done: Signal<Message | undefined> = signal();
/** Why the last change was not saved. */
export const unsaved: Signal<string> = signal("");
/** Why the folder cannot be read just now. */
export const unreachable: Signal<string> = signal("");
/** What has been typed and is not yet saved, by field. It outlasts a move to another student. */
export const drafts: Signal<Record<string, string>> = signal({});

const CHECK_MILLISECONDS = 3000;

export function version(): string {
  return folder.value?.version ?? "";
}

export function take(update: Update): void {
  const newer = new Map(update.students.map((each) => [each.folder, each]));
  const all = update.isWhole
    ? update.students
    : students.value.map((each) => newer.get(each.folder) ?? each);
  folder.value = { ...update, students: all };
}

let queue: Promise<unknown> = Promise.resolve();
let saving = 0;

/** Changes are made one at a time, so that each starts from the last one's result. It gives whether this one was saved. */
export function inTurn(change: () => Promise<void>): Promise<boolean> {
  saving++;
  const result = queue.then(change).then(
    () => true,
    async (error: Error) => {
      unsaved.value = t("Not saved. {why}", { why: error.message });
      done.value = undefined;
      if (!(error instanceof Stopped)) await catchUp();
      return false;
    },
  );
  queue = result.finally(() => saving--);
  return result;
}

/** Waits for the changes that are under way, such as that of a field which has just been left. */
export async function allSaved(): Promise<void> {
  await queue;
  // The field clears its draft a moment after its change is done.
  await new Promise((resolve) => setTimeout(resolve));
}

async function catchUp(): Promise<void> {
  try {
    const update = await call("news", version());
    if (update) take(update);
    unreachable.value = "";
  } catch (error) {
    unreachable.value = Object(error).message;
  }
}

export function keepUpToDate(): void {
  // While something is being typed, another tab's change must cause a refusal, and not be taken as seen.
  const isBusy = (): boolean => saving > 0 || Object.keys(drafts.value).length > 0;
  function check(): void {
    if (!isBusy() && !document.hidden) queue = queue.then(catchUp);
  }
  queue = catchUp();
  setInterval(check, CHECK_MILLISECONDS);
  addEventListener("focus", check);
  addEventListener("beforeunload", (event) => isBusy() && event.preventDefault());
}
