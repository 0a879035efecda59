// Classes of programs that a model wrote, each with a known fault or none, and the files of their marks.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { sum } from "../src/lists.ts";
import { json } from "./command.ts";
import { fieldsMissing, read } from "./manual.ts";
import classes from "./mark-samples.json";
import { scratchClass } from "./scratch-class.ts";

const [STUDENTS] = /`students: \[\{.*?`/.exec(read("docs/marking.md"));
const FIELDS = `\`game\` \`rules\` ${STUDENTS}`;

test.each(classes)("class %# gets its marks", ({ command, files, columns, students, cells }) => {
  const work = scratchClass(files);
  const out = `${work}-marks`;
  const report = json([...command.split(" "), work, "--out", out, "--unconfined"]);
  expect(fieldsMissing(report, FIELDS)).toEqual([]);
  expect(fieldsMissing(report.students[0], "`criteria: [{name, verdict, message}]`")).toEqual([]);
  expect(report.students).toMatchObject(students);
  const marks = readFileSync(join(out, "marks.csv"), "utf8");
  const { data, meta } = Papa.parse(marks.trim(), { header: true });
  expect(meta.fields.slice(0, columns.length)).toEqual(columns);
  if (cells) expect(data).toMatchObject(cells);
  students.forEach((student, place) => {
    const row = data[place];
    for (const [name, value] of Object.entries(student)) expect(row[name]).toBe(`${value ?? ""}`);
    const own = command.includes("--one") ? out : join(out, row.folder);
    for (const name of ["feedback.html", "results.json"])
      expect(existsSync(join(own, name)), name).toBe(true);
    if (student.score === null) return;
    const results = JSON.parse(readFileSync(join(own, "results.json"), "utf8"));
    expect(fieldsMissing(results, "`tests: [{name, score, max_score, output}]`")).toEqual([]);
    expect(sum(results.tests.map(({ score }) => score))).toBe(student.score);
  });
});
