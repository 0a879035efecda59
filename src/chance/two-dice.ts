export type Roll = [number, number];

export const FACES: number[] = [1, 2, 3, 4, 5, 6];

/** The 36 equally likely rolls, by their total and then by the first die. */
export const ALL_ROLLS: Roll[] = FACES.flatMap((a) => FACES.map((b): Roll => [a, b])).sort(
  ([a, b], [c, d]) => a + b - (c + d),
);
