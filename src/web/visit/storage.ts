// Games stay with the tab, so that the next pupil starts afresh. A class's results stay on the device.
// A browser may refuse it, and then things are kept only until a reload.

import { type Signal, signal } from "@preact/signals";
import { readStored, writeStored } from "../../formats/storage/stored.ts";

const kept = new Map<string, string>();

function load(key: string): string | undefined {
  try {
    return kept.get(key) ?? sessionStorage.getItem(`snailfair ${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether it will outlast a reload. */
function store(key: string, text: string): boolean {
  kept.set(key, text);
  try {
    sessionStorage.setItem(`snailfair ${key}`, text);
    return true;
  } catch {
    return false;
  }
}

/** For text that its owner reads and writes in a form of its own. */
export function textInTab(key: string): {
  read(): string | undefined;
  write(text: string): boolean;
} {
  return { read: () => load(key), write: (text) => store(key, text) };
}

/** A signal that outlasts a reload. */
export function inTab<T>(key: string, usual: T, isGood?: (value: T) => boolean): Signal<T> {
  const value = signal(readStored(load(key), usual, isGood));
  value.subscribe((latest) => store(key, writeStored(latest)));
  return value;
}

/** A value that is kept on the device, and is the same in all its tabs. */
export class OnDevice<T> {
  readonly latest: Signal<T>;
  /** Whether the browser refused the latest change, which then lasts only until a reload. */
  readonly isUnsaved: Signal<boolean> = signal(false);
  private readonly key: string;
  private readonly read: (text?: string) => T;
  private seen?: string;

  constructor(key: string, usual: T, isGood: (value: T) => boolean) {
    this.key = `snailfair ${key}`;
    this.read = (text) => readStored(text, usual, isGood);
    this.latest = signal(usual);
    this.catchUp();
    addEventListener("storage", () => this.catchUp());
    addEventListener("pageshow", () => this.catchUp());
  }

  /** Starts from what is stored now, which another tab may have changed a moment ago. */
  change(changed: (value: T) => T): void {
    this.catchUp();
    this.latest.value = changed(this.latest.peek());
    const text = writeStored(this.latest.peek());
    try {
      localStorage.setItem(this.key, text);
      this.seen = text;
      this.isUnsaved.value = false;
    } catch {
      this.isUnsaved.value = true;
    }
  }

  /** Takes in what another tab has stored, without waiting for the browser to say so. */
  catchUp(): void {
    try {
      const text = localStorage.getItem(this.key) ?? undefined;
      if (text !== this.seen) this.latest.value = this.read(text);
      this.seen = text;
    } catch {
      this.isUnsaved.value = true;
    }
  }
}
