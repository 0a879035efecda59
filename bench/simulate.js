// Simulation beside the textbook loop.
import { preset, simulate } from "../dist/index.js";
import { peakMegabytes, report, snailfair, timeInTurns } from "./measure.js";
import { textbookRaces } from "./textbook.js";

const race = (trials, ...more) => ["simulate", "race", "--trials", `${trials}`, ...more];

const [textbook, oneThread, whole] = timeInTurns(
  7,
  () => textbookRaces(20_000),
  () => simulate(preset("mountains"), { seed: "bench", trials: 20_000 }),
  () => snailfair(race(200_000, "--threads", "2")),
);
report("simulating mountains on one thread", textbook / oneThread, "times the textbook loop", {
  atLeast: 8,
});
report("simulate race --trials 200000 on two", (10 * textbook) / whole, "times the textbook loop", {
  atLeast: 8,
});

let megabytes = 0;
const toCsv = (trials) => () => {
  megabytes = peakMegabytes(race(trials, "--csv", "--threads", "2"));
};
const [tenth, all] = timeInTurns(1, toCsv(200_000), toCsv(2_000_000));
report("two million trials to CSV", megabytes, "MB", { atMost: 150 });
report("two million trials to CSV", all / tenth, "times as long as 200,000", { atMost: 12 });
