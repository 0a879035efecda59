// A field that is saved on leaving it, or by Enter. What was typed stays in it until that has succeeded.

import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { parseTyped } from "../../input/numbers.ts";
import { accept, type Parsed } from "../../input/parsed.ts";
import { t, worded } from "../../language/messages.ts";
import { toLocal } from "../../language/numbers.ts";
import { parseAmount } from "../../marking/points.ts";
import { drafts } from "./state.ts";

interface Props<T> {
  /** Tells it from every other field on every view. */
  name: string;
  label: string;
  saved: string;
  parse: (text: string) => Parsed<T>;
  onSave: (value: T) => Promise<boolean>;
  isLong?: boolean;
}

function setDraft(name: string, text?: string): void {
  const { [name]: _, ...others } = drafts.value;
  drafts.value = text === undefined ? others : { ...others, [name]: text };
}

/** Gives the keys back to the page, so that Enter settles. */
function leave(): void {
  document.querySelector("h1")?.focus({ preventScroll: true });
}

export function DraftField<T>({
  name,
  label,
  saved,
  parse,
  onSave,
  isLong,
}: Props<T>): JSX.Element {
  const id = useId();
  const [reason, setReason] = useState("");
  const [hasFailed, setFailed] = useState(name in drafts.value);
  async function save(): Promise<void> {
    const text = drafts.value[name];
    if (text === undefined) return;
    const parsed = parse(text);
    setReason(parsed.ok ? "" : worded(parsed.reason));
    const isSaved = parsed.ok && (await onSave(parsed.value));
    setFailed(parsed.ok && !isSaved);
    if (isSaved && drafts.value[name] === text) setDraft(name);
  }
  function onKeyDown(event: KeyboardEvent): void {
    const isDone = event.key === "Enter" && !event.shiftKey && !event.isComposing;
    if (!isDone && event.key !== "Escape") return;
    event.preventDefault();
    event.stopPropagation();
    if (!isDone) {
      setDraft(name);
      setReason("");
      setFailed(false);
    }
    leave();
  }
  const shared = {
    name,
    value: drafts.value[name] ?? saved,
    "aria-label": label,
    "aria-invalid": reason !== "" || hasFailed,
    "aria-describedby": id,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      setDraft(name, currentTarget.value),
    onBlur: save,
    onKeyDown,
  };
  return (
    <>
      {isLong ? (
        <textarea {...shared} rows={2} placeholder={label} />
      ) : (
        <input
          {...shared}
          autocomplete="off"
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
      <p id={id} class="reason" role="alert">
        {hasFailed
          ? t("This is not saved. What is saved is: {saved}", { saved: saved || "–" })
          : reason}
      </p>
    </>
  );
}

export function pointsText(points: number | null): string {
  return points === null ? "" : toLocal(`${points}`);
}

/** An empty field gives undefined. */
export function parseGiven(text: string): Parsed<number | undefined> {
  return text.trim() === ""
    ? accept(undefined)
    : parseTyped(text, (plain) => parseAmount(plain, true));
}
