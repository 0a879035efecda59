// The address is the page's state: it says which stall is open, with which rules and seed.

import { batch, type Signal, signal } from "@preact/signals";
import { freshSeed, nextSeed } from "../chance/seeds.ts";
import {
  type Link,
  languageOf,
  plainLink,
  readLink,
  routeOf,
  writeLink,
} from "../formats/links/links.ts";
import { sameRules } from "../formats/rules/rules.ts";
import type { Rules } from "../games/rules.ts";
import { accept, type Parsed } from "../input/parsed.ts";
import { resultsKey } from "./class/results.ts";
import { chooseLanguage, keptLanguage, knownLanguage, startLanguage } from "./language.ts";
import { guessingIsForGood } from "./parts/download.ts";
import { setTurnsShown } from "./playback.ts";
import { startAfresh } from "./visit/afresh.ts";
import { prepareFor, takeResults } from "./visit/arrival.ts";
import { visit } from "./visit/visit.ts";

/** A link to a game of chance, once it has been opened. */
export type GameLink<R extends Rules = Rules> = Link & { rules: R; seed: string };

export const route: Signal<Parsed<Link>> = signal(readLink(""));

/** Marks the entries in the history that we have shown. Any other is a link that was just opened. */
const SEEN = "seen";

export function followAddress(): void {
  startLanguage();
  followLanguage(languageOf(location.hash));
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => arrive(history.state !== SEEN));
  addEventListener("pagehide", notePlace);
  addEventListener("click", followLink);
  visit.guessing.value ||= guessingIsForGood() || asksForGuessing();
  // A tab with no stored places is new, or holds an earlier release's game, which must not be cleared.
  arrive(history.state !== SEEN && Object.keys(visit.places.value).length > 0);
}

function asksForGuessing(): boolean {
  return /[?&](guess|no-betting)(=(1|true|yes)?)?(&|$)/i.test(location.hash);
}

/** A language that this copy lacks spoils nothing else, so the link still opens. */
export const lackedLanguage: Signal<string | undefined> = signal(undefined);

function followLanguage(asked: string | undefined): void {
  const known = knownLanguage(asked);
  lackedLanguage.value = known ? undefined : asked;
  if (known) chooseLanguage(known);
}

