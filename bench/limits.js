// Memory with awkward input.
import { peakMegabytes, report, scratchFile } from "./measure.js";

const blank = scratchFile("blank.csv", "snail,weight\nA,1\nB,2".padEnd(1_000_000, "\n"));
report("three rows and a megabyte of blank lines", peakMegabytes(["rules", blank]), "MB", {
  atMost: 150,
});

const named = scratchFile("named.csv", `snail,weight\n${"a".repeat(100_000)},1\nB,1`);
report(
  "a name of 100,000 characters, to CSV",
  peakMegabytes(["simulate", "snails", "--rules", named, "--csv"]),
  "MB",
  { atMost: 150 },
);

report(
  "100 MB on one line, piped to words",
  peakMegabytes(["words"], "snail ".repeat(16_666_667)),
  "MB",
  { atMost: 150 },
);
