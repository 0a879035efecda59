// Asks about a link or a sheet that may be another class's, or may be counted already.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { SchoolClass } from "../../formats/classes/classes.ts";
import { type Doubt, doubtAboutLink } from "../../formats/classes/origins.ts";
import { readLink } from "../../formats/links/links.ts";
import { firstFew } from "../../formats/sheets/rows.ts";
import { t } from "../../language/messages.ts";
import { newTag } from "../tags.ts";
import { visit } from "../visit/visit.ts";
import { addGroups, groupsIn } from "./adding.ts";
import { classLabel, dateText, groupLabel, named } from "./labels.ts";
import { type ClassResults, resultsKey } from "./results.ts";

export function questionText({ owner }: ClassResults, doubt: Doubt | undefined): string {
  const open = classLabel(owner);
  switch (doubt?.kind) {
    case "counted":
      return t("These results are in {open} already, and count once. Add them again?", { open });
    case "other class":
      return t("These results belong to {other}, but {open} is open. Where should they go?", {
        other: classLabel(doubt.owner),
        open,
      });
    case "unlisted class":
      return t(
        "These results were saved from a class that is not in your list. Add them to {open}?",
        { open },
      );
    case "earlier":
      return t("These results are from {date}, before {open} began. Where should they go?", {
        date: dateText(doubt.changed),
        open,
      });
    default:
      return t("Add these results to {open}?", { open });
  }
}

export function addingText({ owner }: ClassResults, doubt: Doubt | undefined): string {
  if (doubt?.kind === "counted") return t("Add them again");
  return t("Add to {name}", { name: classLabel(owner) });
}

/** The class that the results seem to belong to, if it is in the list. */
export function ownerIn(doubt: Doubt | undefined): SchoolClass | undefined {
  return doubt && "owner" in doubt ? doubt.owner : undefined;
}

/** The first of the links that wait for an answer under these rules. */
export function LinkQuestion({ results }: { results: ClassResults }): JSX.Element | null {
  const address = visit.waitingLinks.value.find((each) => keyOf(each) === results.key);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Arriving at a link scrolls to the top first.
    requestAnimationFrame(() => box.current?.scrollIntoView({ block: "nearest" }));
  }, [address]);
  const link = readLink(address ?? "");
  if (!address || !link.ok) return null;
  const groups = groupsIn(link.value);
  const doubt = doubtAboutLink(groups, results.target);
  const owner = ownerIn(doubt);
  function dismiss(): void {
    visit.waitingLinks.value = visit.waitingLinks.value.filter((each) => each !== address);
  }
  function addTo(chosen: ClassResults): void {
    if (!visit.waitingLinks.value.includes(address ?? "")) return;
    dismiss();
    // To count the groups a second time they need new tags, since each tag counts only once.
    const copies = groups.map((group) => ({ ...group, tag: newTag() }));
    const lines = addGroups(chosen, doubt?.kind === "counted" ? copies : groups);
    // The open class stays open, so news of another must name it.
    results.tell(
      chosen === results ? lines : lines.map((line) => named(classLabel(chosen.owner), line)),
    );
  }
  return (
    <div class="asking stack" key={address} ref={box}>
      <p role="alert">
        {named(firstFew(groups.map(groupLabel)).join(", "), questionText(results, doubt))}
      </p>
      <div class="controls">
        {owner && (
          <button type="button" onClick={() => addTo(results.inClass(owner.id))}>
            {t("Add to {name}", { name: classLabel(owner) })}
          </button>
        )}
        <button type="button" onClick={() => addTo(results)}>
          {addingText(results, doubt)}
        </button>
        <button type="button" onClick={dismiss}>
          {t("Do not add")}
        </button>
      </div>
    </div>
  );
}

function keyOf(address: string): string | undefined {
  const link = readLink(address);
  const { rules, results } = link.ok ? link.value : {};
  return rules && results && resultsKey(rules, results.counted);
}
