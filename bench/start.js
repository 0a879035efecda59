// How long whole commands take, beside Node doing nothing.
import { execute, report, snailfair, timeInTurns } from "./measure.js";

const TARGETS = [
  ["ants 1", 2.5],
  ["dice 3 4", 2.5],
  ["race --rules sprint --json", 2.5],
  ["words", 2.5],
  ["snails", 2.5],
  ["rules", 2.5],
  ["--seed demo", 2.5],
  ["odds race", 4.5],
  ["handicap --rules two-dice", 20],
];

const jobs = TARGETS.map(
  ([command]) =>
    () =>
      snailfair(command.split(" ")),
);
const [bare, ...times] = timeInTurns(21, () => execute(process.execPath, ["-e", "0"]), ...jobs);
for (const [index, [command, atMost]] of TARGETS.entries()) {
  report(`snailfair ${command}`, times[index] / bare, "times node -e 0", { atMost });
}
