// The page's addresses, such as #/race?v=1&rules=sprint&seed=demo. docs/formats.md states them.

import { VERSES } from "../games/ants/ants.ts";
import { RACERS, TRIAL_NUMBER, TRIALS } from "../games/limits.ts";
import type { Rules } from "../games/rules.ts";
import { type Cents, formatMoney, parseMoney } from "../input/money.ts";
import { parseWhole } from "../input/numbers.ts";
import { accept, type Parsed, refuse } from "../input/parsed.ts";
import { quote } from "../input/plain-text.ts";
import { type Query, RULE_KEYS, readLinkRules, writeLinkRules } from "./link-rules.ts";
import { parseSeed, parseSpeed, parseSwitch } from "./settings.ts";

const VERSION = 1;

export type Stall = "snails" | "race" | "ants" | "words" | "dice";

interface Options {
  seed?: string;
  guess?: boolean;
  speed?: number;
  money?: Cents;
  verses?: number;
  rhymes?: boolean;
  /** A lab runs this many trials as it opens. */
  trials?: number;
  /** A lab shows this trial in the game's own view. */
  watch?: number;
  bet?: Cents;
  goal?: Cents;
  pick?: number;
}

export interface Link extends Options {
  /** Missing for the entrance. */
  stall?: Stall;
  lab?: boolean;
  /** Missing for the games that have no chance in them. */
  rules?: Rules;
}

const OPTION_READERS: { [Key in keyof Options]-?: (text: string) => Parsed<Options[Key]> } = {
  seed: parseSeed,
  guess: parseSwitch,
  speed: parseSpeed,
  money: parseMoney,
  verses: (text) => parseWhole(text, VERSES),
  rhymes: parseSwitch,
  trials: (text) => parseWhole(text, TRIALS),
  watch: (text) => parseWhole(text, TRIAL_NUMBER),
  bet: parseMoney,
  goal: parseMoney,
  pick: (text) => parseWhole(text, { what: "The snail to pick", least: 1, most: RACERS.most }),
};

/** The options that mean something on each route, besides `seed` and `guess`. */
const ROUTES: Record<string, (keyof Options)[]> = {
  "": [],
  snails: ["speed", "money"],
  race: ["speed"],
  ants: ["verses", "rhymes"],
  words: [],
  dice: ["speed"],
  "snails/lab": ["speed", "trials", "watch", "money", "bet", "goal", "pick"],
  "race/lab": ["speed", "trials", "watch"],
  "dice/lab": ["speed", "trials", "watch"],
};

/** Reads what follows the # of any address. Whatever it does not understand, it refuses. */
export function readLink(address: string): Parsed<Link> {
  const [, route = "", text = ""] = /^\/?([^?]*)\??(.*)$/s.exec(afterHash(address)) ?? [];
  const query = readQuery(text);
  if (!query.ok) return query;
  const version = query.value.get("v") ?? "1";
  if (/^\d+$/.test(version) && Number(version) > VERSION) {
    return refuse("This link is from a newer version of Snail Fair. Open it with that version.");
  }
  if (version !== String(VERSION))
    return damaged(`Its version, ${quote(version)}, is not one that exists.`);
  const link = readRoute(route.replace(/\/$/, ""), query.value);
  return link.ok ? link : damaged(link.reason);
}

/** The stall that an address was meant for, even if the rest of it is damaged. */
export function stallOf(address: string): Stall | undefined {
  return /^\/?(snails|race|ants|words|dice)\b/.exec(afterHash(address))?.[1] as Stall | undefined;
}

function afterHash(address: string): string {
  return address.slice(address.indexOf("#") + 1).trim();
}

function damaged(reason: string): Parsed<never> {
  return refuse(`This link is damaged. ${reason}`);
}

function readQuery(text: string): Parsed<Query> {
  const query: Query = new Map();
  for (const pair of text.split("&").filter((pair) => pair !== "")) {
    const [name = "", ...value] = pair.split("=");
    const key = name === "no-betting" ? "guess" : name;
    if (query.has(key)) return damaged(`It gives ${quote(key)} twice.`);
    try {
      query.set(key, decodeURIComponent(value.join("=").replaceAll("+", " ")));
    } catch {
      return damaged(`The value of ${quote(key)} is cut short or garbled.`);
    }
  }
  return accept(query);
}

function readRoute(route: string, query: Query): Parsed<Link> {
  if (!Object.hasOwn(ROUTES, route)) return refuse(`The fair has no stall called ${quote(route)}.`);
  const stall = stallOf(route);
  const link: Link = { stall, lab: route.endsWith("/lab") };
  const hasRules = stall === "snails" || stall === "race" || stall === "dice";
  for (const [key, text] of query) {
    if (key === "v" || (hasRules && RULE_KEYS[stall].includes(key))) continue;
    const option = optionsOn(route).find((known) => known === key);
    if (!option) return refuse(`It has a setting, ${quote(key)}, that this stall does not know.`);
    const value = OPTION_READERS[option](text);
    if (!value.ok) return value;
    Object.assign(link, { [option]: value.value });
  }
  if (!hasRules) return accept(link);
  const rules = readLinkRules(stall, query);
  return rules.ok ? accept({ ...link, rules: rules.value }) : rules;
}

function optionsOn(route: string): (keyof Options)[] {
  return ["guess", ...(ROUTES[route] ?? []), "seed"];
}

export function writeLink(link: Link): string {
  const route = `${link.stall ?? ""}${link.lab ? "/lab" : ""}`;
  const [rules, table] = link.rules ? writeLinkRules(link.rules, !link.guess) : [[], []];
  const options = optionsOn(route).flatMap((key): [string, string][] => {
    const value = link[key];
    const hidden = link.guess && OPTION_READERS[key] === parseMoney;
    return value === undefined || value === false || hidden ? [] : [[key, optionText(key, value)]];
  });
  // A table goes last: it is checked, so a link that is cut short is noticed.
  const pairs = [...rules, ...options, ...table].map(([key, value]) => `${key}=${encode(value)}`);
  return pairs.length > 0 ? `#/${route}?v=${VERSION}&${pairs.join("&")}` : `#/${route}`;
}

function optionText(key: keyof Options, value: string | number | true): string {
  if (OPTION_READERS[key] === parseMoney) return formatMoney(value as Cents);
  if (value === Number.POSITIVE_INFINITY) return "instant";
  return value === true ? "1" : String(value);
}

/** Also escapes the punctuation at which chat programs end a link. */
function encode(text: string): string {
  return encodeURIComponent(text.replace(/\p{Cs}/gu, "\ufffd")).replace(/[!'()*]|\.$/g, (mark) => {
    return `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
  });
}
