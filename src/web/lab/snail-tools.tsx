// What the snails' editor has of its own: the dice, and making the race fair.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { STEPS } from "../../formats/rules/limits.ts";
import { CUSTOM, sameRules } from "../../formats/rules/rules.ts";
import { type DICE_NAMES, parseDice } from "../../formats/rules/schemas/snail-dice.ts";
import type { TableRules } from "../../games/rules.ts";
import { lineUpFor, TWO_DICE } from "../../games/snails/presets.ts";
import type { DiceKind } from "../../games/snails/rules.ts";
import { type SnailRules, withSteps } from "../../games/snails/rules.ts";
import { parseWhole } from "../../input/numbers.ts";
import { ONE_ROLL } from "../../lab/die-rolls.ts";
import type { Odds } from "../../lab/report.ts";
import { type Message, msg, t, worded } from "../../language/messages.ts";
import { FULL_BUDGET } from "../../odds/distribution.ts";
import { gapOf, type Handicap } from "../../odds/handicap.ts";
import { gapText, handicapText } from "../../wording/class-report.ts";
import { Field } from "../parts/fields.tsx";
import { hrefOf } from "../route.ts";
import { usualMostSteps } from "./fair-steps.ts";
import { changeLesson } from "./lesson.ts";
import { useCalculation, waiting } from "./workers.ts";

export interface ToolProps<R extends TableRules = TableRules> {
  rules: R;
  odds?: Odds;
  /** Puts other rules in the editor, so that Undo can take them out. */
  onReplace: (rules: TableRules) => void;
}

const DICE_LABELS: Record<"none" | (typeof DICE_NAMES)[number], Message> = {
  none: msg("dice::none"),
  sum: msg("dice::sum"),
  difference: msg("dice::difference"),
  product: msg("dice::product"),
  // Translators: the higher of two dice.
  higher: msg("dice::higher"),
  // Translators: a single die.
  one: msg("dice::one"),
};

/** Keeps the track's length. Sums of two dice include snail One, which can never move. */
function withOtherDice({ racers }: SnailRules, dice: DiceKind): SnailRules {
  const longest = Math.max(...racers.map(({ steps }) => steps));
  return withSteps(dice === 2 ? TWO_DICE : lineUpFor(dice, CUSTOM), longest);
}

export function SnailTools({ rules, odds, onReplace }: ToolProps<SnailRules>): JSX.Element {
  const [asked, setAsked] = useState<SnailRules>();
  const [last, setLast] = useState<Handicap>();
  const [chosenMost, setMost] = useState<number>();
  const most = chosenMost ?? Math.max(last?.most ?? 0, usualMostSteps(rules));
  const found = useCalculation(asked === rules ? asked : undefined, async (jobs) =>
    jobs.handicapOf(rules, most, FULL_BUDGET),
  );
  useEffect(() => {
    if (!found) return;
    setLast(found);
    setAsked(undefined);
    onReplace(found.rules);
  }, [found]);
  function chooseDice(name: string): void {
    const dice = parseDice(name);
    const racers = rules.racers.map(({ rolls: _, ...snail }) => snail);
    onReplace(dice.ok ? withOtherDice(rules, dice.value) : { ...rules, dice: undefined, racers });
    // Other dice hide the odds again, so that the class counts the grid first.
    if (dice.ok) changeLesson(rules.game, { revealed: false });
  }
  const isFound = last && sameRules(last.rules, rules);
  const wins = odds?.racers?.map(({ win }) => win);
  const gap = wins ? gapOf(rules, wins) : isFound ? last.gap : undefined;
  const evenness =
    gap === undefined ? t("Reveal the odds to see how even it is.") : gapText(gap, rules.racers);
  return (
    <div class="controls">
      <label class="select">
        {t("Dice")}
        <select
          value={rules.dice === 2 ? "sum" : (rules.dice ?? "none")}
          onChange={(event) => chooseDice(event.currentTarget.value)}
        >
          {Object.entries(DICE_LABELS).map(([name, label]) => (
            <option key={name} value={name}>
              {worded(label)}
            </option>
          ))}
        </select>
      </label>
      <button type="button" class="gold" onClick={() => setAsked(rules)}>
        {t("Make it fair")}
      </button>
      <Field
        numeric
        label={t("Most steps")}
        value={`${most}`}
        parse={(text) => parseWhole(text, STEPS)}
        onValue={setMost}
      />
      <span role="status" class="evenness">
        {asked === rules ? waiting() : isFound ? `${handicapText(last)} ${evenness}` : evenness}
      </span>
    </div>
  );
}

export function RollADie({ seed }: { seed: string }): JSX.Element {
  return (
    <p>
      <a
        class="button"
        href={hrefOf({ stall: "snails", lab: true, rules: ONE_ROLL, seed, trials: 600 })}
        onClick={() => changeLesson("snails", { panel: undefined })}
      >
        {t("Roll a die 600 times")}
      </a>
    </p>
  );
}
