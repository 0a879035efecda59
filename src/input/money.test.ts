import fc from "fast-check";
import { expect, test } from "vitest";
import { worded } from "../language/messages.ts";
import { formatMoney, MOST_MONEY, parseMoney } from "./money.ts";

test.each([
  ["50", 5000],
  ["50.00", 5000],
  [".5", 50],
  ["$50", 5000],
  [" 50 dollars ", 5000],
  ["1 Dollar", 100],
  ["50 dólares", 5000],
  ["1 dólar", 100],
  ["12,50", 1250],
  ["1,000", 100_000],
  ["1,000.50", 100_050],
  ["0.01", 1],
  ["0.29", 29],
  ["1,000,000,000", 1e11],
])("%j is %i cents", (text, cents) => {
  expect(parseMoney(text)).toEqual({ ok: true, value: cents });
});

test.each([
  ["0", "at least 0.01"],
  ["-5", "negative"],
  ["0.001", "two decimals"],
  ["0,001", "two decimals"],
  ["1.000", "ambiguous"],
  ["1e2", "not an amount"],
  ["0x10", "not an amount"],
  ["50abc", "not an amount"],
  ["NaN", "not an amount"],
  ["1,00,0", "not an amount"],
  ["$", "not an amount"],
  ["", "Type an amount"],
  ["1000000000.01", "1,000,000,000"],
])("%j is refused: %s", (text, reason) => {
  expect(worded(parseMoney(text).reason)).toContain(reason);
});

test("any amount reads back as itself", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: MOST_MONEY }),
      (cents) => parseMoney(formatMoney(cents)).value === cents,
    ),
  );
});
