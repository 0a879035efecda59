// What is said about one step of a snail race.

import { t } from "../language/messages.ts";
/** The roll if there was one, who moved, and where that snail now stands. */
export function stepText(
  snail: string,
  taken: number,
  steps: number,
  roll: readonly number[] = [],
): string {
  const move = t("Snail {snail} moves to step {taken} of {steps}.", { snail, taken, steps });
  const [first, second] = roll;
  if (first === undefined) return move;
  // The faces have no sign between them, since a screen reader may skip a minus.
  const shown =
    second === undefined
      ? t("The die shows {first}.", { first })
      : t("The dice show {first} and {second}.", { first, second });
  return `${shown} ${move}`;
}
