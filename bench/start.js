// How long whole commands take, beside Node doing nothing.
import { execute, report, snailfair, timeInTurns } from "./measure.js";

const TARGETS = [
  ["ants 1", 2],
  ["dice 3 4", 2],
  ["race --rules sprint --json", 2],
  ["words", 2],
  ["snails", 2],
  ["rules", 2],
  ["--seed demo", 2],
  ["odds race", 8],
];

const jobs = TARGETS.map(
  ([command]) =>
    () =>
      snailfair(command.split(" ")),
);
const [bare, ...times] = timeInTurns(41, () => execute(process.execPath, ["-e", "0"]), ...jobs);
for (const [index, [command, atMost]] of TARGETS.entries()) {
  report(`snailfair ${command}`, times[index] / bare, "times node -e 0", { atMost });
}
