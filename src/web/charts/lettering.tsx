// An SVG does not wrap its text, and a label may be twice as long in another language.

import type { JSX } from "preact";

let ruler: CanvasRenderingContext2D | null = null;

/** In pixels, for bold text of this size in the page's font. */
export function boldWidth(text: string, size: number): number {
  ruler ??= document.createElement("canvas").getContext("2d");
  if (!ruler) return 0;
  ruler.font = `bold ${size}px ${getComputedStyle(document.body).fontFamily}`;
  return ruler.measureText(text).width;
}

interface Props {
  text: string;
  /** Where its axis has its middle, between 0 and `room`. */
  middle: number;
  room: number;
  em: number;
}

/** It moves off the middle if it would be cut off there, and shrinks if that is not enough. */
export function AxisLabel({ text, middle, room, em }: Props): JSX.Element {
  const width = boldWidth(text, em);
  const scale = Math.min(1, (room - em / 2) / width);
  const half = (scale * width + em / 2) / 2;
  return (
    <text
      class="axis-label"
      x={Math.max(half, Math.min(middle, room - half))}
      font-size={scale * em}
    >
      {text}
    </text>
  );
}
