// A snail race on the projector, moved by dice that the class rolls.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { firstFew } from "../../formats/sheets/rows.ts";
import { DICE_KINDS, ownerOf, resultsOf, rollsOf } from "../../games/snails/dice.ts";
import type { DiceKind, SnailRules } from "../../games/snails/rules.ts";
import { accept, type Parsed, refuse } from "../../input/parsed.ts";
import { quote } from "../../input/plain-text.ts";
import { t, worded } from "../../language/messages.ts";
import { shownName } from "../../language/terms.ts";
import { itemAt, sum } from "../../lists.ts";
import { Field } from "../parts/fields.tsx";
import { useFocusRescue } from "../parts/focus.ts";
import { usePlayback } from "../playback.ts";
import { amend, type GameLink } from "../route.ts";
import { Crawl, Track } from "../snails/track.tsx";
import { GroupsChart } from "./charts.tsx";
import { ClassList } from "./class-list.tsx";
import { outcomeTitles } from "./labels.ts";
import { raceOf, redoRoll, restartRace, roll, undoRoll } from "./real-race.ts";
import { ClassResults } from "./results.ts";
import { Unsaved } from "./unsaved.tsx";

/** An entry is a result or, if both were typed, the result and the two faces. */
function parseEntry(dice: DiceKind, text: string): Parsed<number[]> {
  const numbers = /^[\d\s,+x*-]+$/.test(text) ? (text.match(/\d+/g)?.map(Number) ?? []) : [];
  if (numbers.length === 1 && resultsOf(dice).includes(sum(numbers))) return accept(numbers);
  if (rollsOf(dice).some((roll) => roll.join() === numbers.join()))
    return accept([DICE_KINDS[dice].resultOf(numbers), ...numbers]);
  const typed = quote(text);
  return dice === "one"
    ? refuse("bad-roll", "A die cannot give {typed}. Type the result.", { typed })
    : refuse(
        "bad-roll",
        'These dice cannot give {typed}. Type the result, or both dice, as in "3 4".',
        { typed },
      );
}

export function RealDice({
  link,
  dice,
}: {
  link: GameLink<SnailRules>;
  dice: DiceKind;
}): JSX.Element {
  const { rules } = link;
  const results = new ClassResults(rules, "wins");
  const { rolls: entries, undone, win } = results.race;
  const crawl = useMemo(
    () => new Crawl(rules, raceOf(rules, entries), true),
    [results.key, entries.join(" ")],
  );
  const playback = usePlayback(crawl);
  const [winner] = crawl.race.winners;
  const [latest] = entries.at(-1) ?? [];
  // Release 1.1.0 did not note which win was this race's, so such a race cannot be taken back.
  const canUndo = entries.length > 0 && (winner === undefined || win !== undefined);
  const isCounted = win === undefined || results.all.results.some(({ entry }) => entry === win);
  const [takenBack] = undone.at(-1) ?? [];
  const [undoneTo, setUndoneTo] = useState<number[][]>();
  const rolls = useFocusRescue<HTMLFieldSetElement>(winner);
  const enter = (entry: number[]): void => roll(results, rules, entry);
  function undo(): void {
    if (!canUndo) return;
    undoRoll(results, rules);
    setUndoneTo(results.race.rolls);
  }
  function show(other: ClassResults): void {
    const hasDice = other.rules.game === "snails" && other.rules.dice;
    if (hasDice && other.key !== results.key) amend({ ...link, rules: other.rules });
  }
  function news(): string {
    if (undoneTo === entries && takenBack !== undefined)
      return undoneText(rules, entries, takenBack);
    if (latest === undefined) return worded(DICE_KINDS[dice].instruction);
    if (winner === undefined) return movedText(rules, entries, latest);
    const snail = itemAt(outcomeTitles(rules), winner);
    return isCounted
      ? t("You rolled {result}. {snail} wins! The race has joined your results.", {
          result: latest,
          snail,
        })
      : t("{snail} won. That race has been taken out of your results.", { snail });
  }
  return (
    <div class="beside real-dice">
      <div class="stack">
        <Track
          crawl={crawl}
          playback={playback}
          rolled={latest === undefined ? undefined : t("You rolled {result}", { result: latest })}
        />
        <p class="announcer" role="status">
          {news()}
        </p>
        <fieldset
          class="controls centred taps"
          aria-label={t("What did you roll?")}
          ref={rolls}
          tabIndex={-1}
        >
          {resultsOf(dice).map((result) => (
            <button
              key={result}
              type="button"
              class="gold"
              aria-disabled={winner !== undefined}
              onClick={() => enter([result])}
            >
              {result}
            </button>
          ))}
        </fieldset>
        <div class="controls centred">
          <Field
            clears
            label={t("Or type the roll")}
            value=""
            button={t("verb::Move")}
            parse={(text) => parseEntry(dice, text)}
            onValue={enter}
          />
          <button type="button" aria-disabled={!canUndo} onClick={undo}>
            {t("Undo")}
          </button>
          <button
            type="button"
            aria-disabled={undone.length === 0}
            onClick={() => redoRoll(results, rules)}
          >
            {t("Redo")}
          </button>
          {winner !== undefined && (
            <button
              type="button"
              class="main"
              onClick={() => results.setRace({ rolls: [], undone: [] })}
            >
              {t("Next race")}
            </button>
          )}
        </div>
      </div>
      <div class="stack">
        <GroupsChart results={results} />
        <ClassList results={results} onShow={show} />
        <p role="status" class="lines news">
          {firstFew(results.news).join("\n")}
        </p>
        <Unsaved />
        {winner === undefined && entries.length > 0 && (
          <p>
            <button type="button" onClick={() => restartRace(results)}>
              {t("Start this race again")}
            </button>
          </p>
        )}
      </div>
    </div>
  );
}

/** The snail that a result moves, and where these rolls leave it. */
function standingOf(
  rules: SnailRules,
  entries: number[][],
  result: number,
): { name: string; snail: string; step: number; steps: number } | undefined {
  const owner = ownerOf(rules, result);
  if (owner < 0) return undefined;
  return {
    name: shownName(itemAt(rules.racers, owner).name),
    snail: itemAt(outcomeTitles(rules), owner),
    step: raceOf(rules, entries).moves.filter(({ snail }) => snail === owner).length,
    steps: itemAt(rules.racers, owner).steps,
  };
}

function movedText(rules: SnailRules, entries: number[][], result: number): string {
  const now = standingOf(rules, entries, result);
  if (!now) {
    // Without the turn, the same roll twice would change no text, and so not be spoken.
    return t("You rolled {result} on turn {turn}, and it is nobody's. Roll again.", {
      result,
      turn: entries.length,
    });
  }
  const { name, step, steps } = now;
  return t("You rolled {result}. {name} moves. It is on step {step} of {steps}.", {
    result,
    name,
    step,
    steps,
  });
}

function undoneText(rules: SnailRules, left: number[][], result: number): string {
  const now = standingOf(rules, left, result);
  if (!now)
    return t("The {result} on turn {turn} is taken back.", { result, turn: left.length + 1 });
  const { snail, step, steps } = now;
  // Translators: {result} is the number that was rolled.
  return t(
    "The {result} is taken back. {snail} is {step, plural, =0 {at the start} other {on step # of {steps}}}.",
    { result, snail, step, steps },
  );
}
