import { accept, type Parsed, refuse } from "./parsed.ts";
import { quote } from "./plain-text.ts";

/** Money is a whole number of cents, since binary fractions cannot hold 0.10 exactly. */
export type Cents = number;

export const MOST_MONEY: Cents = 1_000_000_000_00;

/** 20000 as "200.00". */
export function formatMoney(amount: Cents): string {
  return `${Math.floor(amount / 100)}.${String(amount % 100).padStart(2, "0")}`;
}

const PLAIN = /^(\d*)(?:[.,](\d{1,2}))?$/;
const WITH_THOUSANDS = /^([1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d{1,2}))?$/;

/** Reads "50", ".5", "$50", "50 dollars", "12,50" or "1,000.50". */
export function parseMoney(text: string): Parsed<Cents> {
  const typed = text.trim();
  const number = typed.replace(/^\$|dollars?$/gi, "").trim();
  const parts = WITH_THOUSANDS.exec(number) ?? PLAIN.exec(number);
  if (number === "" || !parts) return refuse(whyNotMoney(typed, number));
  const [, dollars = "", cents = ""] = parts;
  const amount = Number(dollars.replaceAll(",", "") + cents.padEnd(2, "0"));
  if (amount === 0) return refuse("The amount must be at least 0.01.");
  if (amount > MOST_MONEY) return refuse("The amount must be at most 1,000,000,000 dollars.");
  return accept(amount);
}

function whyNotMoney(typed: string, number: string): string {
  if (typed === "") return "Type an amount, such as 50 or 12.50.";
  if (/^[-−]\$?[\d.]/.test(number)) return "The amount cannot be negative: the least is 0.01.";
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(number)) {
    const thousands = number.replace(".", "");
    const few = number.slice(0, -1);
    return `${quote(typed)} is ambiguous. Type ${thousands} or ${few}.`;
  }
  if (/^\d*[.,]\d{3,}$/.test(number)) return "Use at most two decimals: the least amount is 0.01.";
  return `${quote(typed)} is not an amount. Type one such as 50 or 12.50.`;
}
