// A rule is written once: with `step` or `judge` swapped, play, simulation and odds still agree.
import { expect, test, vi } from "vitest";
import { SPRINT } from "../games/race/presets.ts";
import { Race } from "../games/race/race.ts";
import { FULL_BUDGET } from "../odds/distribution.ts";
import { raceOdds } from "../odds/race.ts";
import { fastRace } from "./fast-race.ts";

const referee = vi.hoisted(() => ({}));
vi.mock("../games/race/referee.ts", () => ({
  step: (...given) => referee.step(...given),
  judge: (...given) => referee.judge(...given),
}));

const slide = (_, distance, squares) => Math.min(Math.max(distance + squares, 0), 69);
const firstTo = (finish) => (_, distances) =>
  [...distances.keys()].filter((at) => distances[at] >= finish);

const OTHER_RULES = {
  "an exact finish": {
    step: (_, distance, squares) =>
      distance + squares > 69 ? distance : Math.max(distance + squares, 0),
    judge: firstTo(69),
  },
  "a chute and a ladder": {
    step: (...given) => ({ 40: 10, 25: 33 })[slide(...given)] ?? slide(...given),
    judge: firstTo(69),
  },
  "an earlier finish": { step: slide, judge: firstTo(20) },
};

/** The tortoise's chance, by following both racers together over every pair of distances. */
function jointChance({ step, judge }) {
  const distances = [...Array(70).keys()];
  const [tortoise, hare] = SPRINT.racers.map(({ moves }) =>
    distances.map((from) =>
      moves.map(({ squares, weight }) => [step(SPRINT, from, squares), weight / 10]),
    ),
  );
  const winners = distances.flatMap((a) => distances.map((b) => judge(SPRINT, [a, b]).join()));
  let pairs = new Float64Array(4900).fill(1, 0, 1);
  let wins = 0;
  while (pairs.some((chance) => chance > 1e-12)) {
    const next = new Float64Array(4900);
    pairs.forEach((chance, pair) => {
      if (winners[pair] === "0") wins += chance;
      if (winners[pair] !== "") return;
      for (const a of tortoise[Math.floor(pair / 70)]) {
        for (const b of hare[pair % 70]) next[70 * a[0] + b[0]] += chance * a[1] * b[1];
      }
    });
    pairs = next;
  }
  return wins;
}

test.each(Object.entries(OTHER_RULES))("with %s, all three agree", (_, rules) => {
  Object.assign(referee, rules);
  const chance = raceOdds(SPRINT, FULL_BUDGET).value.racers[0].win;
  expect(chance).toBeCloseTo(jointChance(rules), 6);
  expect(Math.abs(chance - 0.408984546)).toBeGreaterThan(0.01);

  const simulated = fastRace(SPRINT)(Array.from({ length: 4000 }, (_, seed) => `${seed}`));
  let wins = 0;
  for (let seed = 0; seed < 4000; seed++) {
    const { winners, turns } = new Race(SPRINT, `${seed}`).finish();
    expect(simulated[seed]).toEqual({ winners, turns });
    if (winners.join() === "0") wins++;
  }
  expect(Math.abs(wins / 4000 - chance)).toBeLessThan(3 * Math.sqrt(0.25 / 4000));
});
