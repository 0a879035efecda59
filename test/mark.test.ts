// `snailfair mark`, with JavaScript submissions and no sandbox, so that it needs only Node.
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import Papa from "papaparse";
import { beforeAll, describe, expect, test } from "vitest";
import { filesUnder } from "../scripts/tools.js";
import { json, refusal, scratch, snailfair, start } from "./command.ts";
import { folderOf, mark, RUNS, race, read, rowsIn } from "./js-class.ts";

const FIRST_FORMAT = join(import.meta.dirname, "promises/marks-1.2.0");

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
    expect(rowsIn("marks")[6]).toMatchObject({
      moves: "0",
      chances: "4",
      drawing: "1",
      settled: "false",
      late: "false",
      program: "race.js",
    });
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
    expect(results("broken-2").tests.map(({ status }) => status)).not.toContain("passed");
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
  ])("marks with a changed %s are not overwritten", ([file, reason]) => {
    const out = mkdtempSync(join(scratch, "copy-"));
    cpSync(join(scratch, "marks"), out, { recursive: true });
    writeFileSync(join(out, file), "mine");
    expect(refusal([...mark("class", "x").split(" "), "--out", out])).toContain(reason);
    expect(readFileSync(join(out, file), "utf8")).toBe("mine");
  });

  const copied = (from = join(scratch, "marks")) => {
    const out = mkdtempSync(join(scratch, "copy-"));
    cpSync(from, out, { recursive: true });
    return basename(out);
  };
  /** Everything in the students' own folders. */
  const feedbackIn = (out) =>
    Object.fromEntries(
      filesUnder(join(scratch, out))
        .map((file) => [relative(join(scratch, out), file), readFileSync(file, "utf8")])
        .filter(([path]) => path.includes(sep)),
    );

  test.for(["", " --one"])("a late student is added%s, and everyone else is kept", (one) => {
    const out = copied();
    writeFileSync(join(scratch, out, "hop-7/notes.txt"), "mine");
    const [rows, feedback] = [rowsIn(out), feedbackIn(out)];
    const late = folderOf(`late${one.length}`, { "ann_LATE_10_510_race.js": race() });
    // The rules are the folder's own.
    expect(snailfair(`mark race ${late} --out ${out} --unconfined --runs ${RUNS}${one}`).code).toBe(
      0,
    );
    const [first, ann, ...others] = rowsIn(out);
    expect([first, ...others]).toEqual(rows);
    expect(ann).toMatchObject({ student: "ann", score: "20", late: "true", settled: "true" });
    expect(feedbackIn(out)).toMatchObject(feedback);
  });

  test("a student who is marked again has one row, and new points reach everyone", () => {
    const out = copied();
    const mended = folderOf("mended", { "chance_3_599_race.js": race() });
    expect(snailfair(`${mark(mended, out)} --points moves=6`).code).toBe(0);
    expect(rowsIn(out).map(({ score }) => score)).toEqual([
      "21",
      "",
      "21",
      "",
      "",
      "",
      "15",
      "21",
      "",
    ]);
    expect(readdirSync(join(scratch, out, "chance-3/runs"))).toHaveLength(RUNS);
    expect(read(out, "hop-7/feedback.html")).toContain("15 out of 21");
  });

  test("marking again and pressing Ctrl+C loses nothing, and a second mark is refused meanwhile", async () => {
    const out = copied();
    const [rows, feedback] = [rowsIn(out), feedbackIn(out)];
    const slow = folderOf("slower", { "hop_7_507_race.js": "setInterval(() => {}, 1000);" });
    const running = start(mark(slow, out));
    await expect.poll(() => running.out).toContain("Student");
    expect(refusal(mark(slow, out))).toContain("already going on");
    running.child.kill("SIGINT");
    expect(await running.ended).toBe(130);
    expect([rowsIn(out), feedbackIn(out)]).toEqual([rows, feedback]);
    expect(existsSync(join(scratch, out, ".snailfair-lock"))).toBe(false);
  });

  test("another exercise, or other rules for a part of the class, are refused", () => {
    const [out, one] = [copied(), folderOf("other", { "ann.js": "" })];
    expect(refusal(`mark snails ${one} --out ${out} --unconfined`)).toContain("another exercise");
    expect(refusal(`${mark(one, out)} --length 50`)).toContain(
      "by other rules: sprint (70 squares",
    );
    expect(rowsIn(out)).toEqual(rowsIn("marks"));
  });

  test.for(["class", "one", "edited"])(
    "the folder %s, in the first format, keeps all that it had",
    (name) => {
      const out = copied(join(FIRST_FORMAT, name));
      const before = Papa.parse(read(out, "marks.csv").trim(), { header: true }).data;
      const feedback = before.map(({ folder }) => read(out, folder, "feedback.html"));
      const late = folderOf(`zed-${name}`, { "zed.js": race() });
      expect(snailfair(`${mark(late, out)} --one`).code).toBe(0);
      const after = rowsIn(out);
      expect(after).toMatchObject([
        ...before.map(({ folder, ...row }) => row),
        { status: "marked", most: before[0].most },
      ]);
      expect(after.slice(0, -1).map(({ folder }) => read(out, folder, "feedback.html"))).toEqual(
        feedback,
      );
      expect(existsSync(join(scratch, out, "marks.csv.1.bak"))).toBe(name === "edited");
    },
  );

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

test("with no rules, all are held to the course that most of the class runs", () => {
  const folder = folderOf("courses", {
    "ann.js": race(),
    "bo.js": race(),
    "cy.js": race({ length: 20 }),
  });
  const { out, err } = snailfair(`mark race ${folder} --out course --unconfined --runs 6 --json`);
  expect(err).toContain("2 run sprint (70 squares, 1 lap)");
  const finishes = (report) => report.students.map(({ criteria }) => criteria[4].verdict);
  expect(finishes(JSON.parse(out))).toEqual(["pass", "pass", "fail"]);
  const alone = json(`mark race ${folder}/cy.js --one --out no-course --unconfined --runs 6`);
  expect([finishes(alone), alone.students[0].score]).toEqual([["untested"], null]);
});

test("each kind of trouble is named, and the student is told nothing of our flags", () => {
  const folder = folderOf("troubles", {
    "asks_1_1_race.js":
      'console.log("Ready? (y/n)"); require("node:fs").readSync(0, Buffer.alloc(9));',
    "both_2_2_race.js": race({ hare: "[0, 0, 8, 8, -12, 1, 1, 1, -2, -2]" }),
    "both_2_3_race-1.js": race(),
    "notebook_3_4_race.ipynb": "{}",
    "packed_4_5_lab.tar.gz": "",
    "vast_5_6_race.js": " ".repeat(1_000_001),
  });
  const { students } = json(mark(folder, "trouble-marks"));
  expect(students).toMatchObject([
    { status: "look", summary: expect.stringContaining('asks "Ready? (y/n)"') },
    { score: 20, program: "race-1.js" },
    { status: "look", summary: expect.stringContaining("race.ipynb is a notebook") },
    { status: "look", summary: expect.stringContaining("lab.tar.gz is an archive") },
    { status: "look", summary: expect.stringContaining("race.js was left out") },
  ]);
  expect(rowsIn("trouble-marks")[0].note).toContain("--input");
  expect(read("trouble-marks/asks-1/feedback.html")).not.toMatch(/--input|println/);
});
