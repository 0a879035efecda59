// In a crowd racers hide each other, so each has a tag near it, where no other tag is.

import type { JSX } from "preact";
import { shownName } from "../../language/terms.ts";
import { coatOf } from "../art/palette.ts";
import type { Size } from "../parts/fitted-svg.tsx";
import type { Figure } from "./figures.tsx";

const MOST_LETTERS = 14;
/** Beyond this many racers a tag has only a number, which is the racer's row in the table. */
export const MOST_NAMED = 8;
/** In a picture this wide, the close-ups hang over this share of its height. See race.css. */
const CLOSE_UPS = { fromWidth: 700, share: 0.37 };
const GAP = 2;

interface Box extends Size {
  left: number;
  top: number;
}

interface Props {
  figures: Figure[];
  size: Size;
  scale: number;
  pointOf(square: number): [number, number];
}

export function NameTags({ figures, size, scale, pointOf }: Props): JSX.Element {
  const fontSize = Math.max(12, Math.round(26 * scale));
  const taken: Box[] = [];
  const tags = figures.map(({ name, place, square }) => {
    const text = figures.length > MOST_NAMED ? `${place + 1}` : shownName(name);
    const width = Math.round(fontSize * (0.65 * Math.min(text.length, MOST_LETTERS) + 1.6));
    const height = Math.round(fontSize * 1.4);
    const [x, y] = pointOf(square);
    const above = { left: x - width / 2, top: y - 95 * scale - height, width, height };
    const box = firstFree(placesNear(above, y + 25 * scale, size), taken) ?? above;
    taken.push(box);
    const style = {
      width: `${width}px`,
      height: `${height}px`,
      fontSize: `${fontSize}px`,
      borderColor: coatOf(place),
      transform: `translate(${box.left}px, ${box.top}px)`,
    };
    return (
      <b key={place} class="name-tag" style={style}>
        {text}
      </b>
    );
  });
  return <div aria-hidden="true">{tags}</div>;
}

/** Best first: above the racer, then under its feet, then the same again nearer the middle. */
function* placesNear(best: Box, feet: number, picture: Size): Generator<Box> {
  const ceiling = picture.width > CLOSE_UPS.fromWidth ? picture.height * CLOSE_UPS.share : 10;
  const rightmost = picture.width - best.width - GAP;
  const sideways = best.left < picture.width / 2 ? best.height : -best.height;
  const step = best.height / 3 + GAP / 2;
  let left = Math.min(Math.max(best.left, GAP), rightmost);
  for (; left >= GAP && left <= rightmost; left += sideways) {
    for (let top = best.top; top >= ceiling; top -= step) yield { ...best, left, top };
    for (let top = feet; top + best.height < picture.height; top += step)
      yield { ...best, left, top };
  }
}

function firstFree(places: Iterable<Box>, taken: Box[]): Box | undefined {
  for (const place of places) if (!taken.some((tag) => touch(tag, place))) return place;
  return undefined;
}

function touch(a: Box, b: Box): boolean {
  return (
    Math.abs(a.top - b.top) < a.height + GAP &&
    a.left < b.left + b.width + GAP &&
    b.left < a.left + a.width + GAP
  );
}
