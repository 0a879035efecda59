// Runs the snail races' dialogue for the page. Its whole state is the list of answers so far.

import { useMemo, useState } from "preact/hooks";
import { readSavedAnswers, writeSavedAnswers } from "../../formats/storage/saved-answers.ts";
import { guessingGame, main, type SnailScene } from "../../games/snails/dialogue.ts";
import { labelsOf } from "../../games/snails/labels.ts";
import { type SnailRules, STARTING_MONEY } from "../../games/snails/rules.ts";
import { type Question, replay, type Step } from "../../input/dialogue.ts";
import { formatMoney, parseMoney } from "../../input/money.ts";
import { t } from "../../language/messages.ts";
import { itemAt } from "../../lists.ts";
import { setTurnsShown } from "../playback.ts";
import type { GameLink } from "../route.ts";
import { visit } from "../visit/visit.ts";

export interface Game {
  steps: Step<SnailScene>[];
  /** Where the latest answer's steps begin. */
  latest: number;
  /** Missing once the game is over. */
  question?: Question;
  /** The latest menu, which stays on show while a stake is chosen. */
  menu?: Question;
  /** The answer to that menu, until it has led to a race: a snail, or leaving. */
  chosen?: string;
  /** What went wrong with storage, if anything. */
  trouble: string;
  answer(text: string): void;
  /** Answers the menu, in place of what was chosen there. */
  choose(text: string): void;
  /** Takes back what was chosen at the menu. */
  takeBack(): void;
}

export function useGame(link: GameLink<SnailRules>): Game {
  const saved = visit.answers(link);
  const [{ answers, trouble }, setState] = useState(() => restore(saved.read()));
  const steps = useMemo(() => {
    const { seed, money = STARTING_MONEY } = link;
    const rules = withLabels(link.rules);
    return replay(
      visit.guessing.value ? guessingGame(rules, seed) : main(rules, seed, money),
      answers,
    );
  }, [answers]);
  // An answer is stored before its race is shown, so that a reload cannot undo a lost bet.
  function save(answers: string[], turnsShown = 0): void {
    setTurnsShown(link, turnsShown);
    const stored = saved.write(writeSavedAnswers(answers));
    setState({
      answers,
      trouble: stored ? "" : t("This browser stores nothing, so a reload starts this game again."),
    });
  }
  const last = steps.at(-1);
  const menuAt = steps.findLastIndex(
    (step) => step.type === "ask" && step.question.kind === "menu",
  );
  const menu = steps[menuAt];
  const isChosen = menu !== last && scenesIn(steps.slice(menuAt), "race").length === 0;
  const settled = isChosen ? answers.slice(0, -1) : answers;
  return {
    steps,
    latest: steps.slice(0, -1).findLastIndex((step) => step.type === "ask") + 1,
    question: last?.type === "ask" ? last.question : undefined,
    menu: menu?.type === "ask" ? menu.question : undefined,
    chosen: isChosen ? answers.at(-1) : undefined,
    trouble,
    answer: (text) => save([...answers, text]),
    choose: (text) => save([...settled, text]),
    // The race before it has been seen, and must not run again.
    takeBack: () => save(settled, -1),
  };
}

/** The page answers a menu by number, so a saved game does not depend on what snails are called. */
function withLabels(rules: SnailRules): SnailRules {
  const labels = labelsOf(rules);
  const racers = rules.racers.map((snail, place) => ({ ...snail, name: itemAt(labels, place) }));
  return { ...rules, racers };
}

function restore(saved?: string): { answers: string[]; trouble: string } {
  const answers = saved === undefined ? [] : readSavedAnswers(saved);
  return {
    answers: answers?.map(withoutCommas) ?? [],
    trouble: answers ? "" : t("The saved game could not be read, so this one starts again."),
  };
}

/** Release 1.1.0 stored a stake as it was typed, in English. In German, "1,000" is another number. */
function withoutCommas(answer: string): string {
  const stake = answer.includes(",") ? parseMoney(answer) : undefined;
  return stake?.ok ? formatMoney(stake.value) : answer;
}

export function scenesIn<Kind extends SnailScene["kind"]>(
  steps: Step<SnailScene>[],
  kind: Kind,
): Extract<SnailScene, { kind: Kind }>[] {
  const scenes = steps.flatMap((step) => (step.type === "show" ? [step.scene] : []));
  return scenes.filter(
    (scene): scene is Extract<SnailScene, { kind: Kind }> => scene.kind === kind,
  );
}
