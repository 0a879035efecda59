// `snailfair mark`, with JavaScript submissions and no sandbox, so that it needs only Node.
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { beforeAll, describe, expect, test } from "vitest";
import { json, refusal, scratch, snailfair, start } from "./command.ts";

const RUNS = 3;

/** Each run prints several races, from a seed of its own. `hare` and `end` are code, which may use `run`. */
function race({ hare = "[0, 0, 9, 9, -12, 1, 1, 1, -2, -2]", end = "" } = {}) {
  return `const { mkdirSync } = require("node:fs");
const runs = ${JSON.stringify(mkdtempSync(join(scratch, "runs-")))};
let run = 0;
while (!mkdirSync(runs + "/" + run, { recursive: true })) run++;
let state = Math.imul(run + 1, 0x9e3779b1) >>> 1;
const move = (moves) => moves[(state = (state * 48271) % 2147483647) % 10];
for (let race = 0; race < 12; race++) {
  let t = 1, h = 1;
  console.log("BANG !!!!!");
  while (t < 70 && h < 70) {
    t = Math.max(1, t + move([3, 3, 3, 3, 3, -6, -6, 1, 1, 1]));
    h = Math.max(1, h + move(${hare}));
    console.log("T " + t + " H " + h);
    ${end}
  }
  console.log(t < 70 ? "Hare wins" : h < 70 ? "Tortoise wins" : "It's a tie");
}`;
}

function folderOf(name, files) {
  mkdirSync(join(scratch, name));
  for (const [file, text] of Object.entries(files)) writeFileSync(join(scratch, name, file), text);
  return name;
}

const read = (...path) => readFileSync(join(scratch, ...path), "utf8");
const rowsIn = (out) => Papa.parse(read(out, "marks.csv").trim(), { header: true }).data;
const mark = (path, out) =>
  `mark race ${path} --out ${out} --unconfined --rules sprint --runs ${RUNS}`;

