// Tracks that are read by first drawing them again in the usual way: a letter that moves to the right.

import { itemAt, reversed } from "../../chance/lists.ts";
import type { Racer } from "../../games/race/rules.ts";
import type { Line } from "../verdict.ts";
import type { Layout } from "./frames.ts";
import { mentionsIn, namePattern } from "./numbers.ts";
import { FILLER, trackLayouts } from "./track.ts";

type Redraw = (text: string) => string;

export function redrawnLayouts(lines: readonly Line[], racers: readonly Racer[]): Layout[] {
  return [namedLanes(racers), rightToLeft(lines)].flatMap((redraw) => {
    const redrawn = lines.map(({ number, text }) => ({ number, text: redraw(text) }));
    return trackLayouts(redrawn, racers).map(
      (layout): Layout => ({ ...layout, read: (text) => layout.read(redraw(text)) }),
    );
  });
}

const SHORTEST_LANE = 20;
const UP_TO_LAST_MARK = new RegExp(`^.*[^0${FILLER}]`);

/** A name and then a bar, an array or any mark. The racer is on the last square that is not empty. */
function namedLanes(racers: readonly Racer[]): Redraw {
  const names = namePattern(racers, true);
  return (text) => {
    const [name] = mentionsIn(text, names);
    const lane = name ? text.slice(name.end).replace(/\d+ ?%/, "") : "";
    if (!name || lane.length < SHORTEST_LANE || /\p{L}{3}/u.test(lane)) return "";
    const column = name.end + (UP_TO_LAST_MARK.exec(lane)?.[0].length ?? 0) - 1;
    return " ".repeat(column) + itemAt(racers, name.racer).name.charAt(0);
  };
}

/** Pictures of animals face left, so some tracks run that way. */
function rightToLeft(lines: readonly Line[]): Redraw {
  const width = Math.max(...lines.map(({ text }) => [...text].length));
  return (text) => {
    const squares = reversed([...text]);
    return " ".repeat(Math.max(0, width - squares.length)) + squares.join("");
  };
}
