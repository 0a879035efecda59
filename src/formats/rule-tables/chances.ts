// From chances as people write them to whole-number weights, with no rounding on the way.

import Fraction from "fraction.js";
import { accept, type Parsed, type Reason, reason, refuse, refuseFor } from "../../input/parsed.ts";
import { type Message, msg } from "../../language/messages.ts";
import { MOST_WEIGHT, type Owner, tooFine } from "../rules/limits.ts";
import { plainNumber } from "../sheets/cells.ts";
import { quotedHeader } from "../sheets/headings.ts";
import { unaccented } from "../sheets/spelling.ts";
import { wordsFor } from "../sheets/words.ts";

export type ShareKind = "chance" | "weight";

/** A chance or a weight, as written. */
export interface Share {
  value: Fraction;
  /** How far rounding could have moved it: half a unit of its last digit. */
  slack: Fraction;
  /** A number with no percent sign or fraction bar. Only the total shows what it means. */
  bare: boolean;
  percent?: true;
  /** A simple fraction that rounds to it, which is believed if it makes the total exact. */
  simple?: Fraction;
}

const ZERO = new Fraction(0);
const DATE = /\d ?[-./ ] ?[a-z]{3}|[a-z]{3}\.? ?[-/ ] ?\d|^\d+[-./]\d+[-./]\d+/;
const MONTH =
  /jan|ene|fe[bv]|mar|mrz|a[pbv]r|ma[yi]|ju[nli]|aug|ago|aou|sep|o[ck]t|nov|d[ei][cz]|^[\d./ :-]+$/;
const OF_THE_TIME = new RegExp(` ?${wordsFor("ofTheTime")}\\.?$`);
const PERCENT = new RegExp(` ?(%|${wordsFor("percent")})$|^% ?`);
const FRACTION = new RegExp(`^(?:(\\d+) )?(\\d+) ?(?:/|${wordsFor("outOf")}) ?(0*[1-9]\\d*)$`);

export function parseShare(text: string, kind: ShareKind): Parsed<Share> {
  const cell = unaccented(plainNumber(text)).replace(OF_THE_TIME, "").replace(/^\+/, "");
  const number = cell.replace(PERCENT, "");
  const share =
    parseFraction(number) ?? parseDecimal(kind === "weight" ? withoutThousands(number) : number);
  if (!share) return refuseFor(whyNot(cell, kind));
  if (kind === "weight" && /^[1-9]\d{0,2}(,\d{3}|\.\d\d0)$/.test(cell)) {
    return refuse(
      "ambiguous-weight",
      "This could be thousands or a decimal. Write {thousands} or {few, number}.",
      { thousands: cell.replace(/[.,]/, ""), few: Number(cell.replace(",", ".")) },
    );
  }
  if (number !== cell) return accept(asPercentage(share));
  return accept(share);
}

function whyNot(cell: string, kind: ShareKind): Reason {
  if (cell === "")
    return reason(
      "no-share",
      "{kind, select, chance {The chance is missing.} other {The weight is missing.}} Write 0 if this never happens.",
      { kind },
    );
  if (cell.startsWith("date ") || (DATE.test(cell) && MONTH.test(cell))) {
    return reason(
      "share-is-date",
      "A spreadsheet has turned a fraction into a date. Write a percentage, or whole numbers in a weight column.",
    );
  }
  if (/^-\.?\d/.test(cell))
    return reason(
      "negative-share",
      "{kind, select, chance {A chance} other {A weight}} cannot be negative. Write 0 or more.",
      { kind },
    );
  return kind === "chance"
    ? reason("bad-share", "This is not a chance. Write one such as 50%, 1/2 or 0.5.")
    : reason("bad-share", "This is not a weight. Write one such as 3 or 1.5.");
}

function withoutThousands(number: string): string {
  return /^[1-9]\d{0,2}((,\d{3}){2,}|( \d{3})+|(,\d{3})+\.\d+)$/.test(number)
    ? number.replace(/[, ]/g, "")
    : number;
}

/** Roughly what a cell is worth, for seeing how rows add up. Nothing, if it is no number. */
export function shareValue(text: string): number {
  const share = parseShare(text, "chance");
  return share.ok ? share.value.value.valueOf() : 0;
}

/** In binary, 1.02 less 1 is a little over 0.02. */
const BINARY_ERROR = 1e-6;

/** Whether chances total 100%, or bare numbers 100, give or take rounding. */
export function isWhole(total: number): boolean {
  return [total, total / 100].some(
    (share) => Math.abs(share - 1) <= MOST_ROUNDING.valueOf() + BINARY_ERROR,
  );
}

export function divided(share: Share, parts: number): Share[] {
  const { value, slack, simple } = share;
  return Array(parts).fill({
    ...share,
    value: value.div(parts),
    slack: slack.div(parts),
    simple: simple?.div(parts),
  });
}

function asPercentage({ value, slack, simple }: Share): Share {
  return {
    simple: simple?.div(100),
    value: value.div(100),
    slack: slack.div(100),
    bare: false,
    percent: true,
  };
}

