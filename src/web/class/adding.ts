// Adds a group's link or a sheet to the class's results, and says what that changed.

import { type ClassGroup, isNewer, type SentGroup } from "../../formats/entries/entries.ts";
import { received } from "../../formats/entries/sent.ts";
import { sheetOf } from "../../formats/entries/sheets.ts";
import { type Link, readLink } from "../../formats/links.ts";
import { describe } from "../../formats/rules.ts";
import type { Tally } from "../../formats/tally/reading.ts";
import { type Group, pooled, sizeOf } from "../../formats/tally/tally.ts";
import { accept, type Parsed, refuse } from "../../input/parsed.ts";
import { type ClassResults, newTag, resultsKey } from "./results.ts";

export function addAddress(results: ClassResults, address: string): Parsed<string[]> {
  const link = readLink(address);
  if (!link.ok) return link;
  const { rules, results: shared } = link.value;
  if (!rules || !shared)
    return refuse('That link holds no results. Ask for the one from "Share these results".');
  if (resultsKey(rules, "wins") !== resultsKey(results.rules, "wins"))
    return refuse(`Those results are for other rules, ${describe(rules)}, and are not added.`);
  if (shared.counted !== results.counted)
    return refuse(
      `That link counts ${shared.counted}, and this table counts ${results.counted}. Change what was counted, and add it there.`,
    );
  return accept(addLink(results, link.value));
}

export function addLink(results: ClassResults, link: Link): string[] {
  const groups = received(link.results?.groups ?? [], link.sent);
  const before = results.all.groups;
  const newer = groups.filter((sent) => isNewer(sent, before.get(sent.tag)));
  if (newer.length > 0) results.enter({ kind: "link", groups: newer });
  return groups.map((sent) => linkNews(results, sent, before.get(sent.tag)));
}

function linkNews(results: ClassResults, sent: SentGroup, before?: ClassGroup): string {
  const now = results.all.groups.get(sent.tag) ?? sent;
  const size = results.sizeText(sizeOf(now));
  if (!before) return `${now.name}: ${size} added.`;
  const last = before.link?.sent ?? before;
  const isSame = (one: Group, other: Group): boolean =>
    JSON.stringify(one.counts) === JSON.stringify(other.counts);
  if (isSame(sent, last) && isSame(now, before))
    return `${now.name}: those results were here already, and count once.`;
  if (isNewer(sent, before))
    return `${now.name}: ${results.sizeText(sizeOf(before))}, now ${sizeOf(now)}.`;
  return sent.changed === undefined
    ? `${now.name}: that link may be older than the ${size} here, and changes nothing. To use it, remove the group first.`
    : `${now.name}: that link is older than the ${size} here, and changes nothing.`;
}

export function addSheet(results: ClassResults, tally: Tally, replaces: string[]): string {
  const { sheets, results: earlier } = results.all;
  const replaced = replaces.flatMap((id) => sheets.get(id) ?? []);
  const before = earlier
    .filter(({ entry }) => replaces.includes(entry))
    .reduce((total, { count }) => total + count, 0);
  results.enter({ kind: "sheet", sheet: sheetOf(tally, newTag, replaced), replaces });
  const size = sizeOf(pooled(tally.groups));
  return replaces.length > 0
    ? `This sheet takes the place of an earlier one: ${results.sizeText(before)}, now ${size}.`
    : `${results.sizeText(size)} added.`;
}
