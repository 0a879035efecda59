import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Link } from "../../formats/links/links.ts";
import { bumps } from "../../games/race/course.ts";
import { Race } from "../../games/race/race.ts";
import type { RaceRules } from "../../games/race/rules.ts";
import { namesOf } from "../../games/rules.ts";
import { t, worded } from "../../language/messages.ts";
import { shownName } from "../../language/terms.ts";
import { STOPPED } from "../../wording/pace.ts";
import { moveText, spotText } from "../../wording/race-commentary.ts";
import { Animal } from "../art/animals.tsx";
import { Pail, Place } from "../art/scenery.tsx";
import { useCalculation } from "../lab/workers.ts";
import { Announcer } from "../parts/announcer.tsx";
import { PlaybackControls, SpeedControl } from "../parts/playback-controls.tsx";
import { rich } from "../parts/rich.tsx";
import { LIVE_BUDGET, WinningBars, WinningChart, WinningSwitch } from "../parts/winning.tsx";
import { setTurnsShown, useKeptPlayback } from "../playback.ts";
import { gameKey } from "../visit/game-key.ts";
import { visit } from "../visit/visit.ts";
import { CloseUps } from "./close-ups.tsx";
import { Mountains } from "./mountains.tsx";
import { MovesSwitch, MoveTables } from "./moves.tsx";
import { MOST_NAMED } from "./name-tags.tsx";
import { ProgressChart } from "./progress-chart.tsx";
import { RaceShow, type ShowProps } from "./show.ts";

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
  const game = gameKey(link);
  const [showing, setShowing] = useState(0);
  const show = useMemo(() => new RaceShow(new Race(rules, seed)), [game, showing]);
  const playback = useKeptPlayback(show, link, startsAtOnce);
  const chances = useCalculation(visit.showsChances.value ? game : undefined, async (jobs) =>
    jobs.chancesThrough(rules, seed, LIVE_BUDGET),
  );
  const stage = useRef<HTMLDivElement>(null);
  const names = namesOf(rules).map(shownName);
  const over = show.over.value;
  // The `stage` element is kept, since a browser leaves full screen when it is replaced.
  function watchAgain(): void {
    setTurnsShown(link, 0);
    setShowing(showing + 1);
  }
  return (
    <>
      <div class="race" ref={stage}>
        <div class="scene">
          <Mountains show={show} playback={playback} />
          <CloseUps show={show} playback={playback} />
          {over && <Prize show={show} />}
        </div>
        <News show={show} playback={playback} />
        <div class="controls centred">
          <PlaybackControls playback={playback} over={over} onAgain={watchAgain} />
          <SpeedControl link={link} />
          {children}
          <div class="switches">
            <WinningSwitch />
            <MovesSwitch />
          </div>
          {document.fullscreenEnabled && (
            <button type="button" onClick={() => toggleFullScreen(stage.current)}>
              <span class="when-windowed">{t("Full screen")}</span>
              <span class="when-full">{t("Leave full screen")}</span>
            </button>
          )}
        </div>
        <AtTurn show={show}>
          {(turn) => <WinningBars names={names} chances={chances} turn={turn} />}
        </AtTurn>
        <MoveTables show={show} />
        <Standings show={show} />
      </div>
      <div class="halves">
        <AtTurn show={show}>
          {(turn) => <WinningChart {...{ names, chances, turn, playback }} unit={t("Ticks")} />}
        </AtTurn>
        <ProgressChart show={show} playback={playback} />
      </div>
    </>
  );
}

function News({ show, playback }: ShowProps): JSX.Element {
  const isHalted = playback.isHalted.value;
  // The last announcement is not repeated when the race carries on.
  useLayoutEffect(() => {
    if (isHalted) show.said.value = "";
  }, [isHalted]);
  if (isHalted) return <Announcer shown={worded(STOPPED)} said={worded(STOPPED)} />;
  return <Announcer shown={show.news.value} said={show.said.value} />;
}

/** Only what is inside this is drawn again at each tick. */
function AtTurn({
  show,
  children,
}: {
  show: RaceShow;
  children: (turn: number) => JSX.Element;
}): JSX.Element {
  return children(show.turn.value);
}

function toggleFullScreen(element: HTMLElement | null): void {
  void (document.fullscreenElement ? document.exitFullscreen() : element?.requestFullscreen());
}

export function Standings({ show }: { show: RaceShow }): JSX.Element {
  const { now } = show.moment.value;
  const ranked = [...now.runners.entries()].sort(([, a], [, b]) => b.distance - a.distance);
  const rankOf = (distance: number): number =>
    1 + ranked.findIndex(([, each]) => each.distance === distance);
  return (
    <ul class={ranked.length > 3 ? "standings many" : "standings"} aria-label={t("Standings")}>
      <li class="tick">
        {rich("Tick <b>{tick, number}</b>", { tick: now.turns, b: (digits) => <b>{digits}</b> })}
      </li>
      {ranked.map(([place, runner]) => (
        <li key={place}>
          <b>{rankOf(runner.distance)}</b>
          <svg class="icon" viewBox="-58 -106 124 110" aria-hidden="true">
            <Animal name={runner.name} place={place} pose="stand" />
          </svg>
          <div>
            <p class="spot">
              <b>{shownName(runner.name)}</b>{" "}
              <span>
                {ranked.length > MOST_NAMED &&
                  // Translators: the number on the label that follows this racer in the picture.
                  `${t("(tag {number})", { number: place + 1 })} `}
                {spotText(show.rules, runner)}
              </span>
            </p>
            <p>
              {t("Last move: {move}", { move: moveText(runner.lastMove) })}{" "}
              {bumps(now, place) && <b>{t("OUCH!")}</b>}
            </p>
          </div>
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
      aria-label={t("A pail of carrots and lettuce for the winner")}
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
