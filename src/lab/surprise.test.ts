import { expect, test } from "vitest";
import { SPRINT } from "../games/race/presets.ts";
import { TWO_DICE } from "../games/snails/presets.ts";
import { odds, simulate } from "../index.ts";
import { isSurprising } from "./surprise.ts";

const dice = (ordered) => ({ game: "dice", targets: [1, 2], ordered });

test.each([SPRINT, TWO_DICE, dice(true)])(
  "honest $game trials surprise in fewer than 1 run in 20",
  (rules) => {
    const truth = odds(rules);
    for (const trials of [1, 10, 100]) {
      const runs = Array.from({ length: 300 }, (_, seed) =>
        simulate(rules, { seed: `${seed}`, trials }),
      );
      expect(runs.filter((run) => isSurprising(run, truth)).length).toBeLessThan(15);
    }
  },
);

test.each([
  [SPRINT, { ...SPRINT, length: 100 }],
  [dice(true), dice(false)],
])("trials under other rules are surprising", (rules, other) => {
  expect(isSurprising(simulate(other, { seed: "demo", trials: 10_000 }), odds(rules))).toBe(true);
});
