import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { msg, t, worded } from "../../language/messages.ts";

interface Props {
  /** Each button's name, and the text that it copies. */
  offers: Record<string, string>;
}

/** Whether a link to this page would open on someone else's device. */
export const hasWebAddress: boolean =
  location.protocol.startsWith("http") && !/^(127\.|localhost$|\[::1\])/.test(location.hostname);

// Translators: the words in quotes are a button and a field at the foot of the page.
const HOW_TO_OPEN = msg(
  'This link names a page on this computer. On another, open a copy of the fair ("Download the fair", below) and paste the link into "Open a link".',
);

/** Buttons that copy a text. It is shown as well, since the clipboard is not always allowed. */
export function CopyButtons({ offers }: Props): JSX.Element {
  const [last, setLast] = useState<{ name: string; text: string; copied: boolean }>();
  async function copy(name: string, text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setLast({ name, text, copied: true });
    } catch {
      setLast({ name, text, copied: false });
    }
  }
  // The text is no longer shown once the game has changed, since it would lead to the old one.
  const shown = last && Object.values(offers).includes(last.text) ? last : undefined;
  const advice =
    !hasWebAddress && shown?.text.startsWith(location.protocol) ? worded(HOW_TO_OPEN) : "";
  return (
    <>
      {Object.entries(offers).map(([name, text]) => (
        <button key={name} type="button" onClick={() => copy(name, text)}>
          {name}
        </button>
      ))}
      <span role="status" class="hint">
        {shown &&
          `${shown.copied ? t("Copied.") : t("Select the text below, and copy it.")} ${advice}`}
      </span>
      {shown && (
        <textarea
          class="copied"
          readOnly
          rows={2}
          aria-label={shown.name}
          value={shown.text}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </>
  );
}
