// Runs the snail races' dialogue for the page. Its whole state is the list of answers so far.

import { useMemo, useState } from "preact/hooks";
import { readSavedAnswers, writeSavedAnswers } from "../../formats/saved-answers.ts";
import { guessingGame, main, type SnailScene } from "../../games/snails/dialogue.ts";
import { type SnailRules, STARTING_MONEY } from "../../games/snails/rules.ts";
import { type Question, replay, type Step } from "../../input/dialogue.ts";
import type { GameLink } from "../route.ts";
import { load, store } from "../storage.ts";
import { gameKey, setTurnsShown, visit } from "../visit.ts";

export interface Game {
  steps: Step<SnailScene>[];
  /** Where the latest answer's steps begin. */
  latest: number;
  /** Missing once the game is over. */
  question?: Question;
  /** What went wrong with storage, if anything. */
  trouble: string;
  answer(text: string): void;
  takeBack(): void;
}

export function useGame(link: GameLink<SnailRules>): Game {
  const key = gameKey(link);
  const [{ answers, trouble }, setState] = useState(() => restore(key));
  const steps = useMemo(() => {
    const { rules, seed, money = STARTING_MONEY } = link;
    return replay(
      visit.guessing.value ? guessingGame(rules, seed) : main(rules, seed, money),
      answers,
    );
  }, [answers]);
  // An answer is stored before its race is shown, so that a reload cannot undo a lost bet.
  function save(answers: string[]): void {
    setTurnsShown(link, 0);
    const stored = store(key, writeSavedAnswers(answers));
    setState({
      answers,
      trouble: stored ? "" : "This browser stores nothing, so a reload starts this game again.",
    });
  }
  const last = steps.at(-1);
  return {
    steps,
    latest: steps.slice(0, -1).findLastIndex((step) => step.type === "ask") + 1,
    question: last?.type === "ask" ? last.question : undefined,
    trouble,
    answer: (text) => save([...answers, text]),
    takeBack: () => save(answers.slice(0, -1)),
  };
}

function restore(key: string): { answers: string[]; trouble: string } {
  const saved = load(key);
  const answers = saved === undefined ? [] : readSavedAnswers(saved);
  return {
    answers: answers ?? [],

    trouble: answers ? "" : "The saved game could not be read, so this one starts again.",
  };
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