/** "1/6", "1 in 6" or "33 1/3". */
function parseFraction(text: string): Share | undefined {
  const [, whole = "0", top, bottom] = FRACTION.exec(text) ?? [];
  if (!top || !bottom) return undefined;
  return {
    value: new Fraction(BigInt(top), BigInt(bottom)).add(BigInt(whole)),
    slack: ZERO,
    bare: false,
  };
}

/** "50", ".5", "0,25" or a spreadsheet's "1E-05". */
function parseDecimal(text: string): Share | undefined {
  const [, whole = "", decimals = "", exponent = "0"] =
    /^(\d*)(?:[.,](\d+))?(?:e([+-]?\d\d?))?$/.exec(text) ?? [];
  if (whole + decimals === "") return undefined;
  const unit = new Fraction(10).pow(Number(exponent) - decimals.length);
  const value = unit.mul(BigInt(whole + decimals));
  const slack = unit.div(2);
  const digits = (whole.replace(/^0+/, "") + decimals).length;
  if (decimals === "" || digits < ROUNDED_DIGITS || value.equals(0))
    return { value, slack, bare: true };
  // A spreadsheet rounds to binary first, which is how 18/37 = 0.486486486486486... comes to end in 487.
  const reach = slack.add(value.div(2n ** 52n));
  const simple = simplestBetween(value.sub(reach), value.add(reach));
  // Roughly the chance that a random decimal is this close to a fraction this simple.
  const accident = Number(simple.d) ** 2 * slack.valueOf();
  const isSure = digits >= FULL_DIGITS || accident < 0.001;
  return {
    value: isSure ? simple : value,
    slack,
    bare: true,
    simple: accident < 0.1 ? simple : undefined,
  };
}

/** Excel saves 1/6 as 0.166666667, and other spreadsheets as 0.166666666666667. */
const ROUNDED_DIGITS = 7;
const FULL_DIGITS = 10;

/** The fraction with the smallest denominator in a range, by its continued fraction. */
function simplestBetween(low: Fraction, high: Fraction): Fraction {
  if (low.ceil().lte(high)) return low.ceil();
  const whole = low.floor();
  return whole.add(simplestBetween(high.sub(whole).inverse(), low.sub(whole).inverse()).inverse());
}

const MOST_ROUNDING = new Fraction(2, 100);

export interface Weights {
  weights: number[];
  note?: Message;
}

/** Chances must total 100%, give or take rounding. Weights need not. */
export function weightsOf(shares: Share[], kind: ShareKind, owner: Owner): Parsed<Weights> {
  const { game, racer } = owner;
  if (kind === "weight") {
    const kinds = new Set(
      shares.filter(({ value }) => !value.equals(0)).map(({ percent }) => percent),
    );
    return kinds.size > 1
      ? refuse(
          "mixed-weights",
          "The weights {game, select, snails {of the snails} other {of {racer}}} mix percentages and plain numbers. Use one kind.",
          { game, racer },
        )
      : wholeNumbers(shares, owner);
  }
  const readings = [shares, shares.map((share) => (share.bare ? asPercentage(share) : share))];
  const gapOf = (reading: Share[]): Fraction => total(reading, "value").sub(1).abs();
  const simplest = readings.map((reading) =>
    reading.map((share) => ({ ...share, value: share.simple ?? share.value })),
  );
  const exact = [...readings, ...simplest].find((reading) => gapOf(reading).equals(0));
  if (exact) return wholeNumbers(exact, owner);
  const [plain = [], percentages = []] = readings;
  const nearest = total(plain, "value").gt(10) ? percentages : plain;
  const percentage = Number(total(nearest, "value").mul(100).valueOf().toPrecision(12));
  if (gapOf(nearest).gt(MOST_ROUNDING) || gapOf(nearest).gt(total(nearest, "slack"))) {
    return refuse(
      "chances-total",
      "The chances {game, select, snails {of the snails} other {of {racer}}} total {total, number}%, not 100%. Change one, look for a missing or extra row, or call the column {weight}.",
      { game, racer, total: percentage, weight: quotedHeader("weight") },
    );
  }
  return wholeNumbers(
    nearest,
    owner,
    msg(
      "The chances {game, select, snails {of the snails} other {of {racer}}} total {total, number}%, which looks like rounding, so they are scaled to 100%.",
      { game, racer, total: percentage },
    ),
  );
}

function total(shares: Share[], part: "value" | "slack"): Fraction {
  return shares.reduce((sum, share) => sum.add(share[part]), ZERO);
}

function wholeNumbers(shares: Share[], owner: Owner, note?: Message): Parsed<Weights> {
  const unit = shares.reduce((divisor, { value }) => divisor.gcd(value), ZERO);
  if (unit.equals(0)) return accept({ weights: shares.map(() => 0) });
  if (total(shares, "value").div(unit).gt(MOST_WEIGHT)) return refuseFor(tooFine(owner));
  return accept({ weights: shares.map(({ value }) => Number(value.div(unit).n)), note });
}
