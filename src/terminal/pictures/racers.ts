// What the two races' pictures share.
import { t } from "../../language/messages.ts";
import { itemAt } from "../../lists.ts";
import { colours } from "../output.ts";

export type Paint = (text: string) => string;

const PAINTS: Paint[] = [colours.green, colours.yellow, colours.cyan, colours.magenta, colours.red];

export function paintOf(place: number): Paint {
  return itemAt(PAINTS, place % PAINTS.length);
}

/** A line for each racer. In a window too short for them all, those furthest on are kept. */
export function fitLanes(lanes: string[], progress: number[], rows: number): string[] {
  if (lanes.length <= rows) return lanes;
  const byProgress = [...lanes.keys()].sort((a, b) => (progress[b] ?? 0) - (progress[a] ?? 0));
  const kept = new Set(byProgress.slice(0, Math.max(1, rows - 1)));
  return [
    ...lanes.filter((_, place) => kept.has(place)),
    // Translators: the racers for whom the window has no room.
    t("{count, plural, other {and # more behind}}", { count: lanes.length - kept.size }),
  ];
}
