// Which view is open. It is in the address, so that Back and a reload work.

import { type Signal, signal } from "@preact/signals";
import { rows } from "./state.ts";

/** With none of these, it is the class. */
export interface Place {
  student?: string;
  finding?: string;
  show?: "pictures";
}

const placeNow = (): Place => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

export const place: Signal<Place> = signal(placeNow());
addEventListener("hashchange", () => {
  place.value = placeNow();
});

export function hrefOf(to: Place): string {
  return `#${new URLSearchParams({ ...to })}`;
}

export function goTo(to: Place): void {
  location.hash = hrefOf(to);
  place.value = to;
}

/** The next student after this one who needs a person, going round to the top. With none, it is the class. */
export function nextToSettle(after?: string): Place {
  const all = rows.value;
  const at = all.findIndex(({ folder }) => folder === after);
  const next = [...all.slice(at + 1), ...all.slice(0, Math.max(0, at))].find(
    ({ settled }) => !settled,
  );
  return next ? { student: next.folder } : {};
}
