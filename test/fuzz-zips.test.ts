// Workbooks, and zips of submissions. Any bytes give a value or a reason, never an exception.
import { join } from "node:path";
import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readTable } from "../src/formats/rule-tables/read.ts";
import { faultsOf } from "../src/formats/rules/rules.ts";
import { sheetsIn } from "../src/formats/sheets/sheets.ts";
import { CLASSIC } from "../src/games/snails/presets.ts";
import { Refusal } from "../src/terminal/exit.ts";
import { opened } from "../src/terminal/mark/files.ts";
import { classAt } from "../src/terminal/mark/students.ts";
import { scratch, scratchFile } from "./command.ts";
import { damaged, expectReason, fuzz, withDamagedBytes } from "./fuzzing.ts";
import { readTally } from "./read-tally.ts";
import { packed, row, sheetXml } from "./workbook.js";

test("workbooks", () => {
  const shared = '<c t="s"><v>0</v></c>';
  const rules = [
    ["snail", "chance", "steps"],
    [shared, '<c r="B2" s="1"><f>1/4</f><v>0.25</v></c>', 2],
    ["Zo&#235; &amp; Co", 0.75, 3],
  ];
  const tally = [
    ["Group", "Snail", "Wins"],
    ["Red", shared, 4],
    ["<c/>", "Zippy", 6],
  ];
  const merged = '<mergeCells><mergeCell ref="A2:A3"/></mergeCells>';
  // Damage to every part at once would leave next to nothing that can be read.
  const oftenWhole = (...texts) =>
    fc.oneof({ arbitrary: fc.constantFrom(...texts), weight: 2 }, damaged(...texts));
  const parts = fc.tuple(
    oftenWhole(sheetXml(rules.map(row).join("")), sheetXml(tally.map(row).join(""), merged)),
    oftenWhole("<si><r><t>Spee</t></r><r><t>dy</t></r></si>"),
    oftenWhole('<cellXfs><xf numFmtId="0"/><xf numFmtId="9"/><xf numFmtId="14"/></cellXfs>'),
  );
  const books = parts.map(([One, strings, styles]) => packed({ One }, { strings, styles }));
  fuzz(withDamagedBytes(books), (bytes) => {
    const sheets = sheetsIn(bytes, 1e6);
    if (!sheets.ok) return expectReason(sheets.reason);
    const [table, results] = [readTable(bytes), readTally(bytes, CLASSIC, "wins", "Us")];
    if (table.ok) expect(faultsOf(table.rules)).toEqual([]);
    for (const read of [table, results]) if (!read.ok) expectReason(read.problems[0].message);
    return table.ok || results.ok;
  });
}, 0);

/** Every file of every student, read. Undefined if the zip, or any part of it, was refused. */
function filesIn(zip) {
  try {
    const { students } = classAt([join(scratch, scratchFile("class.zip", zip))]);
    const found = students.map(({ entries }) => opened(entries));
    for (const files of found) if (!files.ok) return expectReason(files.reason);
    return found.flatMap(({ value }) => value).map(({ path, read }) => ({ path, bytes: read() }));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    expect(error.message).toMatch(/.{10}/);
  }
}

test("zips of submissions", () => {
  const source = strToU8("console.log('The race is on');");
  const zipOf = (files) => zipSync(files, { level: 1, mtime: "2020-01-01" });
  const inner = zipOf({ "src/race.js": source });
  const names = damaged(
    "leesam_LATE_12_503_race.js",
    "Zoë Roy_77_assignsubmission_file_/work.zip",
    "Lab 1_kim_attempt_2020-01-01-10-00-00_race.js",
    "class/al/../..\\race.js",
  );
  const zips = fc.array(names, { minLength: 1, maxLength: 3 }).map((all) => {
    const files = all.map((name) => [`./${name}`, name.endsWith(".zip") ? inner : source]);
    return zipOf(Object.fromEntries(files));
  });
  fuzz(withDamagedBytes(zips), (zip) => {
    const files = filesIn(zip);
    for (const { path, bytes } of files ?? []) {
      // No path leads out of its folder, and no damaged file is taken for the student's own.
      for (const part of path) expect(part).not.toMatch(/^\.{0,2}$|[/\\\p{Cc}]/u);
      expect([`${source}`, `${inner}`], path.join("/")).toContain(`${[...bytes]}`);
    }
    return files !== undefined;
  });
}, 0);
