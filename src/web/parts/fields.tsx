// Form controls that explain a mistake beside the place where it was made.

import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { parseTyped } from "../../input/numbers.ts";
import type { Parsed } from "../../input/parsed.ts";
import { toLocal } from "../../language/numbers.ts";
import { suitable } from "../suitable.ts";

interface FieldProps<T> {
  label: string;
  value: string;
  parse: (text: string) => Parsed<T>;
  onValue: (value: T) => void;
  /** With a button the text is read when that is pressed. Without, it is read as it is typed. */
  button?: string;
  /** Shown and typed in the language's way, such as "12,50". `value` and `parse` have "12.50". */
  numeric?: boolean;
  /** Set if `parse` calls `parseTyped` itself. Converting twice reads German "1,250" as 1250. */
  parsesTyped?: boolean;
  /** Empties itself after its button, ready for the next entry. */
  clears?: boolean;
  /** Undoes what was typed before a mistake, where giving `value` back would not. */
  onRefused?: () => void;
  /** Told of every change to the text, before it is read. */
  onTyped?: (text: string) => void;
}

export function Field<T>({
  label,
  value,
  parse,
  onValue,
  button,
  numeric,
  parsesTyped,
  clears,
  onRefused,
  onTyped,
}: FieldProps<T>): JSX.Element {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const shown = numeric ? toLocal(value) : value;
  const [text, setText] = useState(shown);
  const [reason, setReason] = useState("");
  useLayoutEffect(() => {
    // Someone who has typed "12." must not have it tidied to "12.00" under their fingers.
    if (!button && document.activeElement === input.current) return;
    setText(shown);
    setReason("");
  }, [shown, button]);

  useLayoutEffect(() => {
    if (reason) input.current?.form?.scrollIntoView({ block: "nearest" });
  }, [reason]);

  // The value to restore on a refusal: typing a refused "257" has already applied 2 and then 25.
  const before = useRef({ value, onRefused });
  function read(typed: string): void {
    const parsed = numeric && !parsesTyped ? parseTyped(typed, parse) : parse(typed);
    setReason(parsed.ok ? "" : suitable(parsed.reason));
    if (parsed.ok && clears) setText("");
    if (parsed.ok) onValue(parsed.value);
    else if (!button && value !== before.current.value) takeBack(before.current);
  }
  function takeBack(earlier: typeof before.current): void {
    const parsed = parse(earlier.value);
    if (earlier.onRefused) earlier.onRefused();
    else if (parsed.ok) onValue(parsed.value);
  }
  // Deleting or overtyping starts a new edit, so changing 256 to a refused 257 restores 256.
  const wasTyping = useRef(false);
  function onInput(typed: string, isDeletion: boolean): void {
    const carriesOn = typed.length > text.length && typed.startsWith(text);
    if (wasTyping.current && !carriesOn) before.current = { value, onRefused };
    wasTyping.current = !isDeletion;
    setText(typed);
    onTyped?.(typed);
    if (!button) read(typed);
  }
  function onSubmit(event: Event): void {
    event.preventDefault();
    read(text);
  }
  return (
    <form class={numeric ? "field numeric" : "field"} onSubmit={onSubmit}>
      <label for={id}>{label}</label>
      <input
        id={id}
        ref={input}
        value={text}
        onFocus={() => {
          before.current = { value, onRefused };
        }}
        onInput={(event) => onInput(event.currentTarget.value, /^delete/.test(event.inputType))}
        inputMode={numeric ? "decimal" : "text"}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        aria-invalid={reason !== ""}
        aria-describedby={`${id}-reason`}
      />
      {button && <button type="submit">{button}</button>}
      <p id={`${id}-reason`} class="reason" role="alert">
        {reason}
      </p>
    </form>
  );
}

interface CheckboxProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ComponentChildren;
}

export function Checkbox({ checked, onChange, children }: CheckboxProps): JSX.Element {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {children}
    </label>
  );
}

interface ChoicesProps<T> {
  legend: string;
  options: { value: T; label: ComponentChildren }[];
  chosen: T | undefined;
  onChoose: (value: T) => void;
}

/** Radio buttons that look like a row of tickets. */
export function Choices<T>({ legend, options, chosen, onChoose }: ChoicesProps<T>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="choices">
      <legend>{legend}</legend>
      {options.map(({ value, label }) => (
        <label key={String(value)} class={value === chosen ? "chosen" : ""}>
          <input
            type="radio"
            name={name}
            checked={value === chosen}
            onChange={() => onChoose(value)}
          />
          {label}
        </label>
      ))}
    </fieldset>
  );
}
