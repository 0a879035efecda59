import { accept, type Parsed, refuse } from "./parsed.ts";
import { quote, withCommas } from "./plain-text.ts";

/** The whole numbers allowed for something, and what to call it in a refusal. */
export interface Range {
  what: string;
  least: number;
  most: number;
}

export function isWithin(number: number, range: Range): boolean {
  return Number.isInteger(number) && number >= range.least && number <= range.most;
}

export function rangeRule({ what, least, most }: Range): string {
  return `${what} must be a whole number from ${withCommas(least)} to ${withCommas(most)}`;
}

/** Reads "640", "10,000", or a spreadsheet's "3.00". `Number` alone would also take "" and "0x10". */
export function parseWhole(text: string, range: Range): Parsed<number> {
  const digits = /^\+?(\d+|[1-9]\d{0,2}(?:,\d{3})+)(?:[.,]00?)?$/.exec(text.trim())?.[1];
  const number = Number(digits?.replaceAll(",", ""));
  if (isWithin(number, range)) return accept(number);
  return refuse(`${rangeRule(range)}${text.trim() ? `, not ${quote(text.trim())}` : ""}.`);
}
