// A snail faces right, is about 90 units long, and stands on the point (0, 0).
import type { JSX } from "preact";
import { CREAM, coatOf, INK, PINK } from "./palette.ts";

/** Shell patterns, so that colour is never the only difference. With 8 colours, 24 snails differ. */
const PATTERNS = [
  { line: 3.5, path: "M1 1q4-5-1-7-8-2-9 6 0 11 11 11 13-1 13-13-2-15-17-15" }, // spiral
  { line: 8, path: "M0 0h0M0-14h0M13-5h0M8 11h0M-8 11h0M-13-5h0" }, // spots
  { line: 4, path: "M-17-4l6-7 6 7 5-7 6 7 5-7 6 7M-16 10l5-7 6 7 5-7 6 7 5-7 5 7" }, // zigzags
  { line: 4.5, path: "M-12-12v24M0-17v34M12-12v24" }, // stripes
  { line: 3.5, path: "M0-16l4 11h11l-9 7 4 11-10-7-10 7 4-11-9-7h11z" }, // star
  { line: 3.5, path: "M-7-16v32M7-16v32M-16-7h32M-16 7h32" }, // checks
];

interface Props {
  place: number;
}

export function SnailArt({ place }: Props): JSX.Element {
  const pattern = PATTERNS[place % PATTERNS.length];
  return (
    <g class="inked">
      <path d="M27-38l-4-15M35-38l5-14" fill="none" />
      <path d="M-46 0q8-10 24-12h38q3-8 3-16 0-13 12-13t12 14q0 27-20 27z" fill="#f7dca4" />
      <circle cx="22" cy="-56" r="6" fill="#fff" stroke-width="2" />
      <circle cx="41" cy="-55" r="6" fill="#fff" stroke-width="2" />
      <path d="M24-56h0M43-55h0" stroke={INK} stroke-width="5.5" />
      <circle cx="26" cy="-24" r="3.2" fill={PINK} stroke="none" />
      <path d="M31-27q4 5 9 0" fill="none" stroke-width="2" />
      <g transform="translate(-8 -31)">
        <circle r="24" fill={coatOf(place)} />
        <path d={pattern?.path} fill="none" stroke={CREAM} stroke-width={pattern?.line} />
      </g>
    </g>
  );
}

export function SnailIcon(props: Props): JSX.Element {
  return (
    <svg class="icon" viewBox="-50 -66 102 70" aria-hidden="true">
      <SnailArt {...props} />
    </svg>
  );
}
