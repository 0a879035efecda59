// Submissions in JavaScript, which can be marked with nothing but Node.
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { scratch } from "./command.ts";

export const RUNS = 3;

/** Each run prints several races, from a seed of its own. `hare` and `end` are code, which may use `run`. */
export function race({ hare = "[0, 0, 9, 9, -12, 1, 1, 1, -2, -2]", end = "", length = 70 } = {}) {
  return `const { mkdirSync } = require("node:fs");
const runs = ${JSON.stringify(mkdtempSync(join(scratch, "runs-")))};
let run = 0;
while (!mkdirSync(runs + "/" + run, { recursive: true })) run++;
let state = Math.imul(run + 1, 0x9e3779b1) >>> 1;
const move = (moves) => moves[(state = (state * 48271) % 2147483647) % 10];
for (let race = 0; race < 12; race++) {
  let t = 1, h = 1;
  console.log("BANG !!!!!");
  while (t < ${length} && h < ${length}) {
    t = Math.max(1, t + move([3, 3, 3, 3, 3, -6, -6, 1, 1, 1]));
    h = Math.max(1, h + move(${hare}));
    console.log("T " + t + " H " + h);
    ${end}
  }
  console.log(t < ${length} ? "Hare wins" : h < ${length} ? "Tortoise wins" : "It's a tie");
}`;
}

export function folderOf(name, files) {
  mkdirSync(join(scratch, name));
  for (const [file, text] of Object.entries(files)) writeFileSync(join(scratch, name, file), text);
  return name;
}

export const read = (...path) => readFileSync(join(scratch, ...path), "utf8");
export const rowsIn = (out) => Papa.parse(read(out, "marks.csv").trim(), { header: true }).data;
export const mark = (path, out) =>
  `mark race ${path} --out ${out} --unconfined --rules sprint --runs ${RUNS}`;
