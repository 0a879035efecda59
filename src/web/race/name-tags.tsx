// In a crowd racers hide each other, so each has a tag above it, where no other tag is.

import type { JSX } from "preact";
import { coatOf } from "../art/palette.ts";
import type { Size } from "../parts/fitted-svg.tsx";

import type { Figure } from "./figures.tsx";

const HEIGHT = 17;
const LETTER = 7.5;
const MOST_LETTERS = 14;
/** Beyond this many racers a tag has only a number, which is the racer's row in the table. */
export const MOST_NAMED = 8;

interface Props {
  figures: Figure[];
  size: Size;
  scale: number;
  pointOf(square: number): [number, number];
}

export function NameTags({ figures, size, scale, pointOf }: Props): JSX.Element {
  const taken: { left: number; top: number; width: number }[] = [];
  const tags = figures.map(({ name, place, square }) => {
    const text =
      figures.length > MOST_NAMED ? `${place + 1}` : [...name].slice(0, MOST_LETTERS).join("");
    const [x, y] = pointOf(square);
    const width = LETTER * text.length + 20;
    const left = Math.min(Math.max(x - width / 2, 2), size.width - width - 2);
    const isTaken = (top: number): boolean =>
      taken.some(
        (tag) =>
          Math.abs(tag.top - top) < HEIGHT &&
          tag.left < left + width &&
          left < tag.left + tag.width,
      );
    let top = y - 95 * scale - HEIGHT;
    while (isTaken(top)) top -= HEIGHT / 3;
    taken.push({ left, top, width });
    const style = {
      width,
      borderColor: coatOf(place),
      transform: `translate(${left}px, ${top}px)`,
    };
    return (
      <b key={place} class="name-tag" style={style}>
        {text}
      </b>
    );
  });
  return <div aria-hidden="true">{tags}</div>;
}
