import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { readLink } from "../../formats/links/links.ts";
import { sameRules } from "../../formats/rules/rules.ts";
import type { DiceRules } from "../../games/dice/dice.ts";
import { t } from "../../language/messages.ts";
import { grouped } from "../../language/numbers.ts";
import { triesText } from "../../wording/dice-commentary.ts";
import { BarChart } from "../charts/bars.tsx";
import { SpeedControl } from "../parts/playback-controls.tsx";
import { Ticket } from "../parts/ticket.tsx";
import { useKeptPlayback } from "../playback.ts";
import { amend, type GameLink, playAgain } from "../route.ts";
import { gameKey } from "../visit/game-key.ts";
import { visit } from "../visit/visit.ts";
import { DiceTable, EveryRoll, Rolling } from "./dice-view.tsx";
import { Targets } from "./targets.tsx";

const { tries } = visit;

export function DiceStall({ link }: { link: GameLink<DiceRules> }): JSX.Element {
  const game = gameKey(link);

  const rolling = useMemo(() => new Rolling(link.rules, link.seed), [game]);
  const playback = useKeptPlayback(rolling, link);
  const over = rolling.isOver();
  const running = playback.running.value;
  useLayoutEffect(() => {
    if (over && !tries.value.some((other) => other.game === game))
      tries.value = [...tries.value, { game, rolls: rolling.rolls.length }];
  }, [over, game]);

  const table = useRef<HTMLDivElement>(null);
  function retarget(rules: DiceRules): void {
    if (table.current) keepInPlace(table.current);
    // Once some rolls have been seen, new targets get new dice: otherwise the match could be picked.
    if (rolling.turn.value > 0) playAgain({ ...link, rules });
    else amend({ ...link, rules });
  }
  const finished = useMemo(
    () => tries.value.filter((each) => hasRules(each.game, link.rules)),
    [tries.value, game],
  );
  return (
    <>
      <div class="beside dice" ref={table}>
        <div class="stack">
          <DiceTable rolling={rolling} playback={playback} />
          <div class="controls centred">
            <button
              type="button"
              class="main"
              aria-disabled={over}
              onClick={running ? playback.stop : playback.start}
            >
              {running ? t("Stop") : t("Roll until they match")}
            </button>
            <button type="button" class="gold" aria-disabled={over} onClick={playback.step}>
              {t("Roll once")}
            </button>
            {/* A button of its own, so that a late press on Stop cannot clear the result. */}
            <button
              type="button"
              class="gold"
              aria-disabled={!over}
              onClick={() => over && playAgain(link)}
            >
              {t("Try again")}
            </button>
          </div>
        </div>
        <div class="stack aside">
          <div class="card">
            <Targets rules={link.rules} onChange={retarget} />
          </div>
          <Tries
            counts={finished.map(({ rolls }) => rolls)}
            shown={over ? finished.findIndex((each) => each.game === game) : -1}
          />
        </div>
        <EveryRoll rolling={rolling} />
      </div>
      <Ticket link={link}>
        <SpeedControl link={link} />
      </Ticket>
    </>
  );
}

/** A game's key is a link to it. */
function hasRules(game: string, rules: DiceRules): boolean {
  const link = readLink(game);
  return link.ok && link.value.rules !== undefined && sameRules(link.value.rules, rules);
}

/** Fixes the height before the rolls and chart are removed, so that the page does not jump. */
function keepInPlace(element: HTMLElement): void {
  const { top, bottom } = element.getBoundingClientRect();
  element.style.minHeight = `${Math.min(bottom, innerHeight) - top}px`;
}

function Tries({ counts, shown }: { counts: number[]; shown: number }): JSX.Element | null {
  if (counts.length === 0) return null;
  return (
    <BarChart
      small
      whole
      title={triesText(counts, shown)}
      xLabel={t("noun::Try")}
      y={{ label: t("Rolls"), format: grouped }}
      labels={counts.map((_, index) => `${index + 1}`)}
      series={[{ label: t("Rolls"), shape: "bar", values: counts }]}
      table={() => [
        [t("noun::Try"), t("Rolls")],
        ...counts.map((rolls, index) => [index + 1, rolls]),
      ]}
    />
  );
}
