// Sheets of results that a model wrote, each with a known tally.
import { expect, test } from "vitest";
import { compare, preset } from "../src/index.ts";
import { json } from "./command.ts";
import sheets from "./sheet-samples.json";

test.each(sheets)("$name is counted", (sheet) => {
  const { rules, text, workbook, options, counts, chiSquare, degreesOfFreedom } = sheet;
  const bytes = workbook ? Buffer.from(workbook, "base64") : Buffer.from(text);
  const results = [compare(preset(rules), bytes, options)];
  if (options) {
    const flags = Object.entries(options).map(([name, value]) =>
      value === true ? `--${name}` : `--${name}=${value}`,
    );
    results.push(json(["compare", "snails", "-", "--rules", rules, ...flags], bytes));
  }
  for (const result of results) {
    expect(result.racers.map(({ count }) => count)).toEqual(counts);
    if (chiSquare)
      expect(result).toMatchObject({ chiSquare: expect.closeTo(chiSquare, 8), degreesOfFreedom });
  }
});

test.each(["en", "es", "fr", "de"])("a sheet is counted the same in %s", (lang) => {
  const [{ rules, text }] = sheets;
  expect(compare(preset(rules), text, { lang }).racers).toEqual(
    compare(preset(rules), text).racers,
  );
});
