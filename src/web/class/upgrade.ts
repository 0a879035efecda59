// Moves what earlier releases stored into the list of classes. Each old store is emptied only once
// the device has taken what it held.

import { areKept } from "../../formats/classes/kept.ts";
import { entriesOf, type OldLists, withOldLists } from "../../formats/classes/migration.ts";
import { readLink } from "../../formats/links/links.ts";
import { areKeptResults, type KeptResults } from "../../formats/links/results.ts";
import { allLike, readStored, writeStored } from "../../formats/storage/stored.ts";
import { newTag } from "../tags.ts";
import { OnDevice, textInTab } from "../visit/storage.ts";
import { visit } from "../visit/visit.ts";
import { ClassResults, resultsUnder } from "./results.ts";

export function upgradeStorage(): void {
  moveLists();
  moveGroups();
  moveRealRaces();
}

const isSaved = (): boolean => !visit.classes.isUnsaved.value;

/** Release 1.2.0 kept one list of entries on the device for each set of rules. */
function moveLists(): void {
  const isGood = (lists: OldLists): boolean =>
    withOldLists({ open: "", all: [] }, lists).all.every((each) => areKept(each.lists));
  const old = new OnDevice<OldLists>("entries", {}, isGood);
  const lists = old.latest.value;
  if (Object.keys(lists).length === 0) return;
  visit.classes.change((classes) => withOldLists(classes, lists));
  if (isSaved()) old.change(() => ({}));
}

/** Release 1.1.0 kept the groups with the tab. */
function moveGroups(): void {
  const old = textInTab("results");
  const kept = readStored<Record<string, KeptResults>>(old.read(), {}, areKeptResults);
  for (const [key, groups] of Object.entries(kept))
    for (const entry of entriesOf(groups, newTag(), Date.now()))
      resultsUnder(key)?.enter(entry, entry.id);
  if (old.read() && isSaved()) old.write(writeStored({}));
}

/** Both kept a race with real dice with the tab. It stays there while the class has another. */
function moveRealRaces(): void {
  const old = textInTab("rolls");
  const races = readStored<Record<string, number[][]>>(old.read(), {}, allLike([[1]]));
  const wins = readStored<Record<string, string>>(textInTab("wins").read(), {});
  for (const [address, rolls] of Object.entries(races)) {
    const link = readLink(address);
    if (!link.ok || !link.value.rules) continue;
    const results = new ClassResults(link.value.rules, "wins");
    if (rolls.length === 0 || results.race.rolls.length > 0) continue;
    results.setRace({ rolls, undone: [], win: wins[address] });
    delete races[address];
    if (isSaved()) old.write(writeStored(races));
  }
}
