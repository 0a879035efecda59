import { fixed } from "../language/numbers.ts";
import { accept, type Parsed, type Reason, type Refused, refuse } from "./parsed.ts";
import { quote } from "./plain-text.ts";

/** Money is a whole number of cents, since binary fractions cannot hold 0.10 exactly. */
export type Cents = number;

export const MOST_MONEY: Cents = 1_000_000_000_00;

/** 20000 as "200.00", for links, files and flags. */
export function formatMoney(amount: Cents): string {
  return `${Math.floor(amount / 100)}.${String(amount % 100).padStart(2, "0")}`;
}

/** 20000 as "200.00" or "200,00", for a person. */
export function dollars(amount: Cents): string {
  return fixed(amount / 100, 2);
}

/** The guessing game never speaks of money, so a reason that does has a code that says so. */
export function isAboutMoney({ code, values = {} }: Partial<Reason>): boolean {
  const inner = Object.values(values).filter((value) => typeof value === "object");
  return Boolean(code?.startsWith("money-")) || inner.some(isAboutMoney);
}

const PLAIN = /^(\d*)(?:[.,](\d{1,2}))?$/;
const WITH_THOUSANDS = /^([1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d{1,2}))?$/;

/** Reads "50", ".5", "$50", "50 dollars", "12,50" or "1,000.50". */
export function parseMoney(text: string): Parsed<Cents> {
  const typed = text.trim();
  const number = typed.replace(/^\$|(\$|dollars?|d[oó]lar(es)?)$/gi, "").trim();
  const parts = WITH_THOUSANDS.exec(number) ?? PLAIN.exec(number);
  if (number === "" || !parts) return whyNotMoney(typed, number);
  const [, whole = "", cents = ""] = parts;
  const amount = Number(whole.replaceAll(",", "") + cents.padEnd(2, "0"));
  if (amount === 0) return refuse("money-zero", "The amount must be at least 0.01.");
  if (amount > MOST_MONEY)
    return refuse("money-too-much", "The amount must be at most 1,000,000,000 dollars.");
  return accept(amount);
}

function whyNotMoney(typed: string, number: string): Refused {
  if (typed === "") return refuse("money-blank", "Type an amount, such as 50 or 12.50.");
  if (/^[-−]\$?[\d.]/.test(number))
    return refuse("money-negative", "The amount cannot be negative: the least is 0.01.");
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(number)) {
    return refuse("money-ambiguous", "{typed} is ambiguous. Type {thousands} or {few}.", {
      typed: quote(typed),
      thousands: number.replace(".", ""),
      few: fixed(Number(number.slice(0, -1)), 2),
    });
  }
  if (/^\d*[.,]\d{3,}$/.test(number))
    return refuse("money-decimals", "Use at most two decimals: the least amount is 0.01.");
  return refuse("money-unread", "{typed} is not an amount. Type one such as 50 or 12.50.", {
    typed: quote(typed),
  });
}
