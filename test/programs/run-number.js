import { mkdirSync } from "node:fs";
import { join } from "node:path";

/** Numbers a program's runs from 0, so that each has its own seed and no test is left to chance. */
export function runNumber(folder) {
  // This gives nothing if the folder was there already.
  for (let run = 0; ; run++) if (mkdirSync(join(folder, `${run}`), { recursive: true })) return run;
}
