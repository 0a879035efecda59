// The spelling, help and parser of each flag that only the tools take.

import type { Option } from "commander";
import { OPTIONS } from "../../formats/options.ts";
import { parseNumbers, parseRoles } from "../../formats/results/reading.ts";
import { parseCounted } from "../../formats/results/tally.ts";
import { STEPS, TRIALS, USUAL_TRIALS } from "../../formats/rules/limits.ts";
import { parseWhole, type Range } from "../../input/numbers.ts";
import { accept, type Parsed } from "../../input/parsed.ts";
import { msg } from "../../language/messages.ts";
import { flag, JSON_OUTPUT } from "./flag-list.ts";

function whole(range: Range): (text: string) => Parsed<number> {
  return (text) => parseWhole(text, range);
}

const CSV_OUTPUT = flag("--csv", msg("print the results as CSV, a row each")).conflicts("json");
export const CSV_FILE = flag(
  "--out <FILE>",
  msg("write the CSV there, so that a spreadsheet opens it"),
)
  .implies({ csv: true })
  .conflicts("json");

const PORT = flag(
  "--port <N>",
  msg("the port to serve on; 0 takes any free one"),
  whole({ what: msg("The port"), least: 0, most: 65_535 }),
).conflicts("out");
const NO_OPEN = flag("--no-open", msg("print the address without opening a browser"));

export const WEB_FLAGS = [
  PORT,
  NO_OPEN,
  flag("--out <FILE>", msg("write the page as one HTML file, and serve nothing")),
];

export const BANKROLL_FLAGS = [
  // Translators: flags are typed as they are.
  flag("--bet <X>", msg("with --goal: the stake on every race"), (text) =>
    text.trim().toLowerCase() === "all" ? accept("all") : OPTIONS.bet.parse(text),
  ),
  flag(
    "--goal <Y>",
    // Translators: flags are typed as they are.
    msg("with --bet: the chance of reaching Y before going broke"),
    OPTIONS.goal.parse,
  ),
  flag("--pick <SNAIL>", msg("the snail to back, by name or number (the first)")),
];

export const TRIAL_FLAGS = [
  flag(
    "--trials <N>",
    msg("how many games to play, up to {most, number} ({usual, number})", {
      most: TRIALS.most,
      usual: USUAL_TRIALS,
    }),
    OPTIONS.trials.parse,
  ),
  flag(
    "--threads <N>",
    msg("how many threads to use (one a core); results are the same"),
    whole({ what: msg("The number of threads"), least: 1, most: 256 }),
  ),
  CSV_OUTPUT,
  CSV_FILE,
  JSON_OUTPUT,
];

export const CARD = flag("--card", msg("print things to type, with what must happen")).conflicts([
  "run",
  "json",
  "csv",
]);

const RUNS: Range = { what: msg("The number of runs"), least: 1, most: 1000 };
const USUAL_RUNS = 30;
export const USUAL_TIMEOUT_SECONDS = 180;

export const MARK_TIMEOUT_SECONDS = { fast: 30, real: 600 };
const TIMEOUT = whole({ what: msg("The timeout"), least: 1, most: 86_400 });
const INPUT = flag("--input <FILE>", msg("answers to type into it, one a line"));

const CONFINEMENT = [
  flag("--unconfined", msg("run the programs with your own rights, and no sandbox")),
  // Translators: flags are typed as they are.
  flag("--user <NAME>", msg("with --unconfined, as root: run the programs as this user")),
];

export const MARK_FLAGS = [
  flag(
    "--out <FOLDER>",
    msg("where to write {file}, and each student's feedback", { file: "marks.csv" }),
  ),
  flag(
    "--points <CRITERION=N,...>",
    msg("what criteria are worth, as in {example}", { example: "drawing=0" }),
  ),
  flag(
    "--by-hand <CRITERION=N,...>",
    msg("criteria that you mark yourself, as in {example}", { example: "style=2" }),
  ),
  flag("--one", msg("the PATH is one student's work")),
  flag(
    "--runs <N>",
    msg("how many times to run each program, up to {most, number} ({usual}, or more as needed)", {
      most: RUNS.most,
      usual: USUAL_RUNS,
    }),
    whole(RUNS),
  ),
  INPUT,
  flag(
    "--timeout <SECONDS>",
    msg("how long one run may take ({fast} with libfaketime, or {real})", {
      fast: MARK_TIMEOUT_SECONDS.fast,
      real: MARK_TIMEOUT_SECONDS.real,
    }),
    TIMEOUT,
  ),
  ...CONFINEMENT,
  JSON_OUTPUT,
];

export const REVIEW_FLAGS = [PORT, NO_OPEN, ...CONFINEMENT];

export const EXPORT_FLAGS = [
  flag("--gradebook <FILE>", msg("the gradebook, as you downloaded it")),
  flag("--column <NAME>", msg("the heading of the column to fill, or a part of it")),
  flag("--feedback", msg("make a zip of everyone's feedback")).conflicts(["gradebook", "column"]),
  flag("--proposed", msg("include marks that you have not settled")),
  flag("--out <FILE>", msg("the file to write")),
];

export const RUN_EXAMPLE = '--run "java Race"';

export const CHECK_FLAGS = [
  flag("--run <COMMAND>", msg("run the program, with your own rights, and check what it prints")),
  flag(
    "--runs <N>",
    msg("how many times to run it, up to {most, number} ({usual}, or 1 for a song)", {
      most: RUNS.most,
      usual: USUAL_RUNS,
    }),
    whole(RUNS),
  ),
  INPUT,
  flag(
    "--timeout <SECONDS>",
    msg("how long one run may take ({usual})", { usual: USUAL_TIMEOUT_SECONDS }),
    TIMEOUT,
  ),
  CARD,
  CSV_OUTPUT,
  CSV_FILE,
  JSON_OUTPUT,
];

export const COUNTED = flag(
  "--of <WHAT>",
  // Translators: "wins" and "rolls" are typed as they are.
  msg('what was counted: "wins" (the default) or "rolls"'),
  parseCounted,
);
export const READING: Option[] = [
  flag(
    "--columns <ROLES>",
    // Translators: the five roles are typed as they are.
    msg("each column's role, in order: racer, count, result, group or skip"),
    parseRoles,
  ),
  flag("--across", msg("the sheet runs across, so the roles are for its rows")),
  flag("--skip-rows <N,N,...>", msg("rows to leave out, by their numbers"), parseNumbers),
  flag("--skip-columns <N,N,...>", msg("columns to leave out, by their numbers"), parseNumbers),
  flag(
    "--sheet <NAME>",
    msg("a sheet of a workbook to read; give it again for each of several"),
  ).argParser((name, earlier: string[] = []) => [...earlier, name]),
];
export const MOST = flag(
  "--most <STEPS>",
  msg("the longest track allowed (the longest at present)"),
  whole(STEPS),
);
