// The workbooks in test/workbooks were saved by LibreOffice.

import { readFileSync } from "node:fs";
import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { packed, row, sheetXml } from "../../../../test/workbook.js";
import { compare, preset, readRules } from "../../../index.ts";
import { worded } from "../../../language/messages.ts";
import { asText, sheetsIn } from "../sheets.ts";

const workbook = (name) =>
  new Uint8Array(readFileSync(new URL(`../../../../test/workbooks/${name}.xlsx`, import.meta.url)));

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

const sheet = (rows, after) => sheetXml(rows.map(row).join(""), after);
const read = (sheets, parts) => sheetsIn(packed(sheets, parts), 1e6);
const cellsOf = ({ value }) => value[0].rows.map(({ cells }) => cells);
const SNAILS = sheet([
  ["snail", "weight"],
  ["A", 1],
  ["B", 2],
]);

test.each([
  ["<c><v>7.0</v></c>", "7"],
  ["<c><v>0.30000000000000004</v></c>", "0.3"],
  ['<c t="s"><v/></c>', ""],
  ['<c t="s"><v>0</v></c>', "亀"],
  ['<c t="s"><v>2</v></c>', "a\r_x000D_ & é<"],
  ['<c t="str"><f>""</f><v></v></c>', ""],
  ["<c t = 'd'><!-- <v> --><v>2024-01-02</v></c>", "date 2024-01-02"],
])("%s holds %j", (cell, text) => {
  const strings =
    "<si><t>亀</t><rPh><t>カメ</t></rPh></si><si/><si><r><t>a_x000D__x005F_x000D_</t></r><r><t> &amp; &#xE9;<![CDATA[<]]></t></r></si>";
  expect(cellsOf(read({ S: sheet([[cell, 1]]) }, { strings }))).toEqual([[text, "1"]]);
});

test.each([
  ...[9, 10, 164].map((id) => [id, "7%"]),
  ...[14, 22, 27, 36, 45, 50, 58].map((id) => [id, "date 0.07"]),
  ...[0, 13, 37, 49, 165].map((id) => [id, "0.07"]),
])("in format %i, 0.07 is %s", (id, text) => {
  const styles = `<numFmts><numFmt numFmtId="164" formatCode="[>0]0.0%"/><numFmt numFmtId="165" formatCode="0&quot;% days&quot;"/></numFmts><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf/><xf numFmtId="${id}"/></cellXfs>`;
  expect(cellsOf(read({ S: sheet([['<c s="1"><v>0.07</v></c>']]) }, { styles }))).toEqual([[text]]);
});

test("every visible sheet is given in order, and a summary that comes first is passed over", () => {
  const sheets = { Summary: sheet([["This was exported."]]), A: SNAILS, B: SNAILS, C: SNAILS };
  const states = { A: "hidden", B: "veryHidden", C: "show" };
  expect(read(sheets, { states }).value.map(({ name }) => name)).toEqual(["Summary", "C"]);
  expect(readRules(packed(sheets, { states })).rules.racers).toHaveLength(2);
});

test.each(["<c><f>1+1</f></c>", "<c><f>1+1</f><v/></c>"])("%s refuses its own sheet", (cell) => {
  const Sums = sheet([[1, cell]]);
  const why = expect.stringMatching(/"Sums".*formula in B1 has no saved value/);
  expect(worded(read({ Sums }).reason)).toEqual(why);
  const [sums, snails] = read({ Sums, SNAILS }).value;
  expect([sums.rows, worded(sums.refusal)]).toEqual([[], why]);
  expect([snails.rows.length, snails.notes.map(worded)]).toEqual([3, [why]]);
});

test("a merged label is in all its rows, and a merged result in one", () => {
  const rows = [
    ["Owls", 3, "III", "a", "Red"],
    ["", 3, "", "b"],
    ["Bats", 4],
    ["", "", ""],
  ];
  const ranges = ["A1:A2", "B1:B2", "C1:C2", "E1:E2", "A3:A1048576"];
  const found = read({ S: sheet(rows, ranges.map((ref) => `<mergeCell ref="${ref}"/>`).join("")) });
  expect(cellsOf(found)).toEqual([
    ["Owls", "3", "III", "a", "Red"],
    ["Owls", "", "", "b"],
    ["Bats", "4"],
  ]);
  expect(found.value[0].notes.map(worded).join()).toMatch(
    /A1:A2.*each of its rows.*B1:B2.*first row only/,
  );
});

test("a winner that is merged beside rows of details is asked about, and counts once", () => {
  const rows = [
    ["Winner", "Remark"],
    ["Speedy", "led early"],
    ["", "never slowed"],
    ["Zippy", "close"],
  ];
  const book = packed({ S: sheet(rows, '<mergeCell ref="A2:A3"/>') });
  expect(() => compare(preset("classic"), book)).toThrow("merged over several rows");
  const { racers } = compare(preset("classic"), book, { columns: ["result", "skip"] });
  expect(racers.map(({ count }) => count)).toEqual([1, 1, 0]);
});

test("a hidden row is read, with a note", () => {
  const sheets = read({ S: sheetXml('<row r="4" hidden="1"><c><v>1</v></c></row>') }).value;
  expect(sheets).toMatchObject([{ rows: [{ number: 4, cells: ["1"] }] }]);
  expect(sheets[0].notes.map(worded)).toEqual([expect.stringMatching(/^Hidden.*A4/)]);
});

test("nothing past a limit is dropped in silence", () => {
  const wide = (columns) => read({ S: sheet([Array(columns).fill(1)]) });
  expect(cellsOf(wide(1000))[0]).toHaveLength(1000);
  expect(worded(wide(1001).reason)).toContain("1,000 columns");
  expect(worded(read({ S: sheet([[1, '<c r="XFD1"><v>1</v></c>']]) }).value[0].notes[0])).toContain(
    "XFD1",
  );
  expect(worded(read({ SNAILS }, { strings: "<si/>".repeat(500_001) }).reason)).toContain(
    "500,000",
  );
  const half = sheet(Array(1001).fill(['<c r="ALL1"><v>1</v></c>']));
  expect(worded(read({ A: half, B: half }).value[1].refusal)).toContain("2,000,000 cells");
  expect(asText(packed({ S: sheetXml('<row r="1048576"><c><v>1</v></c></row>') }))).toBeUndefined();
});

test("a password, and a sheet that is cut short, are named", () => {
  const name = Buffer.from("EncryptedPackage", "utf16le");
  const locked = Buffer.concat([Buffer.from("d0cf11e0", "hex"), Buffer.alloc(20_000), name]);
  expect(worded(sheetsIn(locked, 1e6).reason)).toContain("password");
  expect(worded(read({ S: SNAILS.slice(0, SNAILS.lastIndexOf("<row>")) }).reason)).toContain(
    "damaged",
  );
});
