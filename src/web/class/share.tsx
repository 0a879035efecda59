// A link to these results. A group with no name of its own is asked for one first.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { toSend } from "../../formats/links/sent.ts";
import { sizeOf } from "../../formats/results/tally.ts";
import { accept } from "../../input/parsed.ts";
import { printable } from "../../input/plain-text.ts";
import { msg, t, worded } from "../../language/messages.ts";
import { CopyButtons } from "../parts/copy.tsx";
import { Field } from "../parts/fields.tsx";
import { addressOf } from "../parts/ticket.tsx";
import { newTag } from "../tags.ts";
import type { ClassResults } from "./results.ts";

const SHARE = msg("Share these results");

export function Share({ results }: { results: ClassResults }): JSX.Element {
  const { rules, counted } = results;
  const [asked, setAsked] = useState<{ tag: string; entry: string }>();
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.querySelector("input")?.focus(), [asked]);
  const filled = results.groups.filter((group) => sizeOf(group) > 0);
  const hasName = filled.some(
    ({ isNamed, name, source }) =>
      (isNamed && name.trim()) || source === "link" || source === "sheet",
  );
  const unnamed = hasName ? undefined : filled[0];
  const naming = asked && results.all.groups.get(asked.tag);
  const { groups, sent } = toSend(results.all, results.changed);
  const link = { stall: rules.game, rules, lab: true, results: { counted, groups }, sent };
  // Enter in the name's field stands for the button that follows it.
  function pressShare(): void {
    const next = box.current?.nextElementSibling;
    if (next instanceof HTMLButtonElement) next.click();
  }
  return (
    <>
      {naming && (
        <div class="naming" ref={box} onSubmit={pressShare}>
          <Field
            label={t("Name your group, and then share")}
            value={naming.isNamed ? naming.name : ""}
            parse={(text) => accept(printable(text))}
            onValue={(name) =>
              results.enter({ kind: "name", group: { tag: naming.tag, name } }, asked.entry)
            }
          />
        </div>
      )}
      {unnamed ? (
        <button type="button" onClick={() => setAsked({ tag: unnamed.tag, entry: newTag() })}>
          {worded(SHARE)}
        </button>
      ) : (
        <CopyButtons offers={{ [worded(SHARE)]: addressOf(link) }} />
      )}
    </>
  );
}