function followLink(event: MouseEvent): void {
  const anchor = (event.target as Element).closest("a[href^='#/']");
  const href = anchor?.getAttribute("href");
  if (!href || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  moveTo(href, Boolean(anchor?.hasAttribute("data-afresh")));
}

/** Goes up when a game is started afresh, so that its view is too. */
export const restarts: Signal<number> = signal(0);

function arrive(isOpened: boolean): void {
  clearTimeout(pendingWrite);
  pendingWrite = undefined;
  notePlace();
  // Even the message about a damaged link must offer the right kind of game.
  if (isOpened && asksForGuessing()) visit.guessing.value = true;
  if (isOpened) followLanguage(languageOf(location.hash));
  const read = readLink(location.hash);
  if (!read.ok) {
    route.value = read;
    return;
  }
  // With betting off an address leaves out the money, which is wanted when betting is back.
  const last = placeOf(read.value);
  const asked = last && hrefOf(last) === location.hash && !isOpened ? last : read.value;
  const shown = last && joinsLesson(asked, last) ? last : asked;
  // With the seed in the address, a reload plays the same game.
  const seed = shown.seed ?? (shown.rules && !shown.checking ? freshSeed(Math.random) : undefined);
  const leavesLesson = Boolean(
    last?.rules && asked.rules && !countTogether(asked.rules, last.rules),
  );
  const link = { ...shown, seed, results: undefined, sent: undefined, guess: visit.guessing.value };
  history.replaceState(SEEN, "", hrefOf(link));
  batch(() => {
    if (isOpened) {
      if (!asked.results) startAfresh(link);
      setPlace(link, 0);
      restarts.value++;
    }
    show(link);
    takeResults(asked, leavesLesson);
  });
}

/** A group's link leaves a lab under the same rules as it was, with its seed and its trials. */
function joinsLesson({ results, rules, seed }: Link, lab: Link): boolean {
  if (!results || seed || !rules || !lab.rules) return false;
  return countTogether(rules, lab.rules);
}

function countTogether(one: Rules, other: Rules): boolean {
  return resultsKey(one, "wins") === resultsKey(other, "wins");
}

export function hrefOf(link: Link): string {
  return writeLink({ ...link, guess: visit.guessing.value, lang: keptLanguage() });
}

/** Back to where a stall or lab was left, unless other rules are asked for. */
export function hrefBackTo(link: Link): string {
  const last = placeOf(link);
  const isOther = link.rules && last?.rules && !sameRules(last.rules, link.rules);
  return hrefOf(last && !isOther ? last : link);
}

function placeOf(link: Link): Link | undefined {
  const last = readLink(visit.places.value[routeOf(link)]?.link ?? "?");
  return last.ok && last.value.stall ? last.value : undefined;
}

/** Watching a trial does not replace the lab's stored place. */
function setPlace(link: Link, top = scrollPlaceOf(link)): void {
  if (link.watch) return;
  const place = { link: plainLink({ ...link, guess: false }), top };
  visit.places.value = { ...visit.places.value, [routeOf(link)]: place };
}

export function scrollPlaceOf(link: Link): number {
  return link.watch ? 0 : (visit.places.peek()[routeOf(link)]?.top ?? 0);
}

function notePlace(): void {
  if (route.value.ok && document.querySelector("main")) setPlace(route.value.value, scrollY);
}

function moveTo(href: string, isOpened: boolean): void {
  lackedLanguage.value = undefined;
  if (pendingWrite !== undefined) writeAddress();
  if (href !== location.hash) history.pushState(SEEN, "", href);
  arrive(isOpened);
}

/** Moves on, so that Back returns to here. */
export function go(link: Link): void {
  moveTo(hrefOf(link), false);
}

/** Moves on to where a stall was left. */
export function goBackTo(link: Link): void {
  moveTo(hrefBackTo(link), false);
}

/** Starts a game afresh, even if it has been played, and brings it into view. */
export function openLink(link: Link): void {
  followLanguage(link.lang);
  moveTo(hrefOf(link), true);
}

/** Plays the next seed not yet seen. After Back, the very next seed has already been played. */
export function playAgain(link: GameLink): void {
  const next = { ...link, seed: nextSeed(link.seed), guess: visit.guessing.value };
  while (visit.seedsSeen.value.includes(seedKey(next))) next.seed = nextSeed(next.seed);
  if (!link.lab) startAfresh(next);
  go(next);
}

function seedKey(link: Link): string {
  return `${routeOf(link)} ${link.seed}`;
}

function noteSeed(link: Link): void {
  const seen = visit.seedsSeen.value;
  if (link.seed && !seen.includes(seedKey(link))) visit.seedsSeen.value = [...seen, seedKey(link)];
}

export function watchAgain(link: Link): void {
  setTurnsShown(link, 0);
  restarts.value++;
}

/** Safari allows 100 changes of address in 30 seconds. Past half of that, ours are put off. */
const WRITE_LIMIT = { writes: 50, milliseconds: 30_000, pause: 1000 };
let writes: number[] = [];
let pendingWrite: number | undefined;

/** Changes a setting without adding to the history. */
export function amend(link: Link): void {
  show({ ...link, guess: visit.guessing.value });
  writes = writes.filter((time) => time > performance.now() - WRITE_LIMIT.milliseconds);
  if (writes.length < WRITE_LIMIT.writes) writeAddress();
  else pendingWrite ??= setTimeout(writeAddress, WRITE_LIMIT.pause);
}

function writeAddress(): void {
  clearTimeout(pendingWrite);
  pendingWrite = undefined;
  writes.push(performance.now());
  if (route.value.ok) history.replaceState(SEEN, "", hrefOf(route.value.value));
}

function show(link: Link): void {
  batch(() => {
    prepareFor(link);
    setPlace(link);
    noteSeed(link);
    route.value = accept(link);
  });
}
