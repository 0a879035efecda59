// What a game loads as it starts. bench/start.js has the time that it takes.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch, scratchFile, snailfair } from "./command.ts";

test.each(["snails --payout 3:1", "race --rules sprint --ties share --json", "--seed a"])(
  "%s loads no reader of tables, and no tool",
  (line) => {
    const spy = "process.on('exit',()=>console.error(JSON.stringify(Object.keys(require.cache))))";
    const env = {
      NODE_OPTIONS: `--require ${JSON.stringify(join(scratch, scratchFile("loaded.cjs", spy)))}`,
    };
    const loaded = (line) => {
      const { err, code } = snailfair(line, "", { env });
      expect(code, err).toBe(0);
      const files = JSON.parse(err.trim().split("\n").at(-1));
      return files.map((file) => readFileSync(file, "utf8")).join();
    };
    const withTable = loaded(`rules ${scratchFile("two.csv", "snail,weight\nA,1\nB,2\n")}`);
    const withPreset = loaded(line);
    // Papa Parse, a heading's word, and a tool's flag.
    for (const sign of ["BAD_DELIMITERS", "contestant", "--unconfined"]) {
      expect(withTable.includes(sign), sign).toBe(true);
      expect(withPreset.includes(sign), sign).toBe(false);
    }
  },
);
