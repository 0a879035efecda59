// Every roll of the dice, and whose it is. Counting these is how a pupil finds the chances.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FACES } from "../../chance/two-dice.ts";
import { DICE_KINDS, ownerOf, resultsOf, rollsGiving, rollsOf } from "../../games/snails/dice.ts";
import { labelsOf } from "../../games/snails/labels.ts";
import type { DiceKind, SnailRules } from "../../games/snails/rules.ts";
import { msg, t, worded } from "../../language/messages.ts";
import { outOf } from "../../wording/move-chance.ts";
import { coatOf } from "../art/palette.ts";
import { NumberedDie } from "../art/things.tsx";

// Translators: under a roll that moves no snail, so that the dice are rolled again. Keep it short.
const AGAIN = msg("again");

interface Props {
  dice: DiceKind;
  /** With rules, each roll shows its snail. */
  rules?: SnailRules;
  /** For a pupil to fill in. */
  blank?: boolean;
  /** The two faces are only listed, and are not made into one result. */
  pairs?: boolean;
  /** The result whose cells are lit. Tapping a cell asks for its result to be lit. */
  lit?: number;
  onLight?: (result: number) => void;
}

export function DiceGrid({ dice, rules, blank, pairs, lit, onLight }: Props): JSX.Element {
  const { sign, resultOf } = DICE_KINDS[dice];
  const labels = rules ? labelsOf(rules) : [];
  function cell(roll: number[]): JSX.Element {
    const owner = rules && !blank ? ownerOf(rules, resultOf(roll)) : -1;
    const name = labels[owner];
    return (
      // biome-ignore lint/a11y/useKeyWithClickEvents: the list above the grid does this by keyboard
      <td
        key={roll.join()}
        style={name && { borderBottomColor: coatOf(owner) }}
        class={name ? "owned" : ""}
        data-lit={onLight && resultOf(roll) === lit}
        onClick={() => onLight?.(resultOf(roll))}
      >
        {!blank && resultOf(roll)}
        {rules && !blank && name !== `${resultOf(roll)}` && <small>{name ?? worded(AGAIN)}</small>}
      </td>
    );
  }
  return (
    <table class="dice-grid">
      <thead>
        <tr>
          <th scope="col">{(!pairs && sign) || t("Die")}</th>
          {FACES.map((face) => (
            <th key={face} scope="col">
              <NumberedDie face={face} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {(dice === "one" ? [0] : FACES).map((first) => (
          <tr key={first}>
            <th scope="row">{first ? <NumberedDie face={first} /> : t("Snail")}</th>
            {FACES.map((second) => cell(first ? [first, second] : [second]))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface LitGridProps {
  dice: DiceKind;
  rules: SnailRules;
  /** Left out while the pupils are still to count the cells themselves. */
  withCount?: boolean;
}

/** A grid in which choosing a result lights every roll that gives it. */
export function LitGrid({ dice, rules, withCount }: LitGridProps): JSX.Element {
  const [lit, setLit] = useState<number>();
  const results = resultsOf(dice);
  return (
    <>
      <div class="controls">
        <label class="select">
          {t("Light up")}
          <select onChange={(event) => setLit(results[event.currentTarget.selectedIndex - 1])}>
            <option>{t("Choose")}</option>
            {results.map((result) => (
              <option key={result} selected={result === lit}>
                {result}
              </option>
            ))}
          </select>
        </label>
        <b role="status">
          {withCount &&
            lit !== undefined &&
            outOf(rollsGiving(dice, [lit]).length, rollsOf(dice).length)}
        </b>
      </div>
      <DiceGrid dice={dice} rules={rules} lit={lit} onLight={setLit} />
    </>
  );
}

export function CountTheGrid({ rules }: { rules: SnailRules }): JSX.Element | null {
  if (!rules.dice) return null;
  return (
    <section class="card">
      <h3>
        {t("Count the grid: how many of the {count} rolls move each snail?", {
          count: rollsOf(rules.dice).length,
        })}
      </h3>
      <p>{t("This is the sample space: every roll that can happen.")}</p>
      <LitGrid key={rules.dice} dice={rules.dice} rules={rules} />
    </section>
  );
}
