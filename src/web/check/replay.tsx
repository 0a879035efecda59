// The student's own race on our mountains, to show how the text was read.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Judgement } from "../../check/verdict.ts";
import type { RaceState } from "../../games/race/race.ts";
import { judge, step } from "../../games/race/referee.ts";
import { TICKS_A_SECOND } from "../../games/race/rules.ts";
import { t } from "../../language/messages.ts";
import { itemAt } from "../../lists.ts";
import { PlaybackControls } from "../parts/playback-controls.tsx";
import { usePlayback } from "../playback.ts";
import { Mountains } from "../race/mountains.tsx";
import { Standings } from "../race/race-view.tsx";
import { RaceShow, type Ticking } from "../race/show.ts";

type Replay = NonNullable<Judgement["replay"]>;

/** Four times the usual pace, since it only shows how the text was read. */
const SPEED = 4;
const LONGEST_SECONDS = 40;

function ticking({ rules, distances }: Replay): Ticking {
  const stateAt = (turns: number): RaceState => {
    const now = itemAt(distances, turns);
    const runners = rules.racers.map(({ name, moves }, place) => {
      const from = distances[turns - 1]?.[place];
      const distance = itemAt(now, place);
      const known = moves.filter(
        ({ squares }) => from !== undefined && step(rules, from, squares) === distance,
      );
      // Translators: stands in the place of a move's name, before how far the racer went.
      const unnamed = known.length > 1 ? "" : t("No such move:");
      const unknown =
        from === undefined ? undefined : { name: unnamed, weight: 0, squares: distance - from };
      return { name, distance, lastMove: known.length === 1 ? known[0] : unknown };
    });
    return { turns, runners, winners: judge(rules, now), over: turns === distances.length - 1 };
  };
  const race: Ticking = {
    rules,
    state: stateAt(0),
    tick() {
      race.state = stateAt(race.state.turns + 1);
      return race.state;
    },
  };
  return race;
}

export function RaceAsRead({ replay }: { replay: Replay }): JSX.Element {
  const [showing, setShowing] = useState(0);
  const show = useMemo(() => new RaceShow(ticking(replay)), [replay, showing]);
  const playback = usePlayback(
    show,
    Math.max(SPEED, replay.distances.length / LONGEST_SECONDS / TICKS_A_SECOND),
    showing > 0,
  );
  return (
    <section class="card race as-read">
      <h2>{t("Your first race, as we read it")}</h2>
      <div class="scene">
        <Mountains show={show} playback={playback} />
      </div>
      <div class="controls centred">
        <PlaybackControls playback={playback} over={show.over.value} />
        <button type="button" onClick={() => setShowing(showing + 1)}>
          {t("From the start")}
        </button>
      </div>
      <Standings show={show} />
    </section>
  );
}
