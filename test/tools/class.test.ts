// The class in test/class, as each kind of export hands it over.
import { readFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { filesUnder, root } from "../../scripts/tools.js";
import { scratchFile } from "../command.ts";
import { failsOf, folderOf, mark } from "./marking.ts";

const CLASS = join(root, "test/class");
const EXPECTED = JSON.parse(readFileSync(join(CLASS, "expected.json"), "utf8"));
const CLUTTER = {
  "__MACOSX/._Race.java": Buffer.from([0, 5, 22, 7]),
  "README.txt": Buffer.from("My lab. I hope it works!\n"),
};

function workOf(key) {
  const folder = join(CLASS, "race", key);
  return filesUnder(folder).map((file) => [relative(folder, file), readFileSync(file)]);
}

const zipOf = (files) => zipSync({ ...Object.fromEntries(files), ...CLUTTER });
const renamed = (files, name) => files.map(([path, bytes]) => [name(path), bytes]);

/** For the student numbered `n`: the name and id that their row must have, and their files in the export. */
const LAYOUTS = {
  canvas: (n, files) => ({
    student: `student${n}`,
    id: `${1000 + n}`,
    files: renamed(files, (path) => {
      const name = n % 3 === 1 ? basename(path).replace(".", "-1.") : basename(path);
      return `student${n}_${n % 3 === 0 ? "LATE_" : ""}${1000 + n}_${5000 + n}_${name}`;
    }),
  }),
  moodle: (n, files) => ({
    student: `Élève ${n}`,
    id: `${1000 + n}`,
    files: renamed(
      n % 3 === 0 ? files : [["lab.zip", zipOf(files)]],
      (path) => `Élève ${n}_${1000 + n}_assignsubmission_file${n < 15 ? "_" : ""}/${path}`,
    ),
  }),
  blackboard: (n, files) => {
    const prefix = `Lab 5_user${n}_attempt_2026-03-02-10-14-00`;
    return {
      student: `user${n}`,
      id: `user${n}`,
      files: [
        [`${prefix}.txt`, Buffer.from("Assignment: Lab 5\n")],
        ...renamed(files, (path) => `${prefix}_${basename(path)}`),
      ],
    };
  },
  plain: (n, files) => ({
    // With several PATHs, a plain name could come twice, so it is given with its folder.
    student: `plain/pupil${n}`,
    id: "",
    files:
      n % 8 === 0
        ? [[`pupil${n}.zip`, zipOf([["project.zip", zipOf(files)]])]]
        : renamed(files, (path) => `pupil${n}/${path}`),
  }),
};

function expectRows(rows, wanted) {
  expect(rows.map(({ student }) => student).sort()).toEqual(
    wanted.map(({ student }) => student).sort(),
  );
  for (const { student, id, status, fails, what } of wanted) {
    const row = rows.find((each) => each.student === student);
    const why = `${what}\n${JSON.stringify(row, null, 1)}`;
    expect.soft({ id: row.id, status: row.status }, why).toEqual({ id, status });
    // What else is found in a race that was cut short depends on where it was cut.
    if (["crashed", "never ends"].includes(status))
      expect.soft(failsOf(row), why).toContain("finish");
    else expect.soft(failsOf(row), why).toEqual(fails);
    if (status === "marked") expect.soft(row.score === row.most, why).toBe(fails.length === 0);
    if (status === "look") expect.soft(row.score, why).toBeNull();
  }
}

test("every row is right, with a quarter of the class in each layout", async () => {
  const exports = Object.entries(LAYOUTS).map(([layout, pack], quarter) => {
    const students = Object.entries(EXPECTED.race)
      .map(([key, row], at) => ({ ...row, ...pack(at + 1, workOf(key)) }))
      .filter((_, at) => at % 4 === quarter);
    const files = Object.fromEntries(students.flatMap((student) => student.files));
    const path =
      layout === "plain" ? folderOf(layout, files) : scratchFile(`${layout}.zip`, zipSync(files));
    return { path, students };
  });
  const paths = exports.map(({ path }) => path);
  const rows = await mark(["race", ...paths, "--rules", "sprint", "--out", "marks"]);
  expect(rows).toHaveLength(30);
  expectRows(
    rows,
    exports.flatMap(({ students }) => students),
  );
});

test("every row is right for snail races", async () => {
  expectRows(
    await mark(["snails", join(CLASS, "snails"), "--out", "snail-marks"]),
    Object.entries(EXPECTED.snails).map(([student, row]) => ({ ...row, student, id: "" })),
  );
});
