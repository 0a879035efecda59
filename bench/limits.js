// Memory with awkward input.
import { packed, row, sheetXml } from "../test/workbook.js";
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

// Each has a good table first, and then a sheet that is awkward in one way.
const TABLE = sheetXml(
  [
    ["snail", "weight"],
    ["A", 1],
    ["亀", 2],
  ]
    .map(row)
    .join(""),
);
const WORKBOOKS = {
  "a cell far down and to the right": () => '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>',
  "a cell in column 1,000 of many rows": () => '<row><c r="ALL1"><v>1</v></c></row>'.repeat(1e6),
  "48 MB of empty cells": () => `<row>${'<c s="1"/>'.repeat(1000)}</row>`.repeat(4800),
  "the most rows of words": () => row(["Owls 亀", "Seven", "Eight", "Nine"]).repeat(199_000),
  "nearly the most rows and cells": () => row(["亀", ...Array(9).fill(123.5)]).repeat(199_000),
};
const workbooks = [
  ...Object.entries(WORKBOOKS).map(([what, rows]) => [
    what,
    () => packed({ Rules: TABLE, Other: sheetXml(rows()) }),
  ]),
  [
    "48 MB of shared strings",
    () =>
      packed({ Rules: TABLE }, { strings: `<si><t>亀${"a".repeat(77)}</t></si>`.repeat(500_000) }),
  ],
];
for (const [what, bytes] of workbooks) {
  const peak = peakMegabytes(["rules", scratchFile("book.xlsx", bytes())]);
  report(`a workbook with ${what}`, peak, "MB", { atMost: 300 });
}
