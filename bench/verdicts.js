// How often the checker is wrong. Each sample has its own seed, and the layouts take turns.
import { check } from "../dist/index.js";
import { HARE, LAYOUTS, printRaces } from "../test/students.js";
import { report } from "./measure.js";

const SAMPLES = 1000;
const layouts = Object.values(LAYOUTS);

function percentFailed(races, fault = {}) {
  let failed = 0;
  for (let seed = 0; seed < SAMPLES; seed++) {
    const text = printRaces(races, 1000 * races + seed, layouts[seed % layouts.length], {
      showsStart: seed % 5 === 0,
      ...fault,
    });
    if (check({ game: "race" }, text).programs[0].verdict === "fail") failed++;
  }
  return (100 * failed) / SAMPLES;
}

for (const races of [1, 5, 100])
  report(`correct output of ${races} races is failed`, percentFailed(races), "%", { atMost: 1 });
report(
  "a chance of 20% that is 10% is caught from ten races",
  percentFailed(10, { hare: HARE.with(9, 0) }),
  "%",
  { atLeast: 90 },
);
const land = (from, squares, _, tick) => (tick === 5 ? from + 11 : Math.max(1, from + squares));
report("one impossible step is caught in one race", percentFailed(1, { land }), "%", {
  atLeast: 100,
});
