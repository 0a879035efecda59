import { TABLE_FILE } from "../../formats/commands.ts";
import { writeTable } from "../../formats/rule-tables/write.ts";
import type { TableRules } from "../../games/rules.ts";
import { keptLanguage } from "../language.ts";
import { visit } from "../visit/visit.ts";
import { download } from "./save-file.ts";

/** `snailfair web --no-betting` marks the page itself, and then no link can bring betting back. */
export function guessingIsForGood(): boolean {
  return document.documentElement.hasAttribute("data-guess");
}

let ownSource = "";

/** Saves the page's HTML for downloading. Call it before rendering, which changes the HTML. */
export function keepOwnSource(): void {
  ownSource = document.documentElement.innerHTML;
}

/** The byte order mark is what tells Excel that this is UTF-8. */
export function downloadCsv(name: string, parts: BlobPart[]): void {
  download(name, ["\ufeff", ...parts], "text/csv");
}

export function downloadTable(rules: TableRules): void {
  downloadCsv(TABLE_FILE, [writeTable(rules, !visit.guessing.value)]);
}

export function downloadPage(): void {
  const lang = keptLanguage();
  const marks = `${lang ? `data-lang="${lang}" ` : ""}${visit.guessing.value ? "data-guess " : ""}`;
  download(
    visit.guessing.value ? "snailfair-guessing.html" : "snailfair.html",
    [`<!doctype html>\n<html ${marks}lang="en">${ownSource}</html>`],
    "text/html",
  );
}
