// On the whole course a square is about two pixels. Here a hop, a slip and a nap can be seen.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { across, heightAt, spotAt } from "../../games/race/course.ts";
import { finishDistance, type RaceRules } from "../../games/race/rules.ts";
import { t } from "../../language/messages.ts";
import { shownName } from "../../language/terms.ts";
import { itemAt, replaced } from "../../lists.ts";
import { moveText } from "../../wording/race-commentary.ts";
import { Pail, Place } from "../art/scenery.tsx";
import { Measured, type Size } from "../parts/fitted-svg.tsx";
import { FigureArt, figuresAt, Moving } from "./figures.tsx";
import type { ShowProps } from "./show.ts";

const MOST_CLOSE_UPS = 3;
/** How many squares can be seen on each side of the middle. */
const REACH = 13;
/** The slope is gentler than on the mountains, to fit a low window. */
const SLOPE = 0.14;

/** One window for each racer or, in a crowd, for three that can be chosen. */
export function CloseUps({ show, playback }: ShowProps): JSX.Element {
  const { runners } = show.moment.value.now;
  const [followed, setFollowed] = useState([...Array(MOST_CLOSE_UPS).keys()]);
  const isCrowd = runners.length > MOST_CLOSE_UPS;
  return (
    <div class="close-ups" aria-hidden={!isCrowd}>
      {runners.slice(0, MOST_CLOSE_UPS).map((_, window) => {
        const place = isCrowd ? itemAt(followed, window) % runners.length : window;
        const { name, lastMove } = itemAt(runners, place);
        return (
          <div class="close-up" key={window}>
            <Measured class="layer">
              {(size) => <Window show={show} playback={playback} place={place} size={size} />}
            </Measured>
            <p>
              {isCrowd ? (
                <select
                  aria-label={t("Close-up {number}", { number: window + 1 })}
                  value={place}
                  onChange={(event) =>
                    setFollowed(replaced(followed, window, Number(event.currentTarget.value)))
                  }
                >
                  {runners.map((runner, at) => (
                    <option key={at} value={at}>
                      {shownName(runner.name)}
                    </option>
                  ))}
                </select>
              ) : (
                <b>{shownName(name)}</b>
              )}{" "}
              {moveText(lastMove)}
            </p>
          </div>
        );
      })}
    </div>
  );
}

function Window({
  show,
  playback,
  place,
  size,
}: ShowProps & { place: number; size: Size }): JSX.Element {
  const { rules } = show;
  const glide = playback.glide.value;
  const figure = itemAt(figuresAt(rules, show.moment.value, glide), place);
  const camera = itemAt(show.moment.value.cameras, place);
  const middle = camera.before + (camera.now - camera.before) * glide;
  const unit = size.width / (2 * REACH);
  const scale = Math.min(size.height / 190, size.width / 330);
  // The ground is drawn a stretch at a time, and slides past until the next stretch is needed.
  const around = Math.round(middle / REACH) * REACH;
  const ground = useMemo(
    () => <Ground rules={rules} around={around} unit={unit} scale={scale} />,
    [rules, around, unit, scale],
  );
  const [x, y] = pointAt(rules, figure.square, unit);
  const [middleX, middleY] = pointAt(rules, middle, unit);
  const lean =
    Math.atan((rise(rules, figure.square - 1) - rise(rules, figure.square + 1)) / 2) *
    (180 / Math.PI);
  const left = Math.round(size.width / 2 - middleX);
  const top = Math.round(size.height * 0.74 - middleY);
  return (
    <>
      <Moving x={left} y={top}>
        {ground}
      </Moving>
      <FigureArt figure={figure} x={left + x} y={top + y - 2} lean={lean} scale={scale} />
    </>
  );
}

interface GroundProps {
  rules: RaceRules;
  around: number;
  /** Pixels to a square. */
  unit: number;
  scale: number;
}

function Ground({ rules, around, unit, scale }: GroundProps): JSX.Element {
  const squares = Array.from({ length: 4 * REACH }, (_, offset) => around - 2 * REACH + offset);
  const onCourse = squares.filter((square) => square >= 1 && square <= rules.length);
  const point = (square: number): [number, number] => pointAt(rules, square, unit);
  const trail = squares.map(point).join(" ");
  const finish = spotAt(rules, finishDistance(rules)).square;
  const [prizeX, prizeY] = point(finish);
  return (
    <>
      <path class="mountain" d={`M${trail}v300H${(around - 2 * REACH) * unit}z`} />
      <polyline class="trail" points={trail} stroke-width="7" />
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
    </>
  );
}

function pointAt(rules: RaceRules, square: number, unit: number): [number, number] {
  return [square * unit, -rise(rules, square) * unit];
}

/** The ground's height in squares. Beyond the ends of the course it is flat. */
function rise({ length }: RaceRules, square: number): number {
  const onCourse = Math.min(Math.max(square, 1), length);
  return (heightAt(across(onCourse, length)) * length * SLOPE) / 4;
}
