// The page's addresses, such as #/race?rules=sprint&seed=demo. docs/formats.md states them.

import type { Rules } from "../../games/rules.ts";
import { accept, mapParsed, type Parsed, type Reason, reason, refuse } from "../../input/parsed.ts";
import { quote } from "../../input/plain-text.ts";
import { OPTIONS, type OptionName, type Options, optionText } from "../options.ts";
import { isGameName } from "../rules/rules.ts";
import { codeFor } from "../sheets/headings.ts";
import { checksum, type Pair, readLinkRules, ruleKeys, writeLinkRules } from "./link-rules.ts";
import { fitsRules } from "./results.ts";
import { fitsGroups } from "./sent.ts";

// Node and browsers both have this, but this layer sees the types of neither.
declare const URLSearchParams: new (query: string) => Iterable<[key: string, value: string]>;

/** Version 2 is version 1 with a checksum in front, where it cannot be cut off. */
const VERSION = 2;

export const STALL_NAMES = ["snails", "race", "ants", "words", "dice"] as const;
export type Stall = (typeof STALL_NAMES)[number];

export interface Link extends Options {
  /** Missing for the entrance. */
  stall?: Stall;
  lab?: boolean;
  /** The page that checks a program written for this stall's exercise. */
  checking?: boolean;
  /** The checker is not told the targets for dice, and those in `rules` mean nothing. */
  anyTargets?: boolean;
  /** Missing for the games that have no chance in them. */
  rules?: Rules;
  /** A language's code. It changes no game, so it is outside the checksum and may be added by hand. */
  lang?: string;
}

/** The options that mean something on each route, besides `seed` and `guess`. */
const ROUTES: Record<string, OptionName[]> = {
  "": [],
  snails: ["speed", "money", "real"],
  race: ["speed"],
  ants: ["verses", "rhymes"],
  words: [],
  dice: ["speed"],
  "snails/lab": ["speed", "trials", "watch", "money", "bet", "goal", "pick", "results", "sent"],
  "race/lab": ["speed", "trials", "watch", "results", "sent"],
  "dice/lab": ["speed", "trials", "watch", "results", "sent"],
  check: ["exact"],
  "snails/check": [],
  "ants/check": ["verses"],
  "words/check": [],
  "dice/check": [],
};

/** What a sentence puts after a link, as typed or as a browser encodes it. */
const CLOSING_MARK = /(?:[.,;:!?)\]}>"'»”’]|%(?:22|27|29|3E|5D|7D|C2%BB|E2%80%9D))$/i;
const MOST_CLOSING_MARKS = 4;

/** Reads what follows the # of any address. Whatever it does not understand, it refuses. */
export function readLink(address: string): Parsed<Link> {
  const whole = readWhole(address);
  // Retry without trailing punctuation only if a checksum can confirm it: a seed may end in ".".
  if (whole.ok || !/[?&]sum=/.test(address)) return whole;
  let shorter = address.trimEnd();
  for (let marks = 0; marks < MOST_CLOSING_MARKS && CLOSING_MARK.test(shorter); marks++) {
    shorter = shorter.replace(CLOSING_MARK, "");
    const link = readWhole(shorter);
    if (link.ok) return link;
  }
  return whole;
}

function readWhole(address: string): Parsed<Link> {
  const [, route = "", text = ""] = /^\/?([^?]*)\??(.*)$/s.exec(afterHash(address)) ?? [];
  const query = readQuery(text);
  if (!query.ok) return query;
  const version = query.value.get("v") ?? "1";
  if (/^\d+$/.test(version) && Number(version) > VERSION) {
    return refuse(
      "link-too-new",
      "This link is from a newer version of Snail Fair. Open it with that version.",
    );
  }
  if (version !== "1" && version !== "2")
    return damaged(
      reason("link-version", "Its version, {version}, is not one that exists.", {
        version: quote(version),
      }),
    );
  const path = route.replace(/\/$/, "");
  const pairs = [...query.value].filter(([key]) => !["v", "sum", "lang"].includes(key));
  if ((version === "2" || query.value.has("sum")) && query.value.get("sum") !== sumOf(path, pairs))
    return damaged(
      reason(
        "link-changed",
        "It was cut short, or something was added or changed. Ask for the whole link.",
      ),
    );
  const link = readRoute(path, new Map(pairs));
  const lang = query.value.get("lang");
  return link.ok ? accept({ ...link.value, ...(lang && { lang }) }) : damaged(link.reason);
}

/** The stall that an address was meant for, even if the rest of it is damaged. */
export function stallOf(address: string): Stall | undefined {
  const name = /^\/?(\w+)/.exec(afterHash(address))?.[1];
  // The race is what is most often checked, so it has the short address.
  if (name === "check") return "race";
  return STALL_NAMES.find((stall) => stall === name);
}

