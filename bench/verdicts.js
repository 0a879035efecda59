// How often the checker is wrong. Each sample has its own seed, and the layouts take turns.
import { check } from "../dist/index.js";
import { HARE, LAYOUTS, printRaces } from "../test/students.js";
import { report } from "./measure.js";

const SAMPLES = 1000;
const layouts = Object.values(LAYOUTS);

function percentFailed(races, fault = {}, isRight = () => true) {
  let failed = 0;
  for (let seed = 0; seed < SAMPLES; seed++) {
    const text = printRaces(races, 1000 * races + seed, layouts[seed % layouts.length], {
      showsStart: seed % 5 === 0,
      ...fault,
    });
    const [{ verdict, findings }] = check({ game: "race" }, text).programs;
    if (verdict === "fail" && isRight(findings[0])) failed++;
  }
  return (100 * failed) / SAMPLES;
}

for (const races of [1, 5, 100])
  report(`correct output of ${races} races is failed`, percentFailed(races), "%", { atMost: 1 });
report(
  "a chance of 20% that is 10% is caught from ten races, with its racer and move",
  percentFailed(
    10,
    { hare: HARE.with(9, 0) },
    ({ racer, move }) => racer === "Hare" && move === "Small slip",
  ),
  "%",
  { atLeast: 90 },
);
