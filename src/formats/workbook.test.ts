// The workbooks in test/workbooks were saved by LibreOffice.
import { readFileSync } from "node:fs";
import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readRules } from "../index.ts";

const workbook = (name) =>
  new Uint8Array(readFileSync(new URL(`../../test/workbooks/${name}.xlsx`, import.meta.url)));

test("formulas give their values, and the sheet that holds a table is named", () => {
  expect(readRules(workbook("formulas").buffer)).toMatchObject({
    rules: {
      racers: [
        { name: "Zoë & Co", weight: 1, steps: 3 },
        { name: "Blue", weight: 1 },
        { name: "Green", weight: 4 },
      ],
    },
    notes: [
      'The sheet "Snails" is the one that is read.',
      expect.stringMatching(/^Row 1, "Class 7"/),
      expect.stringMatching(/^Row 7, .*sums up/),
    ],
  });
});

test("a date is no weight", () => {
  expect(readRules(workbook("date")).problems[0].message).toMatch(/^Row 2.*into a date/);
});

test("a workbook past a limit, or damaged, is refused with the cause", () => {
  const parts = unzipSync(workbook("formulas"));
  const reason = (bytes) => readRules(bytes).problems[0].message;
  expect(
    reason(zipSync({ ...parts, padding: new Uint8Array(50_000_000) }, { level: 1 })),
  ).toContain("50 MB");
  expect(reason(zipSync({ ...parts, padding: new Uint8Array(5_000_000) }, { level: 0 }))).toContain(
    "5 MB",
  );
  expect(reason(workbook("formulas").subarray(0, 3000))).toContain("damaged");
  expect(reason(zipSync({ "word/document.xml": strToU8("<p/>") }))).toContain("word processor");
});
