// How unlikely a count is.

/**
 * At most this often does a count stray so far in this direction (Chernoff's bound). Unlike the
 * bell curve, it holds for a single try and for the rarest outcome.
 */
function chernoffBound(count: number, tries: number, chance: number): number {
  const term = (seen: number, expected: number): number =>
    seen > 0 ? seen * Math.log(seen / expected) : 0;
  return Math.exp(
    -term(count, tries * chance) - term(tries - count, tries * Math.max(0, 1 - chance)),
  );
}

/** A tighter bound, which finds a wrong chance from fewer tries. */
export function tailBound(count: number, tries: number, chance: number): number {
  const chernoff = chernoffBound(count, tries, chance);
  if (count <= 0 || count >= tries) return chernoff;
  // Stirling's formula bounds the first term of the tail, and each later one is this share of the last, or less.
  const odds = (count * (1 - chance)) / ((tries - count) * chance);
  const ratio = Math.min(odds, 1 / odds);
  const spread = Math.sqrt((2 * Math.PI * count * (tries - count)) / tries);
  return chernoff * Math.min(1, 1 / (spread * (1 - ratio)));
}

/** Nine times in ten, a count is at most this many standard deviations short of its mean. */
const NINE_IN_TEN = 1.28;

/** How many points off a chance must be, either way, for a test at this level to catch it 9 times in 10. */
export function detectablePoints(tries: number, chance: number, level: number): number {
  const isCaught = (real: number): boolean => {
    if (real < 0 || real > 1) return true;
    const unlucky =
      real + Math.sign(chance - real) * NINE_IN_TEN * Math.sqrt((real * (1 - real)) / tries);
    return (
      (unlucky - chance) * (real - chance) > 0 && tailBound(unlucky * tries, tries, chance) < level
    );
  };
  let points = 1;
  while (!isCaught(chance + points / 100) || !isCaught(chance - points / 100)) points++;
  return points;
}

/** A test of chances that could miss a gap of more percentage points than this has shown nothing. */
export const MEANINGFUL_POINTS = 25;
