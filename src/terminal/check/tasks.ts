// What `check` and `mark` hold a program to, from their flags.

import { type Exercise, type Task, withHints } from "../../check/exercise.ts";
import { MOST_OUTPUT_BYTES } from "../../check/output/files.ts";
import { TABLE_SCHEMAS } from "../../formats/rules/rules.ts";
import { Decoder } from "../../formats/text/decode.ts";
import type { Message } from "../../language/messages.ts";
import { rulesFrom } from "../chosen-rules.ts";
import { required } from "../exit.ts";
import { readUpTo } from "../files/read.ts";
import type { Flags } from "../flags.ts";

/** With the notes that say what was chosen. */
export async function taskFrom(
  exercise: Exercise,
  flags: Flags,
  numbers: number[] = [],
): Promise<{ task: Task; notes: Message[] }> {
  const { command, printed } = exercise;
  const [, schema] = Object.entries(TABLE_SCHEMAS).find(([game]) => game === command.rules) ?? [];
  // What a table leaves out is told from the output, if there is output to go by.
  const rules = schema && (await rulesFrom(schema, flags, !printed));
  // With --input, what the program is told is the user's own, and unknown to us.
  const isOursToAnswer = flags.run !== undefined && flags.input === undefined;
  const { task, notes } = required(command.task({ flags, numbers, rules, isOursToAnswer }));
  const hinted = withHints(exercise, task, flags);
  return { task: required(hinted, `--${hinted.name}`), notes };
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
