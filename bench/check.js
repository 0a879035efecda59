// How long checking takes, and how much memory.
import { dirname } from "node:path";
import { LAYOUTS, printRaces } from "../test/students.js";
import { execute, peakMegabytes, report, scratchFile, snailfair, timeInTurns } from "./measure.js";

const layouts = Object.values(LAYOUTS);
const files = Array.from({ length: 30 }, (_, seed) =>
  scratchFile(`class/${seed}.txt`, printRaces(40, seed, layouts[seed % layouts.length])),
);
const [bare, whole] = timeInTurns(
  7,
  () => execute(process.execPath, ["-e", "0"]),
  () => snailfair(["check", "race", dirname(files[0])]),
);
report("checking 30 programs of 40 races", whole / bare, "times node -e 0", { atMost: 90 });

for (const [name, bytesARace] of [
  ["dashes", 5050],
  ["labelled numbers", 1130],
]) {
  const [small, large] = [4.9e6, 49e6].map((bytes) =>
    scratchFile(`${bytes}.txt`, printRaces(bytes / bytesARace, 1, LAYOUTS[name])),
  );
  let megabytes = 0;
  const [tenth, all] = timeInTurns(
    1,
    ...[small, large].map((file) => () => {
      megabytes = peakMegabytes(["check", "race", file]);
    }),
  );
  report(`checking 50 MB of ${name}`, all / tenth, "times as long as 5 MB", { atMost: 12 });
  report(`checking 50 MB of ${name}`, megabytes, "MB", { atMost: 400 });
}
