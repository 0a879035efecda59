// `race --trace`: every racer's square on every tick, as CSV.

import { setImmediate } from "node:timers/promises";
import { RACE_SCHEMA } from "../../formats/rules/schemas/race.ts";
import { writeCsv } from "../../formats/text/csv.ts";
import type { RaceRules } from "../../games/race/rules.ts";
import { namesOf } from "../../games/rules.ts";
import { squaresByTick } from "../../lab/trace.ts";
import { t } from "../../language/messages.ts";
import { rulesFrom } from "../chosen-rules.ts";
import { type FileKind, putCsv, refuseBadOut } from "../files/save.ts";
import { announceSeed, type Flags } from "../flags.ts";

/** A pause lets Ctrl+C be heard. */
const TICKS_BETWEEN_PAUSES = 5000;

const TRACE_ROWS: FileKind = {
  mismatch: t("That file exists and is not a race's trace."),
  example: "trace.csv",
  signature: /^\ufefftick,.*\n0(,1)+\n/,
};

export async function run(flags: Flags): Promise<void> {
  await refuseBadOut(flags, TRACE_ROWS);
  const rules = await rulesFrom(RACE_SCHEMA, flags);
  await putCsv(flags.out, TRACE_ROWS, traceOf(rules, announceSeed(flags)));
}

async function* traceOf(rules: RaceRules, seed: string): AsyncGenerator<string> {
  yield writeCsv([["tick", ...namesOf(rules)]]);
  let tick = 0;
  for (const squares of squaresByTick(rules, seed)) {
    yield `${tick++},${squares.join()}\n`;
    if (tick % TICKS_BETWEEN_PAUSES === 0) await setImmediate();
  }
}
