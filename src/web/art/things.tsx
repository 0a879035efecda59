// The ant, the dice and the letter tiles.
import type { JSX } from "preact";
import { CREAM, GOLD, INK, PINK, RED } from "./palette.ts";

/** Faces right, is about 70 units long, and stands on the point (0, 0). */
export function Ant(): JSX.Element {
  return (
    <g class="inked">
      <path
        d="M-3-19l-11 7-4 12h4M1-18l1 9-4 9h5M4-19l10 7 3 12h5M17-44q-3-10-10-11M25-44q2-10 10-11"
        fill="none"
      />
      <ellipse cx="-20" cy="-24" rx="15" ry="11" transform="rotate(-12 -20 -24)" fill="#b8502f" />
      <circle cx="1" cy="-23" r="8" fill="#cc6238" />
      <circle cx="19" cy="-34" r="12" fill="#d9744a" />
      <circle cx="23" cy="-37" r="4.2" fill="#fff" stroke-width="1.4" />
      <path d="M24-37h0M7-55h0M35-55h0" stroke-width="4.5" />
      <path d="M20-28q4 3 7-1" fill="none" stroke-width="1.6" />
    </g>
  );
}

/** The little one, who stops. */
export function LittleAnt(): JSX.Element {
  return (
    <>
      <Ant />
      <g class="inked" stroke-width="1.8">
        <path d="M12 1v-12h8q2 5 10 6 4 2 3 6z" fill={RED} />
        <path
          d="M21-10q-3-9 2-7t-2 7q10-7 10-2t-10 2"
          fill="none"
          stroke={CREAM}
          stroke-width="1.5"
        />
        <circle cx="16" cy="-30" r="2.4" fill={PINK} stroke="none" />
      </g>
    </>
  );
}

const CORNERS = "M-15-15h0M15 15h0M15-15h0M-15 15h0";
const PIPS = [
  "M0 0h0",
  "M-15-15h0M15 15h0",
  "M-15-15h0M0 0h0M15 15h0",
  CORNERS,
  `${CORNERS}M0 0h0`,
  `${CORNERS}M-15 0h0M15 0h0`,
];

/** 60 units wide, around the point (0, 0). Without a face it has not been rolled yet. */
export function Die({ face, gold }: { face?: number; gold?: boolean }): JSX.Element {
  return (
    <g class="inked">
      <rect x="-30" y="-30" width="60" height="60" rx="12" fill={gold ? GOLD : "#fff"} />
      {face ? (
        <path
          d={PIPS[face - 1]}
          stroke={face === 1 ? RED : INK}
          stroke-width={face === 1 ? 16 : 11}
        />
      ) : (
        <Letter letter="?" />
      )}
    </g>
  );
}

export function DieIcon({ face, gold }: { face?: number; gold?: boolean }): JSX.Element {
  return (
    <svg class="die" viewBox="-32 -32 64 64" aria-hidden="true">
      <Die face={face} gold={gold} />
    </svg>
  );
}

/** For a die that stands in place of its number, which a screen reader then says. */
export function NumberedDie({ face }: { face: number }): JSX.Element {
  return (
    <>
      <DieIcon face={face} />
      <span class="unseen">{face}</span>
    </>
  );
}

function Letter({ letter }: { letter: string }): JSX.Element {
  return (
    <text class="letter" y="14">
      {letter}
    </text>
  );
}

/** A child's letter block, 56 units wide, around the point (0, 0). */
export function Tile({ letter, fill }: { letter: string; fill: string }): JSX.Element {
  return (
    <g class="inked">
      <rect x="-28" y="-28" width="56" height="56" rx="7" fill={fill} />
      <rect x="-21" y="-21" width="42" height="42" rx="4" fill={CREAM} stroke="none" />
      <Letter letter={letter} />
    </g>
  );
}
