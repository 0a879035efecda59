// What the page stores of a snail game: the answers so far. Replaying them brings back the rest.

const VERSION = 1;

export function writeSavedAnswers(answers: readonly string[]): string {
  return JSON.stringify({ v: VERSION, answers });
}

/** Gives undefined for anything corrupt, or from a newer version. */
export function readSavedAnswers(text: string): string[] | undefined {
  try {
    const { v, answers } = JSON.parse(text);
    const good =
      v === VERSION && Array.isArray(answers) && answers.every((each) => typeof each === "string");
    return good ? answers : undefined;
  } catch {
    return undefined;
  }
}
