// What a snail is called on the page. Rules, links and JSON always have its name.
import { shownName } from "../../language/terms.ts";
import { namesOf, type Rules } from "../rules.ts";
import { ownerOf, resultsBySnail } from "./dice.ts";
import { NUMBER_NAMES } from "./presets.ts";

/** Each racer's label, in the table's order: numerals if each stands for a roll, or else names. */
export function labelsOf(rules: Rules): string[] {
  const names = namesOf(rules);
  if (rules.game !== "snails" || !rules.dice) return names.map(shownName);
  const results = resultsBySnail(rules);
  if (results.some((own) => own.length > 1)) return names.map(shownName);
  return names.map((name, place) => {
    // A snail that nothing moves, such as One with two dice, has only its name to give its number.
    const named = NUMBER_NAMES.findIndex((word) => word.toLowerCase() === name.toLowerCase());
    const unmoved = named >= 0 && ownerOf(rules, named) < 0 ? named : shownName(name);
    return String(results[place]?.[0] ?? unmoved);
  });
}
