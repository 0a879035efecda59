// Output from a program that has the dice behind a menu. Its other numbers can be taken for targets or rolls.

import { reason } from "../../input/parsed.ts";
import type { Assessment } from "../assessment.ts";
import { plainLines, wordsIn } from "../output/plain-lines.ts";
import type { Output } from "../verdict.ts";
import { readThrows } from "./throws.ts";

/** A menu names three toys and a way out. */
const FEWEST_WORDS = 4;

const HAS_MENU = reason(
  "has-menu",
  "This seems to be from a program with a menu, whose other numbers may be misread. Give only what the dice game printed, or check the whole program, as in: {command}",
  { command: 'check amusements --run "java Lab5"' },
);

/** A menu is known in any language by coming both before the rolls and after them. */
function hasMenu(output: Output): boolean {
  const lines = [...plainLines(output.text)];
  const [printed] = readThrows([output])?.printed ?? [];
  const half = Math.floor(lines.length / 2);
  const before = printed?.throws[0]?.before ?? lines.slice(0, half);
  const after = new Set((printed?.tail ?? lines.slice(half)).map(({ text }) => text));
  const again = before.flatMap(({ text }) => (after.has(text) ? wordsIn(text) : []));
  return new Set(again).size >= FEWEST_WORDS;
}

/** With a menu, a fault may be a misreading, and so is only a doubt. */
export function allowingForMenu(found: Assessment, outputs: readonly Output[]): Assessment {
  const { findings = [], isUnreadable, games, reading } = found;
  const isBlamed = findings.length > 0 || isUnreadable;
  return isBlamed && outputs.some(hasMenu) ? { doubt: HAS_MENU, games, reading } : found;
}
