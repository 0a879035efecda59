import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { itemAt, sum } from "../../chance/lists.ts";
import { describe } from "../../formats/rules.ts";
import type { DiceRules } from "../../games/dice/dice.ts";
import { counted, withCommas } from "../../input/plain-text.ts";
import { average } from "../../wording/figures.ts";
import { BarChart } from "../charts/bars.tsx";
import { SpeedControl } from "../parts/playback-controls.tsx";
import { Ticket } from "../parts/ticket.tsx";
import { useKeptPlayback } from "../playback.ts";
import { amend, type GameLink, playAgain } from "../route.ts";
import { gameKey, visit } from "../visit.ts";
import { DiceTable, EveryRoll, Rolling } from "./dice-view.tsx";
import { Targets } from "./targets.tsx";

const { tries } = visit;

export function DiceStall({ link }: { link: GameLink<DiceRules> }): JSX.Element {
  const game = gameKey(link);
  const targets = describe(link.rules);
  const rolling = useMemo(() => new Rolling(link.rules, link.seed), [game]);
  const playback = useKeptPlayback(rolling, link);
  const over = rolling.isOver();
  const running = playback.running.value;
  useLayoutEffect(() => {
    if (over && !tries.value.some((other) => other.game === game))
      tries.value = [...tries.value, { game, targets, rolls: rolling.rolls.length }];
  }, [over, game]);

  const again = (): void => playAgain(link);
  const main = over
    ? { name: "Try again", action: again }
    : running
      ? { name: "Stop", action: playback.stop }
      : { name: "Roll until they match", action: playback.start };
  // Once some rolls have been seen, new targets get new dice: otherwise the match could be picked.
  const retarget = (rules: DiceRules): void =>
    rolling.turn.value > 0 ? playAgain({ ...link, rules }) : amend({ ...link, rules });
  return (
    <>
      <div class="beside dice">
        <div class="stack">
          <DiceTable rolling={rolling} playback={playback} />
          <div class="controls">
            <button type="button" class="main" onClick={main.action}>
              {main.name}
            </button>
            <button type="button" class="gold" aria-disabled={over} onClick={playback.step}>
              Roll once
            </button>
          </div>
          <EveryRoll rolling={rolling} />
        </div>
        <div class="stack">
          <div class="card">
            <Targets rules={link.rules} onChange={retarget} />
          </div>
          <Tries
            counts={tries.value
              .filter((each) => each.targets === targets)
              .map(({ rolls }) => rolls)}
          />
        </div>
      </div>
      <Ticket link={link}>
        <SpeedControl link={link} />
      </Ticket>
    </>
  );
}

function Tries({ counts }: { counts: number[] }): JSX.Element | null {
  if (counts.length === 0) return null;
  return (
    <BarChart
      small
      whole
      title={comparison(counts)}
      xLabel="Try"
      y={{ label: "Rolls", format: withCommas }}
      labels={counts.map((_, index) => `${index + 1}`)}
      series={[{ label: "Rolls", shape: "bar", values: counts }]}
      table={() => [["Try", "Rolls"], ...counts.map((rolls, index) => [index + 1, rolls])]}
    />
  );
}

function comparison(counts: number[]): string {
  const earlier = counts.slice(0, -1);
  const latest = itemAt(counts, earlier.length);
  if (earlier.length === 0)
    return `Your first try at these targets took ${counted(latest, "roll")}. Will the next be quicker?`;
  const mean = `Your average is ${average(sum(counts) / counts.length)}.`;
  const beaten = earlier.filter((rolls) => rolls > latest).length;
  if (beaten === 0)
    return `That try took ${counted(latest, "roll")}. You have been as quick before. ${mean}`;
  const others = earlier.length === 1 ? "1 earlier try" : `${earlier.length} earlier tries`;
  return `With ${counted(latest, "roll")}, your latest try was quicker than ${beaten} of ${others}. ${mean}`;
}
