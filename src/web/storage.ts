// Storage for this tab alone, so that the next pupil at the computer starts afresh.
// A browser may refuse it, and then things are kept only until a reload.
import { type Signal, signal } from "@preact/signals";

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

const VERSION = 1;

/** The usual value stands in for one that is missing, corrupt or from a newer version. */
export function recall<T>(key: string, usual: T): T {
  try {
    const { v, value } = JSON.parse(load(key) ?? "");
    return v === VERSION && value?.constructor === usual?.constructor ? value : usual;
  } catch {
    return usual;
  }
}

export function remember(key: string, value: unknown): void {
  store(key, JSON.stringify({ v: VERSION, value }));
}

/** A signal that outlasts a reload. */
export function remembered<T>(key: string, usual: T): Signal<T> {
  const value = signal(recall(key, usual));
  value.subscribe((latest) => remember(key, latest));
  return value;
}
