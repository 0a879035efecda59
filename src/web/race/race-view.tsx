import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Link } from "../../formats/links.ts";
import { bumps } from "../../games/race/course.ts";
import { Race } from "../../games/race/race.ts";
import type { RaceRules } from "../../games/race/rules.ts";
import { withCommas } from "../../input/plain-text.ts";
import { moveText, spotText } from "../../wording/race-commentary.ts";
import { Animal } from "../art/animals.tsx";
import { Pail, Place } from "../art/scenery.tsx";
import { PlaybackControls, SpeedControl } from "../parts/playback-controls.tsx";
import { usePlayback } from "../playback.ts";
import { gameKey } from "../visit.ts";
import { CloseUps } from "./close-ups.tsx";
import { Mountains } from "./mountains.tsx";
import { ProgressChart } from "./progress-chart.tsx";
import { RaceShow } from "./show.ts";

interface Props {
  link: Link;
  rules: RaceRules;
  seed: string;
  startsAtOnce?: boolean;
  /** More buttons for the row of controls. */
  children?: ComponentChildren;
}

/** One race to watch. The stall and the lab both show this. */
export function RaceView({ link, rules, seed, startsAtOnce, children }: Props): JSX.Element {
  const show = useMemo(() => new RaceShow(new Race(rules, seed)), [gameKey(link)]);
  const playback = usePlayback(show, link.speed, startsAtOnce);
  const stage = useRef<HTMLDivElement>(null);
  const over = show.over.value;
  return (
    <>
      <div class="race" ref={stage}>
        <div class="scene">
          <Mountains show={show} playback={playback} />
          <CloseUps show={show} playback={playback} />
          {over && <Prize show={show} />}
        </div>
        <p class="announcer" role="status">
          {show.news}
        </p>
        <div class="controls">
          <PlaybackControls playback={playback} over={over} />
          <SpeedControl link={link} />
          {children}
          {document.fullscreenEnabled && (
            <button type="button" onClick={() => toggleFullScreen(stage.current)}>
              <span class="when-windowed">Full screen</span>
              <span class="when-full">Leave full screen</span>
            </button>
          )}
        </div>
        <Standings show={show} />
      </div>
      <ProgressChart show={show} playback={playback} />
    </>
  );
}

function toggleFullScreen(element: HTMLElement | null): void {
  void (document.fullscreenElement ? document.exitFullscreen() : element?.requestFullscreen());
}

export function Standings({ show }: { show: RaceShow }): JSX.Element {
  const { now } = show.moment.value;
  return (
    <ul class="standings" aria-label="Standings">
      <li class="tick">
        Tick <b>{withCommas(now.turns)}</b>
      </li>
      {now.runners.map((runner, place) => (
        <li key={place}>
          <svg class="icon" viewBox="-58 -106 124 110" aria-hidden="true">
            <Animal name={runner.name} place={place} pose="stand" />
          </svg>
          <span>
            <b>{runner.name}</b> {spotText(show.rules, runner)}
            <br />
            Last move: {moveText(runner.lastMove)} {bumps(now, place) && <b>OUCH!</b>}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** The winners with their pail. */
function Prize({ show }: { show: RaceShow }): JSX.Element | null {
  const { runners, winners } = show.moment.value.now;
  if (winners.length === 0) return null;
  const width = 115 * winners.length + 100;
  return (
    <svg
      class="prize"
      viewBox={`0 -125 ${width} 140`}
      role="img"
      aria-label="A pail of carrots and lettuce for the winner"
    >
      {winners.map((place, index) => (
        <Place key={place} x={65 + 115 * index} y={0}>
          <Animal name={runners[place]?.name ?? ""} place={place} pose="stand" />
        </Place>
      ))}
      <Place x={width - 48} y={0} scale={1.1}>
        <Pail />
      </Place>
    </svg>
  );
}
