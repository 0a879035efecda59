// Adds a group's link or a sheet to the class's results, and says what that changed.

import { type ClassGroup, isNewer, type SentGroup } from "../../formats/classes/entries.ts";
import { doubtAboutLink, haveSameCounts } from "../../formats/classes/origins.ts";
import { sheetOf } from "../../formats/classes/sheets.ts";
import { type Link, plainLink, readLink } from "../../formats/links/links.ts";
import { received } from "../../formats/links/sent.ts";
import type { Tally } from "../../formats/results/reading.ts";
import { type Group, pooled, sizeOf } from "../../formats/results/tally.ts";
import { describe } from "../../formats/rules/rules.ts";
import { accept, type Parsed, refuse } from "../../input/parsed.ts";
import { t } from "../../language/messages.ts";
import { newTag } from "../tags.ts";
import { visit } from "../visit/visit.ts";
import { groupLabel, named } from "./labels.ts";
import { type ClassResults, resultsKey } from "./results.ts";

export function addAddress(results: ClassResults, address: string): Parsed<string[]> {
  const link = readLink(address);
  if (!link.ok) return link;
  const { rules, results: shared } = link.value;
  if (!rules || !shared)
    return refuse(
      "link-no-results",
      'That link holds no results. Ask for the one from "Share these results".',
    );
  if (resultsKey(rules, "wins") !== resultsKey(results.rules, "wins"))
    return refuse(
      "link-other-rules",
      "Those results are for other rules, {rules}, and are not added.",
      { rules: describe(rules) },
    );
  if (shared.counted !== results.counted)
    return refuse(
      "link-other-count",
      "That link counts {counted, select, rolls {rolls, and this table counts wins} other {wins, and this table counts rolls}}. Change what was counted, and add it there.",
      { counted: shared.counted },
    );
  return accept(addLink(results, link.value));
}

export function groupsIn(link: Link): SentGroup[] {
  return received(link.results?.groups ?? [], link.sent);
}

/** A link that is in doubt adds nothing yet. It waits for `LinkQuestion` to ask about it. */
export function addLink(results: ClassResults, link: Link): string[] {
  const groups = groupsIn(link);
  if (!doubtAboutLink(groups, results.target)) return addGroups(results, groups);
  visit.waitingLinks.value = [...new Set([...visit.waitingLinks.value, plainLink(link)])];
  return [];
}

export function addGroups(results: ClassResults, groups: SentGroup[]): string[] {
  const before = results.all.groups;
  const newer = groups.filter((sent) => isNewer(sent, before.get(sent.tag)));
  if (newer.length > 0) results.enter({ kind: "link", groups: newer });
  return groups.map((sent) => {
    const now = results.all.groups.get(sent.tag) ?? sent;
    return named(groupLabel(now), linkNews(results, sent, now, before.get(sent.tag)));
  });
}

function linkNews(results: ClassResults, sent: SentGroup, now: Group, before?: ClassGroup): string {
  const trials = sizeOf(now);
  if (!before) return addedText(results, trials);
  const last = before.link?.sent ?? before;
  if (haveSameCounts(sent, last) && haveSameCounts(now, before))
    // Translators: follows a group's name and a colon.
    return t("those results were here already, and count once.");
  if (isNewer(sent, before)) {
    const change = changedText(results, sizeOf(before), trials);
    const replaced = haveSameCounts(before, last)
      ? t("The newer link replaces the group's results.")
      : t(
          "The newer link replaces the group's results, and your corrections too. Undo brings them back.",
        );
    return `${change} ${replaced}`;
  }
  const sure = sent.changed !== undefined;
  // Translators: follows a group's name and a colon.
  const older = t(
    "that link {sure, select, true {is} other {may be}} older than the {trial, select, roll {{trials, plural, one {# roll} other {# rolls}}} game {{trials, plural, one {# game} other {# games}}} other {{trials, plural, one {# race} other {# races}}}} here, and changes nothing.",
    { sure: String(sure), trial: results.trial, trials },
  );
  return sure ? older : `${older} ${t("To use it, remove the group first.")}`;
}

export function addSheet(results: ClassResults, tally: Tally, replaces: string[]): string {
  const { sheets, results: earlier } = results.all;
  const replaced = replaces.flatMap((id) => sheets.get(id) ?? []);
  const before = earlier
    .filter(({ entry }) => replaces.includes(entry))
    .reduce((total, { count }) => total + count, 0);
  results.enter({ kind: "sheet", sheet: sheetOf(tally, newTag, replaced), replaces });
  const size = sizeOf(pooled(tally.groups));
  if (replaces.length === 0) return addedText(results, size);
  // Translators: {change} is "6 races, now 8."
  return t("This sheet takes the place of an earlier one: {change}", {
    change: changedText(results, before, size),
  });
}

function addedText({ trial }: ClassResults, trials: number): string {
  return t(
    "{trial, select, roll {{trials, plural, one {# roll} other {# rolls}}} game {{trials, plural, one {# game} other {# games}}} other {{trials, plural, one {# race} other {# races}}}} added.",
    { trial, trials },
  );
}

export function changedText(results: ClassResults, before: number, now: number): string {
  // Translators: as in "6 races, now 8."
  return t("{before}, now {now}.", { before: results.sizeText(before), now });
}
