// Finding each student's work in what an instructor downloads.

import { mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { worded } from "../src/language/messages.ts";
import { opened } from "../src/terminal/mark/files.ts";
import { folderName } from "../src/terminal/mark/names.ts";
import { isCode, programsAmong, sourcesIn } from "../src/terminal/mark/sources.ts";
import { classAt, holdsSeveral, studentAt } from "../src/terminal/mark/students.ts";
import { scratch } from "./command.ts";

function zip(files, level = 6) {
  const entries = Object.entries(files).map(([name, content]) => [name, Buffer.from(content)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level }));
}

function asFolder(files) {
  const folder = mkdtempSync(join(scratch, "class-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

const asZip = (files) => join(asFolder({ "lab.zip": zip(files) }), "lab.zip");

const studentsAt = (paths) => classAt(paths).students;

/** Each student's name, id and files, or why the files were not opened. */
function found(...paths) {
  return studentsAt(paths).map(({ student: name, id, entries }) => {
    const files = opened(entries);
    return [
      name,
      id,
      files.ok ? files.value.map(({ path }) => path.join("/")).sort() : worded(files.reason),
    ];
  });
}

describe.for([
  ["a zip", asZip],
  ["a folder", asFolder],
])("in %s", ([, saved]) => {
  test("Canvas: late work, several files, and two students with one name", () => {
    const path = saved({
      "leesam_11_501_race.js": "a",
      "leesam_11_502_my_moves.js": "b",
      "leesam_LATE_12_503_work.zip": zip({ "src/race.js": "c", "__MACOSX/src/._race.js": "" }),
      "roeann_13_text.html": "d",
    });
    expect(found(path)).toEqual([
      ["leesam", "11", ["my_moves.js", "race.js"]],
      ["leesam", "12", ["work/src/race.js"]],
      ["roeann", "13", ["roeann_13_text.html"]],
    ]);
  });

  test("a name that is \"..\" after the export's prefix stays inside the student's folder", () => {
    const path = saved({ "lee_11_501_../race.js": "a", "roe_12_502_race.js": "b" });
    expect(found(path)[0]).toEqual(["lee", "11", ["_/race.js"]]);
  });

  test.for(["...zip", "..zip", ".zip"])("so does what a zip named %s holds", (name) => {
    const path = saved({ [`lee_11_501_${name}`]: zip({ "race.js": "a" }), "roe_12_502_a.js": "b" });
    expect(found(path)[0]).toEqual(["lee", "11", ["_/race.js"]]);
  });

  test.for(["-1", "-10", "-0b1c2d3e-aaaa-bbbb-cccc-0123456789ab"])(
    "Canvas: race%s.js is no copy of race.js",
    (ending) => {
      const path = saved({
        [`lee_11_502_race${ending}.js`]: "one",
        "lee_11_501_race.js": "other",
        [`lee_11_503_moves${ending}.json`]: "moves",
        "roe_12_504_a.js": "",
      });
      const programs = programsAmong(sourcesIn(studentsAt([path])[0].entries).sources);
      expect(Object.fromEntries(programs.map(({ entry }) => [entry.name, entry.text]))).toEqual({
        "race.js": "other",
        [`race${ending}.js`]: "one",
      });
      expect(programs[0].files).toContainEqual(
        expect.objectContaining({ path: "moves.json", text: "moves" }),
      );
    },
  );

  test.for([
    [
      "plain names that look like Canvas's",
      ["lab_3_1001_ann.py", "lab_3_1002_bob.py"],
      ["lab_3_1001_ann/", "lab_3_1002_bob/"],
      "plain folder",
    ],
    [
      "a stray file",
      ["lee_11_501_a.py", "roe_12_502_a.py", "notes.txt"],
      ["lee_11_501_a/", "notes/", "roe_12_502_a/"],
      'take out "notes.txt"',
    ],
    [
      "Canvas's groups",
      ["team_2_4567_89012_a.py", "team_2_4567_89013_b.py", "team_3_LATE_4568_89014_a.py"],
      ["team_2/4567", "team_3/4568 late"],
      "Canvas",
    ],
    [
      "Canvas with no names",
      ["anon_aB3xZ_501_a.py", "anon_aB3xZ_502_b.py", "LATE_anon_77777_503_a.py"],
      ["anon_77777/77777 late", "anon_aB3xZ/aB3xZ"],
      "no names",
    ],
    [
      "a Canvas quiz",
      ["lee11_question_9_501_a.py", "lee11_question_8_502_b.py", "roe12_question_9_503_a.py"],
      ["lee/11", "roe/12"],
      "quiz",
    ],
    [
      "Blackboard in Spanish",
      ["P 5_lee_intento_2026-03-02-10-14-00_a.py", "P 5_roe_intento_2026-03-02-10-15-00.txt"],
      ["lee/lee", "roe/roe"],
      "Blackboard",
    ],
  ])("%s", ([, names, people, layout]) => {
    const { students, layouts } = classAt([
      saved(Object.fromEntries(names.map((name) => [name, "a"]))),
    ]);
    expect(
      students.map(({ student, id, late }) => `${student}/${id}${late ? " late" : ""}`),
    ).toEqual(people);
    expect(layouts).toEqual([expect.stringContaining(layout)]);
  });

  test("Brightspace: the latest attempt, and its index is nobody's", () => {
    const path = saved({
      "index.html": "",
      "271-44 - Al Day - Dec 5, 2024 1149 AM/old.py": "a",
      "271-44 - Al Day - Dec 5, 2024 102 PM/new.py": "a",
      "271-44 - Al Day - Nov 30, 2024 1159 PM/older.py": "a",
      "272-44 - Bo Li - Dec 5, 2024 1201 AM - race.py": "a",
    });
    expect(found(path)).toEqual([
      ["Al Day", "271", ["new.py"]],
      ["Bo Li", "272", ["race.py"]],
    ]);
  });

  test("Moodle, with or without the last underscore, inside one more folder", () => {
    const path = saved({
      "Lab 5/Zoë Núñez_21_assignsubmission_file_/race.js": "a",
      "Lab 5/Zoë Núñez_21_assignsubmission_onlinetext_/onlinetext.html": "b",
      "Lab 5/Zoë Núñez_22_assignsubmission_file/a.zip": zip({ "b.zip": zip({ "race.js": "c" }) }),
    });
    expect(found(path)).toEqual([
      ["Zoë Núñez", "21", ["onlinetext.html", "race.js"]],
      ["Zoë Núñez", "22", ["a/b/race.js"]],
    ]);
  });

  test("Blackboard: the latest attempt, with its receipt", () => {
    const path = saved({
      "Lab_5_a_lee_attempt_2026-03-04-09-00-00_new.js": "a",
      "Lab_5_a_lee_attempt_2026-03-02-10-14-00_old.js": "b",
      "Lab_5_roe_attempt_2026-03-02-10-15-00.txt": "receipt",
      "Lab_5_roe_attempt_2026-03-02-10-15-00_race.js": "c",
    });
    expect(found(path)).toEqual([
      ["a_lee", "a_lee", ["new.js"]],
      ["roe", "roe", ["Lab_5_roe_attempt_2026-03-02-10-15-00.txt", "race.js"]],
    ]);
  });

  test("a file, a folder or a zip for each, and one who handed in only clutter", () => {
    const path = saved({
      ".DS_Store": "",
      "__MACOSX/._ann.js": "",
      "ann.js": "a",
      "ann.py": "b",
      "bo/.idea/workspace.xml": "",
      "bo/node_modules/x/index.js": "",
      "bo/race.js": "c",
      "cy.zip": zip({ "race.js": "d" }),
      "di/.DS_Store": "",
    });
    expect(found(path)).toEqual([
      ["ann.js", "", ["ann.js"]],
      ["ann.py", "", ["ann.py"]],
      ["bo", "", ["race.js"]],
      ["cy", "", ["cy/race.js"]],
      ["di", "", []],
    ]);
  });
});

test("a folder of plain files, compressed, is a class", () => {
  const names = found(asZip({ "lab/ann.js": "a", "lab/bo.js": "b" })).map(([name]) => name);
  expect(names).toEqual(["ann", "bo"]);
});

test("an export's files and folders may be named one by one, as by *", () => {
  const names = ["lee_11_501_race.js", "lee_11_502_moves.js", "roe_12_503_a.zip"];
  const moodle = "Al Day_13_assignsubmission_file_";
  const folder = asFolder({
    ...Object.fromEntries(names.map((name) => [name, zip({ "race.js": "a" })])),
    [`${moodle}/race.js`]: "b",
  });
  expect(found(...[...names, moodle].map((name) => join(folder, name)))).toEqual([
    ["Al Day", "13", ["race.js"]],
    ["lee", "11", ["moves.js", "race.js"]],
    ["roe", "12", ["a/race.js"]],
  ]);
});

test("students from several folders say which they are from", () => {
  const folder = asFolder({ "monday/ann.js": "a", "friday/ann.js": "b" });
  const students = found(join(folder, "monday"), join(folder, "friday"));
  expect(students.map(([name]) => name)).toEqual(["friday/ann", "monday/ann"]);
});

test("an export inside a submission is noticed", () => {
  const path = asFolder({ "all.zip": zip({ "lee_11_501_a.js": "a", "lee_12_502_a.js": "b" }) });
  expect(holdsSeveral(opened(studentsAt([path])[0].entries).value)).toBe(true);
});

test("no path in a zip leads outside", () => {
  const names = ["../../a.js", "/tmp/b.js", "..\\..\\c.js", "C:\\d.js", "x/../../e.js"];
  const inner = zip(Object.fromEntries(names.map((name) => [name, "a"])));
  expect(found(asFolder({ "ann.zip": inner }))).toEqual([
    ["ann", "", ["ann/C_/d.js", "ann/a.js", "ann/c.js", "ann/tmp/b.js", "ann/x/e.js"]],
  ]);
});

test("a link is not followed", () => {
  const folder = asFolder({ "ann/race.js": "a", "bo/notes.txt": "b" });
  symlinkSync(join(folder, "ann"), join(folder, "bo/ann"), "junction");
  const [, bo] = studentsAt([folder]);
  expect(sourcesIn(bo.entries).sources.map(({ path }) => path)).toEqual(["notes.txt"]);
});

test("a zip past a limit, or damaged, is refused for that student alone", () => {
  const nested = (depth) => zip(depth === 1 ? { "race.js": "a" } : { "z.zip": nested(depth - 1) });
  const huge = zip({ "race.js": "a" }, 0);
  // The size that its list declares.
  huge.writeUInt32LE(100_000_001, huge.lastIndexOf("PK\x01\x02") + 24);
  const path = asZip({
    "a.zip": huge,
    "b.zip": zip(Object.fromEntries(Array.from({ length: 5001 }, (_, at) => [`${at}.js`, ""])), 0),
    "c.zip": nested(4),
    "d.zip": nested(1).subarray(0, 40),
    "e.zip": nested(3),
  });
  expect(found(path).map(([, , files]) => files)).toEqual([
    expect.stringContaining("100 MB"),
    expect.stringContaining("5,000 files"),
    expect.stringContaining("three deep"),
    expect.stringContaining("d.zip is damaged"),
    ["e/z/z/race.js"],
  ]);
});

test("a file that is damaged in its zip, or not the size it declares, is never taken as written", () => {
  const changed = zip({ "race.js": "hop = 9" }, 0);
  changed.write("8", changed.indexOf("hop = 9") + 6);
  const larger = zip({ "race.js": "hop = 9\n".repeat(1000) });
  larger.writeUInt32LE(100, larger.lastIndexOf("PK\x01\x02") + 24);
  // An empty file's checksum is 0, and so is a folder's.
  const emptied = zip({ "notes/": "", "race.js": "hop = 9" }, 0);
  for (const size of [20, 24]) emptied.writeUInt32LE(0, emptied.lastIndexOf("PK\x01\x02") + size);
  const folder = asFolder({ "a.zip": changed, "b.zip": larger, "c.zip": emptied });
  const students = studentsAt([folder]);
  expect(students).toHaveLength(3);
  for (const { entries } of students)
    expect(() => sourcesIn(opened(entries).value)).toThrow("race.js is damaged");
});

test("a class that is damaged, empty or too large is refused", () => {
  const cut = zip({ "ann.js": "a" }).subarray(0, 40);
  expect(() => found(join(asFolder({ "lab.zip": cut }), "lab.zip"))).toThrow("damaged");
  expect(() => found(asFolder({}))).toThrow("no submissions");
  const crowd = Object.fromEntries(Array.from({ length: 1001 }, (_, at) => [`${at}.js`, ""]));
  expect(() => found(asZip(crowd))).toThrow("1,001 students");
});

test("each student gets a folder of their own, with a safe name", () => {
  const students = ["Ann", "ann", "../x", "..", "CON", "Zoë, B"].map((student) => ({
    student,
    id: "",
  }));
  const taken = new Set();
  expect(students.map((student) => folderName(student, taken))).toEqual([
    "Ann",
    "ann-2",
    "x",
    "student",
    "CON-1",
    "Zoë-B",
  ]);
});

test("screenshots that are named by date are not other students", () => {
  const path = asFolder({
    "ann/race.py": "a",
    "ann/Shot_2026_03_02.png": "",
    "ann/Shot_2025_12_31.png": "",
    "bo/a.py": "",
  });
  expect(holdsSeveral(opened(studentsAt([path])[0].entries).value.filter(isCode))).toBe(false);
});

test("one student keeps the name that their download gave them", () => {
  const folder = asFolder({ "lee_LATE_11_501_race.js": "a", "lee_LATE_11_502_moves.js": "a" });
  for (const path of [folder, join(folder, "lee_LATE_11_501_race.js")])
    expect(studentAt([path])).toMatchObject({ student: "lee", id: "11", late: true });
  const alone = asFolder({ "Lab_5_a_lee_attempt_2026-03-04-09-00-00_new.js": "a" });
  expect(studentAt([alone], [{ student: "a_lee", id: "a_lee" }]).id).toBe("a_lee");
});

test("a name in a zip that is not UTF-8 is in code page 437", () => {
  const bytes = Buffer.from(
    zip({ "Zo#.py": "a", "bo.py": "b" }).toString("latin1").replaceAll("Zo#", "Zo\x89"),
    "latin1",
  );
  expect(found(join(asFolder({ "lab.zip": bytes }), "lab.zip")).map(([name]) => name)).toEqual([
    "bo",
    "Zoë",
  ]);
});
