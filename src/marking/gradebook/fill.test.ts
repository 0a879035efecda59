// The gradebooks here were written by a model, from each system's description of its format.
import fc from "fast-check";
import { expect, test } from "vitest";
import { fill, findColumn, readGradebook } from "./fill.ts";

const row = (student, id, score, more = {}) => ({
  student,
  id,
  score,
  most: 20,
  settled: true,
  criteria: [],
  ...more,
});

const ENCODINGS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a mark": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "UTF-16 the other way round": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  "UTF-16 with no mark": (text) => Buffer.from(text, "utf16le"),
  "Windows-1252": (text) => Buffer.from(text, "latin1"),
};

function filled(bytes, rows, { column, proposed = false } = {}) {
  const book = readGradebook(typeof bytes === "string" ? Buffer.from(bytes) : bytes);
  const place = book.ok ? findColumn(book.value, column) : book;
  const result = place.ok ? fill(book.value, place.value, rows, proposed) : place;
  if (!result.ok) return { refused: result.reason.code };
  return {
    bytes: Buffer.from(result.value.bytes),
    codes: result.value.notes.map(({ code }) => code),
  };
}

const canvas = (sam = "", zoe = "") =>
  `Student,ID,SIS User ID,Section,Lab 5 (881),Current Score\r
,,,,Manual Posting,\r
    Points Possible,,,,20.00,(read only)\r
"Lee, Sam",1234,0071,"A ""1""",${sam},90\r
"Núñez, Zoë",1235,1234,A,${zoe},\r
`;
const CLASS = [row("leesam", "1234", 17.5), row("nunezzoe", "1235", 20)];

const BOOKS = {
  Canvas: [canvas, CLASS, ["17.5", "20"]],
  "Canvas with semicolons": [
    (a = "", b = "") =>
      `Student;ID;SIS User ID;Lab 5 (881)\nPoints Possible;;;20,00\nLee, Sam;1234;0071;${a}\nNúñez, Zoë;1235;;${b}`,
    CLASS,
    ["17,5", "20"],
  ],
  Moodle: [
    (a = "", b = "") =>
      `Identifier,"Full name","Email address",Status,Grade,"Maximum Grade","Grade can be changed","Feedback comments"
"Participant 345","Sam Lee",s@example.org,"Submitted, late",${a},20.00,Yes,"Two\nlines"
"Participant 346","Zoë Núñez",z@example.org,Submitted,${b},20.00,Yes,
`,
    [row("Sam Lee", "345", 17.5), row("Zoë Núñez", "346", 20)],
    ["17.5", "20"],
  ],
  "Moodle in German": [
    (a = "", b = "") =>
      `ID,"Vollständiger Name",Status,Gruppe,Bewertung,Bestwertung,"Bewertung kann geändert werden"
Teilnehmer/in345,"Sam Lee",Abgegeben,A,${a},"20,00",Ja
Teilnehmer/in346,"Zoë Núñez",Abgegeben,A,${b},"20,00",Ja
`,
    [row("Sam Lee", "345", 17.5), row("Zoë Núñez", "346", 20)],
    ['"17,5"', "20"],
  ],
  Blackboard: [
    (a = '"Needs Grading"', b = '""') =>
      `"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"Total [Total Pts: up to 20 Score] |1"\t"Lab 5 [Total Pts: 20 Score] |7"\r
"Lee"\t"Sam"\t"slee"\t"0071"\t""\t${a}\r
"Núñez"\t"Zoë"\t"z_n"\t"0072"\t""\t${b}\r
`,
    [row("slee", "slee", 17.5), row("z_n", "z_n", 20)],
    ['"17.5"', '"20"'],
  ],
  Brightspace: [
    (a = "", b = "") =>
      `OrgDefinedId,Username,Last Name,First Name,Lab 5 Points Grade <Numeric MaxPoints:20 Weight:5>,End-of-Line Indicator
#0071,#slee,Lee,Sam,${a},#
#0072,#zn,Núñez,Zoë,${b},#
`,
    [row("Sam Lee", "271836", 17.5), row("Zoë Núñez", "271837", 20)],
    ["17.5", "20"],
  ],
};

for (const [system, [book, rows, cells]] of Object.entries(BOOKS))
  test.for(Object.keys(ENCODINGS))(
    `${system} in %s gains its marks, and no other byte changes`,
    (encoding) => {
      const encode = ENCODINGS[encoding];
      expect(filled(encode(book()), rows).bytes).toEqual(encode(book(...cells)));
    },
  );

