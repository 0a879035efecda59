// Hard questions, beside Node doing nothing.
import { execute, report, scratchFile, snailfair, timeInTurns } from "./measure.js";

const noDrift = scratchFile(
  "no-drift.csv",
  "racer,weight,squares,length,laps\nA,1,1,640,2\nA,1,-1,,\nB,1,1,,\nB,1,-1,,",
);
const snails = Array.from({ length: 24 }, (_, place) => `S${place},${place + 1},100`);
const unequal = scratchFile("unequal.csv", ["snail,weight,steps", ...snails].join("\n"));
const [bare] = timeInTurns(21, () => execute(process.execPath, ["-e", "0"]));

for (const [command, atMost, ...file] of [
  ["odds snails --bet 10 --goal 400 --payout 2.1", 60],
  ["odds snails --bet 1 --goal 400 --payout 2.01", 60],
  ["odds snails --bet 7 --goal 1000 --payout 1.95", 60],
  ["odds race --length 6400", 250],
  ["odds race --rules", 250, noDrift],
  ["handicap --rules", 250, unequal],
]) {
  const [time] = timeInTurns(1, () => snailfair([...command.split(" "), ...file]));
  report(`${command} ${file.join().replace(/.*[/\\]/, "")}`, time / bare, "times node -e 0", {
    atMost,
  });
}
