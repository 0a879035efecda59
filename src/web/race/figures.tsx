// Where to draw each racer part-way through a move, and in what pose.

import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { bumps, spotAt } from "../../games/race/course.ts";
import type { RaceRules } from "../../games/race/rules.ts";
import { t } from "../../language/messages.ts";
import { Animal, hops, type Pose } from "../art/animals.tsx";
import type { Moment } from "./show.ts";

export interface Figure {
  name: string;
  place: number;
  /** Not a whole number while the racer is between squares. */
  square: number;
  headingRight: boolean;
  pose: Pose;
  /** Height above the ground, in the animal's own units. */
  lift: number;
  bumped: boolean;
}

export function figuresAt(rules: RaceRules, { before, now }: Moment, glide: number): Figure[] {
  return now.runners.map(({ name, distance, lastMove }, place) => {
    const from = before.runners[place]?.distance ?? 0;
    const { square, headingRight } = spotAt(rules, from + (distance - from) * glide);
    const arrived = now.over && glide === 1;
    const pose =
      arrived || !lastMove
        ? "stand"
        : poseOf(now.turns - before.turns > 1 ? distance - from : lastMove.squares, glide);
    const hop = pose === "go" && hops(name) ? Math.min(42, 12 + 3 * (distance - from)) : 0;
    const lift = hop * Math.sin(Math.PI * glide);
    return {
      name,
      place,
      square,
      headingRight,
      pose,
      lift,
      bumped: glide === 1 && bumps(now, place),
    };
  });
}

function poseOf(squares: number, glide: number): Pose {
  if (squares === 0) return "sleep";
  if (squares < 0) return "slip";
  return glide < 1 ? "go" : "stand";
}

interface Props {
  figure: Figure;
  x: number;
  y: number;
  /** The ground's slope in degrees, clockwise. */
  lean: number;
  scale: number;
}

/** A racer that faces where it is going and leans with the slope. */
export function FigureArt({ figure, x, y, lean, scale }: Props): JSX.Element {
  const { name, place, pose, lift, headingRight, bumped } = figure;
  const facing = headingRight ? 1 : -1;
  const drawing = useMemo(
    () => (
      <g transform={`scale(${scale})`}>
        <g transform={`scale(${facing} 1)`}>
          <Animal name={name} place={place} pose={pose} />
          {pose === "slip" && <path class="skid" d="M46-3h26M54-13h20M60-23h12" />}
        </g>
        {pose === "sleep" && (
          <text class="shout" x={facing * 40} y="-62">
            {
              // Translators: drawn over a racer that is asleep.
              t("z Z")
            }
          </text>
        )}
        {bumped && (
          <text class="shout ouch" y="-100">
            {t("OUCH!")}
          </text>
        )}
      </g>
    ),
    [name, place, pose, facing, bumped, scale],
  );
  return (
    <Moving class="figure" x={x} y={y - lift * scale} turn={lean}>
      {drawing}
    </Moving>
  );
}

interface MovingProps {
  class?: string;
  x: number;
  y: number;
  turn?: number;
  children: ComponentChildren;
}

/** A drawing around the point (0, 0), put at a place by CSS alone. */
export function Moving({ class: name = "", x, y, turn = 0, children }: MovingProps): JSX.Element {
  const transform = `translate(${x}px, ${y}px) rotate(${turn}deg)`;
  return (
    <svg class={`moving ${name}`} width="1" height="1" style={{ transform }} aria-hidden="true">
      {children}
    </svg>
  );
}
