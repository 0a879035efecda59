// The entry point of the `snailfair` command.

import { CommanderError } from "commander";
import { BAD_INPUT, closing, interrupt, Refusal, systemRefusal } from "./exit.ts";
import { note } from "./output.ts";
import { program } from "./program.ts";

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    // Commander has already printed its message, or the help.
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  } else if (error instanceof Refusal) {
    note(`snailfair: ${error.message}`);
    process.exitCode = BAD_INPUT;
  } else throw error;
}

function outputFailed(error: NodeJS.ErrnoException): void {
  // A reader that has seen enough, such as `head`, is no fault of anyone's.
  if (error.code !== "EPIPE") fail(systemRefusal(error, "The output"));
  process.exit();
}

process.on("SIGINT", interrupt);
process.stdout.on("error", outputFailed);
process.stderr.on("error", () => {}); // With nowhere to put notes, results are still wanted.
program
  .parseAsync()
  .catch(fail)
  .finally(() => closing.abort());
