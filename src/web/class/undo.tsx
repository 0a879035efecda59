// Undo and Redo for a class's results. Each says what it did.

import type { JSX } from "preact";
import { afterRedo, afterUndo, isEmpty, type Step } from "../../formats/classes/classes.ts";
import { addUp, type Entry, type Who } from "../../formats/classes/entries.ts";
import { firstFew } from "../../formats/sheets/rows.ts";
import { t } from "../../language/messages.ts";
import { visit } from "../visit/visit.ts";
import { changedText } from "./adding.ts";
import { listedClasses, openClass } from "./classes.ts";
import { groupLabel, outcomeTitles } from "./labels.ts";
import type { ClassResults } from "./results.ts";

export function UndoAndRedo({ results }: { results: ClassResults }): JSX.Element {
  const canUndo = results.entries.length > 0 || classBefore(results) !== undefined;
  return (
    <>
      <button type="button" aria-disabled={!canUndo} onClick={() => undo(results)}>
        {t("Undo")}
      </button>
      <button type="button" aria-disabled={!nextStep(results)} onClick={() => redo(results)}>
        {t("Redo")}
      </button>
    </>
  );
}

const isListed = (id?: string): boolean => listedClasses().some((each) => each.id === id);

/** In an empty class, the last thing done was to press "New class". */
function classBefore(results: ClassResults): ClassResults | undefined {
  const { after } = results.owner;
  return after && isListed(after) && isEmpty(results.owner) ? results.inClass(after) : undefined;
}

function nextStep(results: ClassResults): Step | undefined {
  const step = results.list.undone?.at(-1);
  return step?.kind === "new class" && !isListed(step.id) ? undefined : step;
}

function undo(results: ClassResults): void {
  visit.classes.catchUp();
  const { size } = results;
  const entry = results.entries.at(-1);
  const earlier = classBefore(results);
  if (entry) {
    const change = entryText(results, entry);
    results.changeEntries((list) => afterUndo(list, entry));
    // Translators: {change} is a sentence, such as "Owls was removed."
    results.tell([t("Undone: {change}", { change }), ...sizeNews(results, entry, size)]);
  } else if (earlier) {
    earlier.changeList((list) => afterUndo(list, { kind: "new class", id: results.classId }));
    moveBetween(results, earlier);
  }
}

function redo(results: ClassResults): void {
  visit.classes.catchUp();
  const { size } = results;
  const step = nextStep(results);
  if (step?.kind === "new class") {
    results.changeList((list) => afterRedo(list, step));
    moveBetween(results, results.inClass(step.id));
  } else if (step) {
    results.changeEntries((list) => afterRedo(list, step));
    const change = entryText(results, step);
    // Translators: {change} is a sentence, such as "Owls was removed."
    results.tell([t("Redone: {change}", { change }), ...sizeNews(results, step, size)]);
  }
}

function moveBetween(from: ClassResults, to: ClassResults): void {
  openClass(to.classId);
  to.tellOpened(from.owner);
}

/** A tap is always one result, so it needs no figures. */
function sizeNews(results: ClassResults, { kind }: Entry, before: number): string[] {
  if (kind === "tap" || kind === "dice" || results.size === before) return [];
  return [changedText(results, before, results.size)];
}

/** What the last of the class's entries did. */
function entryText(results: ClassResults, entry: Entry): string {
  const before = addUp(results.entries.slice(0, -1)).groups;
  const label = (who: Who): string => groupLabel(before.get(who.tag) ?? who);
  const labels = (groups: Who[]): string => firstFew(groups.map(label)).join(", ");
  switch (entry.kind) {
    case "tap":
    case "dice":
      return tapText(results, entry.outcome, label(entry.group));
    case "typing":
      return before.has(entry.group.tag)
        ? t("The counts of {group} were changed.", { group: label(entry.group) })
        : t("{group} has been added.", { group: label(entry.group) });
    case "link":
      return t("A link was added, with {groups}.", { groups: labels(entry.groups) });
    case "sheet":
      return t("A sheet was added, with {groups}.", { groups: labels(entry.sheet.groups) });
    case "name":
      return t("A group was named {group}.", { group: entry.group.name });
    case "removal":
      return t("{group} was removed.", { group: label({ tag: entry.tag, name: "" }) });
  }
}

function tapText({ rules }: ClassResults, outcome: number, group: string): string {
  if (rules.game === "dice")
    return t("A game of {rolls, plural, one {# roll} other {# rolls}} was counted for {group}.", {
      rolls: outcome,
      group,
    });
  // Translators: {outcome} is "Snail 7", "Hare" or "A tie".
  return t("{outcome} was counted for {group}.", {
    outcome: outcomeTitles(rules)[outcome] ?? "",
    group,
  });
}
