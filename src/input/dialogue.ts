// A dialogue is a generator. It yields what to say, ask or show, and knows nothing of screens.
import { worded } from "../language/messages.ts";
import type { Parsed } from "./parsed.ts";

interface Choice {
  /** What to type, or what a button answers. */
  answer: string;
  label: string;
}

export interface Question<T = unknown> {
  /** What is being asked for, so that the page can pick a control for it. */
  kind: "menu" | "money" | "number" | "text";
  prompt: string;
  /** A menu's heading. */
  title?: string;
  choices?: Choice[];
  parse: (answer: string) => Parsed<T>;
}

export type Step<Scene> =
  | { type: "say"; text: string }
  | { type: "ask"; question: Question }
  | { type: "show"; scene: Scene };

/** After an "ask", the front end sends back the answer, or nothing at the end of input. */
export type Dialogue<Result, Scene = never> = Generator<Step<Scene>, Result, string | undefined>;

export function say(text = ""): Step<never> {
  return { type: "say", text };
}

export function show<Scene>(scene: Scene): Step<Scene> {
  return { type: "show", scene };
}

/** Asks until the answer is good. Gives undefined if the input ends first. */
export function* ask<T>(question: Question<T>): Dialogue<T | undefined> {
  // A menu is shown once: after a mistake, the reason and the prompt are enough.
  for (let asked = question; ; asked = { ...question, title: undefined }) {
    const answer = yield { type: "ask", question: asked };
    if (answer === undefined) return undefined;
    const parsed = question.parse(answer);
    if (parsed.ok) return parsed.value;
    yield say(worded(parsed.reason));
  }
}

/** Every step of a dialogue that is given these answers, up to the first unanswered question. */
export function replay<Scene>(
  dialogue: Dialogue<unknown, Scene>,
  answers: readonly string[],
): Step<Scene>[] {
  const steps: Step<Scene>[] = [];
  let used = 0;
  let next = dialogue.next();
  while (!next.done) {
    steps.push(next.value);
    if (next.value.type !== "ask") next = dialogue.next();
    else if (used < answers.length) next = dialogue.next(answers[used++]);
    else break;
  }
  return steps;
}
