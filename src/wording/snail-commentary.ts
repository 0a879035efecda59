// What is said about one step of a snail race.

/** The roll if there was one, who moved, and where that snail now stands. */
export function stepText(
  snail: string,
  taken: number,
  steps: number,
  roll: readonly number[] = [],
): string {
  const move = `Snail ${snail} moves to step ${taken} of ${steps}.`;
  // The faces have no sign between them, since a screen reader may skip a minus.
  if (roll.length === 2) return `The dice show ${roll[0]} and ${roll[1]}. ${move}`;
  return roll.length === 1 ? `The die shows ${roll[0]}. ${move}` : move;
}
