// Gradebooks, and the records in a folder of marks. Any bytes give the right marks or a reason, never an exception.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { worded } from "../src/language/messages.ts";
import { fill, findColumn, readGradebook } from "../src/marking/gradebook/fill.ts";
import { Refusal } from "../src/terminal/exit.ts";
import { MarksFolder } from "../src/terminal/mark/folder.ts";
import { scratch } from "./command.ts";
import { damaged, fuzz } from "./fuzzing.ts";

test("gradebooks", () => {
  const books = damaged(
    'Student,ID,SIS User ID,Lab (7)\r\nPoints Possible,,,20\r\n"Lee, Sam",12,0071,\r\nZoë Roy,13,0072,4\r\n',
    'Identifier,"Full name",Email,Grade,"Maximum Grade",Changed\n"Participant 12","Sam Lee",s@example.org,,20.00,Yes\n',
    '"Last"\t"First"\t"Username"\t"Lab [Total Pts: 20 Score] |7"\n"Lee"\t"Sam"\t"12"\t""\n',
    "Username,Last Name,First Name,Lab Points Grade <Numeric MaxPoints:20>,End\n#sl,Lee,Sam,,#\n",
  );
  const rows = [
    { student: "Sam Lee", id: "12", score: 888, most: 20, settled: true, criteria: [] },
  ];
  fuzz(fc.tuple(books, fc.constantFrom("utf8", "utf16le")), ([text, encoding]) => {
    const bytes = Buffer.from(`\ufeff${text}`, encoding);
    const book = readGradebook(bytes);
    const column = book.ok ? findColumn(book.value) : book;
    const filled = column.ok ? fill(book.value, column.value, rows, false) : column;
    if (!filled.ok) {
      expect(worded(filled.reason)).toMatch(/.{10}/);
      return false;
    }
    // One stretch may differ, and all that it holds afterwards is the mark.
    const [before, after] = [bytes, Buffer.from(filled.value.bytes)].map((each) =>
      each.toString(encoding),
    );
    const [start, end, ...more] = after.split(/"888"|888/);
    if (filled.value.count === 0) expect(after).toBe(before);
    else if (more.length === 0) expect(before.startsWith(start) && before.endsWith(end)).toBe(true);
    return filled.value.count === 1;
  });
}, 0);

test("records of marks", () => {
  const folder = join(scratch, "marks");
  cpSync(join(import.meta.dirname, "promises/marks-1.3.0"), folder, { recursive: true });
  const scores = Papa.parse(readFileSync(join(folder, "marks.csv"), "utf8").trim(), {
    header: true,
  }).data.map(({ score }) => score);
  const files = ["settings.json", "hop-12/record.json", "hop-12/decision.json"].map((name) => {
    const path = join(folder, name);
    const whole = readFileSync(path, "utf8");
    return damaged(whole).map((text) => ({ path, whole, text }));
  });
  fuzz(fc.oneof(...files), ({ path, whole, text }) => {
    writeFileSync(path, text);
    try {
      expect(MarksFolder.marked(folder).rows.map(({ score }) => `${score ?? ""}`)).toEqual(scores);
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      expect(error.message).toContain(path);
      return false;
    } finally {
      writeFileSync(path, whole);
    }
  });
}, 0);
