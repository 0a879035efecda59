// Numbers and lists as the language writes them. English does without Intl, since loading that
// adds a fifth to the time that a command takes to start.

import { ENGLISH, language } from "./language.ts";

/** Remembers what is slow to make. */
export function onceEach<T>(make: (key: string) => T): (key: string) => T {
  const made = new Map<string, T>();
  return (key) => {
    const value = made.get(key) ?? make(key);
    made.set(key, value);
    return value;
  };
}

const formatOf = onceEach((key) => new Intl.NumberFormat(...JSON.parse(key)));

function inIntl(number: number, options: Intl.NumberFormatOptions): string {
  return formatOf(JSON.stringify([language(), options])).format(number);
}

/** 12345.6 as "12,345.6", or "12.345,6" in German. */
export function grouped(number: number): string {
  if (language() !== ENGLISH) return inIntl(number, { maximumFractionDigits: 20 });
  return String(number).replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

/** Rounds a half up, as on paper. `toFixed` gives 4.17 for 4.175, which in binary is a little less. */
export function rounded(number: number, decimals: number): number {
  const scale = 10 ** decimals;
  return Math.round(Number((number * scale).toPrecision(14))) / scale;
}

function exactly(decimals: number): Intl.NumberFormatOptions {
  return { minimumFractionDigits: decimals, maximumFractionDigits: decimals, useGrouping: false };
}

/** 12.5 with two decimals as "12.50", or "12,50". */
export function fixed(number: number, decimals: number): string {
  // Adding 0 turns -0 into 0, which Intl would show with its sign.
  const near = rounded(number, decimals) + 0;
  return language() === ENGLISH ? near.toFixed(decimals) : inIntl(near, exactly(decimals));
}

/** 0.125 with one decimal as "12.5%", or "12,5 %". */
export function percentage(share: number, decimals: number): string {
  if (language() === ENGLISH) return `${fixed(share * 100, decimals)}%`;
  const near = rounded(share * 100, decimals) + 0;
  return inIntl(near / 100, { ...exactly(decimals), style: "percent" });
}

/**
 * A number that was typed in the language's way, as files and flags have it: "1.000,5" in German is
 * "1000.5". Any other text stays as it is.
 */
export function fromLocal(typed: string): string {
  if (language() === ENGLISH || fixed(0.5, 1) !== "0,5") return typed;
  const isLocal = /^[+-]?([1-9]\d{0,2}([.\s]\d{3})+|\d*)(,\d+)?$/.test(typed.trim());
  return isLocal ? typed.replace(/[.\s]/g, "").replace(",", ".") : typed;
}

/** The reverse of `fromLocal`, for a field: "1000.5" in German is "1000,5". */
export function toLocal(plain: string): string {
  return plain.replace(/^([+-]?\d*)\.(\d+)$/, `$1${fixed(0.5, 1).charAt(1)}$2`);
}

export function signed(number: number): string {
  return `${number > 0 ? "+" : ""}${number}`;
}

/** "A", "A and B", "A, B and C". */
export function listed(items: readonly string[], last: "and" | "or" = "and"): string {
  if (language() !== ENGLISH) {
    const type = last === "and" ? "conjunction" : "disjunction";
    return new Intl.ListFormat(language(), { type }).format(items);
  }
  return items.length < 2
    ? items.join("")
    : `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}`;
}
