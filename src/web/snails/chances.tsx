import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../language/messages.ts";
import { useCalculation } from "../lab/workers.ts";
import { LIVE_BUDGET, WinningBars, WinningChart, WinningSwitch } from "../parts/winning.tsx";
import type { Playback } from "../playback.ts";
import { visit } from "../visit/visit.ts";
import type { Crawl } from "./track.tsx";

export function SnailChances({
  crawl,
  playback,
}: {
  crawl: Crawl;
  playback: Playback;
}): JSX.Element {
  const { rules, race } = crawl;
  const chances = useCalculation(visit.showsChances.value ? crawl : undefined, async (jobs) =>
    jobs.snailChances(rules, race, LIVE_BUDGET),
  );
  useLayoutEffect(() => {
    crawl.chances.value = chances?.ok ? chances.value : undefined;
  }, [crawl, chances]);
  const now = { names: crawl.labels, chances, turn: crawl.turn.value };
  return (
    <div class="stack snail-chances">
      <WinningSwitch />
      <WinningBars {...now} />
      <WinningChart {...now} playback={playback} unit={t("Turns")} />
    </div>
  );
}
