// One snail race, crawled out turn by turn.

import { type Signal, signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { workingOf } from "../../games/snails/dice.ts";
import { labelsOf } from "../../games/snails/labels.ts";
import { type SnailRace, stepsTaken } from "../../games/snails/race.ts";
import type { SnailRules } from "../../games/snails/rules.ts";
import { type Cents, dollars } from "../../input/money.ts";
import { msg, t, worded } from "../../language/messages.ts";
import { itemAt } from "../../lists.ts";
import type { LiveChances } from "../../odds/live.ts";
import { percent } from "../../wording/figures.ts";
import { snailTurnsASecond } from "../../wording/pace.ts";
import { leaderOf, leadText } from "../../wording/race-commentary.ts";
import { stepText } from "../../wording/snail-commentary.ts";
import { Bunting } from "../art/bunting.tsx";
import { Flower, Pine, Place } from "../art/scenery.tsx";
import { SnailIcon } from "../art/snail.tsx";
import { DieIcon } from "../art/things.tsx";
import { FittedSvg, type Size } from "../parts/fitted-svg.tsx";
import { rich } from "../parts/rich.tsx";
import type { Playable, Playback } from "../playback.ts";

/** The snails wait at the start until there is a race. */
const NO_RACE: SnailRace = { turns: 0, winners: [], moves: [] };

// Translators: at the end of the winner's lane, where there is room for seven letters.
const WINS = msg("Wins!");

export class Crawl implements Playable {
  readonly turnsASecond: number;
  readonly rules: SnailRules;
  readonly race: SnailRace;
  readonly turn: Signal<number>;
  readonly labels: string[];
  /** The step just made by hand, or the latest change of lead. Undefined until there is either. */
  readonly news: Signal<string | undefined> = signal(undefined);
  /** Each turn's chances of winning, while they are asked for. */
  readonly chances: Signal<LiveChances | undefined> = signal(undefined);
  private leader: number | undefined;

  constructor(rules: SnailRules, race: SnailRace = NO_RACE, finished = false) {
    this.rules = rules;
    this.race = race;
    this.labels = labelsOf(rules);
    this.turnsASecond = snailTurnsASecond(race.turns, rules.dice !== undefined);
    this.turn = signal(finished ? race.turns : 0);
  }

  isOver(): boolean {
    return this.turn.value === this.race.turns;
  }

  advance(turns: number, byHand = false): void {
    this.turn.value = Math.min(this.turn.value + turns, this.race.turns);
    const taken = stepsTaken(this.rules, this.race, this.turn.value);
    const leader = this.newLeader(taken);
    if (byHand) this.news.value = this.latestStep(taken);
    else if (this.isOver()) this.news.value = "";
    else if (leader !== undefined) this.news.value = leadText(itemAt(this.labels, leader));
  }

  private latestStep(taken: number[]): string {
    const { snail, roll } = itemAt(this.race.moves, this.turn.value - 1);
    const { steps } = itemAt(this.rules.racers, snail);
    return stepText(itemAt(this.labels, snail), itemAt(taken, snail), steps, roll);
  }

  private newLeader(taken: number[]): number | undefined {
    // The first steps settle nothing, and the starting call is still being heard.
    if (this.turn.value < this.race.turns / 4) return undefined;
    const progress = this.rules.racers.map(({ steps }, place) => itemAt(taken, place) / steps);
    const leader = leaderOf(progress, this.leader);
    if (leader === undefined || leader === this.leader) return undefined;
    this.leader = leader;
    return leader;
  }
}

interface Props {
  crawl: Crawl;
  playback: Playback;
  pick?: number | "watch";
  /** What is staked on the pick. */
  bet?: Cents;
  /** What to say where no faces are known. */
  rolled?: string;
}

export function Track({ crawl, playback, pick, bet, rolled }: Props): JSX.Element {
  const { rules, race, labels } = crawl;
  const chances = crawl.chances.value?.[crawl.turn.value];
  const taken = stepsTaken(rules, race, crawl.turn.value);
  const latest = race.moves[crawl.turn.value - 1];
  const showsDice = !rolled || latest?.roll;
  return (
    <div
      class="scene track"
      style={{
        "--lanes": rules.racers.length,
        "--letters": Math.max(...labels.map((label) => label.length)),
      }}
    >
      <FittedSvg class="grandstand">{(size) => <Grandstand {...size} />}</FittedSvg>
      {rules.dice && (
        <p class="rolled">
          {showsDice && <DieIcon face={latest?.roll?.[0]} />}
          {showsDice && rules.dice !== "one" && <DieIcon face={latest?.roll?.[1]} />}
          <span>
            {latest?.roll ? workingOf(rules.dice, latest.roll) : (rolled ?? t("Ready to roll"))}
          </span>
        </p>
      )}
      <ol class={rules.racers.length > 6 ? "lanes" : "lanes roomy"} aria-label={t("The track")}>
        {rules.racers.map(({ steps }, place) => {
          const won = race.winners.includes(place) && crawl.isOver();
          return (
            <li key={place} class={won ? "won" : ""}>
              <b class="name">{labels[place]}</b>
              <Run
                place={place}
                steps={steps}
                taken={itemAt(taken, place)}
                playback={place === latest?.snail ? playback : undefined}
              >
                {place === pick && (
                  <small class={itemAt(taken, place) > steps / 2 ? "yours behind" : "yours"}>
                    {pickText(bet)}
                  </small>
                )}
              </Run>
              <span class="steps">{won ? worded(WINS) : `${taken[place]}/${steps}`}</span>
              {chances && (
                <span class="chance">
                  {
                    // Translators: only a screen reader says what is between the tags.
                    rich("{chance}<unseen> chance of winning</unseen>", {
                      chance: percent(chances[place] ?? 0, 1),
                      unseen: (words) => <span class="unseen">{words}</span>,
                    })
                  }
                </span>
              )}
            </li>
          );
        })}
      </ol>
    </div>
  );
}

function pickText(bet?: Cents): string {
  // Translators: the player's stake, in the lane of the snail that it is on.
  if (bet) return t("your {amount}", { amount: dollars(bet) });
  // Translators: marks the snail that the player picked.
  return t("yours");
}

interface RunProps {
  place: number;
  steps: number;
  taken: number;
  /** Only the snail that has just moved follows the clock. */
  playback?: Playback;
  children: ComponentChildren;
}

function Run({ place, steps, taken, playback, children }: RunProps): JSX.Element {
  const glide = playback?.glide.value ?? 1;
  const snail = useMemo(() => <SnailIcon place={place} />, [place]);
  const along = (taken - 1 + glide) / steps;
  // A snail stretches in the middle of a step. Transforms alone move it, so nothing is repainted.
  const stretch = Math.sin(Math.PI * glide);
  const transform = `translateX(${100 * along}%) scale(${1 + stretch * 0.14}, ${1 - stretch * 0.1})`;
  return (
    <span class="run" style={{ "--steps": Math.min(steps, 25) }}>
      <span class="slime" style={{ transform: `scaleX(${along})` }} />
      {children}
      <span class="crawler" style={{ transform }}>
        {snail}
      </span>
    </span>
  );
}

function Grandstand({ width, height }: Size): JSX.Element {
  const hills = `M0 ${height}v-14${"q70-34 140-6t130 6".repeat(Math.ceil(width / 270))}v14z`;
  return (
    <>
      <path class="mountain" d={hills} />
      {Array.from({ length: Math.ceil(width / 46) }, (_, index) => (
        <Place
          key={index}
          x={20 + index * 46 + ((index * 17) % 23)}
          y={height}
          scale={index % 5 === 3 ? 0.75 : 1.1}
        >
          {index % 5 === 3 ? <Pine /> : <Flower place={index} />}
        </Place>
      ))}
      <Bunting width={width} />
    </>
  );
}
