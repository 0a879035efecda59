// The racers. Each faces right, is about 100 units long, and stands on the point (0, 0).

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { CREAM, coatOf, INK, PINK, RED } from "./palette.ts";
import { SnailArt } from "./snail.tsx";

export type Pose = "stand" | "go" | "slip" | "sleep";

interface Props {
  pose: Pose;
}

function Eye({ x, y, pose }: Props & { x: number; y: number }): JSX.Element {
  if (pose === "sleep") return <path d={`M${x - 4} ${y}q4 4 8 0`} fill="none" />;
  const startled = pose === "slip";
  return (
    <>
      <circle cx={x} cy={y} r={startled ? 6 : 4.6} fill="#fff" stroke-width="1.5" />
      <circle
        cx={x + (startled ? 0 : 1.2)}
        cy={y}
        r={startled ? 1.8 : 2.7}
        fill={INK}
        stroke="none"
      />
    </>
  );
}

function Mouth({ x, y, pose }: Props & { x: number; y: number }): JSX.Element {
  if (pose === "slip")
    return <ellipse cx={x + 4} cy={y + 2} rx="2.2" ry="2.8" fill={INK} stroke="none" />;
  return <path d={`M${x} ${y}q4 4.5 9 1`} fill="none" stroke-width="1.8" />;
}

function Tortoise({ pose }: Props): JSX.Element {
  const stride = { stand: 0, go: 24, slip: -42, sleep: 70 }[pose];
  const leg = (x: number, angle: number, fill: string): JSX.Element => (
    <path
      transform={`translate(${x} -19) rotate(${angle})`}
      d="M-7 0v14q0 5 5 5h8q4 0 2-5l-1-14z"
      fill={fill}
    />
  );
  const pair = pose === "slip" ? 1 : -1;
  return (
    <g class="inked" transform={pose === "sleep" ? "translate(0 9)" : undefined}>
      {leg(-17, stride * pair, "#8fb35a")}
      {leg(22, stride, "#8fb35a")}
      <path d="M-38-22l-13 4 14 3z" fill="#b5d673" />
      <g transform={`rotate(${{ stand: 0, go: 8, slip: -16, sleep: 30 }[pose]} 26 -20)`}>
        <path d="M22-30q9-1 10-12 1-15 15-15 15 0 16 14 0 12-15 13-5 14-24 14z" fill="#b5d673" />
        <circle cx="44" cy="-37" r="3.2" fill={PINK} stroke="none" />
        <Eye x={50} y={-47} pose={pose} />
        <Mouth x={51} y={-38} pose={pose} />
        <path d="M29-33q7 7 17 5l-3 7q-11 1-17-6z" fill={RED} stroke-width="2" />
      </g>
      {leg(-26, stride, "#b5d673")}
      {leg(12, stride * pair, "#b5d673")}
      <path d="M-40-20q0-40 36-40t36 40z" fill="#3f8f55" />
      <path d="M-14-47h20l6 12-6 12h-20l-6-12z" fill="#7cc06a" stroke-width="2" />
      <path d="M-14-47l-6-10M6-47l6-10M12-35h17M-20-35h-17" fill="none" stroke-width="2" />
      <rect x="-43" y="-24" width="78" height="9" rx="4.5" fill="#f0d68a" />
    </g>
  );
}

