// What it costs to work out a sheet's layout, and the memory that the largest sheets take.
import { packed, row, sheetXml } from "../test/workbook.js";
import { peakMegabytes, report, scratchFile, snailfair, timeInTurns } from "./measure.js";

const TWO_DICE = ["snails", "--rules", "two-dice"];
const trials = snailfair(["simulate", ...TWO_DICE, "--trials", "10000", "--csv"], "pipe").stdout;
const command = ["compare", ...TWO_DICE, scratchFile("trials.csv", trials)];
const [unaided, told] = timeInTurns(
  5,
  () => snailfair(command),
  () => snailfair([...command, "--columns", "skip,skip,skip,result,skip"]),
);
report("10,000 trials, beside the same with --columns", unaided / told, "times", { atMost: 1.5 });

const book = (top, rowAt, rows) =>
  packed({
    Results: sheetXml(row(top) + Array.from({ length: rows }, (_, at) => row(rowAt(at))).join("")),
  });
const races = Array.from({ length: 9 }, (_, at) => `Race ${at + 1}`);
const SHEETS = {
  "a megabyte of winners": () => "7\n".repeat(499_000),
  "a workbook of 199,000 answers to a form": () =>
    book(["Timestamp", "Group", "Winner"], (at) => [at, `Team ${at % 30}`, 2 + (at % 11)], 199_000),
  "a workbook of nearly the most cells": () =>
    book(
      ["Group", ...races],
      (at) => [at % 30, ...races.map((_, race) => 2 + ((at + race) % 11))],
      199_000,
    ),
};
for (const [what, content] of Object.entries(SHEETS))
  report(what, peakMegabytes(["compare", ...TWO_DICE, scratchFile("results", content())]), "MB", {
    atMost: 400,
  });