/** The language of an address, even a damaged one, so that the error can be shown in it. */
export function languageOf(address: string): string | undefined {
  return /[?&]lang=([\w-]+)/.exec(afterHash(address))?.[1];
}

function afterHash(address: string): string {
  return address.slice(address.indexOf("#") + 1).trim();
}

function damaged(cause: Reason): Parsed<never> {
  return refuse("link-damaged", "This link is damaged. {cause}", { cause });
}

function readQuery(text: string): Parsed<Map<string, string>> {
  try {
    // URLSearchParams would pass over a broken escape, and so give another seed.
    decodeURIComponent(text);
  } catch {
    return damaged(reason("link-garbled", "One of its values is cut short or garbled."));
  }
  const query = new Map<string, string>();
  for (const [name, value] of new URLSearchParams(text)) {
    const key = name === "no-betting" ? "guess" : name;
    if (query.has(key))
      return damaged(
        reason(codeFor(key, "link-repeats"), "It gives {key} twice.", { key: quote(key) }),
      );
    query.set(key, value);
  }
  return accept(query);
}

function readRoute(route: string, query: Map<string, string>): Parsed<Link> {
  if (!Object.hasOwn(ROUTES, route))
    return refuse("no-such-stall", "The fair has no stall called {stall}.", {
      stall: quote(route),
    });
  const stall = stallOf(route);
  const link: Link = {
    stall,
    lab: route.endsWith("/lab"),
    ...(route.endsWith("check") && { checking: true }),
    ...(route === "dice/check" && !query.has("a") && { anyTargets: true }),
  };
  const otherKeys = isGameName(stall) ? ruleKeys(stall) : [];
  for (const [key, text] of query) {
    if (otherKeys.includes(key)) continue;
    const option = optionsOn(route).find((known) => known === key);
    if (!option)
      return refuse(
        codeFor(key, "link-unknown-setting"),
        "It has a setting, {key}, that this stall does not know.",
        { key: quote(key) },
      );
    const value = OPTIONS[option].parse(text);
    if (!value.ok) return value;
    Object.assign(link, { [option]: value.value });
  }
  if (!isGameName(stall)) return accept(link);
  const rules = readLinkRules(stall, query);
  if (rules.ok && link.results && !fitsRules(link.results, rules.value))
    return refuse("link-results", "Its results do not fit its rules.");
  if (link.sent && !fitsGroups(link.sent, link.results?.groups ?? []))
    return refuse("link-order", "The order of its results does not fit their counts.");
  return mapParsed(rules, (rules) => ({ ...link, rules }));
}

function optionsOn(route: string): OptionName[] {
  return ["guess", ...(ROUTES[route] ?? []), "seed"];
}

export function routeOf({ stall, lab, checking }: Link): string {
  if (!stall) return "";
  if (checking) return stall === "race" ? "check" : `${stall}/check`;
  return lab ? `${stall}/lab` : stall;
}

export function writeLink(link: Link): string {
  const pairs = pairsOf(link);
  const front: Pair[] = [
    ["v", `${VERSION}`],
    ["sum", sumOf(routeOf(link), pairs)],
  ];
  const lang: Pair[] = link.lang ? [["lang", link.lang]] : [];
  return addressWith(link, pairs.length > 0 ? [...front, ...lang, ...pairs] : lang);
}

/** The link in version 1. What the page stores is filed under this, so it must never change. */
export function plainLink(link: Link): string {
  const pairs = pairsOf(link);
  return addressWith(link, pairs.length > 0 ? [["v", "1"], ...pairs] : []);
}

function sumOf(route: string, pairs: Pair[]): string {
  return checksum([route, ...pairs.flat()].map(encode).join("&"));
}

function addressWith(link: Link, pairs: Pair[]): string {
  const query = pairs.map(([key, value]) => `${key}=${encode(value)}`).join("&");
  return `#/${routeOf(link)}${pairs.length > 0 ? `?${query}` : ""}`;
}

function pairsOf(link: Link): Pair[] {
  const { front = [], end = [] } = link.rules ? writeLinkRules(link.rules, !link.guess) : {};
  const options = optionsOn(routeOf(link)).flatMap((name): Pair[] => {
    const text = optionText(link, name);
    return text === undefined ? [] : [[name, text]];
  });
  const rules = front.filter(([key]) => !(link.anyTargets && (key === "a" || key === "b")));
  return [...rules, ...options, ...end];
}

/** Also escapes the punctuation at which chat programs end a link, as URLSearchParams does not. */
function encode(text: string): string {
  return encodeURIComponent(text.replace(/\p{Cs}/gu, "\ufffd")).replace(/[!'()*]|\.$/g, (mark) => {
    return `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
  });
}
