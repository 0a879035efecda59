// Things that stand about. Each stands on the point (0, 0).
import type { ComponentChildren, JSX } from "preact";
import type { Size } from "../parts/fitted-svg.tsx";
import { CREAM, GOLD, INK, PINK, RED } from "./palette.ts";

interface PlaceProps {
  x: number;
  y: number;
  scale?: number;
  children: ComponentChildren;
}

export function Place({ x, y, scale = 1, children }: PlaceProps): JSX.Element {
  return <g transform={`translate(${x} ${y}) scale(${scale})`}>{children}</g>;
}

/** The prize: fresh carrots and lettuce. */
export function Pail(): JSX.Element {
  const carrot = (x: number, angle: number): JSX.Element => (
    <g transform={`translate(${x} -34) rotate(${angle})`}>
      <path d="M0-26l-8-15M0-26v-18M0-26l8-15" stroke="#3f8f55" stroke-width="4" fill="none" />
      <path d="M-7-22q7-9 14 0l-4 30h-6z" fill="#f28a2e" />
      <path d="M-5-15h5M1-8h4" stroke-width="1.5" fill="none" />
    </g>
  );
  return (
    <g class="inked">
      <path d="M-26-36q-11-9-2-16-1-12 11-10 8-9 15 1 11 1 7 12l-3 14z" fill="#a6dc6e" />
      <path
        d="M-11-38l-4-16M-13-46l-8-3M-13-47l6-6"
        stroke="#3f8f55"
        stroke-width="2"
        fill="none"
      />
      {carrot(5, 2)}
      {carrot(15, 24)}
      <path d="M-24-36h48l-6 36h-36z" fill="#9fc3d6" />
      <rect x="-27" y="-39" width="54" height="7" rx="3.5" fill="#d3e6ef" />
      <path d="M-22-29q22 26 44 0" fill="none" />
    </g>
  );
}

export function Pine(): JSX.Element {
  return (
    <>
      <rect x="-3" y="-9" width="6" height="9" class="trunk" />
      <path d="M0-52l12 18h-6l11 14h-7l11 13h-42l11-13h-7l11-14h-6z" class="pine" />
    </>
  );
}

export function Flower({ place }: { place: number }): JSX.Element {
  return (
    <>
      <path d="M0 0v-12" stroke="#35794c" stroke-width="2" />
      <path
        d="M0-18h0M4-15h0M2.4-10.5h0M-2.4-10.5h0M-4-15h0"
        stroke={place % 2 ? CREAM : PINK}
        stroke-width="5"
        stroke-linecap="round"
      />
      <circle cy="-14" r="2" fill={GOLD} />
    </>
  );
}

export function Flag({ chequered }: { chequered?: boolean }): JSX.Element {
  return (
    <g class="inked" stroke-width="2">
      <path d="M0 0v-64" class="pole" />
      <path
        d={chequered ? "M0-64h30v20h-30z" : "M0-64l28 10-28 10z"}
        fill={chequered ? CREAM : RED}
      />
      {chequered && (
        <path d="M0-64h10v10h-10zm20 0h10v10h-10zm-10 10h10v10h-10z" fill={INK} stroke="none" />
      )}
    </g>
  );
}

function Cloud(): JSX.Element {
  return (
    <path
      class="cloud"
      d="M-46 0a15 15 0 0 1 4-29 23 23 0 0 1 43-10 18 18 0 0 1 29 13 13 13 0 0 1 8 26z"
    />
  );
}

/** A sun by day; a moon and stars by night. */
export function Sky({ width, height }: Size): JSX.Element {
  const scale = Math.min(1.2, height / 330, width / 700);
  const stars = Array.from({ length: 36 }, (_, star) => {
    return `M${((star * 0.618) % 1) * width} ${((star * star * 0.137) % 0.7) * height}h.1`;
  });
  return (
    <>
      <path class="stars" d={stars.join("")} />
      <Place x={width * 0.925} y={height * 0.17} scale={scale}>
        <circle r="48" class="halo" />
        <circle r="33" class="sun" />
      </Place>
      {[
        [0.08, 0.26],
        [0.5, 0.56],
        [0.94, 0.42],
      ].map(([x = 0, y = 0]) => (
        <Place key={x} x={x * width} y={y * height} scale={scale}>
          <Cloud />
        </Place>
      ))}
    </>
  );
}
