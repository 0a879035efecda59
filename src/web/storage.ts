// Storage for this tab alone, so that the next pupil at the computer starts afresh.
// A browser may refuse it, and then things are kept only until a reload.

import { type Signal, signal } from "@preact/signals";
import { readStored, writeStored } from "../formats/stored.ts";

const kept = new Map<string, string>();

export function load(key: string): string | undefined {
  try {
    return kept.get(key) ?? sessionStorage.getItem(`snailfair ${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether it will outlast a reload. */
export function store(key: string, text: string): boolean {
  kept.set(key, text);
  try {
    sessionStorage.setItem(`snailfair ${key}`, text);
    return true;
  } catch {
    return false;
  }
}

/** A signal that outlasts a reload. */
export function remembered<T>(key: string, usual: T, isGood?: (value: T) => boolean): Signal<T> {
  const value = signal(readStored(load(key), usual, isGood));
  value.subscribe((latest) => store(key, writeStored(latest)));
  return value;
}
