// On the whole course a square is about two pixels. Here a hop, a slip and a nap can be seen.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { across, heightAt, spotAt } from "../../games/race/course.ts";
import { finishDistance, type RaceRules } from "../../games/race/rules.ts";
import { moveText } from "../../text/race-commentary.ts";
import { Pail, Place } from "../art/scenery.tsx";
import { FittedSvg, type Size } from "../parts/fitted-svg.tsx";
import type { Playback } from "../playback.ts";
import { type Figure, FigureArt, figuresAt } from "./figures.tsx";
import type { RaceShow } from "./show.ts";

const MOST_CLOSE_UPS = 3;
/** How many squares can be seen on each side of the middle. */
const REACH = 13;
/** The slope is gentler than on the mountains, to fit a low window. */
const SLOPE = 0.14;

interface Props {
  show: RaceShow;
  playback: Playback;
}

/** One window for each racer or, in a crowd, for those furthest on. */
export function CloseUps({ show, playback }: Props): JSX.Element {
  const { runners } = show.moment.value.now;
  const byDistance = [...runners.entries()].sort(([, a], [, b]) => b.distance - a.distance);
  const followed = byDistance.slice(0, MOST_CLOSE_UPS).sort(([a], [b]) => a - b);
  return (
    <div class="close-ups" aria-hidden="true">
      {followed.map(([place, { name, lastMove }]) => (
        <div class="close-up" key={place}>
          <FittedSvg class="layer moving">
            {(size) => <Window show={show} playback={playback} place={place} size={size} />}
          </FittedSvg>
          <p>
            <b>{name}</b> {moveText(lastMove)}
          </p>
        </div>
      ))}
    </div>
  );
}

function Window({
  show,
  playback,
  place,
  size,
}: Props & { place: number; size: Size }): JSX.Element {
  const { rules } = show;
  const figure = figuresAt(rules, show.moment.value, playback.glide.value)[place] as Figure;
  const middle = useCamera(figure.square);
  const unit = size.width / (2 * REACH);
  const scale = Math.min(size.height / 190, size.width / 330);
  const point = (square: number): [number, number] => [
    size.width / 2 + (square - middle) * unit,
    size.height * 0.76 - (rise(rules, square) - rise(rules, middle)) * unit,
  ];
  const first = Math.floor(middle - REACH);
  const squares = Array.from({ length: 2 * REACH + 2 }, (_, offset) => first + offset);
  const onCourse = squares.filter((square) => square >= 1 && square <= rules.length);
  const ground = squares.map(point).join(" ");
  const [x, y] = point(figure.square);
  const lean =
    -Math.atan((rise(rules, figure.square + 1) - rise(rules, figure.square - 1)) / 2) *
    (180 / Math.PI);
  const finish = spotAt(rules, finishDistance(rules)).square;
  const [prizeX, prizeY] = point(finish);
  return (
    <>
      <polygon
        class="mountain"
        points={`${ground} ${size.width + unit},${size.height} ${-unit},${size.height}`}
      />
      <polyline class="trail" points={ground} stroke-width="7" />
      <path class="square-marks" d={onCourse.map((square) => `M${point(square)}m0-3v6`).join("")} />
      {onCourse
        .filter((square) => square % 5 === 0 || square === 1)
        .map((square) => (
          <text key={square} class="square-number" x={point(square)[0]} y={point(square)[1] + 17}>
            {square}
          </text>
        ))}
      {onCourse.includes(finish) && (
        <Place x={prizeX + (finish === 1 ? -100 : 100) * scale} y={prizeY} scale={scale}>
          <Pail />
        </Place>
      )}
      <FigureArt figure={figure} x={x} y={y - 2} lean={lean} scale={scale} />
    </>
  );
}

/** The ground's height in squares. Beyond the ends of the course it is flat. */
function rise({ length }: RaceRules, square: number): number {
  const onCourse = Math.min(Math.max(square, 1), length);
  return (heightAt(across(onCourse, length)) * length * SLOPE) / 4;
}

/** The view stays still until the racer nears its edge, so that it is the racer that moves. */
function useCamera(square: number): number {
  const middle = useRef(square);
  const slack = REACH * 0.45;
  middle.current = Math.min(Math.max(middle.current, square - slack), square + slack);
  return middle.current;
}
