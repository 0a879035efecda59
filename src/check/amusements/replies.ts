// What a menu program's reply to an answer shows.

import { joined, type Message, msg } from "../../language/messages.ts";
import { shapeOf } from "../output/lines.ts";
import { plainLines, withDigits } from "../output/plain-lines.ts";
import type { Conversation } from "../verdict.ts";
import { shown } from "./way.ts";

/** A reply that repeats this many of the menu's lines is the menu, even with another prompt. */
const MENU_LINES = 3;
const MOST_TOLD = { answers: 12, characters: 200 };

export function linesIn(text: string): string[] {
  return Array.from(plainLines(text), (line) => line.text);
}

/** Lines with no letters, such as "> " and "-----", may be anywhere, and so show nothing. */
export function isAtMenu(reply: string, menu: string): boolean {
  const lettered = (text: string): string[] =>
    linesIn(text)
      .filter((line) => /\p{L}/u.test(line))
      .map(shapeOf);
  const [own, usual] = [lettered(reply), lettered(menu)];
  const prompt = usual.at(-1);
  if (prompt !== undefined && own.at(-1)?.endsWith(prompt)) return true;
  return new Set(usual.filter((line) => own.includes(line))).size >= MENU_LINES;
}

/** The lines of a reply that none of the earlier ones had, even with other numbers. */
export function newsIn(reply: string, earlier: readonly string[]): string {
  const old = new Set(earlier.flatMap(linesIn).map(shapeOf));
  return linesIn(reply)
    .filter((line) => !old.has(shapeOf(line)))
    .join("\n");
}

/** Each number as it was printed, so that its decimals can be counted. "8,80" gives "8.80". */
export function numeralsIn(text: string): string[] {
  const numerals = withDigits(text).match(/\d+([.,]\d+)?/g) ?? [];
  return numerals.map((numeral) => numeral.replace(",", "."));
}

export function listOf(answers: readonly string[]): string {
  const list = answers.slice(0, MOST_TOLD.answers).map(shown).join(", ");
  return answers.length > MOST_TOLD.answers ? `${list}, ...` : list;
}

/** What was typed, and the end of what came back, for a person to judge. */
export function told({ answers, replies, complaint }: Conversation): Message {
  const all = linesIn(replies.findLast((reply) => reply.trim() !== "") ?? "").join(" / ");
  const text = all.length > MOST_TOLD.characters ? `...${all.slice(-MOST_TOLD.characters)}` : all;
  const said =
    answers.length > 0
      ? msg('It was given {answers}, and last printed "{text}".', {
          answers: listOf(answers),
          text,
        })
      : msg('It was given nothing, and printed "{text}".', { text });
  return complaint ? joined(said, msg("Then it crashed: {complaint}", { complaint })) : said;
}
