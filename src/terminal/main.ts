// The entry point of the `snailfair` command. What it imports is loaded before the language is
// known, so a constant there is a `msg`. The commands themselves are loaded after.

import { CommanderError } from "commander";
import { t } from "../language/messages.ts";
import { chooseLanguage } from "./command-line/language.ts";
import { runCommandLine } from "./command-line/parser.ts";
import { BAD_INPUT, closing, interrupt, Refusal, systemRefusal } from "./exit.ts";
import { note } from "./output.ts";

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    // Commander has already printed the help, or the version.
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  } else if (error instanceof Refusal) {
    note(`snailfair: ${error.message}`);
    process.exitCode = BAD_INPUT;
  } else throw error;
}

function outputFailed(error: NodeJS.ErrnoException): void {
  // A reader such as `head` may close the pipe early, which is not an error.
  if (error.code !== "EPIPE") fail(systemRefusal(error, t("The output")));
  process.exit();
}

process.on("SIGINT", interrupt);
process.stdout.on("error", outputFailed);
process.stderr.on("error", () => {}); // With nowhere to put notes, results are still wanted.
const args = process.argv.slice(2);
chooseLanguage(args)
  .then(() => runCommandLine(args))
  .catch(fail)
  .finally(() => closing.abort());