test.for([
  ["an id that is not there, though the name is", [row("leesam", "9", 1)], ["unmatched"]],
  ["an id that is a stranger's", [row("Group Red", "1234", 1)], ["stranger"]],
  [
    "two pieces of work for one row",
    [row("leesam", "1234", 1), row("Sam Lee", "", 2)],
    ["two-students", "two-students"],
  ],
  ["a folder's name that is two people's id", [row("1234", "", 1)], ["two-rows"]],
  ["part of a name", [row("Sam", "", 1)], ["unmatched"]],
  ["a mark that is not settled", [row("leesam", "1234", 1, { settled: false })], ["unsettled"]],
  ["no mark", [row("leesam", "1234", null)], ["no-score"]],
])("%s is listed, and no cell changes", ([, rows, codes]) => {
  const result = filled(canvas("3"), rows);
  expect(result.codes.filter((code) => code !== "no-work")).toEqual(codes);
  expect(`${result.bytes}`).toBe(canvas("3"));
});

test.for(["Sam Lee", "lee_sam", "monday/samlee", "0071"])(
  "work with no id that is called %s finds its row",
  (name) => {
    expect(`${filled(canvas(), [row(name, "", 5)]).bytes}`).toBe(canvas("5"));
  },
);

test("two students with one name are both left out", () => {
  const [book] = BOOKS.Brightspace;
  expect(filled(book().replace("Núñez,Zoë", "Lee,Sam"), [row("Sam Lee", "1", 5)]).codes).toEqual([
    "two-rows",
  ]);
});

test("a proposed mark is written only when it is asked for", () => {
  const rows = [row("leesam", "1234", 1, { settled: false })];
  expect(`${filled(canvas(), rows, { proposed: true }).bytes}`).toBe(canvas("1"));
});

test("a mark that was there is replaced with a note, unless it is the same", () => {
  const { bytes, codes } = filled(canvas("EX", "20.00"), CLASS);
  expect([`${bytes}`, codes]).toEqual([canvas("17.5", "20.00"), ["replaced"]]);
});

test("a mark that may be a slip of the finger is pointed out", () => {
  const rows = [
    row("leesam", "1234", -30),
    row("nunezzoe", "1235", 42, { criteria: [{ score: 22, most: 2 }] }),
  ];
  expect(filled(canvas(), rows).codes).toEqual(["odd-mark", "odd-mark"]);
});

test("one of several columns is chosen by its heading, or a part that only it has", () => {
  const two = (a = "") =>
    `Student,ID,Lab 5 (1),Lab 5 extra (2)\nPoints Possible,,20,20\nSam Lee,1234,,${a}\n`;
  const rows = CLASS.slice(0, 1);
  expect(["", "lab 5", "Quiz"].map((column) => filled(two(), rows, { column }).refused)).toEqual([
    "several-columns",
    "several-columns",
    "no-such-heading",
  ]);
  expect(`${filled(two(), rows, { column: "EXTRA" }).bytes}`).toBe(two("17.5"));
});

test.for([
  [canvas().replace("20.00", "10.00"), "other-points"],
  ["student,id,status,score\nleesam,1234,marked,17\n", "no-gradebook"],
  ["", "no-gradebook"],
  [canvas().replace('"Lee, Sam"', "Lee, Sam"), "long-row"],
  ["Student,ID,SIS User ID\nSam Lee,1,2\n", "no-mark-column"],
])("%j is refused as %s", ([text, code]) => {
  expect(filled(text, CLASS).refused).toBe(code);
});

test("whatever the other cells hold, they stay as they are", () => {
  const book = (other, mark) =>
    `Student,ID,SIS User ID,Notes,Lab (1)\nSam Lee,1234,0071,"${other.replaceAll('"', '""')}",${mark}\n`;
  const others = fc.string({ unit: fc.constantFrom(...'",;\t\r\n =é漢😀1') });
  fc.assert(
    fc.property(others, fc.constantFrom("UTF-8", "UTF-16"), (other, name) => {
      const encode = ENCODINGS[name];
      expect(filled(encode(book(other, "")), CLASS).bytes).toEqual(encode(book(other, "17.5")));
    }),
    { seed: 1 },
  );
});
