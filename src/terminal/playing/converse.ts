// Runs a dialogue in the terminal.

import type { Dialogue, Question } from "../../input/dialogue.ts";
import { t } from "../../language/messages.ts";
import { colours, print } from "../output.ts";

export async function converse<Result, Scene = never>(
  dialogue: Dialogue<Result, Scene>,
  showScene?: (scene: Scene) => Promise<void>,
): Promise<Result> {
  let next = dialogue.next();
  while (!next.done) {
    const step = next.value;
    if (step.type === "say") await print(step.text);
    if (step.type === "show") await showScene?.(step.scene);
    next = dialogue.next(step.type === "ask" ? await answerTo(step.question) : undefined);
  }
  return next.value;
}

async function answerTo(question: Question): Promise<string | undefined> {
  // A command that was given all that it needs starts sooner without the line editor.
  const { readLine } = await import("./input.ts");
  return readLine(await pose(question));
}

/** Prints all of a question but the line on which the answer is typed, and returns that. */
async function pose({ title, choices = [], prompt }: Question): Promise<string> {
  if (title) {
    await print(
      "",
      colours.bold(title),
      ...choices.map(({ answer, label }) => `${answer}) ${label}`),
    );
  }
  const [first = "", second] = prompt.split("\n");
  if (second === undefined) return first;
  await print(first);
  return "> ";
}

export const GOODBYE: string = t("Goodbye - come back again soon!!");