function Hare({ pose }: Props): JSX.Element {
  const fur = "#d9a066";
  const body = {
    stand: "",
    go: "rotate(14 0 -25)",
    slip: "rotate(-16 -20 0)",
    sleep: "translate(0 1) scale(1.08 .76)",
  }[pose];
  const head = {
    stand: "",
    go: "translate(13 7)",
    slip: "translate(-17 -6) rotate(-14 22 -52)",
    sleep: "translate(13 33) rotate(8 22 -52)",
  }[pose];
  const droop = { stand: 0, go: -48, slip: 24, sleep: -72 }[pose];
  const ear = (angle: number, fill: string): JSX.Element => (
    <g transform={`translate(20 -64) rotate(${angle + droop})`}>
      <path d="M-3 2q-12-26 3-42 14 16 3 42z" fill={fill} />
      <path d="M0-6q-5-14 0-24 5 10 0 24z" fill={PINK} stroke="none" />
    </g>
  );
  return (
    <g class="inked">
      <g transform={body}>
        <circle cx="-37" cy="-22" r="9" fill="#fff" />
        <path d="M-34-18q-2-30 28-32 28-2 29 22 0 22-22 24h-20q-14 0-15-14z" fill={fur} />
        <path d="M20-36q3 24-16 29 0-20 16-29z" fill={CREAM} stroke="none" />
        <path
          transform={`rotate(${{ stand: 0, go: -72, slip: -60, sleep: -60 }[pose]} 14 -24)`}
          d="M9-24v19q0 5 5 5h7q5-3-2-7v-17"
          fill={fur}
        />
        <path d="M-24-30q20-8 20 22" fill="none" stroke-width="2" />
        <rect
          transform={pose === "go" ? "rotate(140 -22 -6)" : undefined}
          x="-27"
          y="-9"
          width="33"
          height="9"
          rx="4.5"
          fill={CREAM}
        />
      </g>
      <g transform={head}>
        {ear(8, "#bf8550")}
        {ear(-18, fur)}
        <path d="M9-53q0-16 16-16 12 0 20 15 3 13-17 15-19 1-19-14z" fill={fur} />
        <circle cx="23" cy="-47" r="3.2" fill={PINK} stroke="none" />
        <circle cx="44.5" cy="-53" r="2.8" fill={PINK} stroke-width="1.5" />
        <Eye x={29} y={-57} pose={pose} />
        <Mouth x={31} y={-48} pose={pose} />
      </g>
    </g>
  );
}

/** For an animal that moves all in one piece. */
const POSTURES: Record<Pose, string> = {
  stand: "",
  go: "",
  slip: "rotate(-16 -20 0)",
  sleep: "translate(0 5) scale(1 .85)",
};

/** Stands in for any racer that we have no picture of. */
function Mouse({ pose, coat }: Props & { coat: string }): JSX.Element {
  const stride = pose === "go" ? 7 : 0;
  return (
    <g class="inked" transform={POSTURES[pose]}>
      <path d="M-32-16q-20 4-17-12t-6-18" fill="none" />
      <ellipse cx={-16 - stride} cy="-4" rx="9" ry="4" fill={PINK} />
      <ellipse cx={16 + stride} cy="-4" rx="8" ry="4" fill={PINK} />
      <path d="M-35-16q0-34 34-34 28 0 50 28-6 15-36 15h-38q-10 0-10-9z" fill={coat} />
      <circle cx="12" cy="-50" r="13" fill={coat} />
      <circle cx="13" cy="-50" r="7" fill={PINK} stroke="none" />
      <circle cx="49" cy="-22" r="3.5" fill={PINK} stroke-width="1.5" />
      <Eye x={29} y={-30} pose={pose} />
      <Mouth x={30} y={-18} pose={pose} />
    </g>
  );
}

/**
 * The picture goes by the racer's name, so that a table in another order still looks right.
 * That is the name in the rules, which is the same in every language.
 */
export function Animal({
  name,
  place,
  pose,
}: Props & { name: string; place: number }): JSX.Element {
  // An animal moves on every frame, but need only be drawn again when its pose changes.
  return useMemo(() => {
    // There may be two tortoises or hares, so one outside its usual row wears a coloured bib.
    const bib = <circle class="inked" cx="-4" cy="-34" r="15" fill={coatOf(place)} />;
    if (isTortoise(name))
      return (
        <>
          <Tortoise pose={pose} />
          {place !== 0 && bib}
        </>
      );
    if (/\b(hare|rabbit|bunny)\b/i.test(name))
      return (
        <>
          <Hare pose={pose} />
          {place !== 1 && bib}
        </>
      );
    if (isSnail(name))
      return (
        <g transform={POSTURES[pose]}>
          <SnailArt place={place} />
        </g>
      );
    return <Mouse pose={pose} coat={coatOf(place)} />;
  }, [name, place, pose]);
}

export function hops(name: string): boolean {
  return !isTortoise(name) && !isSnail(name);
}

function isSnail(name: string): boolean {
  return /snail/i.test(name);
}

function isTortoise(name: string): boolean {
  return /tortoise|turtle/i.test(name);
}
