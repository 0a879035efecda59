// The names of what is in a folder of marks.

import type { Person } from "../../marking/records.ts";

export const MARKS = "marks.csv";
export const SETTINGS = "settings.json";
export const RECORD = "record.json";
export const DECISION = "decision.json";
export const WORK = "work.zip";
export const FEEDBACK = "feedback.html";
export const RESULTS = "results.json";
export const RUNS = "runs";

export function runFile(number: number, part: "text" | "errors"): string {
  return `${RUNS}/run-${number}${part === "errors" ? "-errors" : ""}.txt`;
}

export function pictureFile(number: number): string {
  return `${RUNS}/picture-${number}.png`;
}

/** A name that is safe on any system, and new even where capitals do not count. It is added to those `taken`. */
export function folderName({ student, id }: Person, taken: Set<string>): string {
  const words = [...new Set([student, id])]
    .join(" ")
    .normalize("NFC")
    .match(/[\p{L}\p{M}\d]+/gu) ?? ["student"];
  const plain = [...words.join("-")]
    .slice(0, 60)
    .join("")
    .replace(/^(con|prn|aux|nul|com\d|lpt\d)$/i, "$1-1");
  let folder = plain;
  for (let nth = 2; taken.has(folder.toLowerCase()); nth++) folder = `${plain}-${nth}`;
  taken.add(folder.toLowerCase());
  return folder;
}