describe("a class", () => {
  const SLEEPY = "[0, 0, 0, 0, 9, 9, -12, 1, 1, -2]";
  const MARKUP = "<img src=x onerror=alert(1)>";
  const files = {
    "=1+1, Zoë & 'Al'_1_501_race.js": race(),
    "broken_2_502_race.js": `let ${MARKUP}`,
    "chance_3_503_race.js": race({ hare: SLEEPY }),
    "crash_4_504_race.js": race({ end: `if (h > 40) throw new Error("${MARKUP}");` }),
    "endless_5_505_race.js": 'for (;;) require("node:fs").writeSync(1, "Wait\\n".repeat(9999));',
    "essay_6_506_race.rb": "puts 1",
    "hop_7_507_race.js": race({ hare: "[0, 0, 8, 8, -12, 1, 1, 1, -2, -2]" }),
    "luck_8_508_race.js": race({
      hare: `run < ${RUNS} ? ${SLEEPY} : [0, 0, 9, 9, -12, 1, 1, 1, -2, -2]`,
    }),
    "writer_9_509_race.js": 'require("node:fs").writeFileSync(__filename, "");',
  };
  let report = { students: [] };
  const results = (folder) => JSON.parse(read("marks", folder, "results.json"));
  beforeAll(() => {
    report = json(mark(folderOf("class", files), "marks"));
  });

  test("has the same marks in --json and marks.csv", () => {
    const expected = [
      ["1", "marked", 20],
      ["2", "no build", null],
      ["3", "marked", 16],
      ["4", "crashed", null],
      ["5", "never ends", null],
      ["6", "look", null],
      ["7", "marked", 15],
      ["8", "marked", 20],
      ["9", "look", null],
    ];
    expect(report).toMatchObject({ game: "race", rules: {} });
    expect(report.students.map(({ id, status, score }) => [id, status, score])).toEqual(expected);
    expect(rowsIn("marks").map(({ id, status, score }) => [id, status, score])).toEqual(
      expected.map(([id, status, score]) => [id, status, `${score ?? ""}`]),
    );
    expect(read("marks/marks.csv")).toMatch(/^\ufeffstudent,id,status,score,most,moves,chances,/);
    expect(rowsIn("marks")[6]).toMatchObject({ moves: "0", chances: "4", drawing: "" });
    expect(rowsIn("marks")[5].note).toMatch(/^Look at this one\..*race\.rb/);
  });

  test("a fault of chance, and no other, is tried on fresh runs", () => {
    const runsOf = (folder) => readdirSync(join(scratch, "marks", folder, "runs")).length;
    expect(["chance-3", "luck-8", "hop-7"].map(runsOf)).toEqual([2 * RUNS, 2 * RUNS, RUNS]);
    expect(read("marks/luck-8/feedback.html")).toContain("That was luck");
  });

  test("results.json adds up to the mark, and takes nothing off for what was not judged", () => {
    const total = (folder, field) =>
      results(folder).tests.reduce((sum, each) => sum + each[field], 0);
    expect([total("hop-7", "score"), total("hop-7", "max_score")]).toEqual([15, 20]);
    expect([total("broken-2", "score"), total("broken-2", "max_score")]).toEqual([0, 0]);
    expect(results("broken-2").output).toContain("SyntaxError");
    expect(results("endless-5").output).toContain("Wait");
  });

  test("feedback has the criteria, the chart and the marked lines", () => {
    expect(read("marks/hop-7/feedback.html")).toMatch(/15 out of 20.*<mark>.*0 of 5.*<svg/s);
  });

  test("names and output stay text", () => {
    expect(report.students[0].student).toBe("=1+1, Zoë & 'Al'");
    expect(rowsIn("marks")[0].student).toBe("'=1+1, Zoë & 'Al'");
    expect(read("marks", rowsIn("marks")[0].folder, "feedback.html")).toContain(
      "Zoë &#38; &#39;Al",
    );
    for (const folder of ["broken-2", "crash-4"]) {
      expect(read("marks", folder, "feedback.html")).toContain("&#60;img src=x");
      expect(read("marks", folder, "feedback.html")).not.toContain("<img");
      expect(results(folder)).toMatchObject({
        output: expect.stringContaining(MARKUP),
        output_format: "text",
      });
    }
  });

  test("the submissions are unchanged", () => {
    const after = readdirSync(join(scratch, "class")).map((name) => [name, read("class", name)]);
    expect(Object.fromEntries(after)).toEqual(files);
  });

  test.for([
    ["marks.csv", "has been edited"],
    ["hop-7/feedback.html", "has been edited"],
    ["hop-7/notes.txt", "not one of our marks"],
  ])("marks with a changed %s are not overwritten", ([file, reason]) => {
    const out = mkdtempSync(join(scratch, "copy-"));
    cpSync(join(scratch, "marks"), out, { recursive: true });
    writeFileSync(join(out, file), "mine");
    expect(refusal([...mark("class", "x").split(" "), "--out", out])).toContain(reason);
    expect(readFileSync(join(out, file), "utf8")).toBe("mine");
  });

  test("marks that nobody touched are replaced whole", () => {
    cpSync(join(scratch, "marks"), join(scratch, "again"), { recursive: true });
    const { code, err } = snailfair(mark(folderOf("late", { "ann.txt": "" }), "again"));
    expect([code, err]).toEqual([0, expect.stringContaining("one student's work: ann")]);
    expect(readdirSync(join(scratch, "again")).sort()).toEqual([
      ".snailfair-marks",
      "ann",
      "marks.csv",
    ]);
  });

  test.for([
    [mark("class", "class/marks"), "separate folders"],
    [mark("nowhere", "new"), "no such file"],
    [`${mark("class", "new")} --points speed=3`, "The criteria are"],
    ["mark race class", "--out"],
  ])("%s is refused", ([args, reason]) => {
    expect(refusal(args)).toContain(reason);
    expect(existsSync(join(scratch, "new"))).toBe(false);
  });
});

test("a folder of someone's own files is not written in", () => {
  folderOf("own", { "marks.csv": "mine" });
  expect(refusal(mark(folderOf("few", { "ann.js": "" }), "own"))).toContain("not one of our marks");
  expect(read("own/marks.csv")).toBe("mine");
});

test("--one puts a student's files straight into the folder, and --points changes the mark", () => {
  folderOf("ann", {
    "race.js": race({ hare: "require('./hare.js')" }),
    "hare.js": "module.exports = [0, 0, 8, 8, -12, 1, 1, 1, -2, -2];",
  });
  const { out, code } = snailfair(`${mark("ann", "one")} --one --points moves=10,result=0.5`);
  expect([code, out]).toEqual([0, expect.stringMatching(/^ann +marked +12\.5\/22\.5 .*big hop/m)]);
  expect(readdirSync(join(scratch, "one"))).toEqual(
    expect.arrayContaining(["feedback.html", "results.json", "runs"]),
  );
});

test("Ctrl+C keeps what was finished, and leaves the rest blank", async () => {
  folderOf("slow", { "ann.js": race(), "bo.js": "setInterval(() => {}, 1000);" });
  const running = start(mark("slow", "part"));
  await expect.poll(() => running.out).toContain("20/20");
  running.child.kill("SIGINT");
  expect(await running.ended).toBe(130);
  expect(running.err).toContain("1 of 2 students marked. Those marks are in");
  expect(rowsIn("part")).toMatchObject([
    { student: "ann", status: "marked", score: "20" },
    { student: "bo", status: "look", score: "" },
  ]);
  expect(read("part/ann/feedback.html")).toContain("20 out of 20");
});
