// A trial of snails or of dice, played out.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { DiceRules } from "../../games/dice/dice.ts";
import type { Rules } from "../../games/rules.ts";
import { snailRacer } from "../../games/snails/race.ts";
import type { SnailRules } from "../../games/snails/rules.ts";
import { winnerText } from "../../lab/batch.ts";
import { t } from "../../language/messages.ts";
import { titlesOf } from "../../wording/lab-report.ts";
import { DiceTable, EveryRoll, Rolling } from "../dice/dice-view.tsx";
import { PlaybackControls, SpeedControl } from "../parts/playback-controls.tsx";
import type { Playable, Playback } from "../playback.ts";
import { useKeptPlayback } from "../playback.ts";
import type { GameLink } from "../route.ts";
import { SnailChances } from "../snails/chances.tsx";
import { Crawl, Track } from "../snails/track.tsx";

interface TrialProps<R extends Rules> {
  link: GameLink<R>;
  seed: string;
}

export function SnailTrial({ link, seed }: TrialProps<SnailRules>): JSX.Element {
  const { rules } = link;
  const crawl = useMemo(() => new Crawl(rules, snailRacer(rules)(seed, 1)), [seed]);
  const playback = useKeptPlayback(crawl, link, true);

  const result = t("The winner is {winner}, after {turns, plural, one {# turn} other {# turns}}.", {
    winner: winnerText(crawl.race, titlesOf(rules)),
    turns: crawl.race.turns,
  });
  return (
    <div class="stack">
      <Track crawl={crawl} playback={playback} />
      <p class="announcer" role="status">
        {crawl.isOver() ? result : crawl.news.value || t("And the snails are off!")}
      </p>
      <Controls link={link} game={crawl} playback={playback} />
      <SnailChances crawl={crawl} playback={playback} />
    </div>
  );
}

export function DiceTrial({ link, seed }: TrialProps<DiceRules>): JSX.Element {
  const rolling = useMemo(() => new Rolling(link.rules, seed), [seed]);
  const playback = useKeptPlayback(rolling, link, true);
  return (
    <div class="stack">
      <DiceTable rolling={rolling} playback={playback} />
      <Controls link={link} game={rolling} playback={playback} />
      <EveryRoll rolling={rolling} />
    </div>
  );
}

function Controls({
  link,
  game,
  playback,
}: {
  link: GameLink;
  game: Playable;
  playback: Playback;
}): JSX.Element {
  return (
    <div class="controls centred">
      <PlaybackControls playback={playback} over={game.isOver()} link={link} />
      <SpeedControl link={link} />
    </div>
  );
}
