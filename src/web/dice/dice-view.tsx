// One game of dice. The stall and the lab both show this.

import { type Signal, signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Roll } from "../../chance/two-dice.ts";
import { Dice, type DiceRules } from "../../games/dice/dice.ts";
import { t } from "../../language/messages.ts";
import { matchText, rollText, targetsText } from "../../wording/dice-commentary.ts";
import { ROLLS_A_SECOND } from "../../wording/pace.ts";
import { Bunting } from "../art/bunting.tsx";
import { Die, DieIcon } from "../art/things.tsx";
import { Announcer } from "../parts/announcer.tsx";
import { FittedSvg } from "../parts/fitted-svg.tsx";
import { rich } from "../parts/rich.tsx";
import type { Playable, Playback } from "../playback.ts";

export class Rolling implements Playable {
  readonly turnsASecond = ROLLS_A_SECOND;
  readonly rules: DiceRules;
  readonly rolls: Roll[];
  /** How many of the rolls have been seen. */
  readonly turn: Signal<number> = signal(0);

  constructor(rules: DiceRules, seed: string) {
    this.rules = rules;
    this.rolls = new Dice(rules, seed).rollUntilMatch();
  }

  isOver(): boolean {
    return this.turn.value === this.rolls.length;
  }

  advance(turns: number): void {
    this.turn.value = Math.min(this.turn.value + turns, this.rolls.length);
  }
}

interface Props {
  rolling: Rolling;
  playback: Playback;
}

export function DiceTable({ rolling, playback }: Props): JSX.Element {
  const count = rolling.turn.value;
  const roll = rolling.rolls[count - 1];
  // A single roll is read out. A stream of them is not.
  const progress =
    roll && !playback.running.value ? rollText(roll, count) : targetsText(rolling.rules);
  return (
    <>
      <div class="scene felt">
        <FittedSvg class="layer">{({ width }) => <Bunting width={width} />}</FittedSvg>
        <Tumble rolling={rolling} playback={playback} />
        <p class="count">
          {rich("<b>{count}</b> {count, plural, one {roll} other {rolls}}", {
            count,
            b: (digits) => <b>{digits}</b>,
          })}
        </p>
      </div>
      {roll && rolling.isOver() ? (
        <Announcer
          shown={matchText(count)}
          said={`${rollText(roll, count)}. ${matchText(count)}`}
        />
      ) : (
        <Announcer shown={progress} said={progress} />
      )}
    </>
  );
}

function Tumble({ rolling, playback }: Props): JSX.Element {
  const roll = rolling.rolls[rolling.turn.value - 1];
  const airborne = 1 - playback.glide.value;
  return (
    <svg class="tumble" viewBox="-95 -62 190 108" aria-hidden="true">
      {[-1, 1].map((side, die) => (
        <g key={side} transform={`translate(${side * 42} 0)`}>
          <ellipse class="shade" cy="34" rx="34" ry="7" />
          <g transform={`translate(0 ${-18 * airborne}) rotate(${side * (6 + 70 * airborne)})`}>
            <Die face={roll?.[die]} gold={rolling.isOver()} />
          </g>
        </g>
      ))}
    </svg>
  );
}

export function EveryRoll({ rolling }: { rolling: Rolling }): JSX.Element | null {
  if (rolling.turn.value === 0) return null;
  return (
    <ol class="card rolls" aria-label={t("Every roll")}>
      {rolling.rolls.slice(0, rolling.turn.value).map((roll, index) => {
        const matches = index === rolling.rolls.length - 1;
        return (
          <li key={index} class={matches ? "match" : ""}>
            <span class="unseen">{rollText(roll, index + 1)}</span>
            <DieIcon face={roll[0]} gold={matches} />
            <DieIcon face={roll[1]} gold={matches} />
          </li>
        );
      })}
    </ol>
  );
}
