import { readingsOf } from "../src/formats/tally/read.ts";
import { doubtsOf, problem } from "../src/formats/tally/reading.ts";
import { msg } from "../src/language/messages.ts";

/** The results of a sheet that can be read in just one way, or else its problems or doubts. */
export function readTally(...args) {
  const found = readingsOf(...args);
  if (!found.ok) return found;
  const [{ groups, notes, problems }, other] = found.readings;
  const question = msg("This can be read in more than one way.");
  if (other) return { ok: false, problems: [...doubtsOf(found.readings), question].map(problem) };
  return problems.length > 0 ? { ok: false, problems } : { ok: true, groups, notes };
}
