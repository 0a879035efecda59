// Random rules for property tests.
import fc from "fast-check";
import { faultsOf } from "../src/formats/rules/rules.ts";

const valid = (rules) => faultsOf(rules).length === 0;
const between = (min, max) => fc.integer({ min, max });
const numbered = (racers) => racers.map((racer, place) => ({ name: `R${place}`, ...racer }));

/** Small ranges make ties, racers that cannot finish and moves longer than the course common. */
export function raceRules({
  length = 6,
  squares = 7,
  weight = 3,
  racers = 3,
  laps = 3,
  ties = false,
} = {}) {
  const move = fc.record({
    name: fc.constant(""),
    weight: between(0, weight),
    squares: between(-squares, squares),
  });
  const racer = fc.record({ moves: fc.array(move, { minLength: 1, maxLength: 3 }) });
  return fc
    .record({
      game: fc.constant("race"),
      name: fc.constant("table"),
      length: between(2, length),
      laps: between(1, laps),
      ...(ties && { ties: fc.constantFrom(undefined, "R0", "R1") }),
      racers: fc.array(racer, { minLength: 2, maxLength: racers }).map(numbered),
    })
    .filter(valid);
}

export function snailRules({ steps = 3, weight = 4, racers = 4 } = {}) {
  const snail = fc.record({ weight: between(0, weight), steps: between(1, steps) });
  return fc
    .record({
      game: fc.constant("snails"),
      name: fc.constant("table"),
      racers: fc.array(snail, { minLength: 2, maxLength: racers }).map(numbered),
      payout: between(1, 900).map((hundredths) => hundredths / 100),
    })
    .filter(valid);
}
