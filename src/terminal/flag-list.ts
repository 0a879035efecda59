// Each flag's spelling, help and parser. Those for rules follow from the settings.

import { Option } from "commander";
import { STEPS, TRIALS, USUAL_TRIALS } from "../formats/limits.ts";
import { OPTIONS } from "../formats/options.ts";
import { flagSettings, SCHEMAS } from "../formats/rules.ts";
import { parseRoles } from "../formats/tally/reading.ts";
import { parseCounted } from "../formats/tally/tally.ts";
import type { GameName } from "../games/rules.ts";
import { STARTING_MONEY } from "../games/snails/rules.ts";
import { parseWhole, type Range } from "../input/numbers.ts";
import { accept, type Parsed } from "../input/parsed.ts";
import { grouped } from "../language/numbers.ts";
import { required } from "./exit.ts";

function flag(spelling: string, help: string, parse?: (text: string) => Parsed<unknown>): Option {
  const option = new Option(spelling, help);
  return parse ? option.argParser((text) => required(parse(text), option.long)) : option;
}

function whole(range: Range): (text: string) => Parsed<number> {
  return (text) => parseWhole(text, range);
}

export const SEED = flag(
  "--seed <TEXT>",
  "any text; the same seed plays the same game",
  OPTIONS.seed.parse,
);
export const SPEED = flag(
  "--speed <S>",
  'a multiple of the normal pace, or "instant"',
  OPTIONS.speed.parse,
);
export const MONEY = flag(
  "--money <X>",
  `dollars to start with (${STARTING_MONEY / 100})`,
  OPTIONS.money.parse,
);
export const RHYMES = flag("--rhymes", "the ten traditional actions");
export const JSON_OUTPUT = flag("--json", "print the result as one JSON object");

const CSV_OUTPUT = flag("--csv", "print the results as CSV, a row each").conflicts("json");
export const CSV_FILE = flag("--out <FILE>", "write the CSV there, so that a spreadsheet opens it")
  .implies({ csv: true })
  .conflicts("json");

export const WEB_FLAGS = [
  flag(
    "--port <N>",
    "the port to serve on; 0 takes any free one",
    whole({ what: "The port", least: 0, most: 65_535 }),
  ).conflicts("out"),
  flag("--no-open", "print the address without opening a browser"),
  flag("--out <FILE>", "write the page as one HTML file, and serve nothing"),
];

export const BANKROLL_FLAGS = [
  flag("--bet <X>", "with --goal: the stake on every race", (text) =>
    text.trim().toLowerCase() === "all" ? accept("all") : OPTIONS.bet.parse(text),
  ),
  flag("--goal <Y>", "with --bet: the chance of reaching Y before going broke", OPTIONS.goal.parse),
  flag("--pick <SNAIL>", "the snail to back, by name or number (the first)"),
];

export const TRIAL_FLAGS = [
  flag(
    "--trials <N>",
    `how many games to play, up to ${grouped(TRIALS.most)} (${grouped(USUAL_TRIALS)})`,
    OPTIONS.trials.parse,
  ),
  flag(
    "--threads <N>",
    "how many threads to use (one a core); results are the same",
    whole({ what: "The number of threads", least: 1, most: 256 }),
  ),
  CSV_OUTPUT,
  CSV_FILE,
  JSON_OUTPUT,
];

export function ruleFlags(game: GameName): Option[] {
  const [usual, ...others] = SCHEMAS[game].presets.flatMap(({ name }) => name ?? []);
  const settings = flagSettings(game)
    .filter(({ only }) => only !== "argument")
    .map(({ name, argument, help }) =>
      flag(argument ? `--${name} <${argument}>` : `--${name}`, help),
    );
  const help = `${usual} (the default), ${others.join(", ")}, or a table of your own`;
  return usual ? [flag("--rules <NAME|FILE>", help), ...settings] : settings;
}

export const TRACE = flag("--trace", "print every racer's square on every tick, as CSV").conflicts(
  "json",
);
export const TRACE_FILE = flag(
  "--out <FILE>",
  "write the trace there, so that a spreadsheet opens it",
)
  .implies({ trace: true })
  .conflicts("json");
export const CARD = flag("--card", "print things to type, with what must happen").conflicts([
  "run",
  "json",
  "csv",
]);

export const RACER_LABELS = flag(
  "--racers <NAME,NAME>",
  "the mark or label that stands for each racer in the output, in the table's order",
).conflicts("card");

const RUNS: Range = { what: "The number of runs", least: 1, most: 1000 };
export const USUAL_RUNS = 30;
export const USUAL_TIMEOUT_SECONDS = 180;

export const MARK_TIMEOUT_SECONDS = { fast: 30, real: 600 };
const TIMEOUT = whole({ what: "The timeout", least: 1, most: 86_400 });
const INPUT = flag("--input <FILE>", "answers to type into it, one a line");

export const MARK_FLAGS = [
  flag("--out <FOLDER>", "where to write marks.csv, and each student's feedback"),
  flag("--points <CRITERION=N,...>", "what criteria are worth, as in drawing=0"),
  flag("--one", "the PATH is one student's work"),
  flag(
    "--runs <N>",
    `how many times to run each program, up to ${grouped(RUNS.most)} (${USUAL_RUNS})`,
    whole(RUNS),
  ),
  INPUT,
  flag(
    "--timeout <SECONDS>",
    `how long one run may take (${MARK_TIMEOUT_SECONDS.fast} with libfaketime, or ${MARK_TIMEOUT_SECONDS.real})`,
    TIMEOUT,
  ),
  flag("--unconfined", "run the programs with your own rights, and no sandbox"),
  JSON_OUTPUT,
];

export const CHECK_FLAGS = [
  flag("--run <COMMAND>", "run the program, with your own rights, and check what it prints"),
  flag(
    "--runs <N>",
    `how many times to run it, up to ${grouped(RUNS.most)} (${USUAL_RUNS}, or 1 for a song)`,
    whole(RUNS),
  ),
  INPUT,
  flag("--timeout <SECONDS>", `how long one run may take (${USUAL_TIMEOUT_SECONDS})`, TIMEOUT),
  CARD,
  CSV_OUTPUT,
  CSV_FILE,
  JSON_OUTPUT,
];

export const COUNTED = flag(
  "--of <WHAT>",
  'what was counted: "wins" (the default) or "rolls"',
  parseCounted,
);
export const READING: Option[] = [
  flag(
    "--columns <ROLES>",
    "each column's role, in order: racer, count, result, group or skip",
    parseRoles,
  ),
  flag("--across", "the sheet runs across, so the roles are for its rows"),
  flag("--sheet <NAME>", "the sheet of a workbook to read"),
];
export const MOST = flag(
  "--most <STEPS>",
  "the longest track allowed (the longest at present)",
  whole(STEPS),
);
