// Which row of a gradebook is whose. A mark is never put against a name on a guess.

import { unaccented } from "../../formats/sheets/spelling.ts";
import type { Person } from "../records.ts";
import type { Plan } from "./systems.ts";

/** A student as the gradebook has them. */
export interface Enrolled {
  id?: string;
  name: string;
  /** Their name with each of its words first, and their username and other ids, as `squashed` spells them. */
  aliases: Set<string>;
}

function wordsOf(name: string): string[] {
  return unaccented(name).match(/[\p{L}\d]+/gu) ?? [];
}

/** "Lee, Sam" is "leesam", as Canvas spells it in a file's name. */
function squashed(name: string): string {
  return wordsOf(name).join("");
}

export function enrolledIn(
  cells: readonly string[],
  headings: readonly string[],
  plan: Plan,
): Enrolled {
  const name = plan.name.map((column) => cells[column] ?? "").join(" ");
  const words = wordsOf(name);
  const turned = words.map((_, at) => [...words.slice(at), ...words.slice(0, at)].join(""));
  const ids = cells.filter((_, column) => /(\bID|Id|Username)\b/.test(headings[column] ?? ""));
  const id = plan.id === undefined ? undefined : (cells[plan.id] ?? "");
  return {
    id: plan.system === "Moodle" ? id?.replace(/^\D+/, "") : id,
    name,
    aliases: new Set([...turned, ...ids.map(squashed)].filter(Boolean)),
  };
}

/** By id where both have one, and otherwise by name. A folder may be named after a username, too. */
export function isMatch({ student, id }: Person, enrolled: Enrolled): boolean {
  if (id === "" || enrolled.id === undefined) return enrolled.aliases.has(nameKeyOf(student));
  return id.toLowerCase() === enrolled.id.toLowerCase();
}

/** A student from one of several folders is called "monday/ann". */
function nameKeyOf(student: string): string {
  return squashed(student.slice(student.lastIndexOf("/") + 1));
}

/** A group's number, or an id from another system, can equal a stranger's id. Then the names share no word. */
export function isStranger({ student, id }: Person, enrolled: Enrolled): boolean {
  if (id === "" || id === student || enrolled.id === undefined || enrolled.name === "")
    return false;
  const own = squashed(student);
  return (
    !enrolled.aliases.has(own) &&
    !wordsOf(enrolled.name).some((word) => word.length > 2 && own.includes(word))
  );
}
