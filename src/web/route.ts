// The address is the page's state: it says which stall is open, with which rules and seed.
import { batch, type Signal, signal } from "@preact/signals";
import { freshSeed, nextSeed } from "../chance/seeds.ts";
import { type Link, readLink, writeLink } from "../formats/links.ts";
import type { Rules } from "../games/rules.ts";
import { accept, type Parsed } from "../input/parsed.ts";
import { prepareFor, visit } from "./visit.ts";

/** A link to a game of chance, once it has been opened. */
export type GameLink<R extends Rules = Rules> = Link & { rules: R; seed: string };

export const route: Signal<Parsed<Link>> = signal(readLink(""));

export function followAddress(): void {
  addEventListener("hashchange", arrive);
  arrive();
}

function arrive(): void {
  clearTimeout(pendingWrite);
  const link = readLink(location.hash);
  if (!link.ok) {
    // Even the message about a damaged link must offer the right kind of game.
    if (/[?&](guess|no-betting)\b/.test(location.hash)) visit.guessing.value = true;
    route.value = link;
    return;
  }
  if (link.value.guess) visit.guessing.value = true;
  const needsSeed =
    link.value.rules !== undefined && !link.value.checking && link.value.seed === undefined;
  const seed = needsSeed ? freshSeed(Math.random) : link.value.seed;
  // With the seed in the address, a reload plays the same game.
  if (needsSeed || visit.guessing.value !== Boolean(link.value.guess))
    amend({ ...link.value, seed });
  else show(link.value);
}

export function hrefOf(link: Link): string {
  return writeLink({ ...link, guess: visit.guessing.value });
}

/** Goes up when the open game is asked for again, which starts its view afresh. */
export const restarts: Signal<number> = signal(0);

/** Moves on, so that Back returns to here. */
export function go(link: Link): void {
  const before = location.hash;
  location.hash = hrefOf(link);
  if (location.hash !== before) return;
  restarts.value++;
  arrive();
}

/** The same stall with the next seed. */
export function playAgain(link: GameLink): void {
  go({ ...link, seed: nextSeed(link.seed) });
}

const WRITE_GAP_MILLISECONDS = 300;
let lastWrite = Number.NEGATIVE_INFINITY;
let pendingWrite: number | undefined;

/** Changes a setting without adding to the history. Browsers ration this, so writes are spaced. */
export function amend(link: Link): void {
  show({ ...link, guess: visit.guessing.value });
  const write = (): void => {
    lastWrite = performance.now();
    history.replaceState(null, "", hrefOf(link));
  };
  const wait = lastWrite + WRITE_GAP_MILLISECONDS - performance.now();
  clearTimeout(pendingWrite);
  if (wait > 0) pendingWrite = setTimeout(write, wait);
  else write();
}

function show(link: Link): void {
  batch(() => {
    prepareFor(link);
    route.value = accept(link);
  });
}
