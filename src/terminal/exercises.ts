// What `check` and `mark` hold a program to, from their flags.

import { type Exercise, parseLabels } from "../check/check.ts";
import { MOST_OUTPUT_BYTES } from "../check/files.ts";
import { withLikelyLaps } from "../check/race/course.ts";
import type { Purse } from "../check/snail-scripts.ts";
import { Decoder } from "../formats/decode.ts";
import { RACE_SCHEMA } from "../formats/schemas/race.ts";
import { SNAIL_SCHEMA } from "../formats/schemas/snails.ts";
import type { SourcedRules } from "../formats/source.ts";
import type { RaceRules } from "../games/race/rules.ts";
import { STARTING_MONEY } from "../games/snails/rules.ts";
import { rulesFrom } from "./chosen-rules.ts";
import { required } from "./exit.ts";
import { readUpTo } from "./files.ts";
import type { Flags } from "./flags.ts";

export async function raceExercise(flags: Flags): Promise<Exercise & { game: "race" }> {
  const given: RaceRules & SourcedRules = await rulesFrom(RACE_SCHEMA, flags, false);
  const leftOut = flags.rules === undefined ? ["length", "laps"] : (given.file?.unstated ?? []);
  const unstated = leftOut.filter((name) => flags[name] === undefined);
  const rules = withLikelyLaps(given, unstated);
  return {
    game: "race",
    rules: flags.ties === undefined ? rules : { ...rules, ties: rules.ties ?? "share" },
    courseIsGiven: !unstated.includes("length") || flags.laps !== undefined,
    labels:
      flags.racers === undefined
        ? undefined
        : required(parseLabels(flags.racers.split(","), rules), "--racers"),
  };
}

export async function purseFrom(flags: Flags): Promise<Purse> {
  return { rules: await rulesFrom(SNAIL_SCHEMA, flags), money: flags.money ?? STARTING_MONEY };
}

/** The lines of the file that --input names. */
export async function answersFrom({ input }: Flags): Promise<string[] | undefined> {
  if (input === undefined) return undefined;
  const text = required(
    new Decoder().decode(await readUpTo(input, MOST_OUTPUT_BYTES), false),
    input,
  );
  return text.replace(/\r?\n$/, "").split(/\r?\n/);
}
